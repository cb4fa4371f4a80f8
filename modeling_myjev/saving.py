"""Writes a folder that loads through the Auto classes and `pipeline` where this package is not installed."""

import copy
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from torch import Tensor

from .checkpoints import TRAINED_ON
from .loading import body_is_base, is_trained_part
from .pipeline_myjev import TASK, MyJevPipeline
from .processing_myjev import SETTINGS

AUTO_MAP = {
    "AutoConfig": "configuration_myjev.MyJevConfig",
    "AutoModel": "modeling_myjev.MyJevForChoiceScoring",
    "AutoProcessor": "processing_myjev.MyJevProcessor",
}


def save_checkpoint(
    model: Any,
    save: Callable[..., None],
    folder: str | os.PathLike[str],
    merged: bool,
    is_main_process: bool = True,
    **options: Any,
) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)  # raises for a file, where transformers would only log
    config = copy.deepcopy(model.config)
    config.auto_map = dict(AUTO_MAP)
    config.custom_pipelines = {TASK: {"impl": f"pipeline_myjev.{MyJevPipeline.__name__}", "pt": ["AutoModel"]}}
    config.stores_body = merged or not body_is_base(model)
    if model._processor is not None or config.base_model is not None:
        config.update({name: getattr(model.processor, name) for name in SETTINGS})
        if is_main_process:
            model.processor.save_pretrained(folder)

    if is_main_process:
        Path(folder, TRAINED_ON).write_text("".join(f"{fingerprint}\n" for fingerprint in sorted(model.trained_on)))

    tensors = options.pop("state_dict", None) or model.state_dict()
    if merged:
        config.lora_r, tensors = 0, _merged_tensors(model)
    elif not config.stores_body:
        tensors = {name: tensor for name, tensor in tensors.items() if is_trained_part(name)}
    live_config, model.config = model.config, config
    try:
        save(folder, is_main_process, state_dict=tensors, **options | {"save_original_format": False})
    finally:
        model.config = live_config


def _merged_tensors(model: Any) -> dict[str, Tensor]:
    model._engine.prepare(merge=True)
    stored = {name: weight.detach() for name, weight in model.named_parameters()}
    persistent_buffers = model.body.state_dict(prefix="body.")
    return {
        name.replace(".base_layer", ""): tensor
        for name, tensor in (stored | persistent_buffers).items()
        if ".lora_" not in name
    }
