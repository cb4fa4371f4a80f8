"""Every setting of a model and its processor. Keys that the published checkpoint has keep its names."""

from collections.abc import Iterable
from dataclasses import field
from difflib import get_close_matches
from typing import Any

from transformers import PreTrainedConfig

from .errors import CheckpointError

FORMAT_VERSION = 1
# Every `from_pretrained` takes these, and the Auto classes pass the last ones on.
LOADING_OPTIONS = (
    *("revision", "subfolder", "cache_dir", "force_download", "local_files_only", "token", "proxies"),
    *("trust_remote_code", "code_revision", "adapter_kwargs", "name_or_path"),
)


class MyJevConfig(PreTrainedConfig):
    """Settings of `MyJevForChoiceScoring`. docs/checkpoints.md describes each key."""

    model_type = "myjev"

    format_version: int = FORMAT_VERSION
    base_model: str | None = None
    base_revision: str | None = None
    body_config: dict[str, Any] | None = None
    stores_body: bool = False

    layout: str = "marker"
    marker: str | None = None
    max_len: int = 4096
    include_rules: bool = False
    max_tokens: int = 32768
    kept_texts: int = 16384

    pooling: str = "mean"
    head: str = "mlp"
    head_dim: int = 256
    lora_r: int = 16
    lora_alpha: int = 32
    lora_dropout: float = 0.05
    lora_targets: str | list[str] = "all-linear"

    brier: float = 0.5
    temperatures: dict[str, float] = field(default_factory=dict)
    calibration: dict[str, Any] | None = None
    trained_kinds: list[str] = field(default_factory=list)
    training_runs: list[dict[str, Any]] = field(default_factory=list)
    license: str | None = None

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise CheckpointError(
                f"This checkpoint has format version {self.format_version}, and this release of myjev reads "
                f"up to {FORMAT_VERSION}. Upgrade myjev."
            )
        if not all(temperature > 0 for temperature in self.temperatures.values()):
            raise CheckpointError(f"Temperatures must be above 0, but the config has {self.temperatures}.")
        if self.pooling not in ("mean", "first"):
            raise CheckpointError(f"There is no pooling {self.pooling!r}: expected mean or first.")
        super().__post_init__(**kwargs)


CONFIG_KEYS = frozenset(MyJevConfig.__annotations__)


def check_keywords(given: Iterable[str], own: Iterable[str]) -> None:
    """transformers lets a misspelt keyword vanish. Its private ones start with an underscore."""
    known = {*own, *LOADING_OPTIONS}
    for name in given:
        if name not in known and not name.startswith("_"):
            hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, known, 1))
            raise TypeError(f"Unknown keyword {name!r}.{hint}")


MyJevConfig.register_for_auto_class()
