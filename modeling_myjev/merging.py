"""Folds the LoRA adapter into the body for answering, and takes it out again bit for bit.

Subtracting the update does not undo the rounding of adding it. So a merge records the few weights that
subtraction would get wrong, which costs far less than a second copy of the body.
"""

from dataclasses import dataclass

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from .rounding import round_unbiased

ADAPTER = "default"


@dataclass
class _Undo:
    layer: LoraLayer
    down: Tensor  # copies, as the adapter may change before the merge is undone
    up: Tensor
    places: Tensor
    values: Tensor


class Merger:
    def __init__(self, body: nn.Module) -> None:
        self.layers = [module for module in body.modules() if isinstance(module, LoraLayer)]
        self._adapter = [weight for layer in self.layers for weight in _adapter_weights(layer)]
        self._undo: list[_Undo] = []
        self._versions: list[int] = []

    @property
    def merged(self) -> bool:
        return bool(self._undo)

    @property
    def stale(self) -> bool:
        """Has the adapter been written to since it was merged?"""
        return self.merged and self._versions != [weight._version for weight in self._adapter]

    @torch.inference_mode(False)  # tensors made in inference mode could not be trained with later
    @torch.no_grad()
    def merge(self) -> None:
        self._versions = [weight._version for weight in self._adapter]
        for layer in self.layers[len(self._undo) :]:  # goes on where an interrupted merge stopped
            weight = layer.get_base_layer().weight
            down, up = (factor.to("cpu", copy=True) for factor in _adapter_weights(layer))
            update, seed = _update(layer, down, up), len(self._undo)
            merged = round_unbiased(weight + update, weight.dtype, seed).contiguous()
            places = (_subtract(merged, update, seed) != weight).flatten().nonzero().squeeze(1)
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
            restored = _subtract(weight, _update(undo.layer, undo.down, undo.up), len(self._undo) - 1)
            restored.view(-1)[undo.places.to(weight.device)] = undo.values.to(weight.device)
            weight.data = restored
            undo.layer.merged_adapters.clear()
            self._undo.pop()


def _adapter_weights(layer: LoraLayer) -> tuple[Tensor, Tensor]:
    return layer.lora_A[ADAPTER].get_parameter("weight"), layer.lora_B[ADAPTER].get_parameter("weight")


def _update(layer: LoraLayer, down: Tensor, up: Tensor) -> Tensor:
    # fp64 makes the rounded product the same whatever the thread count, TF32 or autocast. MPS has no fp64.
    device = layer.get_base_layer().weight.device
    compute = torch.device("cpu") if device.type == "mps" else device
    product = (up.to(compute).double() * layer.scaling[ADAPTER]) @ down.to(compute).double()
    return (product.T if getattr(layer, "fan_in_fan_out", False) else product).float().to(device)


def _subtract(merged: Tensor, update: Tensor, seed: int) -> Tensor:
    return round_unbiased(merged - update, merged.dtype, seed, mirrored=True).contiguous()
