"""Puts a model together from a checkpoint and its base. The body is read once, and never held in two dtypes."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any
from zlib import crc32

import torch
from torch import Tensor, nn
from transformers import AutoConfig, PreTrainedConfig, PreTrainedModel
from transformers.utils import cached_file

from .backbone import check_supported, frozen_weights, is_trained_part, load_body, require_exact
from .checkpoint import Checkpoint
from .checkpoint_hub import fetching, from_cache_or_hub, hub_options, local_copy
from .configuration_myjev import CONFIG_KEYS, MyJevConfig, check_keywords
from .errors import CheckpointError
from .layouts import layout_named, layouts_for
from .lora_merge import DROPPED_BITS, round_unbiased
from .precision import Precision, plan_precision
from .processing_myjev import MyJevProcessor
from .runtime import FEW_SHAPES
from .widening import hold

Options = dict[str, Any]
BODY_OPTIONS = ("device_map", "max_memory", "offload_folder", "low_cpu_mem_usage", "use_safetensors", "weights_only")
MODEL_OPTIONS = (*CONFIG_KEYS, *BODY_OPTIONS, "dtype", "torch_dtype", "quantization_config")


@torch.inference_mode(False)
def start_from_base(cls: type[Any], base_model: str, options: Options) -> Any:
    check_keywords(options, MODEL_OPTIONS)
    settings = {name: options.pop(name) for name in CONFIG_KEYS & options.keys()}
    config = MyJevConfig(**{"base_model": base_model, "base_revision": options.pop("revision", None)} | settings)
    layout_named(config.layout)  # a misspelt one fails before the download
    body, precision = _load_base(config, config.dtype, options)
    config.layout = settings.get("layout", layouts_for(body)[0])
    config.update(layout_named(config.layout).defaults(body) | settings)
    model = _assemble(cls, config, body, precision)
    model.processor = MyJevProcessor.from_config(config, **hub_options(options))
    return _finish(model, precision)


@torch.inference_mode(False)
def load_checkpoint(cls: type[Any], name: str | os.PathLike[str], options: Options) -> Any:
    check_keywords(options, (*MODEL_OPTIONS, "config", "output_loading_info"))
    checkpoint = Checkpoint.open(name, options)
    # From AutoModel it holds the caller's settings, in a class from another copy of this code.
    config = MyJevConfig(**(options.pop("config", None) or checkpoint.config).to_dict())
    config.update({key: options.pop(key) for key in CONFIG_KEYS & options.keys()})
    wants_report = options.pop("output_loading_info", False)

    stored = checkpoint.config.dtype
    if config.stores_body:
        body_config = AutoConfig.for_model(**config.body_config or {})
        check_supported(body_config, str(name))
        precision = plan_precision(body_config, stored, stored, _placed(options))
        checkpoint.fetch_weights(name, options)
        tensors, is_ours = checkpoint.tensors(), checkpoint.origin == "ours"
        own = {key: tensors.pop(key) for key in list(tensors) if not is_trained_part(key)}
        with _quiet_load_report():
            source = {"name": str(checkpoint.folder)} if is_ours else {"name": None, "state_dict": own}
            body = load_body(config=body_config, whole=True, **source, **_body_options(options, precision))
        model = _assemble(cls, config, body, precision)
        model._base_versions = None
        if is_ours and stored == torch.float32:
            _round_again(model, own)
    else:
        if config.base_model is None:
            raise CheckpointError(f"{name} holds no body and names no base_model.")
        config.base_model = checkpoint.locate_base(config.base_model)
        checkpoint.fetch_weights(name, options)
        tensors = checkpoint.tensors()
        body, precision = _load_base(config, stored, options)
        model = _assemble(cls, config, body, precision)
    _overlay(model, tensors, str(name))

    model.processor = MyJevProcessor.from_config(model.config, checkpoint, **hub_options(options))
    model.trained_on = checkpoint.trained_on()
    model.name_or_path = model.config.name_or_path = str(name)
    _finish(model, precision)
    return (
        (model, {"missing_keys": set(), "unexpected_keys": set(), "mismatched_keys": set()}) if wants_report else model
    )


def _round_again(model: nn.Module, stored: dict[str, Tensor]) -> None:
    """transformers rounds to the nearest, which would erase much of an adapter that was merged in fp32."""
    for path, module in model.named_modules():
        if type(module) is nn.Linear and module.weight.dtype in DROPPED_BITS and not module.weight.is_meta:
            name, weight = f"{path}.weight", module.weight
            weight.data.copy_(round_unbiased(stored[name].float(), weight.dtype, crc32(name.encode())))


def _placed(options: Options) -> Options:
    """transformers ignores a limit or a folder unless it may choose the devices."""
    may_offload = options.get("max_memory") is not None or options.get("offload_folder") is not None
    return options | {"device_map": "auto"} if may_offload and options.get("device_map") is None else options


def _body_options(options: Options, precision: Precision) -> Options:
    given = {key: value for key, value in _placed(options).items() if key in BODY_OPTIONS}
    return given | {"dtype": precision.read, "quantization_config": precision.quantization_config()}


def _load_base(config: MyJevConfig, stored: Any, options: Options) -> tuple[PreTrainedModel, Precision]:
    """Loads the base, and pins it in the config: a folder by its full path, a Hub id by its commit."""

    def load(name: str, **hub: Any) -> tuple[PreTrainedModel, Precision]:
        source, name = name, local_copy(name, "config.json", hub)
        if not os.path.isdir(source):
            hub["revision"] = Path(str(cached_file(name, "config.json", **hub))).parent.name
        body_config = AutoConfig.from_pretrained(name, trust_remote_code=False, **hub)
        check_supported(body_config, source)
        precision = plan_precision(body_config, stored or body_config.dtype, body_config.dtype, _placed(options))
        body = load_body(name, body_config, **_body_options(options, precision), **hub)
        config.base_revision = hub["revision"]
        return body, precision

    name = str(config.base_model)
    with fetching("the base model", name), _quiet_load_report():
        if os.path.isdir(name):
            name = config.base_model = str(Path(name).resolve())
        return from_cache_or_hub(load, name, revision=config.base_revision, **hub_options(options))


def _assemble(cls: type[Any], config: MyJevConfig, body: PreTrainedModel, precision: Precision) -> Any:
    config.body_config, config.dtype = _describe(body.config), precision.computed
    if precision.read != precision.computed and precision.computed == torch.float32:
        hold(body)
    model = cls(config, body)
    model._base_versions = [weight._version for weight in frozen_weights(body)]
    model._follows_device = precision.follows_device
    if places := getattr(body, "hf_device_map", None):  # so that the pipeline and the Trainer leave it there
        model.hf_device_map = {"head": model.device} | {f"body.{name}".rstrip("."): at for name, at in places.items()}
    return model


def _finish(model: Any, precision: Precision) -> Any:
    model.eval()
    if precision.int8:
        model.to_int8(precision.computed)
    if model.device.type in FEW_SHAPES:
        model.head.cpu()  # its shapes differ from request to request
    return model


def _describe(body_config: PreTrainedConfig) -> dict[str, Any]:
    about_files = ("architectures", "dtype", "transformers_version", "id2label", "label2id", "_name_or_path")
    described = body_config.to_diff_dict().items()
    return {key: value for key, value in described if key not in (*about_files, "quantization_config")}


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
