"""Puts a model together from a checkpoint and its base. The body is read once, straight into its final dtype."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any
from zlib import crc32

import torch
from safetensors import safe_open
from torch import Tensor, nn
from transformers import AutoConfig, PreTrainedConfig, PreTrainedModel
from transformers.utils import cached_file

from .backbone import check_supported, is_trained_part, load_body, require_exact
from .checkpoint import Checkpoint
from .checkpoint_hub import fetching, from_cache_or_hub, hub_options, local_copy
from .configuration_myjev import CONFIG_KEYS, MyJevConfig, check_keywords
from .errors import CheckpointError
from .layouts import layout_named, layouts_for
from .lora_merge import DROPPED_BITS, round_unbiased
from .processing_myjev import MyJevProcessor
from .runtime import best_device, best_dtype

Options = dict[str, Any]
BODY_OPTIONS = ("device_map", "max_memory", "offload_folder", "low_cpu_mem_usage", "use_safetensors", "weights_only")
MODEL_OPTIONS = (*CONFIG_KEYS, *BODY_OPTIONS, "dtype", "torch_dtype")


@torch.inference_mode(False)
def start_from_base(cls: type[Any], base_model: str, options: Options) -> Any:
    check_keywords(options, MODEL_OPTIONS)
    settings = {name: options.pop(name) for name in CONFIG_KEYS & options.keys()}
    config = MyJevConfig(**{"base_model": base_model, "base_revision": options.pop("revision", None)} | settings)
    layout_named(config.layout)  # a misspelt one fails before the download
    body = _load_base(config, options)
    config.layout = settings.get("layout", layouts_for(body)[0])
    config.update(layout_named(config.layout).defaults(body) | settings)
    model = _assemble(cls, config, body)
    model.processor = MyJevProcessor.from_config(config, **hub_options(options))
    return model.eval()


@torch.inference_mode(False)
def load_checkpoint(
    cls: type[Any], load_whole: Callable[..., Any], name: str | os.PathLike[str], options: Options
) -> Any:
    check_keywords(options, (*MODEL_OPTIONS, "config", "output_loading_info"))
    checkpoint = Checkpoint.open(name, options)
    checkpoint.fetch_weights(name, options)
    # From AutoModel it holds the caller's settings, in a class from another copy of this code.
    config = MyJevConfig(**(options.pop("config", None) or checkpoint.config).to_dict())
    config.update({key: options.pop(key) for key in CONFIG_KEYS & options.keys()})
    wants_report = options.pop("output_loading_info", False)

    if config.stores_body:
        options["dtype"] = _choose_dtype(options, config.dtype)
        options.pop("torch_dtype", None)
        options |= {"config": config, "subfolder": "", "output_loading_info": True}
        if checkpoint.origin == "nanojev":
            options["state_dict"] = checkpoint.trained_tensors()
        with _quiet_load_report():
            model, report = load_whole(checkpoint.folder if checkpoint.origin == "ours" else None, **options)
        require_exact(str(name), list(report["missing_keys"]), list(report["unexpected_keys"]))
        for key, weight in model.named_parameters():
            weight.requires_grad_(is_trained_part(key))
        if checkpoint.origin == "ours" and checkpoint.config.dtype == torch.float32:
            _round_again(model, checkpoint.folder)
    else:
        if config.base_model is None:
            raise CheckpointError(f"{name} holds no body and names no base_model.")
        config.base_model = checkpoint.locate_base(config.base_model)
        tensors = checkpoint.trained_tensors()
        model = _assemble(cls, config, _load_base(config, options))
        _overlay(model, tensors, str(name))

    model.processor = MyJevProcessor.from_config(model.config, checkpoint, **hub_options(options))
    model.trained_on = checkpoint.trained_on()
    model.name_or_path = model.config.name_or_path = str(name)
    model.eval()
    return (
        (model, {"missing_keys": set(), "unexpected_keys": set(), "mismatched_keys": set()}) if wants_report else model
    )


def _round_again(model: nn.Module, folder: Path) -> None:
    """transformers rounds to the nearest, which would erase much of an adapter that was merged in fp32."""
    matrices = {
        f"{name}.weight": module.weight
        for name, module in model.named_modules()
        if isinstance(module, nn.Linear) and module.weight.dtype in DROPPED_BITS
    }
    for path in list(folder.glob("model.safetensors")) or folder.glob("model-*-of-*.safetensors"):
        with safe_open(path, "pt") as stored:
            for name in matrices.keys() & stored.keys():
                weight, seed = matrices[name], crc32(name.encode())
                weight.data.copy_(round_unbiased(stored.get_tensor(name).float(), weight.dtype, seed))


def _load_base(config: MyJevConfig, options: Options) -> PreTrainedModel:
    """Loads the base, and pins it in the config: a folder by its full path, a Hub id by its commit."""

    def load(name: str, **hub: Any) -> PreTrainedModel:
        source, name = name, local_copy(name, "config.json", hub)
        if not os.path.isdir(source):
            hub["revision"] = Path(str(cached_file(name, "config.json", **hub))).parent.name
        body_config = AutoConfig.from_pretrained(name, trust_remote_code=False, **hub)
        check_supported(body_config, source)
        given = {key: options[key] for key in BODY_OPTIONS if key in options}
        body = load_body(
            name, config=body_config, dtype=_choose_dtype(options, config.dtype or body_config.dtype), **given, **hub
        )
        config.base_revision = hub["revision"]
        return body

    name = str(config.base_model)
    with fetching("the base model", name), _quiet_load_report():
        if os.path.isdir(name):
            name = config.base_model = str(Path(name).resolve())
        return from_cache_or_hub(load, name, revision=config.base_revision, **hub_options(options))


def _assemble(cls: type[Any], config: MyJevConfig, body: PreTrainedModel) -> Any:
    config.body_config, config.dtype = _describe(body.config), body.dtype
    model = cls(config, body)
    model._base_versions = [weight._version for weight in model._base_weights()]
    return model


def _describe(body_config: PreTrainedConfig) -> dict[str, Any]:
    about_files = ("architectures", "dtype", "transformers_version", "id2label", "label2id", "_name_or_path")
    return {key: value for key, value in body_config.to_diff_dict().items() if key not in about_files}


def _choose_dtype(options: Options, stored: Any) -> Any:
    """Unless asked otherwise, the stored dtype; but never bf16 on a machine that would emulate it."""
    asked = options.get("dtype") or options.get("torch_dtype")
    if asked not in (None, "auto"):
        return asked
    if stored in (torch.bfloat16, torch.float16, "bfloat16", "float16"):
        return best_dtype(torch.device("cpu") if options.get("device_map") == "cpu" else best_device())
    return torch.float32


def _overlay(model: nn.Module, tensors: dict[str, Tensor], source: str) -> None:
    expected = {name: weight.shape for name, weight in model.named_parameters() if is_trained_part(name)}
    require_exact(source, list(expected.keys() - tensors.keys()), list(tensors.keys() - expected.keys()))
    for name, shape in expected.items():
        if tensors[name].shape != shape:
            raise CheckpointError(f"{name} in {source} has shape {list(tensors[name].shape)}; expected {list(shape)}.")
    model.load_state_dict(tensors, strict=False)


@contextmanager
def muted(logger_name: str, is_noise: Callable[[str], bool]) -> Iterator[None]:
    def keep(record: logging.LogRecord) -> bool:
        return not is_noise(record.getMessage())

    logger = logging.getLogger(logger_name)
    logger.addFilter(keep)
    try:
        yield
    finally:
        logger.removeFilter(keep)


def _quiet_load_report() -> AbstractContextManager[None]:
    """transformers warns about a base's unused task head. What matters in that report is raised as an error."""
    return muted("transformers.modeling_utils", lambda message: "LOAD REPORT" in message and "MISMATCH" not in message)
