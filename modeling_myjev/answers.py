"""Turns a question's logits into its answer on the wire."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .schema import Noul, Question, Score

Answers = dict[str, dict[str, Any]]


def read_out(question: Question, logits: NDArray[np.float64]) -> dict[str, Any]:
    """`logits` are already divided by the temperature. Nothing is rounded: the agent checks the sum."""
    weights = np.exp(logits - logits.max())
    return build_answer(question, weights / weights.sum())


def build_answer(question: Question, probabilities: NDArray[np.float64]) -> dict[str, Any]:
    if isinstance(question, Noul):
        return {"type": "noul", "noul": float(probabilities[0])}

    keys, count, best = list(question.options), len(probabilities), int(probabilities.argmax())
    by_key = dict(zip(keys, probabilities.tolist(), strict=True))
    if isinstance(question, Score):
        levels = np.arange(count)
        # The hosted API's confidence: the spread around the mode, as a share of a uniform answer's spread.
        spread, uniform_spread = probabilities @ abs(levels - best), abs(levels - (count - 1) / 2).mean()
        return {
            "type": "score",
            "score": float(probabilities @ levels),
            "legend": question.options,
            "probabilities": by_key,
            "confidence": _unit(1 - spread / uniform_spread) if count > 1 else 1.0,
        }
    confidence = _unit((probabilities[best] - 1 / count) / (1 - 1 / count)) if count > 1 else 1.0
    return {"type": "choice", "choice": keys[best], "probabilities": by_key, "confidence": confidence}


def _unit(value: float) -> float:
    return min(max(float(value), 0.0), 1.0)
