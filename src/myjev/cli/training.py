"""The commands that fit a model."""

from pathlib import Path
from typing import Annotated

import typer

from myjev.cli.data import WORKERS, Workers
from myjev.cli.options import MODEL_HELP, Device, Dtype, Merge, load_predictor, quiet_when_piped
from myjev.data.splits import find_split
from myjev.extras import require_extra

FEATURE_CACHE = Path.home() / ".cache" / "myjev" / "features"


def train(
    recipe: Annotated[str, typer.Argument(help="A YAML file, or finetune, decision-4b, head-only or nano.")],
    out: Annotated[Path, typer.Option(file_okay=False, help="A new folder for the run and its model.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as training.max_steps=100.")
    ] = None,
    data: Annotated[str | None, typer.Option(help="A file of records, or a folder or Hub dataset of splits.")] = None,
    model: Annotated[str | None, typer.Option(help=f"The checkpoint to go on from. {MODEL_HELP}")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out, if there is one.")] = False,
    feature_cache: Annotated[
        Path, typer.Option(help="Where head-only runs keep the body's states.", show_default="~/.cache/myjev/features")
    ] = FEATURE_CACHE,
) -> None:
    """Train from a recipe to a calibrated checkpoint. For several devices, start it with torchrun."""
    require_extra("train", "scipy", "tldextract")
    quiet_when_piped()
    from myjev.training import run
    from myjev.training.recipe import load_recipe

    run.train(load_recipe(recipe, overrides or (), data=data, checkpoint=model), out, resume, feature_cache)


def rebuild(
    out: Annotated[Path, typer.Option(file_okay=False, help="A new folder, or that of an interrupted rebuild.")],
    sources: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Where the public sources are kept.", show_default="OUT-sources"),
    ] = None,
    share: Annotated[float, typer.Option(min=0.005, max=1, help="Use this share of the data, for a trial.")] = 1.0,
    workers: Workers = WORKERS,
) -> None:
    """Rebuild the bundled model from its data files and public sources."""
    require_extra("train", "scipy", "tldextract", "playwright", "datasets")
    quiet_when_piped()
    from myjev.training.nano.build import rebuild

    print(rebuild(out, sources or Path(f"{out.resolve()}-sources"), share, workers))


def calibrate(
    model: Annotated[str, typer.Argument(help=MODEL_HELP)],
    records: Annotated[
        str, typer.Argument(help="Held-out records, or a folder or Hub dataset with a calibration split.")
    ],
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write a calibrated copy here.", show_default="in place")
    ] = None,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Fit a checkpoint's temperatures, on the same numerical path that serves it."""
    require_extra("train", "scipy", "tldextract")
    quiet_when_piped()
    from myjev.training.examples import RecordFile
    from myjev.training.run import calibrate_checkpoint, check_calibration_output

    check_calibration_output(model, out)
    held_out = RecordFile.read(find_split(records, "calibration")[0])
    calibrate_checkpoint(load_predictor(model, device, dtype, merge), model, held_out, out)
