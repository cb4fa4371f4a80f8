"""The commands that measure a model's accuracy and speed."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from myjev.cli.options import (
    DEFAULT_MODEL,
    MODEL_HELP,
    AsJson,
    Device,
    Dtype,
    Merge,
    MinConfidence,
    Model,
    load_predictor,
    quiet_when_piped,
)
from myjev.data.files import InputError
from myjev.extras import require_extra

BENCH_PARTS = ["predictor", "remote-code", "pipeline", "cli", "http", "train"]


def evaluate(
    records: Annotated[str, typer.Argument(help="A file of records, or a folder or Hub dataset of splits.")],
    split: Annotated[
        str | None, typer.Option(help="Which file of a folder or dataset.", show_default="benchmark")
    ] = None,
    model: Annotated[list[str] | None, typer.Option(metavar="[NAME=]MODEL", help=MODEL_HELP)] = None,
    pred: Annotated[list[str] | None, typer.Option(metavar="[NAME=]FILE", help="Lines from `myjev predict`.")] = None,
    url: Annotated[list[str] | None, typer.Option(metavar="[NAME=]URL", help="A /v1/systemone endpoint.")] = None,
    key_env: Annotated[
        list[str] | None, typer.Option(metavar="[NAME=]VARIABLE", help="The environment variable with a URL's key.")
    ] = None,
    baselines: Annotated[bool, typer.Option(help="Also score word overlap and chance.")] = True,
    common: Annotated[bool, typer.Option("--common", help="Score only the steps that every system answered.")] = False,
    min_confidence: MinConfidence = None,
    as_json: AsJson = False,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Also write the JSON report here.")] = None,
    html: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Also write a page with charts and mistakes.")
    ] = None,
    replies: Annotated[Path, typer.Option(file_okay=False, help="Where endpoints' replies are saved.")] = Path(
        "myjev-replies"
    ),
    reuse_replies: Annotated[
        bool, typer.Option("--reuse-replies", help="Reuse saved replies even if they are not known to be this model's.")
    ] = False,
    concurrency: Annotated[int, typer.Option(min=1, max=64, help="Requests in flight to an endpoint.")] = 4,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check the records and count requests; send none.")
    ] = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Score models, prediction files and endpoints on the same records. Repeat an option for more systems."""
    require_extra("eval", "scipy", "httpx2", "tldextract", "tenacity")
    from myjev.eval_suite import command

    benchmark = command.Benchmark(records, split)
    models = model or ([] if pred or url else [DEFAULT_MODEL])
    systems = command.Systems.parse(models, pred or [], url or [], key_env or [], replies, concurrency, reuse_replies)
    command.check_outputs(benchmark, systems, out, html)
    if dry_run:
        command.dry_run(benchmark, systems)
        return
    scores = command.evaluate(
        benchmark, systems, lambda name: load_predictor(name, device, dtype, merge), baselines, common
    )
    command.publish(scores, as_json, out, html, min_confidence)


def bench(
    file: Annotated[str | None, typer.Argument(help="Requests or records.", show_default="generated ones")] = None,
    model: Model = DEFAULT_MODEL,
    base: Annotated[
        str | None, typer.Option(help="Time a random adapter and head on this backbone, or on qwen3-4b-shape.")
    ] = None,
    also: Annotated[str | None, typer.Option(help="A second model to time against the first's baseline.")] = None,
    llama_cpp: Annotated[
        str | None, typer.Option(metavar="LLAMA_BENCH", help="Also time llama.cpp, with this llama-bench program.")
    ] = None,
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
    """Time every interface beside the baseline on the same requests, and report how far the answers drift."""
    parts = only or BENCH_PARTS
    if unknown := set(parts) - set(BENCH_PARTS):
        raise InputError(f"There is no part {min(unknown)!r}: expected {', '.join(BENCH_PARTS)}.")
    require_extra("bench", "scipy", "accelerate", "gguf")
    quiet_when_piped()
    from myjev.eval_suite.bench import report, run, workloads
    from myjev.training.step_timing import training_step

    workload = workloads.generated(requests) if file is None else workloads.from_file(file, requests)
    training = partial(training_step, train_records) if "train" in parts else None
    found = run.bench(model, base, also, workload, parts, training, seconds, device, dtype, merge, llama_cpp)
    if as_json:
        print(json.dumps(found, indent=1))
    else:
        report.print_report(found)
