"""The model code that ships inside every saved checkpoint.

Names load on first use, so that reading the request schema does not import torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import CheckpointError, ReleaseError, RequestError

if TYPE_CHECKING:
    from .configuration_myjev import MyJevConfig
    from .modeling_myjev import MyJevForChoiceScoring
    from .pipeline_myjev import MyJevPipeline
    from .processing_myjev import MyJevProcessor

_MODULES = {
    "MyJevConfig": "configuration_myjev",
    "MyJevForChoiceScoring": "modeling_myjev",
    "MyJevPipeline": "pipeline_myjev",
    "MyJevProcessor": "processing_myjev",
}
__all__ = [
    "CheckpointError",
    "MyJevConfig",
    "MyJevForChoiceScoring",
    "MyJevPipeline",
    "MyJevProcessor",
    "ReleaseError",
    "RequestError",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
