"""Turns requests into the model's inputs."""

import os
import tempfile
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from .browser import read_step
from .checkpoints import TOKENIZER_FILES, Checkpoint, fetch, hub_options, read_json
from .configuration_myjev import ENCODER_LAYOUTS, HEADS_BY_LAYOUT, MyJevConfig
from .errors import CheckpointError, ReleaseError, RequestError
from .hub_push import destination, model_files, open_repo, push_files, push_model
from .layout_leaves import LeavesLayout
from .layout_marker import MarkerLayout
from .layout_paths import PathsLayout
from .layout_rows import RowsLayout
from .layouts import CHARACTERS_PER_TOKEN, Layout, Readout, Rendered, Rendering, TokenIds
from .records import label_questions
from .schema import Request, parse_request
from .sheets import join_sheets
from .tokenizing import TextEncoder, load_base_tokenizer, load_saved_tokenizer
from .trees import pack

SETTINGS = ("layout", "marker", "max_len", "include_rules", "max_tokens")
MARKERS = ("<|box_end|>", "<|quad_end|>", "<|object_ref_end|>", "<|endoftext|>")
MAX_REQUEST_TOKENS = 65536
# The model that handed out each processor, by id. Not an attribute, as processors are copied and pickled alone.
OWNERS: WeakValueDictionary[int, Any] = WeakValueDictionary()
Logits = dict[str, NDArray[np.float64]]


@dataclass
class Encoded:
    """A tokenised request: one tree for its browser step, and one for any other questions."""

    request: Request
    parts: list[Rendered]
    unread: list[str]

    @property
    def tokens(self) -> int:
        return sum(len(part.tree.ids) for part in self.parts)

    @property
    def readouts(self) -> dict[str, Readout]:
        """In the order of the request's questions."""
        found = {name: readout for part in self.parts for name, readout in part.readouts.items()}
        return {name: found[name] for name in self.request.questions if name in found}

    @property
    def trimmed(self) -> dict[str, int]:
        return {name: amount for part in self.parts for name, amount in part.trimmed.items()}


class MyJevProcessor(ProcessorMixin):
    """Validates requests, lays each out as a token tree, and packs the trees into one sequence.

    >>> inputs = processor([request, another])
    >>> model(**inputs).logits.shape  # one row a question, in order; -inf pads the shorter rows
    """

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        layout: str = "marker",
        marker: str | None = None,
        max_len: int = 4096,
        include_rules: bool = False,
        max_tokens: int = 32768,
    ) -> None:
        super().__init__(tokenizer)
        self.tokenizer = tokenizer
        if layout == "marker":
            vocabulary = tokenizer.get_vocab()
            marker = marker or next((name for name in MARKERS if name in vocabulary), tokenizer.eos_token)
            if marker not in vocabulary:
                raise CheckpointError(f"The marker {marker!r} is not in the tokenizer's vocabulary.")
        elif layout not in HEADS_BY_LAYOUT:
            raise CheckpointError(f"Unknown layout {layout!r}: expected one of {', '.join(HEADS_BY_LAYOUT)}.")
        self.layout, self.marker, self.max_len = layout, marker, max_len
        self.include_rules, self.max_tokens = include_rules, max_tokens
        self._source: tuple[str, dict[str, Any]] | None = None  # where its model can be loaded from
        self._encode_texts = TextEncoder(tokenizer.backend_tokenizer.to_str())

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> "MyJevProcessor":  # type: ignore[override]
        """Loads a saved processor, or the one that a checkpoint in any supported layout implies."""
        overrides = {name: kwargs[name] for name in SETTINGS if name in kwargs}
        folder = fetch(pretrained_model_name_or_path, TOKENIZER_FILES, kwargs)
        if (folder / "processor_config.json").is_file() and (tokenizer := load_saved_tokenizer(folder)) is not None:
            saved = read_json(folder / "processor_config.json")
            processor = cls(tokenizer, **{name: saved[name] for name in SETTINGS if name in saved} | overrides)
        else:
            checkpoint = Checkpoint.open(folder, {})
            checkpoint.config.update(overrides)
            processor = cls.from_config(checkpoint.config, checkpoint, **hub_options(kwargs))
        processor._source = (
            os.fspath(pretrained_model_name_or_path),
            {name: kwargs.get(name) for name in ("revision", "subfolder", "cache_dir")},
        )
        return processor

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        """To a repository that has a model, pushes the processor alone. Otherwise pushes its model's whole release."""
        to, owner = destination(repo_id, kwargs), OWNERS.get(id(self))
        if "model.safetensors" in open_repo(to)[1]:
            with tempfile.TemporaryDirectory() as folder:
                self.save_pretrained(folder)
                # Without the code, which belongs with the weights that are there.
                return push_files(
                    {name: file for name, file in model_files(Path(folder)).items() if file.suffix != ".py"}, to
                )
        if owner is None or owner.processor is not self:
            if self._source is None:
                raise ReleaseError(
                    f"{to.repo_id} has no model yet. model.push_to_hub pushes the model and its processor."
                )
            # By name, as the model's module imports this one.
            modeling = import_module(f"{__package__}.modeling_myjev")
            owner = modeling.MyJevForChoiceScoring.from_pretrained(self._source[0], **self._source[1])
            owner.processor = self
        return push_model(owner, to)

    @classmethod
    def from_config(cls, config: MyJevConfig, checkpoint: Checkpoint | None = None, **options: Any) -> "MyJevProcessor":
        """With the checkpoint's own tokenizer if it has one, else that of the base model."""
        tokenizer = load_saved_tokenizer(checkpoint.folder) if checkpoint else None
        if tokenizer is None:
            if config.base_model is None:
                raise CheckpointError("This model has no tokenizer. Set model.processor = MyJevProcessor(tokenizer).")
            base = checkpoint.locate_base(config.base_model) if checkpoint else config.base_model
            tokenizer = load_base_tokenizer(base, revision=config.base_revision, **options)
        return cls(tokenizer, **{name: getattr(config, name) for name in SETTINGS})

    def __call__(  # type: ignore[override]
        self,
        requests: Any,
        gold: Sequence[Mapping[str, Any]] | None = None,
        weights: Sequence[float] | None = None,
        return_tensors: str = "pt",
    ) -> BatchFeature:
        """Takes one request or several. With `gold`, one mapping a request, the model also returns its loss."""
        if return_tensors != "pt":
            raise ValueError(f"return_tensors must be 'pt', not {return_tensors!r}")
        return self.collate(self.encode([requests] if isinstance(requests, Mapping) else requests), gold, weights)

    def encode(self, requests: Iterable[Any], wanted: Sequence[Container[str]] | None = None) -> list[Encoded]:
        """Validates and tokenises, with one tokenizer call for all the requests.

        Training passes `wanted`, each request's labelled questions, and spends no tokens on the others.
        """
        if isinstance(requests, Mapping | str | bytes):
            raise RequestError.at((), f"expected a list of requests, not one {type(requests).__name__}", "list_type")
        layout, texts, started = self._layout(), [], []
        for index, value in enumerate(requests):
            with blaming(index):
                request = parse_request(value)
                renderings, unread = _start_rendering(layout, request, wanted[index] if wanted else request.questions)
                needed = [text for rendering in renderings for text in next(rendering)]
                self._check_characters(needed)
            texts += needed
            started.append((request, renderings, unread))

        ids = self._encode_texts(texts)
        encoded = []
        for index, (request, renderings, unread) in enumerate(started):
            encoded.append(Encoded(request, [_finish(rendering, ids) for rendering in renderings], unread))
            with blaming(index):
                self._check_tokens(encoded[-1])
        return encoded

    def collate(
        self,
        encoded: Sequence[Encoded],
        gold: Sequence[Mapping[str, Any]] | None = None,
        weights: Sequence[float] | None = None,
    ) -> BatchFeature:
        if not encoded:
            raise RequestError.at((), "expected at least one request", "too_short")
        trees = [part.tree for item in encoded for part in item.parts]
        locate = _locate_rows if self.layout == "rows" else _locate_options
        arrays: dict[str, Any] = pack(trees, causal=self._layout().causal) | locate(encoded)
        if gold is not None:
            arrays |= _label(encoded, gold, weights, arrays["option_index"].shape)
        return BatchFeature({name: torch.from_numpy(array) for name, array in arrays.items()})

    def _layout(self) -> Layout:
        tokenizer = self.tokenizer
        if self.layout in ENCODER_LAYOUTS:
            layout = LeavesLayout if self.layout == "leaves" else RowsLayout
            return layout(tokenizer.cls_token_id, tokenizer.sep_token_id, self.max_len)
        if self.layout == "paths":
            return PathsLayout(tokenizer.eos_token_id, self.max_len)
        bos = [] if tokenizer.bos_token_id is None else [tokenizer.bos_token_id]
        return MarkerLayout(bos, tokenizer.convert_tokens_to_ids(self.marker), self.max_len, self.include_rules)

    def _check_characters(self, texts: list[str]) -> None:
        """Refuses a hopeless request before it is tokenised."""
        longest, total = max(map(len, texts)), sum(map(len, texts))
        for size, limit in ((longest, self.max_tokens), (total, MAX_REQUEST_TOKENS)):
            if size > limit * CHARACTERS_PER_TOKEN:
                message = f"{size} characters of text; the limit is {limit * CHARACTERS_PER_TOKEN}, and {limit} tokens"
                raise RequestError.at((), message, "too_long")

    def _check_tokens(self, encoded: Encoded) -> None:
        if (longest := max(part.longest_path for part in encoded.parts)) > self.max_tokens:
            message = f"the state plus the longest question is {longest} tokens; the limit is {self.max_tokens}"
            raise RequestError.at(("state",), message, "too_long")
        if encoded.tokens > MAX_REQUEST_TOKENS:
            message = f"the state plus all questions is {encoded.tokens} tokens; the limit is {MAX_REQUEST_TOKENS}"
            raise RequestError.at(("questions",), message, "too_long")


def split_logits(encoded: Sequence[Encoded], logits: torch.Tensor) -> list[Logits]:
    """The rows of a batch's logits, by request and question, without their padding."""
    rows = iter(logits.cpu().double().numpy())
    return [{name: next(rows)[: len(readout.tokens)] for name, readout in item.readouts.items()} for item in encoded]


@contextmanager
def blaming(index: int) -> Iterator[None]:
    """Marks a RequestError with the place of its request."""
    try:
        yield
    except RequestError as error:
        error.index = index
        raise


def _start_rendering(layout: Layout, request: Request, wanted: Container[str]) -> tuple[list[Rendering], list[str]]:
    step = read_step(request)
    renderings = [layout.render_step(step, wanted)] if step else []
    in_step = step.questions if step else {}
    if others := {name: asked for name, asked in request.questions.items() if name in wanted and name not in in_step}:
        renderings.append(layout.render_general(request.state, others))
    return renderings, step.unread if step else []


def _finish(rendering: Rendering, ids: TokenIds) -> Rendered:
    try:
        rendering.send(ids)
    except StopIteration as finished:
        return finished.value
    raise AssertionError("a layout yields once")


def _locate_options(encoded: Sequence[Encoded]) -> dict[str, Any]:
    """All options in one flat list, and `option_index`, which says where each question's options are in it."""
    tokens: list[int] = []
    groups: list[int] = []
    features: list[list[float]] = []
    rows: list[range] = []
    offset = 0
    for item in encoded:
        places = {}
        for part in item.parts:
            for name, readout in part.readouts.items():
                places[name] = range(len(tokens), len(tokens) + len(readout.tokens))
                tokens += [offset + token for token in readout.tokens]
                groups += [offset + readout.group] * len(readout.tokens)  # unique: a tree has more tokens than groups
                features += readout.features
            offset += len(part.tree.ids)
        rows += [places[name] for name in item.readouts]

    arrays = {
        "option_tokens": np.array(tokens, np.int64),
        "option_groups": np.array(groups, np.int64),
        "option_index": _padded(rows),
    }
    return arrays | ({"option_features": np.array(features, np.float32)} if features else {})


def _locate_rows(encoded: Sequence[Encoded]) -> dict[str, Any]:
    parts = [part for item in encoded for part in item.parts]
    arrays, first_rows = join_sheets(
        [part.sheets for part in parts if part.sheets], [len(part.tree.ids) for part in parts]
    )
    rows, starts = [], iter(first_rows)
    for item in encoded:
        places = {
            name: np.add(readout.tokens, first[readout.group])
            for part, first in zip(item.parts, starts, strict=False)
            for name, readout in part.readouts.items()
        }
        rows += [places[name] for name in item.readouts]
    return arrays | {"option_index": _padded(rows)}


def _padded(rows: Sequence[Any]) -> NDArray[np.int64]:
    index = np.full((len(rows), max(map(len, rows))), -1, dtype=np.int64)
    for row, options in zip(index, rows, strict=True):
        row[: len(options)] = options
    return index


def _label(
    encoded: Sequence[Encoded],
    gold: Sequence[Mapping[str, Any]],
    weights: Sequence[float] | None,
    shape: tuple[int, int],
) -> dict[str, Any]:
    """Targets uniform over the gold options. A question without gold gets weight 0."""
    labels, question_weights = np.zeros(shape, np.float32), np.zeros(shape[0], np.float32)
    row = 0
    weights = [1.0] * len(encoded) if weights is None else weights
    for index, (item, answers, weight) in enumerate(zip(encoded, gold, weights, strict=True)):
        with blaming(index):
            right = label_questions(item.request, answers)
        for name in item.readouts:
            if name in right:
                labels[row, right[name]], question_weights[row] = 1 / len(right[name]), weight
            row += 1
    return {"labels": labels, "weights": question_weights}


MyJevProcessor.register_for_auto_class()
