"""Rounds merged weights to 16 bits stochastically, from a fixed seed.

A base's weights already lie on that grid. Rounding to the nearest would erase every update smaller than half a step,
which is most of a lightly trained adapter.
"""

import torch
from torch import Tensor

DROPPED_BITS = {torch.bfloat16: 0xFFFF, torch.float16: 0x1FFF}  # of a float32


def round_unbiased(matrix: Tensor, dtype: torch.dtype, seed: int, mirrored: bool = False) -> Tensor:
    """A value on the grid stays as it is. `mirrored` takes the complement of the noise, and so undoes a rounding."""
    if (dropped := DROPPED_BITS.get(dtype)) is None:
        return matrix.to(dtype)
    # A row's number plus a column's is independent between any two weights, and quick to make on any device.
    generator = torch.Generator().manual_seed(seed)
    rows, columns = (
        torch.randint(dropped + 1, (size,), generator=generator, dtype=torch.int32, device="cpu").to(matrix.device)
        for size in matrix.shape
    )
    noise = (~rows[:, None] - columns if mirrored else rows[:, None] + columns).bitwise_and_(dropped)
    return noise.add_(matrix.view(torch.int32)).bitwise_and_(~dropped).view(torch.float32).to(dtype)
