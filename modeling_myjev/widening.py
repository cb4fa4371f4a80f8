"""Computes in fp32 from weights that are held in 16 bits, widening a few rows at a time. That loses nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from .backbone import frozen_weights

TILE_WEIGHTS = 2**22  # widened, they stay in a CPU's last cache, and the allocator reuses their memory


def widened_linear(
    states: Tensor, weight: Tensor, bias: Tensor | None = None, update: tuple[Tensor, Tensor] | None = None
) -> Tensor:
    """The product of `update`'s two factors is added to the weight on the way."""
    parts, step = [], -(-TILE_WEIGHTS // weight.shape[1])
    for start in range(0, len(weight), step):
        rows = slice(start, start + step)
        tile = weight[rows].to(torch.float32, copy=True)
        if update:
            tile.addmm_(update[0][rows], update[1])
        parts.append(linear(states, tile, None if bias is None else bias[rows]))
    return torch.cat(parts, -1)


class HeldLinear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        return widened_linear(input, self.weight, self.bias)


class HeldEmbedding(nn.Embedding):
    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input).float()


HELD: dict[type[nn.Module], type[nn.Module]] = {nn.Linear: HeldLinear, nn.Embedding: HeldEmbedding}
STOCK = {held: stock for stock, held in HELD.items()}


def is_held(body: nn.Module) -> bool:
    return getattr(body, "holds_weights", False)


def hold(body: nn.Module) -> None:
    """The matrices stay as they are, and so stay mapped from their files. The small weights are widened for good."""
    held = [module for module in body.modules() if type(module) in HELD and module.get_parameter("weight").itemsize < 4]
    matrices = {id(module.weight) for module in held}
    vars(body)["holds_weights"] = True
    for module in held:
        module.__class__ = HELD[type(module)]
    for weight in frozen_weights(body):
        if id(weight) not in matrices and weight.is_floating_point():
            weight.data = weight.data.float()


def cast(body: nn.Module, dtype: torch.dtype) -> None:
    """Stock layers, with all weights but the adapter's in `dtype`. Unlike `to`, it leaves rotary frequencies alone."""
    _restore_classes(body)
    for weight in frozen_weights(body):
        if weight.is_floating_point():
            weight.data = weight.data.to(dtype)


def _restore_classes(body: nn.Module) -> None:
    vars(body).pop("holds_weights", None)
    for module in body.modules():
        if type(module) in STOCK:
            module.__class__ = STOCK[type(module)]


@contextmanager
def in_float32(body: nn.Module) -> Iterator[None]:
    """Afterwards each weight is at its old address, where CUDA graphs look for it."""
    before = [(weight, weight.data) for weight in frozen_weights(body)]
    with torch.inference_mode(False):
        hold(body)
    try:
        yield
    finally:
        _restore_classes(body)
        for weight, data in before:
            weight.data = data
