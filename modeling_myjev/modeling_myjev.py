"""The model: a body reads packed token trees, and a head scores every option of every question in one pass."""

import gc
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from weakref import ref

import torch
from huggingface_hub import HfApi
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers import PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from .backbone import (
    INPUTS,
    adapt_body,
    build_body,
    frozen_weights,
    is_plain,
    is_trained_part,
    states_at_options,
    working_device,
)
from .checkpoint import save_checkpoint, save_for_others
from .checkpoint_hub import release_tools, upload
from .checkpoint_loading import load_checkpoint, start_from_base
from .configuration_myjev import MyJevConfig
from .errors import CheckpointError, ReleaseError
from .layout_base import ScoreLayer
from .layouts import fit_layout, layout_named
from .lora_merge import Merger
from .processing_myjev import SETTINGS, Encoded, Logits, MyJevProcessor, split_logits
from .runtime import Engine, batch_budget, best_dtype, by_budget
from .runtime_int8 import SAMPLES, install_int8
from .schema import Answers, read_out
from .widening import cast, is_held

BODY_INPUTS = (*INPUTS, "option_tokens", "option_lengths")
PUSH_OPTIONS = ("repo_id", "private", "token", "commit_message", "create_pr")


@dataclass
class MyJevOutput(ModelOutput):
    """`logits` is [questions, most options], before temperature. -inf pads the shorter questions."""

    loss: Tensor | None = None
    logits: Tensor | None = None


def choice_loss(logits: Tensor, labels: Tensor, brier: float) -> Tensor:
    """The published objective: cross-entropy plus `brier` times the squared error, for each question."""
    log_probabilities = logits.log_softmax(-1)
    cross_entropy = -(labels * log_probabilities.masked_fill(labels == 0, 0)).sum(-1)
    return cross_entropy + brier * (log_probabilities.exp() - labels).square().sum(-1)


class MyJevForChoiceScoring(PreTrainedModel):
    """Gives a calibrated probability to every option of a request's questions, and generates no text.

    >>> model = MyJevForChoiceScoring.from_pretrained("Mlchemist/myjev-decision-4b")
    >>> model.answer([request])[0]["operation"]
    {'type': 'choice', 'choice': 'CLICK', 'probabilities': {'CLICK': 0.93, ...}, 'confidence': 0.92}
    """

    config_class = MyJevConfig
    config: MyJevConfig
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = True
    is_int8 = False
    _supports_sdpa = True
    _keep_in_fp32_modules_strict = ["head", "lora_A", "lora_B"]

    def __init__(self, config: MyJevConfig, body: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.body = build_body(config) if body is None else body
        head = fit_layout(config, self.body).heads[config.head]
        self.head = head(self.body.config.hidden_size, config.head_dim).to(self.device, torch.float32)
        self.post_init()
        adapt_body(self.body, config)  # after post_init, which would overwrite LoRA's zeros
        self.merge_adapter = True
        self.trained_on: set[str] = set()  # fingerprints of requests, which calibration refuses
        self._engine = Engine(self.body)
        self._processor: MyJevProcessor | None = None
        self._base_versions: list[int] | None = None
        self._follows_device = False  # nobody asked for its dtype, so on a GPU it takes that one's best

    @property
    def device(self) -> torch.device:
        return working_device(self.body)

    @property
    def dtype(self) -> torch.dtype:
        """What the body computes in. Its matrices may be held in fewer bits."""
        return torch.float32 if is_held(self.body) else self.body.dtype

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, ScoreLayer):  # the other layers keep torch's own initialisation
            init.zeros_(module.weight)
            init.zeros_(module.bias)

    @classmethod
    def from_base(cls, base_model: str | os.PathLike[str], **kwargs: Any) -> Self:
        """An untrained model on a pretrained backbone. Takes config keys and `from_pretrained`'s options."""
        return start_from_base(cls, os.fspath(base_model), kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> Self:  # type: ignore[override]
        """Loads a Hub id or a folder, of any kind that myjev reads. A tensor that does not fit is an error."""
        return load_checkpoint(cls, pretrained_model_name_or_path, kwargs)

    def save_pretrained(
        self, save_directory: str | os.PathLike[str], *args: Any, merged: bool = False, **kwargs: Any
    ) -> None:  # type: ignore[override]
        """Writes the adapter, head, processor and code. `merged=True` writes stand-alone weights instead."""
        pushing = (
            {name: kwargs.pop(name) for name in PUSH_OPTIONS if name in kwargs}
            if kwargs.pop("push_to_hub", False)
            else None
        )
        with self._engine.exclusive():
            save_checkpoint(self, super().save_pretrained, save_directory, merged, *args, **kwargs)
        if pushing is not None:
            self.push_to_hub(
                pushing.pop("repo_id", os.path.basename(os.path.abspath(save_directory))), merged=merged, **pushing
            )

    def push_to_hub(self, repo_id: str, *, merged: bool = False, **kwargs: Any) -> Any:
        """Uploads the model and its processor in one commit. A new repository is private unless `private=False`."""
        for unused in ("max_shard_size", "tags"):
            kwargs.pop(unused, None)
        if tools := release_tools():
            return tools.push_model(self, repo_id, merged, **kwargs)
        if HfApi(token=kwargs.get("token")).file_exists(repo_id, "head.pt"):
            raise ReleaseError(f"{repo_id} holds a published checkpoint, which this could break. Use `myjev release`.")
        with tempfile.TemporaryDirectory() as folder:
            save_for_others(self, Path(folder), merged)
            return upload({file.name: file for file in Path(folder).iterdir()}, repo_id, **kwargs)

    @property
    def body_is_base(self) -> bool:
        """Can the body be left out of a file? Not if it has no base, or may have been trained or written to."""
        weights = frozen_weights(self.body)
        frozen = not any(weight.requires_grad for weight in weights)
        return frozen and self._base_versions == [weight._version for weight in weights]

    def fingerprint(self) -> str:
        """Tells checkpoints apart, in any dtype and merged or not: all training moves the head."""
        digest = hashlib.sha256(repr(sorted(self.config.temperatures.items())).encode())
        for weight in self.head.parameters():
            digest.update(weight.detach().cpu().numpy().tobytes())
        return digest.hexdigest()[:16]

    def add_lora(self, rank: int) -> None:
        """Gives a new adapter to a model without one, such as a merged checkpoint."""
        if self.config.lora_r:
            raise ValueError("This model already has an adapter.")
        self.config.lora_r = rank
        adapt_body(self.body, self.config)
        self._engine = Engine(self.body)

    def merge_all(self) -> None:
        """Held weights are widened for it, as 16 bits would round the update."""
        with self._engine.exclusive():
            if is_held(self.body):
                self._cast(torch.float32)
            self._engine.prepare(merge=True)

    def _cast(self, dtype: torch.dtype) -> None:
        self._engine.reset()
        cast(self.body, dtype)
        self._engine.merger = Merger(self.body)

    @torch.no_grad()
    def to_int8(self, dtype: torch.dtype) -> None:
        """Behind `dtype="int8"`. All but the body's products compute in `dtype`."""
        inputs = self.processor(SAMPLES)
        install_int8(self.body, (inputs["position_ids"][0] == 0).nonzero()[: len(SAMPLES), 0], dtype)
        if dtype != torch.float32:
            cast(self.body, dtype)
        self._engine, self._base_versions, self.is_int8 = Engine(self.body), None, True
        self.read_options(inputs)

    def refuse_if_int8(self, done: str) -> None:
        if self.is_int8:
            raise CheckpointError(f"A model in int8 on a CPU only answers, and cannot be {done}. Load it without int8.")

    def absorb_lora(self) -> None:
        """Makes the adapter part of the body for good."""
        if not is_plain(self.body):
            raise CheckpointError("A body that is quantised or offloaded cannot take its adapter in.")
        with self._engine.exclusive():
            self.merge_all()
            for name, module in list(self.body.named_modules()):
                if isinstance(module, LoraLayer):
                    self.body.set_submodule(name, module.get_base_layer())
            self.config.lora_r, self._base_versions, self._engine = 0, None, Engine(self.body)

    @property
    def processor(self) -> MyJevProcessor:
        """It reads this model's config. Assigning another one copies that one's settings there."""
        if self._processor is None:
            self._processor = MyJevProcessor.from_config(self.config)
        self._processor.config, self._processor._model = self.config, ref(self)
        return self._processor

    @processor.setter
    def processor(self, processor: MyJevProcessor) -> None:
        if processor.config.layout != self.config.layout:
            raise CheckpointError(f"This model has the {self.config.layout} layout, not {processor.config.layout}.")
        self.config.update({name: getattr(processor.config, name) for name in SETTINGS})
        self._processor = processor

    def forward(
        self,
        option_index: Tensor,
        option_states: Tensor | None = None,
        labels: Tensor | None = None,
        weights: Tensor | None = None,
        num_items_in_batch: Tensor | float | None = None,
        **inputs: Tensor,
    ) -> MyJevOutput:
        """Takes the processor's output.

        `labels` is [questions, most options] of probabilities, or [questions] of option places with -100 for none.
        The loss is the mean over questions by `weights`. Under gradient accumulation, `num_items_in_batch` is the
        weight of the whole optimiser step. `option_states`, from `read_options`, stands in for a frozen body.
        """
        logits = self._score(
            self.read_options(inputs) if option_states is None else option_states, option_index, inputs
        )
        if labels is None:
            return MyJevOutput(logits=logits)

        labels = labels.to(logits.device)
        if labels.dim() == 1:
            labels = (labels[:, None] == torch.arange(logits.shape[1], device=logits.device)).float()
        weights = labels.sum(-1) if weights is None else weights.to(logits.device)
        total = torch.as_tensor(weights.sum() if num_items_in_batch is None else num_items_in_batch)
        loss = (choice_loss(logits, labels, self.config.brier) * weights).sum() / total.clamp(min=1e-12)
        return MyJevOutput(loss=loss, logits=logits)

    def read_options(self, inputs: Mapping[str, Tensor]) -> Tensor:
        """The body's final hidden state at each option, [options, width]. With spans, pooled over each."""
        with self._engine.exclusive():
            if torch.is_grad_enabled() or not self.merge_adapter or self._engine.merger.stale:
                self._engine.reset()
            hidden = self._engine.run_with_gradients(inputs)
        return states_at_options(hidden, inputs, self.config.pooling)

    def compiled_training(self, inputs: Mapping[str, Tensor]) -> AbstractContextManager[None]:
        """Put it around a forward and backward pass to run them compiled on CUDA, as the Trainer does."""
        return self._engine.compiled_training(inputs)

    def _score(self, states: Tensor, index: Tensor, inputs: Mapping[str, Tensor]) -> Tensor:
        weight = next(self.head.parameters())
        states, index = states.to(weight), index.to(weight.device)
        for_head = {
            name: tensor.to(weight if tensor.is_floating_point() else weight.device)
            for name, tensor in inputs.items()
            if name not in BODY_INPUTS
        }
        with torch.autocast(weight.device.type, enabled=False):
            scores = self.head.score(states, **for_head)
        return scores[index].masked_fill(index < 0, -torch.inf)

    def answer(self, requests: Iterable[Any]) -> list[Answers]:
        """For each request, its answers by question id. Safe to call from several threads."""
        return self.answer_encoded(self.processor.encode(requests))

    def answer_encoded(self, encoded: Sequence[Encoded]) -> list[Answers]:
        return self.read_answers(encoded, self.score_encoded(encoded))

    def read_answers(self, encoded: Sequence[Encoded], scores: Sequence[Logits]) -> list[Answers]:
        temperatures = self.config.temperatures
        return [
            {
                name: read_out(item.request.questions[name], logits[name] / temperatures.get(readout.kind, 1.0))
                for name, readout in item.readouts.items()
            }
            for item, logits in zip(encoded, scores, strict=True)
        ]

    def score_encoded(self, encoded: Sequence[Encoded]) -> list[Logits]:
        """Each question's logits before temperature, on the tuned path and in batches by token budget."""
        scored = []
        for batch in by_budget(encoded, lambda item: item.tokens, batch_budget(self.device)):
            inputs = dict(self.processor.collate(batch))
            index = inputs.pop("option_index")
            for way in self._ways_to_answer():
                with way(self, self.merge_adapter) as run:
                    logits = self._score(self._states(inputs, run), index, inputs).cpu()
                if logits[index >= 0].isfinite().all():
                    break
            else:
                raise FloatingPointError(f"The model's scores overflowed in {self.dtype}. Load it in float32.")
            scored += split_logits(batch, logits)
        return scored

    def _ways_to_answer(self) -> Iterator[Callable[..., AbstractContextManager[Any]]]:
        yield self._engine.answering
        with self._engine.exclusive():
            is_narrow = self.dtype == torch.float16 and is_plain(self.body)
        if is_narrow:
            yield self._engine.answering_in_float32

    def _states(self, inputs: Mapping[str, Tensor], run: Callable[[Mapping[str, Tensor]], Tensor]) -> Tensor:
        def read(batch: Mapping[str, Tensor]) -> Tensor:
            return states_at_options(run(batch), batch, self.config.pooling)

        if not layout_named(self.config.layout).reads_texts_alone:
            return read(inputs)
        weights = [(weight.data_ptr(), weight._version) for weight in self.body.parameters() if not weight.is_meta]
        return self._engine.texts.read(inputs, read, self.config, weights)

    def warm_up(self) -> None:
        """Merges, compiles and captures now, so that no later request pays for it."""
        with self._engine.answering(self, self.merge_adapter):
            self._engine.warm_up()
        self.answer([{"state": "", "questions": {"ready": {"type": "noul"}}}])
        gc.collect()  # after loading, a full collection is nearly due, and it takes longer than a request

    def get_input_embeddings(self) -> nn.Module:
        return self.body.get_input_embeddings()

    # Everything below needs the adapter apart from the body.

    def train(self, mode: bool = True) -> Self:
        if mode:
            self.refuse_if_int8("trained")
            if not (is_plain(self.body) or self.body_is_base):
                raise CheckpointError(
                    "This model's body is its own, and cannot be saved once it is quantised or offloaded. "
                    "Train it without that, or start from a checkpoint that has its adapter apart."
                )
        with self._engine.exclusive():
            if mode:
                self._engine.reset()
            return super().train(mode)

    def state_dict(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        with self._engine.exclusive():
            self._engine.reset()
            return super().state_dict(*args, **kwargs)

    def load_state_dict(self, *args: Any, **kwargs: Any) -> Any:
        with self._engine.exclusive():
            self._engine.reset()
            result = super().load_state_dict(*args, **kwargs)
            self._engine.merger = Merger(self.body)  # `assign=True` replaces the parameters
            return result

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        """Behind `to`, `cuda` and `bfloat16`. The adapter and head move but never drop below fp32."""
        trained = [weight for name, weight in self.named_parameters() if is_trained_part(name)]
        kept = {id(tensor) for weight in trained for tensor in (weight, weight.grad)}

        def convert(tensor: Tensor) -> Tensor:
            converted = fn(tensor)
            return tensor.to(converted.device) if id(tensor) in kept and converted.itemsize < 4 else converted

        with self._engine.exclusive():
            self._engine.reset()
            wide, narrow = (fn(torch.zeros(0, dtype=one, device=self.device)) for one in (torch.float32, torch.float16))
            if wide.dtype == narrow.dtype:  # a cast, and not only a move
                self._follows_device = False
                if wide.dtype != self.dtype or wide.device != self.device:
                    self.refuse_if_int8("converted")
                if is_held(self.body) and not self.is_int8:
                    self._cast(wide.dtype)
            elif wide.device.type != self.device.type:
                self.refuse_if_int8("moved")
                if self._follows_device and wide.device.type != "cpu":
                    self._cast(best_dtype(wide.device))
            return self if self.is_int8 else super()._apply(convert, recurse)


MyJevForChoiceScoring.register_for_auto_class("AutoModel")
