"""Fits a temperature for each kind of question, cross-validates it, and finds a fallback's default threshold."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.errors import RequestError
from modeling_myjev.schema import label_questions
from myjev.data.files import InputError
from myjev.decisions import sureness
from myjev.eval_suite.jev_metrics.steps import QuestionScore, Reference, score_question
from myjev.eval_suite.jev_metrics.summary import calibration, reliability
from myjev.training.examples import Examples, blame

TEMPERATURE_RANGE = (0.05, 20.0)
# Nats of likelihood that the records must gain for each unit of log temperature: a Laplace prior on the start.
# A few answers that are right, as expected, cannot pay this. A few hundred records hardly feel it.
PRICE_OF_MOVING = 3.0
FOLDS = 10
REMEMBERED_RECORDS = 8
TRUSTED_WITHOUT_PRIOR = 100  # questions
WRONG_LOCAL_SHARE = 0.04  # of all browser steps
# Under a half, the local answer is more likely wrong than right, however easy the records were.
MIN_CONFIDENCES = [hundredths / 100 for hundredths in range(50, 101)]
FEWEST_STEPS_FOR_THRESHOLD = 100


class Labelled(NamedTuple):
    logits: NDArray[np.float64]
    right: list[int]
    task: str
    fingerprint: str


def calibrate(model: MyJevForChoiceScoring, records: Iterable[Any]) -> dict[str, float]:
    """Moves the temperatures as far as records that the model was not trained on support, and returns them.

    The logits come from the path that answers, so the fit holds for the merged adapter and the model's dtype.
    """
    examples = Examples.of(model.eval().processor, records)
    refuse_if_trained_on(examples, model.trained_on)
    by_kind: dict[str, list[Labelled]] = defaultdict(list)
    for (record, encoded, _), facts in zip(examples, examples.facts, strict=True):
        [logits] = model.score_encoded([encoded])
        for name, right in label_questions(record.request, record.gold).items():
            if len(right) < len(logits[name]):  # where every option is right, no temperature is better
                by_kind[encoded.readouts[name].kind].append(
                    Labelled(logits[name], right, facts.task, facts.fingerprint)
                )
    if not by_kind:
        raise InputError("Calibration needs records with a labelled question that has a wrong option.")

    report = dict(model.config.calibration or {})
    for kind, questions in by_kind.items():
        fingerprints = {each.fingerprint for each in questions}
        start = starting_temperature(model.config.temperatures.get(kind, 1.0), report.get(kind), fingerprints)
        model.config.temperatures[kind] = fit_temperature(questions, start)
        held_out = _cross_validate(questions, start)
        report[kind] = {
            "questions": len(questions),
            "start": start,
            "sample": sorted(fingerprints)[:REMEMBERED_RECORDS],
            "before": calibration(_score(questions, start)),
            "after": calibration(held_out),
            "reliability": reliability(held_out),
        }
    if len(by_kind.get("operation", ())) >= FEWEST_STEPS_FOR_THRESHOLD:
        report["operation"]["min_confidence"] = fit_min_confidence(model, examples)
    model.config.calibration = report
    return dict(model.config.temperatures)


def fit_min_confidence(model: MyJevForChoiceScoring, examples: Examples) -> float:
    """The lowest threshold from which the model's wrong steps are at most WRONG_LOCAL_SHARE of all steps."""
    steps, wrong = 0, []
    for (record, *_), facts in zip(examples, examples.facts, strict=True):
        if "operation" in facts.kinds:
            with suppress(RequestError):  # its labelled questions fit the model, but all of them may not
                [answers] = model.answer([record.request])  # a wrong operation's target has no label, so no logits yet
                steps += 1
                if not Reference(record.model_dump()).score(answers).step_success:
                    wrong.append(sureness(record.request, answers))
    # Counting the next step as wrong makes the share hold for new steps like these, not only for these.
    allowed = WRONG_LOCAL_SHARE * (steps + 1) - 1
    return next((least for least in MIN_CONFIDENCES if sum(each >= least for each in wrong) <= allowed), 1.0)


def starting_temperature(
    current: float, last_fit: Mapping[str, Any] | None, fingerprints: Container[str] = ()
) -> float:
    """The current one, unless it rests on these same records, or on a few that nothing held it back from."""
    if last_fit is None:
        return current
    if "start" not in last_fit:  # fitted by 0.2.1 or earlier
        return current if last_fit["questions"] >= TRUSTED_WITHOUT_PRIOR else max(current, 1.0)
    return last_fit["start"] if any(each in fingerprints for each in last_fit["sample"]) else current


def refuse_if_trained_on(examples: Examples, trained_on: Container[str]) -> None:
    for facts in examples.facts:
        # The published checkpoint does not list its records, but its dataset names their split.
        if facts.fingerprint in trained_on or facts.split == "train":
            with blame(facts.place):
                raise RequestError.at(
                    (), "this is a training record, and would make the model overconfident. Use held-out ones"
                )


def fit_temperature(questions: Sequence[Labelled], start: float) -> float:
    if not questions:
        return start
    logits = np.concatenate([each.logits - each.logits.max() for each in questions])
    firsts = np.cumsum([0, *(len(each.logits) for each in questions[:-1])])
    on_gold = sum(each.logits[each.right].mean() - each.logits.max() for each in questions)

    def cost(temperature: float) -> float:
        # From the logits: the suite's floor on probabilities would flatten this curve at low temperatures.
        nll = np.log(np.add.reduceat(np.exp(logits / temperature), firsts)).sum() - on_gold / temperature
        return nll + PRICE_OF_MOVING * abs(np.log(temperature / start))

    found = minimize_scalar(lambda log: cost(np.exp(log)), bounds=np.log(TEMPERATURE_RANGE), method="bounded")
    return min(start, float(np.exp(found.x)), key=cost)


def _cross_validate(questions: Sequence[Labelled], start: float) -> list[QuestionScore]:
    """Each question at the temperature that the other folds give. A task's steps are alike, so they share a fold."""
    folds = {task: number % FOLDS for number, task in enumerate(sorted({each.task for each in questions}))}
    scores = []
    for fold in sorted(set(folds.values())):
        temperature = fit_temperature([each for each in questions if folds[each.task] != fold], start)
        scores += _score([each for each in questions if folds[each.task] == fold], temperature)
    return scores


def _score(questions: Sequence[Labelled], temperature: float) -> list[QuestionScore]:
    return [
        score_question(
            "", dict(enumerate(softmax(logits / temperature).tolist())), set(right), logits.argmax() in right
        )
        for logits, right, *_ in questions
    ]
