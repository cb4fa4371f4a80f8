"""The CUDA inference path: compiled layers with FlexAttention, replayed as one CUDA graph for each length bucket.

The buffers and graphs are shared state. The model's lock lets one thread at a time use them.
"""

from collections.abc import Mapping

import torch
from torch import Tensor
from transformers import PreTrainedModel

from .bodies import run_body
from .compiled import INPUTS, CompiledLayers, block_mask, padding_tree, tree_rule

# Steps grow with length, so that padding stays a small share and the graphs stay few.
BUCKETS = (*range(256, 6144, 128), *range(6144, 16385, 1024))


class CompiledBody:
    """Runs packed trees of up to `BUCKETS[-1]` tokens from fixed buffers, with no copy back to the host."""

    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        # Five tensors, not rows of one: the compiler then sees the two that the mask reads as plain inputs.
        self.inputs = {name: torch.zeros(BUCKETS[-1], dtype=torch.long, device=body.device) for name in INPUTS}
        self.output = torch.zeros(BUCKETS[-1], body.config.hidden_size, dtype=body.dtype, device=body.device)
        self.layers, self.rule = CompiledLayers(body), tree_rule(self.inputs["first"], self.inputs["reach"])

    def __call__(self, batch: Mapping[str, Tensor]) -> Tensor:
        """Hidden states, [tokens, width]. They are overwritten by the next call."""
        tokens = batch["input_ids"].shape[1]
        size = next(size for size in BUCKETS if size >= tokens)
        for name, padding in padding_tree(tokens, size).items():
            self.inputs[name][:tokens].copy_(batch[name][0])
            self.inputs[name][tokens:size].fill_(padding)
        self.launch(size)
        return self.output[:tokens]

    def launch(self, size: int) -> None:
        input_ids, position_ids, token_type_ids = (self.inputs[name][None, :size] for name in INPUTS[:3])
        mask = block_mask(self.inputs["first"][:size], self.inputs["reach"][:size], self.rule)
        with self.layers.installed():
            self.output[:size] = run_body(self.body, input_ids, position_ids, token_type_ids, mask)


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
