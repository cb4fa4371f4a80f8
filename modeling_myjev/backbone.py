"""Builds, checks and runs the body: a stock transformers backbone with tree attention and a LoRA adapter."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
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


def load_body(name: str, **options: Any) -> PreTrainedModel:
    """A pretrained backbone. Task heads in its files are left out; any other mismatch is an error."""
    body, report = AutoModel.from_pretrained(name, output_loading_info=True, trust_remote_code=False, **options)
    own = {part for part, _ in body.named_children()} - {"pooler"}

    def in_body(key: str) -> bool:
        return key.removeprefix(f"{body.base_model_prefix}.").split(".")[0] in own

    require_exact(name, list(filter(in_body, report["missing_keys"])), list(filter(in_body, report["unexpected_keys"])))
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
        for name, module in body.named_modules():
            if name.endswith(("lora_A", "lora_B")):
                module.float()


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
