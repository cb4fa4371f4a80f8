"""Chooses how a body is stored and computed on its device, and refuses one that would not fit."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

import psutil
import torch
from transformers import AutoModel, BitsAndBytesConfig, PreTrainedConfig

from .errors import CheckpointError
from .runtime import best_device, best_dtype

HALVES = (torch.bfloat16, torch.float16)
HELD_ABOVE = 2**29  # weights. A smaller body is widened once, which makes short requests a little quicker.
WORKING_SHARE = 1.1  # activations and the libraries come on top of the weights
SMALLER = {"cpu": ("auto", "int8"), "cuda": ("auto", "int8", "nf4")}


@dataclass
class Precision:
    """The body is read as `read`, and computes in `computed`."""

    read: torch.dtype
    computed: torch.dtype
    int8: bool = False  # ours, for a CPU
    four_or_eight: int | None = None  # bitsandbytes' bits
    own: Any = None  # the caller's quantization_config
    follows_device: bool = False

    @classmethod
    def choose(cls, asked: Any, stored: torch.dtype, files: torch.dtype, weights: int, device: torch.device) -> Self:
        """By default the dtype that the checkpoint was `stored` in, but never 16 bits that would be emulated."""
        best = best_dtype(device)
        if asked in ("int8", torch.int8) and device.type == "cpu":
            return cls(files, best, int8=True)
        if asked in ("int8", torch.int8):
            return cls(best, best, four_or_eight=8)
        if asked == "nf4":
            return cls(best, best, four_or_eight=4)
        if asked not in (None, "auto"):
            dtype = getattr(torch, asked, None) if isinstance(asked, str) else asked
            if dtype not in (*HALVES, torch.float32, torch.float64):
                raise CheckpointError(f"Cannot load in {asked!r}: expected float32, bfloat16, float16, int8 or nf4.")
            return cls(dtype, dtype)
        computed = best if stored in HALVES else torch.float32
        is_held = computed == torch.float32 and files in HALVES and weights > HELD_ABOVE
        return cls(files if is_held else computed, computed, follows_device=stored in HALVES)

    def quantization_config(self) -> Any:
        if not self.four_or_eight:
            return self.own
        if not find_spec("bitsandbytes"):
            raise CheckpointError("nf4, and int8 on a GPU, need bitsandbytes. Install it: pip install bitsandbytes")
        if self.four_or_eight == 8:
            return BitsAndBytesConfig(load_in_8bit=True)
        return BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=self.computed)

    def bytes_for(self, weights: int, embedded: int) -> float:
        each: float = self.read.itemsize
        if self.four_or_eight == 4 or (self.own is not None and not getattr(self.own, "load_in_8bit", False)):
            each = 0.57  # with its scales
        elif self.int8 or self.four_or_eight or self.own is not None:
            each = 1
        return WORKING_SHARE * (each * (weights - embedded) + self.read.itemsize * embedded)


def plan_precision(body_config: PreTrainedConfig, stored: Any, files: Any, options: Mapping[str, Any]) -> Precision:
    """From `from_pretrained`'s options, before any weight is downloaded."""
    with torch.device("meta"):
        shape = AutoModel.from_config(deepcopy(body_config))
    weights, embedded = shape.num_parameters(), shape.get_input_embeddings().weight.numel()
    asked, own = options.get("dtype") or options.get("torch_dtype"), options.get("quantization_config")
    stored, files = (getattr(torch, one) if isinstance(one, str) else one or torch.float32 for one in (stored, files))
    device, is_spread = _first_device(options)

    precision = Precision.choose(asked, stored, files, weights, device)
    if precision.int8 or precision.four_or_eight:
        if own is not None:
            raise CheckpointError(f"Give either dtype={asked!r} or a quantization_config, not both.")
        if precision.int8 and is_spread:
            raise CheckpointError("int8 on a CPU cannot be offloaded. Leave out device_map and max_memory.")
    elif own is not None or is_spread:  # those libraries replace or hook the stock layers
        precision = Precision(precision.computed, precision.computed, own=own)

    if not is_spread and (needed := precision.bytes_for(weights, embedded)) > (room := memory_of(device)):
        advice = "from_pretrained can offload it, slowly, with device_map='auto' and an offload_folder."
        for name in reversed(SMALLER.get(device.type, ())):
            if (less := Precision.choose(name, stored, files, weights, device).bytes_for(weights, embedded)) <= room:
                advice = f"With --dtype {name}, or dtype={name!r}, it needs {less / 1e9:.1f} GB."
        if device.type != "cpu":
            advice += " On the CPU, --dtype int8 needs the least."
        raise CheckpointError(
            f"This model needs about {needed / 1e9:.1f} GB on {device}, which has {room / 1e9:.1f} GB for it. {advice}"
        )
    return precision


def _first_device(options: Mapping[str, Any]) -> tuple[torch.device, bool]:
    """Where the body computes, and whether parts of it may lie elsewhere."""
    places = options.get("device_map")
    if places is None:  # transformers puts a quantised model on the GPU, and any other on the default device
        is_quantised = options.get("quantization_config") is not None or options.get("dtype") == "nf4"
        return best_device() if is_quantised else torch.get_default_device(), False
    if places in ("auto", "balanced", "balanced_low_0", "sequential"):
        return best_device(), True
    named = list(dict.fromkeys(places.values())) if isinstance(places, Mapping) else [places]
    first = next((place for place in named if str(place) not in ("cpu", "disk")), "cpu")
    return torch.device(first), len(named) > 1 or "disk" in named


def memory_of(device: torch.device) -> float:
    """What is free on a GPU. For a CPU, all that is fitted or allowed, as other programs can be paged out."""
    if device.type == "cuda":
        cached = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + cached
    if device.type == "mps":
        return torch.mps.recommended_max_memory()
    if device.type != "cpu":
        return float("inf")
    fitted = psutil.virtual_memory().total
    with suppress(OSError, ValueError):  # a container's limit, or "max"
        return min(fitted, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return fitted
