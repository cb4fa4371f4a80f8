"""Fits one temperature for each kind of question."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.errors import RequestError
from modeling_myjev.records import Record, fingerprint, label_questions
from myjev.data.files import InputError
from myjev.eval_suite.jev_metrics.steps import QuestionScore, score_question
from myjev.eval_suite.jev_metrics.summary import calibration, reliability
from myjev.training.examples import blame, each_example

TEMPERATURE_RANGE = (0.05, 20.0)
Labelled = list[tuple[NDArray[np.float64], list[int]]]  # a question's logits, and the places of its right options


def calibrate(model: MyJevForChoiceScoring, records: Iterable[Any]) -> dict[str, float]:
    """Sets the temperatures that minimise NLL on records that the model was not trained on, and returns them.

    The logits come from the path that answers, so the fit holds for the merged adapter and the model's dtype.
    """
    model.eval()
    by_kind: dict[str, Labelled] = defaultdict(list)
    for index, (record, encoded, _) in enumerate(each_example(model.processor, records)):
        with blame(records, index):
            refuse_if_trained_on(record, model.trained_on)
        [logits] = model.score_encoded([encoded])
        for name, right in label_questions(record.request, record.gold).items():
            if len(right) < len(logits[name]):  # where every option is right, no temperature is better
                by_kind[encoded.readouts[name].kind].append((logits[name], right))
    if not by_kind:
        raise InputError("Calibration needs records with a labelled question that has a wrong option.")

    report = dict(model.config.calibration or {})
    for kind, questions in by_kind.items():
        temperature = model.config.temperatures[kind] = fit_temperature(questions)
        before, after = _score(questions, 1.0), _score(questions, temperature)
        report[kind] = {
            "questions": len(questions),
            "before": calibration(before),
            "after": calibration(after),
            "reliability": reliability(after),
        }
    model.config.calibration = report
    return dict(model.config.temperatures)


def refuse_if_trained_on(record: Record, trained_on: Container[str]) -> None:
    # The published checkpoint does not list its records, but its dataset names their split.
    if fingerprint(record.request) in trained_on or getattr(record.meta, "split", None) == "train":
        raise RequestError.at(
            (), "this is a training record, and would make the model overconfident. Use held-out ones"
        )


def fit_temperature(questions: Labelled) -> float:
    def nll(log_temperature: float) -> float:
        # From the logits: the suite's floor on probabilities would flatten this curve at low temperatures.
        return -sum(log_softmax(logits / np.exp(log_temperature))[right].mean() for logits, right in questions)

    return float(np.exp(minimize_scalar(nll, bounds=np.log(TEMPERATURE_RANGE), method="bounded").x))


def _score(questions: Labelled, temperature: float) -> list[QuestionScore]:
    return [
        score_question(
            "", dict(enumerate(softmax(logits / temperature).tolist())), set(right), logits.argmax() in right
        )
        for logits, right in questions
    ]
