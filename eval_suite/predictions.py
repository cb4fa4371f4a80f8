"""One system's predictions by record id, read from a file or made by a model."""

import marshal
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import isfinite
from typing import TYPE_CHECKING, Any, NamedTuple

from modeling_myjev.errors import RequestError
from myjev.data.files import InputError, read_entries
from myjev.eval_suite.benchmark import Case
from myjev.model.fallback import default_min_confidence

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor


class Prediction(NamedTuple):
    """`packed` holds the answers as bytes, a fifth of their size as objects. It is None for a refusal."""

    packed: bytes | None
    latency_ms: float | None
    place: str

    @property
    def answers(self) -> Any:
        return None if self.packed is None else marshal.loads(self.packed)


@dataclass
class Predictions:
    source: str
    by_id: dict[str, Prediction] = field(default_factory=dict)
    checkpoint: str | None = None  # its fingerprint, by which a release finds its own figures
    min_confidence: float | None = None  # a model's default

    def add(self, id: str, line: dict[str, Any], place: str) -> None:
        if id in self.by_id:
            raise InputError(f"{place}: the id {id!r} is also at {self.by_id[id].place}")
        answers, latency = line.get("answers"), line.get("latency_ms")
        if latency is not None and not (isinstance(latency, int | float) and isfinite(latency)):
            raise InputError(f"{place}: latency_ms: expected a number")
        self.by_id[id] = (
            Prediction(marshal.dumps(answers), latency, place) if answers else Prediction(None, None, place)
        )


def read_predictions(path: str, source: str) -> Predictions:
    """Lines of `{"id", "answers", "latency_ms"}`. One with an `error`, or with null answers, is a refusal."""
    predictions = Predictions(source)
    for entry in read_entries(path):
        line = entry.value
        if not isinstance(line, dict) or not line.keys() & {"answers", "error"}:
            raise InputError(f"{entry.place}: expected a prediction, with id and answers")
        predictions.add(str(entry.id if line.get("id") is None else line["id"]), line, entry.place)
    return predictions


def run_model(predictor: "Predictor", cases: Iterable[Case], advance: Callable[[int], None]) -> Predictions:
    """One request at a time on a warm model, so that latency compares with an endpoint's."""
    predictions = Predictions(str(predictor), checkpoint=predictor.model.fingerprint())
    predictions.min_confidence = default_min_confidence(predictor.model.config)
    predictor.model.warm_up()
    for case in cases:
        start = time.perf_counter()
        try:
            [answers] = predictor.answer([case.request])
        except RequestError:
            answers = {}
        predictions.add(
            case.id, {"answers": answers, "latency_ms": 1e3 * (time.perf_counter() - start)}, case.entry.place
        )
        advance(1)
    return predictions
