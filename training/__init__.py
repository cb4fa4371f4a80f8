"""Training, calibration and the data pipeline. Names load on first use, so that data commands do not import torch."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from myjev.extras import require_extra

if TYPE_CHECKING:
    from myjev.training.calibration import calibrate
    from myjev.training.trainer import MyJevTrainer, MyJevTrainingArguments

__all__ = ["MyJevTrainer", "MyJevTrainingArguments", "calibrate"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra("train", "accelerate", "scipy")
    return getattr(import_module(f"{__name__}.{'calibration' if name == 'calibrate' else 'trainer'}"), name)
