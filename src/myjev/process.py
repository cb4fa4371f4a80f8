"""Settings of a whole process. Only entry points change them."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Around work that makes many objects and no cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def tune_process() -> None:
    """Call before torch is imported."""
    # By default torch's idle threads spin for long, which costs dearly when a browser shares the cores.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    # oneDNN, and torch's wrapper of it, each keep a kernel for the last 1,024 shapes. Every batch has a new length,
    # so those are never reused, and they pin hundreds of megabytes of the heap.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "32")
    # A forward pass waits for the interpreter after each kernel: by default for 5 ms, while another thread tokenises.
    sys.setswitchinterval(2e-4)
