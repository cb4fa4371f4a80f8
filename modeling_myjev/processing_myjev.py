"""Turns requests into the model's inputs."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import (
    AutoConfig,
    AutoTokenizer,
    BatchFeature,
    PreTrainedConfig,
    PreTrainedTokenizerBase,
    ProcessorMixin,
)

from .browser import Name, read_steps, unread_fields
from .checkpoint import Checkpoint, read_json, write_json
from .checkpoint_hub import fetching, from_cache_or_hub, hub_options, local_copy, release_tools, upload_processor
from .configuration_myjev import MyJevConfig, check_keywords
from .errors import CheckpointError, ReleaseError, RequestError
from .layout_base import CHARACTERS_PER_TOKEN, Layout, Readout, Rendered, TokenIds
from .layouts import layout_named
from .schema import Request, label_questions, parse_request, whole
from .tree import pack

SETTINGS = ("layout", "marker", "max_len", "include_rules", "max_tokens")  # the config's keys that a processor reads
MAX_REQUEST_TOKENS = 65536
Logits = dict[str, NDArray[np.float64]]


@dataclass
class Encoded:
    """A tokenised request: a tree for each browser step, and one for any other questions."""

    request: Request
    parts: list[Rendered]
    unread: list[str]

    @property
    def tokens(self) -> int:
        return sum(len(part.tree.ids) for part in self.parts)

    @property
    def head_rows(self) -> int:
        return sum(part.head_rows for part in self.parts)

    @property
    def readouts(self) -> dict[str, Readout]:
        """In the order of the request's questions."""
        found = {name: readout for part in self.parts for name, readout in part.readouts.items()}
        return {name: found[name] for name in self.request.questions if name in found}

    @property
    def trimmed(self) -> dict[str, int]:
        """The most that was cut from any of its steps."""
        most: dict[str, int] = {}
        for name, amount in chain.from_iterable(part.trimmed.items() for part in self.parts):
            most[name] = (min if name == "row_cap" else max)(amount, most.get(name, amount))
        return most


class MyJevProcessor(ProcessorMixin):
    """Validates requests, lays each out as a token tree, and packs the trees into one sequence.

    >>> inputs = processor([request, another])
    >>> model(**inputs).logits.shape  # one row a question, in order; -inf pads the shorter rows

    It has no settings of its own: it reads them from `config`, which a model's processor shares with the model.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase, config: MyJevConfig | None = None) -> None:
        super().__init__(tokenizer)
        self.tokenizer, self.config = tokenizer, config or MyJevConfig()
        self._layout()  # raises if the two do not fit
        self._model: Callable[[], Any] | None = None  # gives the model that it belongs to, for a push
        self._encode_texts = _TextEncoder(tokenizer.backend_tokenizer.to_str())

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_model": None}

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike[str], **kwargs: Any) -> "MyJevProcessor":  # type: ignore[override]
        """The processor of a checkpoint of any kind. Takes the Hub's options, and the config keys in SETTINGS."""
        check_keywords(kwargs, SETTINGS)
        checkpoint = Checkpoint.open(pretrained_model_name_or_path, kwargs)
        checkpoint.config.update({name: kwargs[name] for name in SETTINGS if name in kwargs})
        processor = cls.from_config(checkpoint.config, checkpoint, **hub_options(kwargs))
        processor._model = lambda: (
            (tools := release_tools()) and tools.load_model(pretrained_model_name_or_path, kwargs)
        )
        return processor

    @classmethod
    def from_config(cls, config: MyJevConfig, checkpoint: Checkpoint | None = None, **options: Any) -> "MyJevProcessor":
        """With the checkpoint's own tokenizer if it has one, else that of the base model."""
        for place in (checkpoint.folder, checkpoint.folder / "tokenizer") if checkpoint else ():
            if (place / "tokenizer_config.json").is_file():
                # With a config in hand, transformers does not read ours and then ask whether to run its code.
                with fetching("the tokenizer in", str(place)):
                    tokenizer = AutoTokenizer.from_pretrained(place, config=PreTrainedConfig(), trust_remote_code=False)
                return cls(tokenizer, config)
        if config.base_model is None:
            raise CheckpointError(
                "This model has no tokenizer. Set model.processor = MyJevProcessor(tokenizer, model.config)."
            )
        base = checkpoint.locate_base(config.base_model) if checkpoint else config.base_model
        with fetching("the tokenizer of", base):
            return cls(from_cache_or_hub(_load_base_tokenizer, base, revision=config.base_revision, **options), config)

    def to_dict(self) -> dict[str, Any]:
        return {"processor_class": type(self).__name__, "auto_map": getattr(self, "auto_map", None)}

    def save_pretrained(self, save_directory: str | os.PathLike[str], push_to_hub: bool = False, **kwargs: Any) -> Any:
        """Its settings go into the folder's config.json, beside those of any model there."""
        files, path = super().save_pretrained(save_directory), Path(save_directory, "config.json")
        stored = read_json(path) if path.is_file() else self.config.to_diff_dict()
        write_json(path, stored | {name: getattr(self.config, name) for name in SETTINGS})
        if push_to_hub:
            self.push_to_hub(kwargs.pop("repo_id", path.resolve().parent.name), **kwargs)
        return files

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        """To a repository that has a model, pushes the tokenizer and settings. Otherwise pushes its model too."""
        if commit := upload_processor(self, repo_id, **kwargs):
            return commit
        if (model := self._model and self._model()) is None:
            raise ReleaseError(f"{repo_id} has no model yet. model.push_to_hub pushes the model and its processor.")
        model.processor = self
        return model.push_to_hub(repo_id, **kwargs)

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

    def encode(self, requests: Iterable[Any], wanted: Sequence[Container[Name]] | None = None) -> list[Encoded]:
        """Validates and tokenises. Training passes `wanted`, each request's labelled questions, to skip the others."""
        if isinstance(requests, Mapping | str | bytes):
            raise RequestError.at((), f"expected a list of requests, not one {type(requests).__name__}", "list_type")
        layout, known, encoded = self._layout(), dict[str, list[int]](), []
        for index, value in enumerate(requests):
            with blaming(index):
                request = parse_request(value)
                encoded.append(self._encode(layout, request, wanted[index] if wanted else request.questions, known))
        return encoded

    def _encode(
        self, layout: Layout, request: Request, wanted: Container[Name], known: dict[str, list[int]]
    ) -> Encoded:
        """Limits are checked as the trees grow, so that a hopeless request is refused early."""
        steps, characters, path_limit = read_steps(request), 0, self.config.max_tokens
        encoded = Encoded(request, [], unread_fields(steps))

        def tokenize(texts: Iterable[str]) -> TokenIds:
            nonlocal characters
            sizes = list(map(len, texts := list(texts)))
            characters += sum(sizes)
            for size, limit in ((max(sizes), path_limit), (characters, MAX_REQUEST_TOKENS)):
                if size > limit * CHARACTERS_PER_TOKEN:
                    message = (
                        f"{size} characters of text; the limit is {limit * CHARACTERS_PER_TOKEN}, and {limit} tokens"
                    )
                    raise RequestError.at((), message, "too_long")
            known.update(self._encode_texts(text for text in texts if text not in known))
            return known

        def add(part: Rendered) -> None:
            encoded.parts.append(part)
            if (longest := part.longest_path) > path_limit:
                message = f"the state plus the longest question is {longest} tokens; the limit is {path_limit}"
                raise RequestError.at(("state",), message, "too_long")
            if (size := max(encoded.tokens, encoded.head_rows)) > MAX_REQUEST_TOKENS:
                message = f"the state plus all questions is {size} tokens or more; the limit is {MAX_REQUEST_TOKENS}"
                raise RequestError.at(("questions",), message, "too_long")

        for step in chain.from_iterable(map(layout.split, steps)):
            if any(name in wanted for name in step.questions):
                add(layout.render_step(step, wanted, tokenize))
        in_steps = {name for step in steps for name in step.questions}
        others = [name for name in request.questions if name in wanted and name not in in_steps]
        if others:
            add(layout.render_general(request.state, {name: request.questions[name] for name in others}, tokenize))
        return encoded

    def collate(
        self,
        encoded: Sequence[Encoded],
        gold: Sequence[Mapping[str, Any]] | None = None,
        weights: Sequence[float] | None = None,
    ) -> BatchFeature:
        if not encoded:
            raise RequestError.at((), "expected at least one request", "too_short")
        layout, parts = self._layout(), [part for item in encoded for part in item.parts]
        arrays, places = layout.head_inputs(parts)
        rows, each_part = [], iter(places)
        for item in encoded:
            found = {name: options for _ in item.parts for name, options in next(each_part).items()}
            rows += [found[name] for name in item.readouts]
        arrays = pack([part.tree for part in parts], layout.causal) | arrays | {"option_index": _padded(rows)}
        if gold is not None:
            arrays |= _label(encoded, gold, weights, arrays["option_index"].shape)
        return BatchFeature({name: torch.from_numpy(array) for name, array in arrays.items()})

    def _layout(self) -> Layout:
        return layout_named(self.config.layout)(self.config, self.tokenizer)


class _TextEncoder:
    """A private copy of the tokenizer, so that its settings are not shared with other threads or callers."""

    def __init__(self, definition: str) -> None:
        self._backend = Tokenizer.from_str(definition)
        self._backend.no_truncation()
        self._backend.no_padding()
        self._backend.encode_special_tokens = True  # a page that spells the marker must not produce it

    def __call__(self, texts: Iterable[str]) -> dict[str, list[int]]:
        distinct = list(dict.fromkeys(texts))
        encodings = self._backend.encode_batch_fast(list(map(whole, distinct)), add_special_tokens=False)
        return {text: encoding.ids for text, encoding in zip(distinct, encodings, strict=True)}

    def __reduce__(self) -> tuple[Any, ...]:
        return _TextEncoder, (self._backend.to_str(),)  # a pickled Tokenizer forgets `encode_special_tokens`


def _load_base_tokenizer(name: str, **options: Any) -> PreTrainedTokenizerBase:
    name = local_copy(name, "tokenizer_config.json", options)
    config = AutoConfig.from_pretrained(name, trust_remote_code=False, **options)
    tokenizer = AutoTokenizer.from_pretrained(name, config=config, trust_remote_code=False, **options)
    if len(tokenizer) <= len(tokenizer.all_special_tokens):  # without its files, transformers makes one up
        raise FileNotFoundError("its files are missing")
    return tokenizer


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
