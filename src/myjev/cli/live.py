"""The command that runs whole tasks in a browser."""

import json
from collections import Counter
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from myjev.cli.options import (
    DEFAULT_MODEL,
    AsJson,
    Device,
    Dtype,
    Fallback,
    Merge,
    MinConfidence,
    Model,
    load_predictor,
)
from myjev.data.files import InputError
from myjev.data.outputs import check_new_folder
from myjev.extras import require_extra
from myjev.terminal import printable

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor
    from myjev.pages.loop import Answer, Suite
    from myjev.pages.scripts import Reader

Only = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Just this task of the file.")]
Show = Annotated[bool, typer.Option("--show", help="Open a window to watch in.")]


class ReaderName(StrEnum):
    agent = "agent"
    full = "full"

    def as_reader(self) -> "Reader":
        return self.value


def _one_goal(help: str, *names: str) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="One goal")


def _suites(names: list[str] | None) -> dict[str, "Suite"]:
    from myjev.eval_suite.live import miniwob
    from myjev.training.practice import live as practice

    known = {"practice": practice.SUITE, "miniwob": miniwob.SUITE}
    if unknown := set(names or ()) - known.keys():
        raise InputError(f"There is no suite {min(unknown)!r}: expected {' or '.join(known)}.")
    return {name: known[name] for name in names or known}


def _counting(predictor: "Predictor", answered: Counter[str]) -> "Answer":
    """Counts who answered, if there is a fallback."""

    def answer(request: dict[str, Any]) -> dict[str, Any]:
        [reply] = predictor.reply([request])
        if who := reply.get("x_answered_by"):
            answered["local_after_error" if "x_fallback_error" in reply else who] += 1
        return reply["answers"]

    return answer


def _print_who_answered(answered: Counter[str]) -> None:
    if answered:
        failures = f" It failed on {count} more." if (count := answered["local_after_error"]) else ""
        print(f"The fallback answered {answered['fallback']} of {answered.total()} decisions.{failures}")


def live(
    tasks: Annotated[Path | None, typer.Option(dir_okay=False, help="A YAML file of tasks on your own app.")] = None,
    only: Only = None,
    suite: Annotated[list[str] | None, typer.Option(help="practice or miniwob.", show_default="both")] = None,
    start: Annotated[str | None, _one_goal("The URL or HTML file to start at.")] = None,
    goal: Annotated[str | None, _one_goal("What to do there.")] = None,
    text: Annotated[list[str] | None, _one_goal("LABEL=TEXT to type in that field, or TEXT for any.")] = None,
    host: Annotated[list[str] | None, _one_goal("Another host that the browser may reach.")] = None,
    login: Annotated[Path | None, _one_goal("A storage state that Playwright saved.")] = None,
    teach: Annotated[
        bool, _one_goal("Do it yourself in a window, and add that to --tasks, or else to tasks.yaml.", "--teach")
    ] = False,
    reset: Annotated[str | None, _one_goal("With --teach, a command that resets the app.")] = None,
    reader: Annotated[
        ReaderName | None, typer.Option(help="How pages are read.", show_default="full, but agent for the suites")
    ] = None,
    show: Show = False,
    model: Model = DEFAULT_MODEL,
    url: Annotated[str | None, typer.Option(help="A /v1/systemone endpoint to run instead of a model.")] = None,
    key_env: Annotated[str | None, typer.Option(help="The environment variable with the URL's key.")] = None,
    fallback: Fallback = None,
    min_confidence: MinConfidence = None,
    runs: Annotated[
        int | None, typer.Option(min=1, help="Tasks in each suite, or runs of each own task.", show_default="300, or 1")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="A suite's first seed. The others count up from it.")] = 0,
    traces: Annotated[Path, typer.Option(file_okay=False, help="Where failures' traces go.")] = Path("myjev-traces"),
    replay: Annotated[str | None, typer.Option(metavar="TRACE", help="Play a trace again, with no model.")] = None,
    pictures: Annotated[
        Path | None, typer.Option(file_okay=False, help="With --replay, a new folder for a screenshot of each step.")
    ] = None,
    install_reader: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Put the full reader in place of this snapshot.js, and stop.")
    ] = None,
    as_json: AsJson = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Run whole tasks in the agent's loop in Chromium, and report how many succeed."""
    if install_reader:
        from myjev.pages import scripts

        original = scripts.install_reader(install_reader)
        return print(printable(f"{install_reader} is now the full reader. The agent's own is kept as {original}."))
    for is_wrong, message in (
        (teach and not goal, "--teach needs --goal."),
        (teach and any((suite, text, only, runs, replay, as_json, url)), "--teach only records a task. Run it later."),
        (reset and not teach, "--reset goes with --teach. A task file has a key."),
        (not teach and sum(map(bool, (tasks, start, suite))) > 1, "Give only one of --tasks, --start and --suite."),
        (not teach and (start is None) != (goal is None), "--start and --goal go together."),
        ((text or host or login) and not goal, "--text, --host and --login go with --start. A task file has keys."),
        (start and (as_json or runs), "--json and --runs need a check, so put the goal in a task file."),
        (
            url and (fallback or min_confidence is not None),
            "--fallback goes with a model. Give it to the URL's server.",
        ),
        (only and not tasks, "--only goes with --tasks."),
        (pictures and not replay, "--pictures goes with --replay."),
    ):
        if is_wrong:
            raise InputError(message)
    require_extra("live", "playwright", "scipy", "httpx2", "yaml", *(() if tasks or goal else ("miniwob",)))
    if teach and goal:
        from myjev.pages.teaching import Lesson

        lesson = Lesson(tasks or Path("tasks.yaml"), goal, start, host or (), login, reset)
        return lesson.teach((reader or ReaderName.full).as_reader())
    from myjev.pages.task_files import one_goal, read_tasks

    file = read_tasks(tasks, only) if tasks else None
    if start is not None and goal is not None:
        file = one_goal(start, goal, text or [], host or [], login)
    from myjev.eval_suite.endpoints import Endpoint
    from myjev.eval_suite.live import own_tasks, report
    from myjev.eval_suite.live import traces as tracing
    from myjev.eval_suite.live.suites import run_suites

    suites = {} if file else _suites(suite)
    if replay:
        if pictures:
            check_new_folder(pictures)
        return tracing.replay(replay, suites, file, pictures, show)
    reading = (reader or (ReaderName.full if file else ReaderName.agent)).as_reader()
    answered = Counter[str]()
    with ExitStack() as stack:
        if url:
            endpoint = Endpoint(url, traces, 1)
            endpoint.key_variable = key_env or endpoint.key_variable
            system, answer = endpoint.public_url, stack.enter_context(endpoint.answering())
        else:
            predictor = load_predictor(model, device, dtype, merge, fallback, min_confidence)
            system, answer = str(predictor), _counting(predictor, answered)
        folder = tracing.new_trace_folder(traces)
        if file and start:
            own_tasks.try_goal(file, answer, reading, folder, show)
            return _print_who_answered(answered)
        if file:
            played = own_tasks.run_tasks(file, answer, reading, runs or 1, folder, show)
        else:
            played = run_suites(suites, answer, reading, runs, seed, folder, show)
        found = report.report(list(played), system, reading, folder)
    if as_json:
        print(json.dumps(found | ({"answered_by": answered} if answered else {}), indent=1))
    else:
        report.print_report(found)
        _print_who_answered(answered)
