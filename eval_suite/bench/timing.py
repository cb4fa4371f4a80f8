"""Clocks, peak memory, and what the hardware could do at best."""

import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import torch
from torch import nn

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.backbone import layers_of

MOST_REPEATS = 200
LIMIT_SECONDS = 5  # enough to outlast a slow moment on a shared machine, which would flatter every share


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


def peak_bytes(device: torch.device) -> int | None:
    """Of this process: what torch has reserved on a GPU, or else its resident memory."""
    if device.type == "cuda":
        return torch.cuda.max_memory_reserved(device)
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def matmul_limit(device: torch.device, dtype: torch.dtype) -> float:
    """FLOP a second of the fastest of several large products."""
    size = 2048 if device.type == "cpu" else 8192
    matrix = torch.randn(size, size, device=device, dtype=dtype)
    return 2 * size**3 / min(_repeated(lambda: nn.functional.linear(matrix, matrix), LIMIT_SECONDS))


def body_flops(model: MyJevForChoiceScoring, request: Any) -> tuple[int, float]:
    """A request's tokens, and the FLOP of the merged body's products and of attention within the tree."""
    inputs, layers, config = model.processor(request), layers_of(model.body), model.body.config
    weights = sum(
        weight.numel() for name, weight in layers.named_parameters() if weight.dim() == 2 and ".lora_" not in name
    )
    width = config.num_attention_heads * (
        getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    )
    tokens, pairs = inputs["input_ids"].shape[1], int((inputs["reach"] - inputs["first"]).sum())
    return tokens, 2.0 * weights * tokens + 4.0 * width * len(layers) * pairs
