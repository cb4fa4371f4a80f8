"""The body's layers compiled, with FlexAttention over the tree. Training and answering on CUDA both use this."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask
from torch.nn.functional import pad
from transformers import PreTrainedModel

from .bodies import layers_of, replaced_forwards, run_body

BLOCK = 128
INPUTS = ("input_ids", "position_ids", "token_type_ids", "first", "reach")
Rule = Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]


def tree_rule(first: Tensor, reach: Tensor) -> Rule:
    return lambda batch, head, q, k: (first[k] <= q) & (q < reach[k])


def padding_tree(tokens: int, size: int) -> dict[str, int]:
    """What fills each input from `tokens` to `size`: one more tree, which no request sees."""
    return dict.fromkeys(INPUTS, 0) | {"first": tokens, "reach": size}


def block_mask(first: Tensor, reach: Tensor, rule: Rule) -> BlockMask:
    """From each block's extremes, so that nothing of size n by n is made. The length is a multiple of BLOCK."""
    starts = torch.arange(0, len(first), BLOCK, device=first.device)[:, None]  # of each block of queries
    first, reach = first.view(-1, BLOCK), reach.view(-1, BLOCK)
    some = (first.amin(1) < starts + BLOCK) & (starts < reach.amax(1))
    full = (first.amax(1) <= starts) & (starts + BLOCK <= reach.amin(1))
    partial_count, partial_blocks, full_count, full_blocks = (
        table.int()[None, None]
        for blocks in (some & ~full, full)
        for table in (blocks.sum(1), blocks.int().argsort(dim=1, descending=True, stable=True))
    )
    return BlockMask.from_kv_blocks(partial_count, partial_blocks, full_count, full_blocks, BLOCK, rule)


class CompiledLayers:
    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        self.forwards = [(layer, torch.compile(layer.forward, dynamic=True)) for layer in layers_of(body)]

    def installed(self) -> AbstractContextManager[None]:
        """Checkpointing needs it in the backward pass too."""
        return replaced_forwards(self.forwards)

    def run(self, batch: Mapping[str, Tensor]) -> Tensor:
        """With gradients. Call it inside `installed`."""
        tokens = batch["input_ids"].shape[1]
        size = max(-(-tokens // BLOCK), 2) * BLOCK  # a single block would be compiled as a case of its own
        input_ids, position_ids, token_type_ids, first, reach = (
            pad(batch[name][0].to(self.body.device), (0, size - tokens), value=value)
            for name, value in padding_tree(tokens, size).items()
        )
        mask = block_mask(first, reach, tree_rule(first, reach))
        return run_body(self.body, input_ids[None], position_ids[None], token_type_ids[None], mask)[:tokens]
