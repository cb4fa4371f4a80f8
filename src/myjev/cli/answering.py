"""The commands that answer requests."""

import sys
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from myjev.cli.options import DEFAULT_MODEL, Device, Dtype, Fallback, Merge, MinConfidence, Model, Out, load_predictor
from myjev.data.files import STDIN, InputError, read_entries
from myjev.data.outputs import check_output
from myjev.terminal import counter, show_decision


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
    from myjev.model import distributed
    from myjev.model.streaming import ReadAhead, predict_lines, write_lines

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
    fallback: Fallback = None,
    min_confidence: MinConfidence = None,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Serve POST /v1/systemone for jev-ultrafast and the TypeSafe SDKs. MYJEV_API_KEY turns on authentication."""
    from myjev.serving.launch import launch
    from myjev.serving.settings import Settings

    settings = Settings(record=record, max_queue=max_queue, host=host, port=port, no_auth=no_auth)
    launch(settings, lambda: load_predictor(model, device, dtype, merge, fallback, min_confidence))


def predict_with_card_flags(
    data: Annotated[str, typer.Option(help="Requests or records. - is standard input.")],
    model: Model = DEFAULT_MODEL,
    out: Out = None,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """`myjev predict`, under the flags of the published model card."""
    predict(data, model, out, True, device, dtype, merge)
