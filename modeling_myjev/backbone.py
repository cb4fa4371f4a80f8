"""Builds, checks and runs the body: a stock transformers backbone with tree attention and a LoRA adapter."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers import MODEL_FOR_MASKED_LM_MAPPING, AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel

from .attention import TREE_ATTENTION
from .configuration_myjev import MyJevConfig
from .errors import CheckpointError

INPUTS = ("input_ids", "position_ids", "token_type_ids", "first", "reach")  # what `tree.pack` makes


def is_encoder(config: PreTrainedConfig) -> bool:
    return type(config) in MODEL_FOR_MASKED_LM_MAPPING and not getattr(config, "is_decoder", False)


def check_supported(config: PreTrainedConfig, name: str) -> None:
    """Refuses, before any weights are read, a body on which a token tree would give wrong values."""
    layer_types = set(getattr(config, "layer_types", None) or ())
    rope_type = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    body_class = AutoModel._model_mapping.get(type(config), None)
    if layer_types - {"full_attention"}:
        reason = f"has {', '.join(sorted(layer_types - {'full_attention'}))} layers"
    elif not layer_types and getattr(config, "sliding_window", None):
        reason = "has sliding_attention layers"
    elif getattr(config, "is_encoder_decoder", False):
        reason = "is an encoder-decoder"
    elif getattr(body_class, "_is_stateful", False):
        reason = "has recurrent layers"
    elif rope_type in ("dynamic", "longrope"):
        reason = f"has {rope_type} rotary positions, which depend on the rest of the batch"
    elif getattr(config, "attn_logit_softcapping", None):
        reason = "caps its attention logits"
    elif not getattr(body_class, "_supports_attention_backend", False):
        reason = "does not take a custom attention function"
    else:
        return
    raise CheckpointError(
        f"{name} ({config.model_type}) {reason}. myjev needs a body with full attention in every layer, "
        "such as Qwen3, Llama or BERT."
    )


def load_body(name: str | None, config: PreTrainedConfig, whole: bool = False, **options: Any) -> PreTrainedModel:
    """A pretrained backbone. Task heads in its files are left out; any other mismatch is an error.

    `whole` is for the files of a whole model of ours, whose head and adapter the caller reads.
    """
    if whole:
        options["key_mapping"] = {r"^body\.": "", r"\.base_layer\.": "."}
    body_class = AutoModel._model_mapping[type(config)]
    body, report = body_class.from_pretrained(name, config=config, output_loading_info=True, **options)
    own = {part for part, _ in body.named_children()} - {"pooler"}

    def in_body(key: str) -> bool:
        return key.removeprefix(f"{body.base_model_prefix}.").split(".")[0] in own

    left_over = [key for key in report["unexpected_keys"] if (not is_trained_part(key) if whole else in_body(key))]
    require_exact(name or "the checkpoint", list(filter(in_body, report["missing_keys"])), left_over)
    return body


def build_body(config: MyJevConfig) -> PreTrainedModel:
    """A backbone with random weights."""
    if config.body_config is None:
        raise ValueError("config.body_config is empty. To start from a backbone, call MyJevForChoiceScoring.from_base.")
    body_config = AutoConfig.for_model(**config.body_config)
    check_supported(body_config, "the body")
    return AutoModel.from_config(body_config, dtype=config.dtype or torch.get_default_dtype())


def require_exact(source: str, missing: list[str], left_over: list[str]) -> None:
    faults = [
        f"{len(keys)} {fault} ({', '.join(sorted(keys)[:3])}{', …' if len(keys) > 3 else ''})"
        for fault, keys in (("missing", missing), ("left over", left_over))
        if keys
    ]
    if faults:
        raise CheckpointError(f"The tensors in {source} do not fit the model: {' and '.join(faults)}.")


def adapt_body(body: PreTrainedModel, config: MyJevConfig) -> None:
    """Switches to tree attention, freezes the backbone and adds the adapter in fp32."""
    # transformers does not save this choice, and its default would ignore the tree without a word.
    body.config._attn_implementation = TREE_ATTENTION
    if getattr(body, "pooler", None) is not None:
        body.pooler = None
    body.requires_grad_(False)
    if config.lora_r:
        lora = LoraConfig(
            r=config.lora_r,
            lora_alpha=config.lora_alpha,
            lora_dropout=config.lora_dropout,
            target_modules=config.lora_targets,
        )
        inject_adapter_in_model(lora, body)
        for layer in body.modules():
            if isinstance(layer, LoraLayer):
                _place_adapter(layer)


def _place_adapter(layer: LoraLayer) -> None:
    """PEFT gives it its base's dtype, and beside an offloaded base no storage."""
    hook = getattr(layer.get_base_layer(), "_hf_hook", None)
    is_offloaded = hook is not None and next(layer.lora_A.parameters()).is_meta
    for factor in (layer.lora_A, layer.lora_B):
        if is_offloaded:
            factor.to_empty(device=hook.execution_device)  # type: ignore[union-attr]
        factor.float()
    if is_offloaded:
        layer.reset_lora_parameters("default", True)


def working_device(body: nn.Module) -> torch.device:
    """Where the body's inputs go. An offloaded weight has no device of its own."""
    if (device := next(body.parameters()).device).type != "meta":
        return device
    hooks = (getattr(module, "_hf_hook", None) for module in body.modules())
    return torch.device(
        next((at for hook in hooks if (at := getattr(hook, "execution_device", None)) is not None), device)
    )


def frozen_weights(body: nn.Module) -> list[nn.Parameter]:
    """All but the adapter's, and those that are offloaded."""
    return [weight for name, weight in body.named_parameters() if not (is_trained_part(name) or weight.is_meta)]


def is_plain(body: nn.Module) -> bool:
    """Are its weights all at hand, and in floating point?"""
    places = set(getattr(body, "hf_device_map", {}).values())
    is_offloaded = "disk" in places or ("cpu" in places and len(places) > 1)
    return not (is_offloaded or getattr(body, "is_quantized", False))


def is_trained_part(name: str) -> bool:
    return name.startswith("head.") or ".lora_" in name


def position_offset(body: PreTrainedModel) -> int:
    """RoBERTa's positions start after its padding index."""
    padding = getattr(getattr(body, "embeddings", None), "padding_idx", None)
    return 0 if padding is None else padding + 1


def layers_of(body: nn.Module) -> nn.ModuleList:
    return max((module for module in body.modules() if isinstance(module, nn.ModuleList)), key=len)


@contextmanager
def replaced_forwards(forwards: Sequence[tuple[nn.Module, Callable[..., Any]]]) -> Iterator[None]:
    """Only for a while, so that saving and copying meet the stock layers."""
    hooked = [vars(module).get("forward") for module, _ in forwards]  # accelerate sets its own, to offload weights
    for module, forward in forwards:
        module.forward = forward
    try:
        yield
    finally:
        for (module, _), hook in zip(forwards, hooked, strict=True):
            del module.forward
            if hook:
                module.forward = hook


def run_body(
    body: PreTrainedModel, input_ids: Tensor, position_ids: Tensor, token_type_ids: Tensor, tree: Any
) -> Tensor:
    """The final hidden states, [tokens, width]."""
    extra = {"token_type_ids": token_type_ids} if getattr(body.config, "type_vocab_size", 0) > 1 else {}
    positions = position_ids + position_offset(body)
    return body(input_ids=input_ids, position_ids=positions, use_cache=False, tree=tree, **extra).last_hidden_state[0]


def states_at_options(hidden: Tensor, inputs: Mapping[str, Tensor], pooling: str) -> Tensor:
    """The state at each of `option_tokens`. With `option_lengths`, it may be the mean over spans of all tokens."""
    if "option_lengths" not in inputs or pooling == "first":
        return hidden[inputs["option_tokens"].to(hidden.device)]
    lengths = inputs["option_lengths"].to(hidden.device)
    spans = torch.repeat_interleave(lengths, output_size=len(hidden))
    sums = hidden.new_zeros(len(lengths), hidden.shape[1], dtype=torch.float32)
    return sums.index_add(0, spans, hidden.float()) / lengths[:, None]
