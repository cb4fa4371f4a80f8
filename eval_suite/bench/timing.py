"""Clocks, peak memory, and what the hardware could do at best."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from threading import Thread
from typing import Any

import psutil
import torch
from torch import nn

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.backbone import layers_of
from modeling_myjev.runtime import best_dtype
from modeling_myjev.runtime_int8 import Int8Linear, Int8Weight, has_native_products, round_weight

MOST_REPEATS = 200
LIMIT_SECONDS = 5  # enough to outlast a slow moment on a shared machine, which would flatter every share
_peak = 0


def seconds_for(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    if torch.accelerator.is_available():
        torch.accelerator.synchronize()
    return time.perf_counter() - start


def _repeated(work: Callable[[], Any], budget: float) -> list[float]:
    """Repeats until the budget is spent, and at least once."""
    times = [seconds_for(work)]
    while sum(times) < budget and len(times) < MOST_REPEATS:
        times.append(seconds_for(work))
    return times


def median_seconds(work: Callable[[], Any], budget: float) -> float:
    return median(_repeated(work, budget))


def _note_memory() -> None:
    global _peak
    memory = psutil.Process().memory_info()
    _peak = max(_peak, memory.rss - getattr(memory, "shared", 0))


def watch_memory() -> None:
    """The system's own peak counts mapped files, which it can drop at any time."""

    def watch() -> None:
        while True:
            _note_memory()
            time.sleep(0.05)

    Thread(target=watch, daemon=True).start()


def peak_bytes(device: torch.device) -> int:
    """Of this process: what torch has reserved on a GPU, or else its resident memory, less mapped files on Linux."""
    _note_memory()
    return torch.cuda.max_memory_reserved(device) if device.type == "cuda" else _peak


def matmul_limit(device: torch.device, dtype: torch.dtype) -> float:
    """Operations a second of the fastest of several large products."""
    size = 2048 if device.type == "cpu" else 8192
    matrix = torch.randn(size, size, device=device)
    if dtype == torch.int8:
        weight, output = round_weight(matrix), best_dtype(device)
        work = partial(Int8Weight(*weight, has_native_products(output)).times, weight[0].view(torch.uint8), output)
    else:
        work = partial(nn.functional.linear, *[matrix.to(dtype)] * 2)
    return 2 * size**3 / min(_repeated(work, LIMIT_SECONDS))


def body_flops(model: MyJevForChoiceScoring, request: Any) -> tuple[int, float]:
    """A request's tokens, and the FLOP of the merged body's products and of attention within the tree."""
    inputs, layers, config = model.processor(request), layers_of(model.body), model.body.config
    weights = sum(
        layer.in_features * layer.out_features
        for name, layer in layers.named_modules()
        if isinstance(layer, nn.Linear | Int8Linear) and ".lora_" not in name
    )
    width = config.num_attention_heads * (
        getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    )
    tokens, pairs = inputs["input_ids"].shape[1], int((inputs["reach"] - inputs["first"]).sum())
    return tokens, 2.0 * weights * tokens + 4.0 * width * len(layers) * pairs
