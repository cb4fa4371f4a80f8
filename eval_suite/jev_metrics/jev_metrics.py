"""The metrics as an `evaluate` module."""

import json
from typing import Any

import datasets
import evaluate

from .steps import Reference
from .summary import summarise

DESCRIPTION = "Step accuracy and calibration of decision models for browser agents, on records in myjev's format."
INPUTS = """
Args:
    predictions: for each record, its answers by question id, or a prediction line or server reply that holds
        them under `answers`. None counts as wrong.
    references: the records, each `{"request", "gold", "meta"}`.
    Either may also be given as JSON text.
Returns:
    A flat mapping of metrics. One with nothing to measure is None.
"""


def _as_json(value: Any) -> str:
    # Arrow has no type for objects whose keys differ from row to row.
    return value if isinstance(value, str) else json.dumps(value)


class JevMetrics(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        features = datasets.Features({"predictions": datasets.Value("string"), "references": datasets.Value("string")})
        return evaluate.MetricInfo(description=DESCRIPTION, citation="", inputs_description=INPUTS, features=features)

    def add_batch(self, *, predictions: Any = None, references: Any = None, **kwargs: Any) -> None:
        """Adds the answers to several records."""
        super().add_batch(predictions=list(map(_as_json, predictions)), references=list(map(_as_json, references)))

    def add(self, *, prediction: Any = None, reference: Any = None, **kwargs: Any) -> None:
        """Adds the answers to one record."""
        # `evaluate.combine` calls this with the plural names.
        prediction, reference = kwargs.get("predictions", prediction), kwargs.get("references", reference)
        self.add_batch(predictions=[prediction], references=[reference])

    def _compute(self, predictions: Any, references: Any) -> dict[str, Any]:
        steps = []
        for index, (prediction, record) in enumerate(zip(predictions, references, strict=True)):
            try:
                reference, answers = Reference(json.loads(record)), json.loads(prediction)
                if isinstance(answers, dict) and "answers" not in reference.questions:
                    answers = answers.get("answers", answers)
                steps.append(reference.score(answers))
            except ValueError as error:
                raise ValueError(f"item {index}: {error}") from None
        return summarise(steps)
