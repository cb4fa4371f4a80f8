"""Options that several commands share."""

import gc
import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from myjev.model import BUNDLED_NAME
from myjev.process import collector_paused

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

MODEL_HELP = "A Hub id such as Mlchemist/myjev-decision-4b, or a folder."
Model = Annotated[str, typer.Option("--model", "--ckpt", envvar="MYJEV_CKPT", help=MODEL_HELP)]
Device = Annotated[
    str | None, typer.Option(envvar="MYJEV_DEVICE", help="cpu, cuda, cuda:1 or mps.", show_default="the best")
]
Dtype = Annotated[
    str | None,
    typer.Option(
        envvar="MYJEV_DTYPE",
        help="float32, bfloat16, float16; or the lossy int8, nf4 and float8.",
        show_default="16 bits where they are native",
    ),
]
Merge = Annotated[bool, typer.Option(envvar="MYJEV_MERGE", help="Fold the adapter into the body, which is faster.")]
Fallback = Annotated[
    str | None,
    typer.Option(
        envvar="MYJEV_FALLBACK",
        metavar="MODEL|URL",
        help="Answers the unsure steps. A URL is sent their page content, and the key in MYJEV_FALLBACK_KEY.",
    ),
]
MinConfidence = Annotated[
    float | None,
    typer.Option(
        envvar="MYJEV_MIN_CONFIDENCE",
        min=0,
        max=1,
        help="A step is unsure if its chosen action's probability is under this.",
        show_default="from the model's calibration",
    ),
]
Out = Annotated[Path | None, typer.Option(dir_okay=False, help="Write the lines here, not to standard output.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the report as JSON, not as tables.")]
DEFAULT_MODEL = BUNDLED_NAME


def quiet_when_piped() -> None:
    """Call before the Hub libraries are imported."""
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


@cache
def _import_predictor() -> type["Predictor"]:
    """Each full collection would walk all of torch and transformers: at start-up, during a request, and at exit."""
    quiet_when_piped()
    with collector_paused():
        from myjev.model.predictor import Predictor

        gc.freeze()
    return Predictor


def load_predictor(
    model: str,
    device: str | None,
    dtype: str | None,
    merge: bool,
    fallback: str | None = None,
    min_confidence: float | None = None,
) -> "Predictor":
    return _import_predictor()(model, device, dtype, merge, fallback=fallback, min_confidence=min_confidence)
