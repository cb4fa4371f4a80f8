"""A run can be killed at any moment, so a checkpoint counts only once it is marked complete."""

import os
import shutil
from pathlib import Path
from typing import Any

from accelerate import PartialState
from transformers import TrainerCallback

COMPLETE = "complete"


def _numbered(folder: Path) -> list[Path]:
    found = [path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()]
    return sorted(found, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def has_checkpoints(folder: Path) -> bool:
    return bool(_numbered(folder))


def last_complete(folder: Path) -> Path | None:
    return next((path for path in reversed(_numbered(folder)) if (path / COMPLETE).exists()), None)


def mark_complete(checkpoint: Path) -> None:
    for path in checkpoint.iterdir():
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())  # so that a power cut cannot leave the mark without the data
    (checkpoint / COMPLETE).touch()


def prune(folder: Path, keep: int, best: str | None) -> None:
    """Keeps the newest complete checkpoints, and the best."""
    complete = [path for path in _numbered(folder) if (path / COMPLETE).exists()]
    for path in complete[:-keep]:
        if best is None or path.name != Path(best).name:
            (path / COMPLETE).unlink()
            shutil.rmtree(path)


class KeepCompleteCheckpoints(TrainerCallback):
    """In place of the stock rotation, which deletes the old checkpoint before the new one is safely on disk."""

    def __init__(self, keep: int | None) -> None:
        self.keep = keep

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        PartialState().wait_for_everyone()  # each process writes its own random state
        if args.should_save:
            mark_complete(Path(args.output_dir, f"checkpoint-{state.global_step}"))
            if self.keep:
                prune(Path(args.output_dir), self.keep, state.best_model_checkpoint)
