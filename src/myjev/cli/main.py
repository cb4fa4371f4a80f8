"""Puts the commands together, and turns their errors into one line."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from io import TextIOWrapper
from typing import Annotated

import typer

from myjev.cli import answering, data, hub, live, measuring, training
from myjev.data.files import InputError
from myjev.extras import MissingExtraError
from myjev.process import tune_process
from myjev.terminal import console, printable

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


app.command()(answering.predict)
app.command()(answering.serve)
app.command("eval")(measuring.evaluate)
app.command()(live.live)
app.command()(measuring.bench)
app.command()(training.train)
app.command()(training.calibrate)
app.command()(training.rebuild)
app.command()(hub.release)
app.command()(hub.push)
app.command()(hub.demo)
app.add_typer(data.data, name="data")


def run(command: Callable[[], None]) -> None:
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper) and stream.errors in ("strict", "surrogateescape"):
            stream.reconfigure(errors="replace")  # a page's text may have characters that the terminal lacks
    try:
        command()
    except Exception as error:
        if _is_full_disk(error):
            message = "The disk is full. Make room and run this again; `myjev train` goes on with --resume."
        elif isinstance(error, InputError | OSError | MissingExtraError | FloatingPointError):
            message = printable(str(error))
        else:
            raise
        console(stderr=True).print(f"myjev: {message}", soft_wrap=True)
        sys.exit(1)


def _is_full_disk(error: BaseException | None) -> bool:
    """torch, safetensors and tokenizers each report it in an exception and words of their own."""
    if error is None or isinstance(error, InputError):
        return False
    signs = (
        "No space left on device",
        "not enough space on the disk",
        "Disk quota exceeded",
        "file write failed",
        "unexpected pos",
    )
    return any(sign in str(error) for sign in signs) or _is_full_disk(error.__context__)


def main() -> None:
    run(app)


def predict_module_main() -> None:
    module = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    module.command()(answering.predict_with_card_flags)
    run(module)
