"""The `myjev` command. Each subcommand imports what it needs, so that `--help` answers at once."""

import os
import sys
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from myjev import cli_hub, cli_measuring, cli_training
from myjev.cli_options import DEFAULT_MODEL, MODEL_HELP, Device, Dtype, Merge, Model, Out, load_predictor
from myjev.extras import MissingExtraError, require_extra
from myjev.files import STDIN, InputError, read_entries
from myjev.outputs import check_output
from myjev.terminal import console, counter, printable, show_decision

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"myjev {version('myjev')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """An open decision model for browser agents."""


@app.command()
def predict(
    file: Annotated[
        str, typer.Argument(help="Requests or records: JSON or JSON Lines, gzipped or not. - is standard input.")
    ],
    model: Model = DEFAULT_MODEL,
    out: Out = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Write a JSON line even for one request on a terminal.")
    ] = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Answer the requests in a file, one JSON line each. One request on a terminal is shown as a table."""
    from modeling_myjev.schema import parse_request
    from myjev import distributed
    from myjev.streaming import ReadAhead, predict_lines, write_lines

    check_output(out, file)
    entries = read_entries(file)
    first = next(entries)
    with first.blamed():  # a wrong file fails before the model loads
        request = parse_request(first.value)
    on_screen = out is None and sys.stdout.isatty()
    if distributed.is_one_of_several():
        if file == STDIN:
            raise InputError("Several processes cannot share standard input. Give a file.")
        predictor = load_predictor(model, distributed.own_device(device), dtype, merge)
        batches, show_progress = (
            distributed.predict_together(predictor, chain([first], entries)),
            distributed.is_first(),
        )
    else:
        rest = ReadAhead(entries)
        predictor = load_predictor(model, device, dtype, merge)
        batches = (lines for chunk in chain([[first]], rest) for lines in predict_lines(predictor, chunk))
        if on_screen and rest.exhausted and not as_json:
            show_decision(request, next(batches)[0])
            return
        show_progress = not on_screen
    with counter(f"answered by {predictor}", show=show_progress) as advance:
        for count in write_lines(batches, out) if distributed.is_first() else map(len, batches):
            advance(count)


@app.command()
def serve(
    model: Model = DEFAULT_MODEL,
    host: Annotated[
        str, typer.Option(help="Any but a loopback address needs MYJEV_API_KEY or --no-auth.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    no_auth: Annotated[bool, typer.Option("--no-auth", help="Serve other machines or a proxy without a key.")] = False,
    record: Annotated[
        Path | None,
        typer.Option(envvar="MYJEV_RECORD", dir_okay=False, help="Append requests and answers, page content included."),
    ] = None,
    max_queue: Annotated[
        int, typer.Option(envvar="MYJEV_MAX_QUEUE", min=1, help="Past this many requests: 529.")
    ] = 256,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Serve POST /v1/systemone for jev-ultrafast and the TypeSafe SDKs. MYJEV_API_KEY turns on authentication."""
    from myjev.serving.launch import launch
    from myjev.serving.settings import Settings

    settings = Settings(os.environ.get("MYJEV_API_KEY") or None, record, max_queue, host, port, no_auth)
    launch(settings, lambda: load_predictor(model, device, dtype, merge))


@app.command("eval")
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
    as_json: cli_measuring.AsJson = False,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Also write the JSON report here.")] = None,
    html: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Also write a page with charts and mistakes.")
    ] = None,
    replies: Annotated[Path, typer.Option(file_okay=False, help="Where endpoints' replies are saved.")] = Path(
        "myjev-replies"
    ),
    concurrency: Annotated[int, typer.Option(min=1, max=64, help="Requests in flight to an endpoint.")] = 4,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check the records and count requests; send none.")
    ] = False,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Score models, prediction files and endpoints on the same records. Repeat an option for more systems."""
    require_extra("eval", "scipy", "httpx2", "jinja2")
    from myjev.eval_suite import command

    benchmark = command.Benchmark(records, split)
    models = model or ([] if pred or url else [DEFAULT_MODEL])
    systems = command.Systems.parse(models, pred or [], url or [], key_env or [], replies, concurrency)
    command.check_outputs(benchmark, systems, out, html)
    if dry_run:
        command.dry_run(benchmark, systems)
        return
    scores = command.evaluate(
        benchmark, systems, lambda name: load_predictor(name, device, dtype, merge), baselines, common
    )
    command.publish(scores, as_json, out, html)


app.command()(cli_measuring.live)
app.command()(cli_measuring.bench)
app.command()(cli_training.train)
app.command()(cli_training.calibrate)
app.command()(cli_hub.release)
app.command()(cli_hub.push)
app.command()(cli_hub.demo)
app.add_typer(cli_training.data, name="data")


def run(command: typer.Typer) -> None:
    # By default torch's idle threads spin for long, which costs dearly when a browser shares the cores.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    try:
        command()
    except (InputError, OSError, MissingExtraError, FloatingPointError) as error:
        console(stderr=True).print(f"myjev: {printable(str(error))}", soft_wrap=True)
        sys.exit(1)


def main() -> None:
    run(app)


def predict_module_main() -> None:
    """`predict` under the flags of the published model card."""
    module = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @module.command(help=predict.__doc__)
    def with_card_flags(
        data: Annotated[str, typer.Option(help="Requests or records. - is standard input.")],
        model: Model = DEFAULT_MODEL,
        out: Out = None,
        device: Device = None,
        dtype: Dtype = None,
        merge: Merge = True,
    ) -> None:
        predict(data, model, out, True, device, dtype, merge)

    run(module)
