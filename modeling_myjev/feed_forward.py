"""Runs a causal body's feed-forward layers on a block of tokens at a time, for answering on a CPU.

They treat each token alone, and make the body's widest tensors. A whole request's would fall out of the cache, and
the allocator would hand their memory back to the system and fault it in again in every layer.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

import torch
from torch import Tensor, nn

from .bodies import layers_of, replaced_forwards

BLOCK_TOKENS = 1024


def in_blocks(body: nn.Module, read: Tensor | None) -> AbstractContextManager[None]:
    """Given `read`, only those tokens' final states are right: no other token's last feed-forward affects them."""
    mlps = [getattr(layer, "mlp", None) for layer in layers_of(body)]
    return replaced_forwards(
        [
            (mlp, partial(_feed, mlp.forward, read if mlp is mlps[-1] else None))
            for mlp in mlps
            if isinstance(mlp, nn.Module) and hasattr(mlp, "down_proj")  # a dense one, with no routing
        ]
    )


def _feed(forward: Callable[[Tensor], Tensor], read: Tensor | None, states: Tensor) -> Tensor:
    if read is not None:
        fed = _feed(forward, None, states[:, read])
        return fed.new_zeros(states.shape).index_copy_(1, read, fed)
    return torch.cat([forward(block) for block in states.chunk(-(-states.shape[1] // BLOCK_TOKENS), 1)], 1)
