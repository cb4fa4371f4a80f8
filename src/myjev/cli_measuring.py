"""The commands that measure a model at work."""

import json
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from myjev.cli_options import DEFAULT_MODEL, Device, Dtype, Merge, Model, load_predictor, quiet_when_piped
from myjev.extras import require_extra
from myjev.files import InputError
from myjev.outputs import check_new_folder

if TYPE_CHECKING:
    from myjev.eval_suite.live.loop import Suite

BENCH_PARTS = ["predictor", "remote-code", "pipeline", "cli", "http", "train"]
AsJson = Annotated[bool, typer.Option("--json", help="Print the report as JSON, not as tables.")]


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


def bench(
    file: Annotated[str | None, typer.Argument(help="Requests or records.", show_default="generated ones")] = None,
    model: Model = DEFAULT_MODEL,
    base: Annotated[
        str | None, typer.Option(help="Time a random adapter and head on this backbone, or on qwen3-4b-shape.")
    ] = None,
    also: Annotated[str | None, typer.Option(help="A second model to time against the first's published way.")] = None,
    only: Annotated[
        list[str] | None, typer.Option(help=f"Some of {', '.join(BENCH_PARTS)}.", show_default="all")
    ] = None,
    requests: Annotated[int, typer.Option(min=1, help="Requests in the stream: a file's first ones.")] = 32,
    train_records: Annotated[int, typer.Option(min=1, help="Records in a training step.")] = 16,
    seconds: Annotated[float, typer.Option(min=0, help="How long to repeat each measurement.")] = 2,
    as_json: AsJson = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Time every interface beside the published way on the same requests, and report how far the answers drift."""
    parts = only or BENCH_PARTS
    if unknown := set(parts) - set(BENCH_PARTS):
        raise InputError(f"There is no part {min(unknown)!r}: expected {', '.join(BENCH_PARTS)}.")
    require_extra("bench", "scipy", "accelerate")
    quiet_when_piped()
    from myjev.eval_suite.bench import report, run, workloads
    from myjev.training.step_timing import training_step

    workload = workloads.generated(requests) if file is None else workloads.from_file(file, requests)
    training = partial(training_step, train_records) if "train" in parts else None
    found = run.bench(model, base, also, workload, parts, training, seconds, device, dtype, merge)
    if as_json:
        print(json.dumps(found, indent=1))
    else:
        report.print_report(found)
