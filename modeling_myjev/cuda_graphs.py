"""The CUDA inference path: compiled layers with FlexAttention, replayed as one CUDA graph for each length bucket.

The buffers and graphs are shared state. The model's lock lets one thread at a time use them.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask
from transformers import PreTrainedModel

from .bodies import layers_of, run_body

BLOCK = 128
# Steps grow with length, so that padding stays a small share and the graphs stay few.
BUCKETS = (*range(256, 2048, 128), *range(2048, 6144, 256), *range(6144, 16385, 1024))
INPUTS = ("input_ids", "position_ids", "token_type_ids", "first", "reach")


class CompiledBody:
    """Runs packed trees of up to `BUCKETS[-1]` tokens from fixed buffers, with no copy back to the host."""

    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        # Five tensors, not rows of one: the compiler then sees the two that the mask reads as plain inputs.
        self.inputs = {name: torch.zeros(BUCKETS[-1], dtype=torch.long, device=body.device) for name in INPUTS}
        self.output = torch.zeros(BUCKETS[-1], body.config.hidden_size, dtype=body.dtype, device=body.device)
        self.compiled = [(layer, torch.compile(layer.forward, dynamic=True)) for layer in layers_of(body)]
        first, reach = self.inputs["first"], self.inputs["reach"]
        self.visible = lambda batch, head, q, k: (first[k] <= q) & (q < reach[k])

    def __call__(self, batch: Mapping[str, Tensor]) -> Tensor:
        """Hidden states, [tokens, width]. They are overwritten by the next call."""
        tokens = batch["input_ids"].shape[1]
        size = next(size for size in BUCKETS if size >= tokens)
        padding = {"first": tokens, "reach": size}  # one more tree, which no request sees
        for name, buffer in self.inputs.items():
            buffer[:tokens].copy_(batch[name][0])
            buffer[tokens:size].fill_(padding.get(name, 0))
        self.launch(size)
        return self.output[:tokens]

    def launch(self, size: int) -> None:
        input_ids, position_ids, token_type_ids = (self.inputs[name][None, :size] for name in INPUTS[:3])
        with self._compiled_layers():
            self.output[:size] = run_body(self.body, input_ids, position_ids, token_type_ids, self._block_mask(size))

    def _block_mask(self, size: int) -> BlockMask:
        first, reach = (self.inputs[name][:size].view(-1, BLOCK) for name in ("first", "reach"))
        starts = torch.arange(0, size, BLOCK, device=first.device)[:, None]  # of each block of queries
        some = (first.amin(1) < starts + BLOCK) & (starts < reach.amax(1))
        full = (first.amax(1) <= starts) & (starts + BLOCK <= reach.amin(1))
        partial_count, partial_blocks, full_count, full_blocks = (
            table.int()[None, None]
            for blocks in (some & ~full, full)
            for table in (blocks.sum(1), blocks.int().argsort(dim=1, descending=True, stable=True))
        )
        return BlockMask.from_kv_blocks(partial_count, partial_blocks, full_count, full_blocks, BLOCK, self.visible)

    @contextmanager
    def _compiled_layers(self) -> Iterator[None]:
        """Only for the length of a call, so that training, saving and copying meet the stock layers."""
        for layer, forward in self.compiled:
            layer.forward = forward
        try:
            yield
        finally:
            for layer, _ in self.compiled:
                del layer.forward


class GraphedBody(CompiledBody):
    """Captures a bucket's kernels the first time that it is used. The graphs share one memory pool."""

    def __init__(self, body: PreTrainedModel) -> None:
        super().__init__(body)
        self.graphs: dict[int, torch.cuda.CUDAGraph] = {}
        self.pool = torch.cuda.graph_pool_handle()

    def launch(self, size: int) -> None:
        with torch.cuda.device(self.body.device):
            if size not in self.graphs:
                super().launch(size)  # compiling and tuning must not happen during a capture
                graph = torch.cuda.CUDAGraph()
                with torch.cuda.graph(graph, pool=self.pool, capture_error_mode="thread_local"):
                    super().launch(size)
                self.graphs[size] = graph
            self.graphs[size].replay()

    def warm_up(self) -> None:
        """Captures every bucket, largest first, so that the smaller ones reuse its memory."""
        for size in reversed(BUCKETS):
            zeros = torch.zeros(1, size, dtype=torch.long)
            self(dict.fromkeys(INPUTS, zeros) | {"first": torch.arange(size)[None], "reach": zeros + size})
