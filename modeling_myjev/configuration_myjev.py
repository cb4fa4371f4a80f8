"""The checkpoint's settings. Keys that the published checkpoint has keep its names."""

from dataclasses import field
from typing import Any

from transformers import PreTrainedConfig

from .errors import CheckpointError

FORMAT_VERSION = 1
# Each layout's default head comes first.
HEADS_BY_LAYOUT = {"marker": ("mlp",), "leaves": ("mixing", "mlp"), "rows": ("links",), "paths": ("set", "scalar")}
ENCODER_LAYOUTS = ("leaves", "rows")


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
        super().__post_init__(**kwargs)


MyJevConfig.register_for_auto_class()
