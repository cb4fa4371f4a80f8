"""Puts the commands together, and turns their errors into one line."""

import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from myjev.cli import answering, data, hub, live, measuring, training
from myjev.data.files import InputError
from myjev.extras import MissingExtraError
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
app.command()(hub.release)
app.command()(hub.push)
app.command()(hub.demo)
app.add_typer(data.data, name="data")


def run(command: Callable[[], None]) -> None:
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
    module = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    module.command()(answering.predict_with_card_flags)
    run(module)
