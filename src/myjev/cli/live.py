"""The command that runs whole tasks in a browser."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from myjev.cli.options import DEFAULT_MODEL, AsJson, Device, Dtype, Merge, Model, load_predictor
from myjev.data.files import InputError
from myjev.data.outputs import check_new_folder
from myjev.extras import require_extra

if TYPE_CHECKING:
    from myjev.eval_suite.live.loop import Suite


def _suites(names: list[str] | None) -> dict[str, "Suite"]:
    from myjev.eval_suite.live import miniwob
    from myjev.training.practice import live as practice

    known = {"practice": practice.SUITE, "miniwob": miniwob.SUITE}
    if unknown := set(names or ()) - known.keys():
        raise InputError(f"There is no suite {min(unknown)!r}: expected {' or '.join(known)}.")
    return {name: known[name] for name in names or known}


def live(
    suite: Annotated[list[str] | None, typer.Option(help="practice or miniwob.", show_default="both")] = None,
    model: Model = DEFAULT_MODEL,
    url: Annotated[str | None, typer.Option(help="A /v1/systemone endpoint to run instead of a model.")] = None,
    key_env: Annotated[str | None, typer.Option(help="The environment variable with the URL's key.")] = None,
    runs: Annotated[int | None, typer.Option(min=1, help="Tasks in each suite.", show_default="300")] = None,
    seed: Annotated[int, typer.Option(min=0, help="The first task's seed. The others count up from it.")] = 0,
    traces: Annotated[Path, typer.Option(file_okay=False, help="Where failures' traces go.")] = Path("myjev-traces"),
    replay: Annotated[str | None, typer.Option(metavar="TRACE", help="Play a trace again, with no model.")] = None,
    pictures: Annotated[
        Path | None, typer.Option(file_okay=False, help="With --replay, a new folder for a screenshot of each step.")
    ] = None,
    as_json: AsJson = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Run whole tasks in the agent's loop in Chromium, and report how many succeed."""
    require_extra("live", "playwright", "miniwob", "scipy", "httpx2", "yaml")
    from myjev.eval_suite.endpoints import Endpoint
    from myjev.eval_suite.live import command

    suites = _suites(suite)
    if pictures and not replay:
        raise InputError("--pictures goes with --replay.")
    if replay:
        if pictures:
            check_new_folder(pictures)
        return command.replay(replay, suites, pictures)
    with ExitStack() as stack:
        if url:
            endpoint = Endpoint(url, traces, 1)
            endpoint.key_variable = key_env or endpoint.key_variable
            system, answer = endpoint.public_url, stack.enter_context(endpoint.answering())
        else:
            predictor = load_predictor(model, device, dtype, merge)
            system, answer = str(predictor), lambda request: predictor.answer([request])[0]
        folder = command.new_trace_folder(traces)
        found = command.report(list(command.run_suites(suites, answer, runs, seed, folder)), system, folder)
    if as_json:
        print(json.dumps(found, indent=1))
    else:
        command.print_report(found)
