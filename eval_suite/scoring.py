"""One pass over a benchmark that scores every system, keeping the scores and not the requests."""

import heapq
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from modeling_myjev.schema import parse_request
from myjev.data.files import InputError
from myjev.data.sites import site_of, task_of
from myjev.decisions import sureness
from myjev.eval_suite.baselines import word_overlap
from myjev.eval_suite.benchmark import Benchmark, Case
from myjev.eval_suite.jev_metrics.steps import OTHER_KINDS, StepScore
from myjev.eval_suite.predictions import Predictions

KEPT_MISTAKES = 20
ELEMENT_BANDS = ((10, "0-10"), (25, "11-25"), (50, "26-50"), (100, "51-100"), (float("inf"), "over 100"))
BASELINES: dict[str, Callable[[Case], StepScore]] = {
    "word overlap": lambda case: case.reference.score(word_overlap(case)),
    "chance": lambda case: case.reference.score_chance(),
}


class Facets(NamedTuple):
    """What a step can be sliced or resampled by."""

    part: str | None
    operation: str | None
    website: str | None
    source: str | None
    elements: str | None
    task: str


class Mistake(NamedTuple):
    confidence: float
    rank: int  # breaks ties, earliest record first
    case: Case
    answers: dict[str, Any]


@dataclass
class SystemScores:
    source: str
    checkpoint: str | None = None
    min_confidence: float | None = None
    baseline: bool = False
    steps: list[StepScore] = field(default_factory=list)
    sureness: list[float | None] = field(default_factory=list)  # of each step, as a fallback would judge it
    outcomes: Counter[str] = field(default_factory=Counter)
    latencies: list[float] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)  # a heap of the most confident


@dataclass
class Scores:
    benchmark: Benchmark
    systems: dict[str, SystemScores]
    facets: list[Facets] = field(default_factory=list)
    left_out: int = 0
    unoffered: list[str] = field(default_factory=list)  # a message for each step with gold that is no option


def score(
    benchmark: Benchmark,
    systems: Mapping[str, Predictions],
    baselines: bool,
    common: bool,
    advance: Callable[[int], None],
) -> Scores:
    """Uses up the predictions. With `common`, a step counts only if every system answered it."""
    rules = BASELINES if baselines else {}
    scored = {name: SystemScores(each.source, each.checkpoint, each.min_confidence) for name, each in systems.items()}
    scores = Scores(benchmark, scored | {name: SystemScores("built in", baseline=True) for name in rules})
    for case in benchmark:
        advance(1)
        found = {name: predictions.by_id.pop(case.id, None) for name, predictions in systems.items()}
        for name, prediction in found.items():
            scored[name].outcomes[
                "missing" if prediction is None else "answered" if prediction.packed else "refused"
            ] += 1
        if common and not all(prediction and prediction.packed for prediction in found.values()):
            scores.left_out += 1
            continue

        scores.unoffered += [f"{case.entry.place}: {fault}" for fault in case.reference.unoffered[:1]]
        with case.entry.blamed():
            scores.facets.append(_facets(case))
        for name, rule in rules.items():
            scores.systems[name].steps.append(rule(case))
        for name, prediction in found.items():
            answers = prediction.answers if prediction else None
            try:
                step = case.reference.score(answers)
            except ValueError as error:
                raise InputError(f"{prediction.place if prediction else name}: {error}") from None
            _keep(scored[name], step, case, answers, prediction.latency_ms if prediction else None)

    for predictions in systems.values():
        for id, prediction in predictions.by_id.items():
            raise InputError(f"{prediction.place}: no record in {benchmark.name} has the id {id!r}")
    return scores


def _keep(system: SystemScores, step: StepScore, case: Case, answers: Any, latency: float | None) -> None:
    system.steps.append(step)
    if latency is not None:
        system.latencies.append(latency)
    system.sureness.append(sure := _sureness(case, answers))
    wrong = [each.confidence for each in step.questions if each.kind in OTHER_KINDS and not each.correct]
    if step.step_success == 0:
        wrong += [each.confidence for each in step.questions[:1]] if sure is None else [sure]
    if wrong:
        push = heapq.heappushpop if len(system.mistakes) == KEPT_MISTAKES else heapq.heappush
        push(system.mistakes, Mistake(max(wrong), -case.entry.index, case, answers))


def _sureness(case: Case, answers: Any) -> float | None:
    try:
        return sureness(parse_request(case.request), answers) if answers else None
    except (LookupError, TypeError, ValueError):  # only an endpoint takes it, or gave no probabilities
        return None


def _facets(case: Case) -> Facets:
    def given(name: str) -> str | None:
        return None if case.meta.get(name) in (None, "") else str(case.meta[name])

    elements = case.listed("elements")
    band = None if elements is None else next(name for most, name in ELEMENT_BANDS if len(elements) <= most)
    site, task = site_of(case.entry.value) or None, task_of(case.entry.value)
    return Facets(given("bench_part"), case.reference.operation, site, given("source"), band, task)
