"""Answering on a CPU with a causal body: each layer takes a block of tokens at a time.

A whole request's activations would fall out of the cache, and the system would hand out fresh pages for each. The
layers are the stock ones. Only their keys and values are kept from block to block.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers import PreTrainedModel

from .attention import Block, KeysKept, Tile, plan_block
from .backbone import INPUTS, layers_of, replaced_forwards, run_body
from .lora_merge import update_factors
from .runtime_int8 import Int8Linear
from .widening import HeldLinear, is_held, widened_linear

# Floating-point products pack their weights anew for each block, so they want larger ones.
BLOCK_TOKENS, INT8_BLOCK_TOKENS = 768, 384
KERNEL_ROWS = 32  # a block that is no multiple of this runs about 6% slower
# Their layers mix tokens only in attention, and name their parts alike.
BODIES = ("llama", "mistral", "qwen2", "qwen3", "smollm3")


@dataclass
class Blocks:
    """`read` are the tokens whose final states are wanted."""

    spans: list[slice]
    tiles: list[list[Tile]]
    read: Tensor


def takes_blocks(body: PreTrainedModel) -> bool:
    return body.config.model_type in BODIES


def run_in_blocks(body: PreTrainedModel, batch: Mapping[str, Tensor]) -> Tensor:
    """Inside `block_forwards`. Only the options' tokens get their final states."""
    input_ids, position_ids, token_type_ids, first, reach = (batch[name] for name in INPUTS)
    most = INT8_BLOCK_TOKENS if isinstance(body.layers[0].mlp.down_proj, Int8Linear) else BLOCK_TOKENS
    tokens = input_ids.shape[1]
    size = ceil(tokens / ceil(tokens / most) / KERNEL_ROWS) * KERNEL_ROWS
    spans = [slice(start, min(start + size, tokens)) for start in range(0, tokens, size)]
    tiles = [plan_block(first[0].numpy(), reach[0].numpy(), span) for span in spans]
    read = torch.zeros(tokens, dtype=torch.bool).index_fill_(0, batch["option_tokens"], True)
    return run_body(body, input_ids, position_ids, token_type_ids, Blocks(spans, tiles, read))


def block_forwards(body: PreTrainedModel) -> AbstractContextManager[None]:
    """Held weights get their adapter's update while they are widened, which costs less than running it apart."""
    layers = layers_of(body) if takes_blocks(body) else nn.ModuleList()
    forwards: list[tuple[nn.Module, Callable[..., Tensor]]] = [
        (layer, partial(_layer_in_blocks, layer.forward, layer is layers[-1])) for layer in layers
    ]
    for layer in layers.modules() if is_held(body) else ():
        if isinstance(layer, LoraLayer) and isinstance(base := layer.get_base_layer(), HeldLinear):
            forwards.append(
                (layer, partial(widened_linear, weight=base.weight, bias=base.bias, update=update_factors(layer)))
            )
    return replaced_forwards(forwards)


def _layer_in_blocks(
    forward: Callable[..., Tensor],
    is_last: bool,
    states: Tensor,
    *,
    tree: Blocks,
    position_embeddings: tuple[Tensor, Tensor],
    position_ids: Tensor,
    **others: Any,
) -> Tensor:
    kept: list[Tensor] = []
    for span, tiles in zip(tree.spans, tree.tiles, strict=True):
        block = Block(span, tiles, kept, states.shape[1], keys_only=is_last and not tree.read[span].any())
        positions = tuple(each[:, span] for each in position_embeddings)
        # In place, as no later block reads these states.
        with suppress(KeysKept):
            states[:, span] = forward(
                states[:, span], tree=block, position_embeddings=positions, position_ids=position_ids[:, span], **others
            )
    return states
