"""The body's matrix products with 8-bit weights and activations, for a CPU. The model then only answers.

Plain rounding fails on a large model, whose inputs have a few huge channels. So before an input is rounded:

1. Its part along a few directions is taken out, and multiplied in floating point. One is the first token's state.
   Every token attends to that one, so its error would be the largest by far.
2. Each channel is scaled, so that the input and the weights share the difficulty.
3. Blocks of channels are mixed by a Hadamard matrix, which spreads what outliers are left.

The directions and scales come from one pass over `SAMPLES`, which converts each layer as it reaches it.
"""

from collections.abc import Sequence
from functools import cache
from math import gcd
from timeit import repeat
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn.functional import linear, normalize, pad

from .backbone import layers_of
from .lora_merge import BLOCK_WEIGHTS, update_factors
from .widening import widened_linear

ROTATED, MAIN_DIRECTIONS, LARGEST, ZERO = 64, 6, 127, 128
SAME_INPUT = (("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"), ("query", "key", "value"))
_GOAL = {"goal": "Book a table for two on Friday at 7 pm"}
SAMPLES = [
    {
        "state": {
            "page": {"url": "https://example.com/?q=dinner", "title": "Results (12)", "text": "Sorted by rating."},
            "elements": [{"index": "1", "role": "textbox", "label": "Your name", "value": "Ana"}],
        },
        "questions": {
            "operation": {"type": "choice", "instructions": _GOAL, "criteria": {"CLICK": "Press it", "DONE": "Stop"}}
        },
    },
    {"state": "My parcel came late, and broken!", "questions": {"q": {"type": "noul", "instructions": "A refund?"}}},
]


class Int8Weight:
    """Multiplies unsigned bytes, whose zero is `ZERO`, by signed ones. Both ways give the same sums."""

    def __init__(self, weight: Tensor, scales: Tensor, native: bool) -> None:
        self.scales, self.zeros = scales, torch.zeros(len(scales), dtype=torch.long)
        self.native, self.weight = native, torch.ops.onednn.qlinear_prepack(weight, None) if native else weight

    def times(self, rounded: Tensor, dtype: torch.dtype) -> Tensor:
        if not self.native:
            return widened_linear(rounded.float().sub_(ZERO), self.weight).mul_(self.scales).to(dtype)
        return torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, ZERO, self.weight, self.scales, self.zeros, None, 1.0, 0, dtype, "none", [], ""
        )


def round_weight(weight: Tensor) -> tuple[Tensor, Tensor]:
    """With a scale for each row. No two neighbours add up to more than 128.

    Without VNNI, x86 adds two products in 16 bits, and silently saturates. 255 times 128 just fits.
    """
    even = pad(weight, (0, 1)) if weight.shape[1] % 2 else weight
    pairs = even[:, ::2] + even[:, 1::2]
    scales = torch.maximum(_largest(weight), _largest(pairs)) / LARGEST
    return (weight / scales).round_().to(torch.int8), scales[:, 0]


def _largest(rows: Tensor) -> Tensor:
    return torch.maximum(rows.amax(-1, keepdim=True), -rows.amin(-1, keepdim=True)).float().clamp_(min=1e-20)


@cache
def has_native_products(dtype: torch.dtype) -> bool:
    """Some builds of torch lack oneDNN, and on some CPUs it has only a slow reference loop."""
    generator = torch.Generator().manual_seed(0)
    weight, scales = round_weight(torch.randn(128, 256, generator=generator).sign())
    rounded = 255 * torch.randint(2, (32, 256), generator=generator, dtype=torch.uint8)
    try:
        ways = [Int8Weight(weight, scales, native) for native in (True, False)]
        found, expected = (way.times(rounded, dtype) for way in ways)
        if not torch.allclose(found, expected, rtol=4 * torch.finfo(dtype).eps):
            return False
    except (AttributeError, RuntimeError):
        return False
    native, widened = (min(repeat(lambda: way.times(rounded, dtype), number=1)) for way in ways)  # noqa: B023
    return native < 4 * widened


@cache
def _hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5, _hadamard(size // 2))


def _rotated(rows: Tensor) -> Tensor:
    size = gcd(rows.shape[-1], ROTATED)
    return (rows.reshape(-1, size) @ _hadamard(size).to(rows.dtype)).view(rows.shape)


class Int8Product:
    """Linear layers that read the same input, as one product. Its first input is the sample that it is fitted to."""

    def __init__(self, layers: Sequence[Any], roots: Tensor, dtype: torch.dtype) -> None:
        self.layers, self.roots, self.dtype = layers, roots, dtype
        self.sizes = [layer.out_features for layer in layers]

    def __call__(self, states: Tensor) -> tuple[Tensor, ...]:
        with torch.autocast("cpu", enabled=False):
            rows = states.reshape(-1, states.shape[-1]).to(self.dtype)
            if self.layers:
                self._fit(rows.float())
            along = linear(rows, self.directions)
            rest = _rotated(rows * self.smoothing).addmm_(along, self.rotated_directions, alpha=-1)
            scales = _largest(rest) / LARGEST
            # Conversion truncates, so half is added.
            rounded = rest.float().mul_(scales.reciprocal()).add_(ZERO + 0.5).to(torch.uint8)
            output = self.weight.times(rounded, self.dtype).mul_(scales).addmm_(along, self.exact)
            if self.bias is not None:
                output += self.bias
        return output.view(*states.shape[:-1], -1).split(self.sizes, -1)

    def _fit(self, sample: Tensor) -> None:
        firsts = torch.linalg.qr(sample[self.roots].T).Q
        others = sample - sample @ firsts @ firsts.T
        main = others.T @ torch.linalg.eigh(others @ others.T).eigenvectors[:, -MAIN_DIRECTIONS:]
        directions = torch.linalg.qr(torch.cat([firsts, normalize(main, dim=0)], 1)).Q
        inputs = (sample - sample @ directions @ directions.T).square().mean(0)
        bases = [layer.get_base_layer() if isinstance(layer, LoraLayer) else layer for layer in self.layers]
        weights = torch.cat([base.weight[::8] for base in bases]).float().square_().mean(0)
        # The sample is short, so a channel that was quiet in it is not trusted to stay so.
        smoothing = ((weights + 0.1 * weights.mean() + 1e-20) / (inputs + 0.3 * inputs.median() + 1e-20)) ** 0.25

        rounded, scales = torch.empty(sum(self.sizes), len(inputs), dtype=torch.int8), torch.empty(sum(self.sizes))
        exact, start = torch.empty(sum(self.sizes), directions.shape[1]), 0
        for layer, base in zip(self.layers, bases, strict=True):
            update, step = update_factors(layer) if base is not layer else None, -(-BLOCK_WEIGHTS // len(inputs))
            for first in range(0, base.out_features, step):
                block = base.weight[first : first + step].to(torch.float32, copy=True)
                if update:
                    block.addmm_(update[0][first : first + step], update[1])
                rows, start = slice(start, start + len(block)), start + len(block)
                exact[rows] = block @ directions
                rounded[rows], scales[rows] = round_weight(_rotated(block.div_(smoothing)))

        self.weight = Int8Weight(rounded, scales, has_native_products(self.dtype))
        self.directions, self.smoothing, self.rotated_directions, self.exact = (
            each.to(self.dtype).contiguous()
            for each in (directions.T, smoothing, _rotated(directions.T * smoothing), exact.T)
        )
        biases = [torch.zeros(base.out_features) if base.bias is None else base.bias for base in bases]
        self.bias = torch.cat(biases).to(self.dtype) if any(base.bias is not None for base in bases) else None
        self.layers = ()


class Int8Linear(nn.Module):
    """One layer's share of a product. The others' shares wait on the input tensor, which is one thread's own."""

    def __init__(self, product: Int8Product, place: int) -> None:
        super().__init__()
        self.product, self.place = product, place
        self.in_features, self.out_features = product.layers[place].in_features, product.sizes[place]

    def forward(self, states: Tensor) -> Tensor:
        waiting = vars(states).setdefault("int8_shares", {})
        if (self.product, self.place) not in waiting:
            waiting |= {(self.product, place): share for place, share in enumerate(self.product(states))}
        return waiting.pop((self.product, self.place))


def install_int8(body: nn.Module, roots: Tensor, dtype: torch.dtype) -> None:
    """The next pass must be over the samples. `roots` are the places of their first tokens."""

    def is_linear(module: nn.Module) -> bool:
        return isinstance(module.get_base_layer() if isinstance(module, LoraLayer) else module, nn.Linear)

    def replace_in(parent: nn.Module) -> None:
        linears = {name: child for name, child in parent.named_children() if is_linear(child)}
        groups: list[Sequence[str]] = [names for names in SAME_INPUT if linears.keys() >= set(names)]
        groups += [[name] for name in linears if not any(name in names for names in groups)]
        for names in groups:
            product = Int8Product([linears[name] for name in names], roots, dtype)
            for place, name in enumerate(names):
                parent.add_module(name, Int8Linear(product, place))
        for child in parent.children():
            replace_in(child)

    replace_in(layers_of(body))
