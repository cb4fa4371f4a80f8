"""Folds the LoRA adapter into the body for answering, and takes it out again bit for bit.

Subtracting the update does not undo the rounding of adding it. So a merge records the few weights that
subtraction would get wrong, which costs far less than a second copy of the body.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from .widening import HeldLinear

ADAPTER = "default"
BLOCK_WEIGHTS = 2**19  # temporaries of this size stay in a CPU's cache
DROPPED_BITS = {torch.bfloat16: 0xFFFF, torch.float16: 0x1FFF}  # of a float32


@dataclass
class _Undo:
    layer: LoraLayer
    down: Tensor  # copies, as the adapter may change before the merge is undone
    up: Tensor
    places: Tensor
    values: Tensor


class Merger:
    def __init__(self, body: nn.Module) -> None:
        self.layers = [module for module in body.modules() if isinstance(module, LoraLayer) and _takes_update(module)]
        self._adapter = [weight for layer in self.layers for weight in _adapter_weights(layer)]
        self._undo: list[_Undo] = []
        self._versions: list[int] = []

    @property
    def merged(self) -> bool:
        return bool(self._undo) and len(self._undo) == len(self.layers)

    @property
    def stale(self) -> bool:
        """Has the adapter been written to since it was merged?"""
        return bool(self._undo) and self._versions != [weight._version for weight in self._adapter]

    @torch.inference_mode(False)  # tensors made in inference mode could not be trained with later
    @torch.no_grad()
    def merge(self) -> None:
        self._versions = [weight._version for weight in self._adapter]
        for layer in self.layers[len(self._undo) :]:  # goes on where an interrupted merge stopped
            weight = layer.get_base_layer().weight
            down, up = (factor.to("cpu", copy=True) for factor in _adapter_weights(layer))
            merged, wrong = weight.new_empty(weight.shape), weight.new_empty(weight.shape, dtype=torch.bool)
            for rows, update, seed in _updates(layer, down, up, len(self._undo)):
                merged[rows] = round_unbiased(weight[rows] + update, weight.dtype, seed)
                wrong[rows] = _subtract(merged[rows], update, seed) != weight[rows]
            places = wrong.flatten().nonzero().squeeze(1)
            self._undo.append(_Undo(layer, down, up, places.int().cpu(), weight.flatten()[places].cpu()))
            # New storage: state dicts and autograd graphs made earlier keep the weights that they saw.
            weight.data = merged
            layer.merged_adapters.append(ADAPTER)

    @torch.inference_mode(False)
    @torch.no_grad()
    def unmerge(self) -> None:
        while self._undo:
            undo = self._undo[-1]
            weight = undo.layer.get_base_layer().weight
            restored = weight.new_empty(weight.shape)
            for rows, update, seed in _updates(undo.layer, undo.down, undo.up, len(self._undo) - 1):
                restored[rows] = _subtract(weight[rows], update, seed)
            restored.view(-1)[undo.places.to(weight.device)] = undo.values.to(weight.device)
            weight.data = restored
            undo.layer.merged_adapters.clear()
            self._undo.pop()


def _takes_update(layer: LoraLayer) -> bool:
    """A weight that is offloaded or quantised cannot, and one that is held in 16 bits would round it."""
    base = layer.get_base_layer()
    return type(base.weight) is nn.Parameter and not base.weight.is_meta and not isinstance(base, HeldLinear)


def update_factors(layer: LoraLayer) -> tuple[Tensor, Tensor]:
    """Their product is the adapter's update to a linear layer's weight."""
    down, up = _adapter_weights(layer)
    return up * layer.scaling[ADAPTER], down


def _adapter_weights(layer: LoraLayer) -> tuple[Tensor, Tensor]:
    return layer.lora_A[ADAPTER].get_parameter("weight"), layer.lora_B[ADAPTER].get_parameter("weight")


def _updates(layer: LoraLayer, down: Tensor, up: Tensor, number: int) -> Iterator[tuple[slice, Tensor, int]]:
    """For each block of the weight's rows: the adapter's update, and a seed for its rounding."""
    # fp64 makes the rounded product the same whatever the thread count, TF32 or autocast. MPS has no fp64.
    device = layer.get_base_layer().weight.device
    compute = torch.device("cpu") if device.type == "mps" else device
    left, right = up.to(compute).double() * layer.scaling[ADAPTER], down.to(compute).double()
    if getattr(layer, "fan_in_fan_out", False):
        left, right = right.T, left.T
    step = -(-BLOCK_WEIGHTS // right.shape[1])
    for start in range(0, len(left), step):
        rows = slice(start, start + step)
        yield rows, (left[rows] @ right).float().to(device), number * 2**20 + start


def _subtract(merged: Tensor, update: Tensor, seed: int) -> Tensor:
    return round_unbiased(merged - update, merged.dtype, seed, mirrored=True)


def round_unbiased(matrix: Tensor, dtype: torch.dtype, seed: int, mirrored: bool = False) -> Tensor:
    """Rounds to 16 bits stochastically. `mirrored` takes the complement of the noise, and so undoes a rounding.

    A base's weights already lie on that grid. Rounding to the nearest would erase every update smaller than half a
    step, which is most of a lightly trained adapter.
    """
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
