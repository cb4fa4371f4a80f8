"""Runs the body fast, and keeps threads that answer apart from anything that changes it."""

import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache, partial
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from .attention import CAUSAL_TILE, plan_even_tiles, plan_tiles
from .backbone import INPUTS, is_plain, run_body, working_device
from .configuration_myjev import MyJevConfig
from .layouts import layout_named
from .lora_merge import Merger
from .runtime_cpu import block_forwards, run_in_blocks, takes_blocks
from .runtime_cuda import BUCKETS, CompiledLayers, GraphedBody, padded
from .text_states import TextStates
from .widening import in_float32, is_held

FEW_SHAPES = {"mps"}  # it compiles a graph for each shape that it meets, and keeps them all
CPU_PASSES = 2  # at once, so that a short request need not wait for a long one
T = TypeVar("T")


@cache
def best_device() -> torch.device:
    """A card that this build of torch has no kernels for counts as available, so one is tried."""
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        torch.ones(1, device=device).add(1).item()
    except RuntimeError as error:
        reason = str(error).partition("\n")[0]
        warnings.warn(f"This build of torch cannot run on {device}, so myjev uses the CPU: {reason}", stacklevel=2)
        return torch.device("cpu")
    return device


def default_device(config: MyJevConfig) -> torch.device:
    """An encoder's many short texts gain nothing from MPS."""
    suits = best_device().type not in FEW_SHAPES or layout_named(config.layout).causal
    return best_device() if suits else torch.device("cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    """bf16 where the hardware has it. Emulated, it is several times slower than fp32. A T4 or V100 has fp16."""
    if device.type == "cuda":
        major = torch.cuda.get_device_capability(device)[0]
        return torch.bfloat16 if major >= 8 else torch.float16 if major == 7 else torch.float32
    if device.type == "cpu" and not any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16"))):
        return torch.float32
    return torch.bfloat16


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
    device, tokens = working_device(body), batch["input_ids"].shape[1]
    if device.type in FEW_SHAPES:
        ids, positions, types, first, reach = padded(batch, -(-tokens // CAUSAL_TILE) * CAUSAL_TILE, device)
        return run_body(body, ids, positions, types, plan_even_tiles(first, reach)).cpu()[:tokens]
    ids, positions, types, first, reach = (batch[name].to(device) for name in INPUTS)
    return run_body(body, ids, positions, types, plan_tiles(first, reach))


def _suits_graphs(body: PreTrainedModel) -> bool:
    places = set(getattr(body, "hf_device_map", {}).values())
    return body.device.type == "cuda" and len(places) <= 1 and is_plain(body) and not is_held(body)


class Engine:
    """Holds the merged adapter, CUDA graphs and texts' states. Use it inside `answering` or `exclusive`."""

    def __init__(self, body: PreTrainedModel) -> None:
        self.body = body
        self.merger, self.texts = Merger(body), TextStates()
        self._gate, self._pass_ended = threading.RLock(), threading.Condition()
        self._passes, self._in_blocks = 0, ExitStack()
        self._graphs: GraphedBody | None = None
        self._layers: CompiledLayers | None = None  # for training
        self._is_training_compiled = False
        self._can_compile = True

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Waits for the passes that are running, and lets no other begin."""
        with self._gate:
            with self._pass_ended:
                self._pass_ended.wait_for(lambda: not self._passes)
            yield

    @contextmanager
    def answering(self, model: nn.Module, merge: bool) -> Iterator[Callable[[Mapping[str, Tensor]], Tensor]]:
        """Yields a function from a batch to its final hidden states, which hold until the block ends."""
        with ExitStack() as held, torch.inference_mode():
            with self._gate:
                if training := model.training:  # in the middle of training, merging and compiling would not pay
                    held.enter_context(self.exclusive())
                    held.callback(model.train)
                    model.eval()
                else:
                    if self.merger.stale or self.merger.merged != (merge and bool(self.merger.layers)):
                        self.prepare(merge)
                    # A GPU's graphs share their buffers, and offloaded weights are moved during a pass.
                    places = {self.body.device.type, *map(str, getattr(self.body, "hf_device_map", {}).values())}
                    held.enter_context(self._cpu_pass() if places == {"cpu"} else self.exclusive())
            yield partial(run_portable, self.body) if training else self._run

    @contextmanager
    def _cpu_pass(self) -> Iterator[None]:
        with self._pass_ended:
            self._pass_ended.wait_for(lambda: self._passes < CPU_PASSES)
            if not self._passes:
                self._in_blocks.enter_context(block_forwards(self.body))
            self._passes += 1
        try:
            yield
        finally:
            with self._pass_ended:
                self._passes -= 1
                if not self._passes:
                    self._in_blocks.close()
                self._pass_ended.notify_all()

    def prepare(self, merge: bool) -> None:
        with self.exclusive():
            if self.merger.stale or not merge:
                self.reset()
            if merge and self.merger.layers and not self.merger.merged:
                self._graphs = None  # a graph holds the addresses of the weights that it was captured with
                self.merger.merge()

    def reset(self) -> None:
        """Back to the stock body with its adapter apart, as training, saving and moving need it."""
        with self.exclusive():
            self._graphs, self.texts = None, TextStates()
            self.merger.unmerge()

    def _run(self, batch: Mapping[str, Tensor]) -> Tensor:
        """For `states_at_options` alone: the states of other tokens may be unfinished."""
        fits = batch["input_ids"].shape[1] <= BUCKETS[-1]
        if fits and (hidden := self._on_graphs(lambda graphs: graphs(batch))) is not None:
            return hidden
        if self._passes and takes_blocks(self.body):
            return run_in_blocks(self.body, batch)
        return run_portable(self.body, batch)

    @contextmanager
    def answering_in_float32(self, model: nn.Module, merge: bool) -> Iterator[Callable[[Mapping[str, Tensor]], Tensor]]:
        """As `answering`, for a batch that overflowed fp16. It takes no more memory for weights."""
        with self.exclusive(), self.answering(model, merge) as run, in_float32(self.body):
            self.texts = TextStates()  # some overflowed, and no state may stay in fp32
            try:
                yield run if self._passes else partial(run_portable, self.body)
            finally:
                self.texts = TextStates()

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
        return vars(self) | dict.fromkeys(("_gate", "_pass_ended", "_in_blocks", "_graphs", "_layers"))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(
            state, _gate=threading.RLock(), _pass_ended=threading.Condition(), _in_blocks=ExitStack(), _passes=0
        )
