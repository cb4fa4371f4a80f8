"""The state behind answering: the merged adapter, the CUDA graphs, and the lock that guards both."""

import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

import torch
from torch import Tensor
from transformers import PreTrainedModel

from .attention import plan_tiles
from .bodies import run_body
from .compiled import INPUTS, CompiledLayers
from .cuda_graphs import BUCKETS, GraphedBody
from .feed_forward import in_blocks
from .merging import Merger

T = TypeVar("T")


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it. Emulated, it is several times slower than fp32."""
    if device.type == "cuda":
        native = torch.cuda.get_device_capability(device)[0] >= 8
    elif device.type == "cpu":
        capabilities = torch.cpu.get_capabilities()
        native = any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))
    else:
        native = True
    return torch.bfloat16 if native else torch.float32


def batch_budget(device: torch.device) -> int:
    """Tokens in a forward pass. A CPU gains nothing from more, as its activations fall out of the cache."""
    return BUCKETS[-1] if device.type == "cuda" else 2048


def by_budget(items: Iterable[T], size: Callable[[T], int], budget: int) -> Iterator[list[T]]:
    """Consecutive batches within the budget. An item that is over it goes alone."""
    batch: list[T] = []
    total = 0
    for item in items:
        if batch and total + size(item) > budget:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += size(item)
    if batch:
        yield batch


def run_portable(body: PreTrainedModel, batch: Mapping[str, Tensor]) -> Tensor:
    input_ids, position_ids, token_type_ids, first, reach = (batch[name].to(body.device) for name in INPUTS)
    return run_body(body, input_ids, position_ids, token_type_ids, plan_tiles(first, reach))


def _suits_graphs(body: PreTrainedModel) -> bool:
    return body.device.type == "cuda" and len(set(getattr(body, "hf_device_map", {}).values())) <= 1


class Engine:
    """Callers hold `lock` from `prepare` until they are done with what `run` returns."""

    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        self.lock = threading.RLock()
        self.merger = Merger(body)
        self._graphs: GraphedBody | None = None
        self._layers: CompiledLayers | None = None  # for training
        self._is_training_compiled = False
        self._can_compile = True

    def prepare(self, merge: bool) -> None:
        if self.merger.stale or (self.merger.merged and not merge):
            self.reset()
        if merge:
            if self.merger.layers and not self.merger.merged:
                self._graphs = None  # a graph holds the addresses of the weights that it was captured with
            self.merger.merge()

    def reset(self) -> None:
        """Back to the stock body with its adapter apart, as training, saving and moving need it."""
        with self.lock:
            self._graphs = None
            self.merger.unmerge()

    def run(self, batch: Mapping[str, Tensor]) -> Tensor:
        """Final hidden states, for `states_at_options` alone: those of other tokens may be unfinished."""
        fits = batch["input_ids"].shape[1] <= BUCKETS[-1]
        hidden = self._on_graphs(lambda graphs: graphs(batch)) if fits else None
        if hidden is not None:
            return hidden
        read = None if "option_lengths" in batch else batch["option_tokens"]
        with in_blocks(self.body, read) if self.body.device.type == "cpu" else nullcontext():
            return run_portable(self.body, batch)

    def warm_up(self) -> None:
        self._on_graphs(GraphedBody.warm_up)

    def run_with_gradients(self, batch: Mapping[str, Tensor]) -> Tensor:
        return (
            self._layers.run(batch) if self._layers and self._is_training_compiled else run_portable(self.body, batch)
        )

    @contextmanager
    def compiled_training(self, sample: Mapping[str, Tensor]) -> Iterator[None]:
        """Around a forward pass and its backward pass. It changes nothing where the compiled path does not suit."""
        config, trained = self.body.config, [weight for weight in self.body.parameters() if weight.requires_grad]
        drops_attention = getattr(config, "attention_dropout", 0) or getattr(config, "attention_probs_dropout_prob", 0)

        def compile_both_passes() -> CompiledLayers:
            """A trial that leaves no gradient and draws no random number, so that a failure costs the run nothing."""
            layers, device = CompiledLayers(self.body), self.body.device
            autocast = torch.autocast(device.type, torch.bfloat16, enabled=self.body.dtype == torch.bfloat16)
            with layers.installed(), torch.random.fork_rng([device] * (device.type == "cuda")):
                with autocast:
                    total = layers.run(sample).sum()
                torch.autograd.grad(total, trained, allow_unused=True)
            return layers

        if self._layers is None and trained and not drops_attention:  # FlexAttention has no dropout
            self._layers = self._compiled(compile_both_passes)
        with self._layers.installed() if self._layers else nullcontext():
            self._is_training_compiled = True
            try:
                yield
            finally:
                self._is_training_compiled = False

    def _on_graphs(self, work: Callable[[GraphedBody], T]) -> T | None:
        def on_graphs() -> T:
            self._graphs = self._graphs or GraphedBody(self.body)
            return work(self._graphs)

        return self._compiled(on_graphs)

    def _compiled(self, work: Callable[[], T]) -> T | None:
        if not (self._can_compile and _suits_graphs(self.body)):
            return None
        try:
            return work()
        except torch.OutOfMemoryError:
            raise
        except Exception as error:  # no compiler, no Triton, or a GPU or body that they do not support
            self._graphs, self._can_compile = None, False
            warnings.warn(f"Compiling failed, so myjev runs its slower portable path: {error}", stacklevel=2)
            return None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"lock": None, "_graphs": None, "_layers": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, lock=threading.RLock())
