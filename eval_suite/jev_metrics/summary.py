"""Metrics over many scored steps. A metric with nothing to measure is None, never 0 or NaN."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil, fsum
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .steps import OTHER_KINDS, QuestionScore, StepScore

HEADLINE = ("element_accuracy", "operation_accuracy", "step_success")
OTHER_ACCURACIES = tuple(f"{kind}_accuracy" for kind in OTHER_KINDS)
ACCURACIES = (*HEADLINE, *(f"lenient_{name}" for name in HEADLINE), *OTHER_ACCURACIES)
CALIBRATION_BINS = 15


def mean(values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return fsum(present) / len(present) if present else None


def accuracy_table(steps: Sequence[StepScore]) -> NDArray[np.float64]:
    """[steps, ACCURACIES], with NaN where one does not apply."""
    return np.array(list(map(attrgetter(*ACCURACIES), steps)), dtype=float).reshape(-1, len(ACCURACIES))


def accuracies(table: NDArray[np.float64]) -> dict[str, Any]:
    """Over any rows of an `accuracy_table`."""
    totals, counts = np.nansum(table, axis=0).tolist(), (~np.isnan(table)).sum(0).tolist()
    means = {
        name: total / count if count else None for name, total, count in zip(ACCURACIES, totals, counts, strict=True)
    }
    return {"steps": len(table), "element_steps": counts[ACCURACIES.index("element_accuracy")]} | means


def summarise(steps: Sequence[StepScore]) -> dict[str, Any]:
    """Every metric, in one flat mapping."""
    every = accuracies(accuracy_table(steps))
    metrics = {name: value for name, value in every.items() if value is not None or name not in OTHER_ACCURACIES}
    for kind, questions in questions_by_kind(steps).items():
        metrics |= {f"{kind}_{name}": value for name, value in calibration(questions).items()}
    metrics["nll"] = mean(question.nll for step in steps for question in step.questions)

    browser = [step for step in steps if step.gold_operation]
    for operation in ("DONE", "BLOCKED"):
        said = [step for step in browser if operation in step.chosen_operations]
        total = fsum(step.chosen_operations[operation] for step in said)
        rightly = fsum(step.chosen_operations[operation] for step in said if operation in step.right_operations)
        gold = (step for step in browser if step.gold_operation == operation)
        metrics[f"{operation.lower()}_precision"] = rightly / total if total else None
        metrics[f"{operation.lower()}_recall"] = mean(step.chosen_operations.get(operation, 0.0) for step in gold)
    unfinished = (step for step in browser if "DONE" not in step.right_operations)
    metrics["premature_done"] = mean(step.chosen_operations.get("DONE", 0.0) for step in unfinished)
    return metrics


def questions_by_kind(steps: Sequence[StepScore]) -> dict[str, list[QuestionScore]]:
    kinds: dict[str, list[QuestionScore]] = {"operation": [], "target": []}
    for step in steps:
        for question in step.questions:
            kinds.setdefault(question.kind, []).append(question)
    return kinds


def calibration(questions: Sequence[QuestionScore]) -> dict[str, float | None]:
    gaps = [bin_["count"] * abs(bin_["accuracy"] - bin_["confidence"]) for bin_ in reliability(questions)]
    return {
        "ece": fsum(gaps) / len(questions) if questions else None,
        "nll": mean(question.nll for question in questions),
        "brier": mean(question.brier for question in questions),
    }


def reliability(questions: Sequence[QuestionScore]) -> list[dict[str, Any]]:
    """The bins of top probability that are not empty. A bin holds its upper edge."""
    bins = defaultdict(list)
    for question in questions:
        bins[max(ceil(question.confidence * CALIBRATION_BINS), 1)].append(question)
    return [
        {
            "up_to": number / CALIBRATION_BINS,
            "count": len(members),
            "confidence": mean(member.confidence for member in members),
            "accuracy": mean(member.correct for member in members),
        }
        for number, members in sorted(bins.items())
    ]
