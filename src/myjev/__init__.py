"""An open decision model for browser agents."""

from typing import TYPE_CHECKING, Any

from modeling_myjev.errors import CheckpointError, RequestError

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

__all__ = ["CheckpointError", "Predictor", "RequestError"]


def __getattr__(name: str) -> Any:
    if name == "Predictor":  # on first use, so that `myjev --help` does not wait for torch
        from myjev.model.predictor import Predictor

        return Predictor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
