"""The CUDA path: the body's layers compiled, with FlexAttention over the tree.

Training runs them as they are. Answering replays them as one CUDA graph for each bucket of lengths, from buffers that
one thread at a time may use.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import torch
from torch import Tensor
from torch.nn.attention.flex_attention import BlockMask
from torch.nn.functional import pad
from transformers import PreTrainedModel

from .backbone import INPUTS, layers_of, replaced_forwards, run_body

BLOCK = 128
# Steps grow with length, so that padding stays a small share and the graphs stay few.
BUCKETS = (*range(256, 6144, 128), *range(6144, 16385, 1024))
Rule = Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]


def tree_rule(first: Tensor, reach: Tensor) -> Rule:
    return lambda batch, head, q, k: (first[k] <= q) & (q < reach[k])


def padding_tree(tokens: int, size: int) -> dict[str, int]:
    """What fills each input from `tokens` to `size`: one more tree, which no request sees."""
    return dict.fromkeys(INPUTS, 0) | {"first": tokens, "reach": size}


def padded(batch: Mapping[str, Tensor], size: int, device: torch.device) -> list[Tensor]:
    tokens = batch["input_ids"].shape[1]
    return [
        pad(batch[name], (0, size - tokens), value=value).to(device)
        for name, value in padding_tree(tokens, size).items()
    ]


def block_mask(first: Tensor, reach: Tensor, rule: Rule) -> BlockMask:
    """From each block's extremes, so that nothing of size n by n is made. The length is a multiple of BLOCK."""
    starts = torch.arange(0, len(first), BLOCK, device=first.device)[:, None]  # of each block of queries
    first, reach = first.view(-1, BLOCK), reach.view(-1, BLOCK)
    some = (first.amin(1) < starts + BLOCK) & (starts < reach.amax(1))
    full = (first.amax(1) <= starts) & (starts + BLOCK <= reach.amin(1))
    partial_count, partial_blocks, full_count, full_blocks = (
        table.int()[None, None]
        for blocks in (some & ~full, full)
        for table in (blocks.sum(1), blocks.int().argsort(dim=1, descending=True, stable=True))
    )
    return BlockMask.from_kv_blocks(partial_count, partial_blocks, full_count, full_blocks, BLOCK, rule)


class CompiledLayers:
    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        self.forwards = [(layer, torch.compile(layer.forward, dynamic=True)) for layer in layers_of(body)]

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Checkpointing needs it in the backward pass too.

        transformers' checkpointing sets an attribute. Unless told that this need not be repeated, the compiler makes
        no graph of the layer, and FlexAttention runs unfused, with memory for every pair of tokens.
        """
        with (
            torch._dynamo.config.patch(skip_fwd_side_effects_in_bwd_under_checkpoint=True),
            replaced_forwards(self.forwards),
        ):
            yield

    def run(self, batch: Mapping[str, Tensor]) -> Tensor:
        """With gradients. Call it inside `installed`."""
        tokens = batch["input_ids"].shape[1]
        size = max(-(-tokens // BLOCK), 2) * BLOCK  # a single block would be compiled as a case of its own
        input_ids, position_ids, token_type_ids, first, reach = padded(batch, size, self.body.device)
        first, reach = first[0].clone(), reach[0].clone()  # the compiler wants the mask's inputs plain, not as views
        mask = block_mask(first, reach, tree_rule(first, reach))
        return run_body(self.body, input_ids, position_ids, token_type_ids, mask)[:tokens]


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
