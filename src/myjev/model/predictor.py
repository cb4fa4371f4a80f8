"""`Predictor`: a loaded model, and its answers in the server's envelope."""

import hashlib
import logging
import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.checkpoint import Checkpoint
from modeling_myjev.errors import CheckpointError
from modeling_myjev.processing_myjev import Encoded
from modeling_myjev.runtime import FEW_SHAPES, batch_budget, best_device, best_dtype, default_device
from modeling_myjev.schema import Answers, clip
from myjev.decisions import printable
from myjev.model import BUNDLED_NAME
from myjev.model.fallback import Fallback, check_fallback
from myjev.model.float8 import to_float8

BUNDLED_FOLDER = Path(__file__).parents[1] / "nano"
DTYPES = ("float32", "bfloat16", "float16", "float8", "int8", "nf4")


class Predictor:
    """Answers requests on the best device at hand. Safe to share between threads.

    >>> Predictor().answer([request])[0]["operation"]["choice"]
    'CLICK'

    `model` is a Hub id or a folder; the default is the bundled myjev-nano. `dtype` defaults to 16 bits where the
    device has them natively, else float32. "int8", "nf4" and "float8" are lossy. `merge=False` keeps the adapter
    apart, as the published code does.

    `fallback` is a stronger model or the URL of a `/v1/systemone` endpoint. It answers the requests whose chosen action
    has a probability under `min_confidence`, which defaults to the model's calibrated threshold.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        device: str | torch.device | None = None,
        dtype: str | torch.dtype | None = None,
        merge: bool = True,
        revision: str | None = None,
        fallback: str | os.PathLike[str] | None = None,
        min_confidence: float | None = None,
    ) -> None:
        check_fallback(fallback, min_confidence)
        source = os.fspath(BUNDLED_NAME if model is None else model)
        folder = Path(source).expanduser()
        # Replies carry the name, so a folder's parents stay out of it.
        self.name = folder.resolve().name if folder.is_dir() else source
        if isinstance(dtype, str) and dtype not in DTYPES:
            raise CheckpointError(f"Cannot load in the dtype {dtype!r}: expected one of {', '.join(DTYPES)}.")
        source = locate_model(source)
        chosen = usable_device(device)
        if device is None and chosen.type in FEW_SHAPES:
            config = Checkpoint.open(source, {"revision": revision}).config
            chosen = torch.device("cpu") if dtype == "int8" else default_device(config)
        loaded_as = "bfloat16" if dtype == "float8" else dtype or default_dtype(chosen)
        self.model = MyJevForChoiceScoring.from_pretrained(
            source, revision=revision, dtype=loaded_as, device_map=str(chosen)
        )
        self.model.merge_adapter = merge
        self.precision = str(dtype or self.model.dtype).removeprefix("torch.")
        if dtype == "float8":
            to_float8(self.model)
        self.batch_tokens = batch_budget(chosen)
        self._warned: set[str] = set()
        self.fallback: Fallback | None = None
        if fallback is not None:
            self.fallback = Fallback(
                os.fspath(fallback),
                min_confidence,
                self.model.config,
                lambda name: Predictor(name, device, dtype, merge),
            )

    def __str__(self) -> str:
        return f"{self.description}, with {self.fallback}" if self.fallback else self.description

    @property
    def description(self) -> str:
        """Without the fallback, whose address is not for a server's callers."""
        return f"{self.name} on {self.model.device} in {self.precision}"

    @cached_property
    def fingerprint(self) -> str:
        """Differs between checkpoints, their settings, their precisions, their fallbacks and releases of myjev."""
        parts = self.model.fingerprint(), self.model.config.to_json_string(), self.model.merge_adapter, self.precision
        fallback = self.fallback and self.fallback.fingerprint
        return hashlib.sha256(repr((parts, fallback, version("myjev"))).encode()).hexdigest()[:16]

    def answer(self, requests: Iterable[Any]) -> list[Answers]:
        """For each request or record, its answers by question id."""
        return [reply["answers"] for reply in self.reply(requests)]

    def reply(self, requests: Iterable[Any]) -> list[dict[str, Any]]:
        """As `answer`, in the server's envelope: with token usage, what was trimmed, warnings, and who answered."""
        encoded = self.model.processor.encode(requests)
        replies = self.reply_encoded(encoded)
        return self.fallback.review([item.request for item in encoded], replies) if self.fallback else replies

    def reply_encoded(self, encoded: Sequence[Encoded]) -> list[dict[str, Any]]:
        """This model's own replies, whatever the fallback."""
        return list(map(self.envelope, encoded, self.model.answer_encoded(encoded)))

    def envelope(self, item: Encoded, answers: Answers) -> dict[str, Any]:
        reply = {"model": self.name, "answers": answers, "usage": {"input_tokens": item.tokens, "output_tokens": 0}}
        notes = {"x_trimmed": item.trimmed, "x_warnings": self._warnings(item)}
        return reply | {name: note for name, note in notes.items() if note}

    def _warnings(self, item: Encoded) -> list[str]:
        """The first of each kind is logged too, as `answer` and the SDKs drop them."""
        warnings = {kind: text for part in item.parts for kind, text in part.warnings.items()}
        for kind in sorted(
            {readout.kind for readout in item.readouts.values()}.difference(self.model.config.trained_kinds)
        ):
            what = "non-browser choice" if kind == "choice" else kind
            warnings[kind] = f"{self.name} was never trained on {what} questions, so do not rely on those answers."
        if item.unread:
            warnings["unread"] = (
                f"A browser step has no place for these fields, so it ignored them: {', '.join(item.unread)}"
            )
        for kind in [kind for kind in warnings if kind not in self._warned]:
            self._warned.add(kind)
            logging.getLogger("myjev").warning("%s", printable(clip(warnings[kind], 300)))
        return list(warnings.values())


def locate_model(name: str) -> str:
    return str(BUNDLED_FOLDER) if name == BUNDLED_NAME and not os.path.isdir(name) else name


def usable_device(asked: str | torch.device | None) -> torch.device:
    if asked is None:
        return best_device()
    try:
        return torch.empty(0, device=asked).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise CheckpointError(
            f"Cannot load onto the device '{asked}'. This machine's best is '{best_device()}'."
        ) from error


def default_dtype(device: torch.device) -> torch.dtype | str:
    """Where float32 is the best, "auto" is that too, but holds a large body in the 16 bits of its files."""
    return "auto" if best_dtype(device) == torch.float32 else best_dtype(device)
