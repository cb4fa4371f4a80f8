"""Fits one temperature for each kind of question."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.processing_myjev import blaming
from modeling_myjev.records import label_questions, parse_record
from myjev.eval_suite.jev_metrics.steps import score_question
from myjev.eval_suite.jev_metrics.summary import calibration

TEMPERATURE_RANGE = (0.05, 20.0)
Labelled = list[tuple[NDArray[np.float64], list[int]]]  # a question's logits, and the places of its right options


def calibrate(model: MyJevForChoiceScoring, records: Iterable[Any]) -> dict[str, float]:
    """Sets the temperatures that minimise NLL on records that the model was not trained on, and returns them.

    The logits come from the path that answers, so the fit holds for the merged adapter and the model's dtype.
    """
    model.eval()
    by_kind: dict[str, Labelled] = defaultdict(list)
    for index, value in enumerate(records):
        with blaming(index):
            record = parse_record(value)
            [encoded] = model.processor.encode([record.request])
        [logits] = model.score_encoded([encoded])
        for name, right in label_questions(record.request, record.gold).items():
            if len(right) < len(logits[name]):  # where every option is right, no temperature is better
                by_kind[encoded.readouts[name].kind].append((logits[name], right))
    if not by_kind:
        raise ValueError("Calibration needs records with a labelled question that has a wrong option.")

    report = dict(model.config.calibration or {})
    for kind, questions in by_kind.items():
        temperature = model.config.temperatures[kind] = fit_temperature(questions)
        report[kind] = {
            "questions": len(questions),
            "before": _measure(questions, 1.0),
            "after": _measure(questions, temperature),
        }
    model.config.calibration = report
    return dict(model.config.temperatures)


def fit_temperature(questions: Labelled) -> float:
    def nll(log_temperature: float) -> float:
        # From the logits: the suite's floor on probabilities would flatten this curve at low temperatures.
        return -sum(log_softmax(logits / np.exp(log_temperature))[right].mean() for logits, right in questions)

    return float(np.exp(minimize_scalar(nll, bounds=np.log(TEMPERATURE_RANGE), method="bounded").x))


def _measure(questions: Labelled, temperature: float) -> dict[str, float | None]:
    scores = [
        score_question(
            "", dict(enumerate(softmax(logits / temperature).tolist())), set(right), logits.argmax() in right
        )
        for logits, right in questions
    ]
    return calibration(scores)
