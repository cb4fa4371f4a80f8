"""Options that several commands share."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from myjev.model.predict import Predictor

MODEL_HELP = "A Hub id such as Mlchemist/myjev-decision-4b, or a folder."
Model = Annotated[str, typer.Option("--model", "--ckpt", envvar="MYJEV_CKPT", help=MODEL_HELP)]
Device = Annotated[
    str | None, typer.Option(envvar="MYJEV_DEVICE", help="cpu, cuda, cuda:1 or mps.", show_default="the best")
]
Dtype = Annotated[
    str | None,
    typer.Option(
        envvar="MYJEV_DTYPE",
        help="float32, bfloat16, float16, or the lossy float8.",
        show_default="bfloat16 where it is native",
    ),
]
Merge = Annotated[bool, typer.Option(envvar="MYJEV_MERGE", help="Fold the adapter into the body, which is faster.")]
Out = Annotated[Path | None, typer.Option(dir_okay=False, help="Write the lines here, not to standard output.")]
DEFAULT_MODEL = "myjev-nano"


def quiet_when_piped() -> None:
    """Call before the Hub libraries are imported."""
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def load_predictor(model: str, device: str | None, dtype: str | None, merge: bool) -> "Predictor":
    quiet_when_piped()
    from myjev.model.predict import Predictor

    return Predictor(model, device, dtype, merge)
