"""The report as plain data. The terminal tables, the JSON and the HTML page all show this."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from myjev.data.secrets import scrub
from myjev.eval_suite.intervals import LEVEL, RESAMPLES, Bootstrap, resampled_groups
from myjev.eval_suite.jev_metrics.steps import StepScore
from myjev.eval_suite.jev_metrics.summary import (
    ACCURACIES,
    HEADLINE,
    OTHER_ACCURACIES,
    accuracies,
    accuracy_table,
    mean,
    questions_by_kind,
    reliability,
    summarise,
)
from myjev.eval_suite.scoring import ELEMENT_BANDS, Facets, Scores, SystemScores

Report = dict[str, Any]
Slices = dict[str, dict[str, list[int]]]
NO_ANSWER = "no answer"
COMPARED = (*HEADLINE, *OTHER_ACCURACIES)
THRESHOLDS = [step / 20 for step in range(20)]


def build_report(scores: Scores, min_confidence: float | None = None) -> Report:
    """`min_confidence` replaces each model's own threshold for a fallback."""
    facets, slices = scores.facets, _slices(scores.facets)
    columns = [(name, metric) for name in scores.systems for metric in COMPARED]
    tables = {name: accuracy_table(system.steps) for name, system in scores.systems.items()}
    values = np.stack([tables[name][:, ACCURACIES.index(metric)] for name, metric in columns], axis=1)
    unit, groups = resampled_groups([step.website or "" for step in facets], [step.task for step in facets])
    bootstrap = Bootstrap(values, groups)

    systems = {name: _describe(system, tables[name], slices) for name, system in scores.systems.items()}
    for name in systems:
        systems[name] |= _handing_on(scores, name, min_confidence)
    for column, (name, metric) in enumerate(columns):
        systems[name].setdefault("intervals", {})[metric] = bootstrap.interval(column)

    comparisons = []
    for first, second in combinations(systems, 2):
        if systems[first]["baseline"]:
            continue
        differences = {}
        for metric in COMPARED:
            ours, theirs = (systems[name]["metrics"].get(metric) for name in (first, second))
            interval = bootstrap.interval(columns.index((first, metric)), columns.index((second, metric)))
            differences[metric] = {"difference": None if ours is None else ours - theirs, "interval": interval}
        comparisons.append(
            {"system": first, "against": second, **differences, **_by_website(systems[first], systems[second])}
        )

    benchmark = scores.benchmark
    report = {
        "benchmark": {
            "name": benchmark.name,
            "sha256": benchmark.sha256,
            "scored": len(facets),
            "left_out": scores.left_out,
            "unoffered_gold": len(scores.unoffered),
        },
        "resampling": {"unit": unit, "groups": bootstrap.groups, "resamples": RESAMPLES, "level": LEVEL},
        "systems": systems,
        "comparisons": comparisons,
    }
    return scrub(report)


def _slices(facets: Sequence[Facets]) -> Slices:
    """The places of the steps in each slice. Steps that lack a facet are in none of its slices."""
    slices: Slices = {}
    for facet in ("part", "operation", "website", "source", "elements"):
        places = defaultdict(list)
        for place, step in enumerate(facets):
            if (value := getattr(step, facet)) is not None:
                places[value].append(place)
        order = [name for _, name in ELEMENT_BANDS] if facet == "elements" and places else sorted(places)
        slices[facet] = {value: places[value] for value in order}
    return slices


def _describe(system: SystemScores, table: NDArray[np.float64], slices: Slices) -> dict[str, Any]:
    steps = system.steps
    scrolls = [(step.gold_operation or "").startswith("SCROLL") for step in steps]
    sliced = {
        facet: {value: accuracies(table[places]) for value, places in values.items()}
        for facet, values in slices.items()
    }

    def fair(places: Sequence[int]) -> dict[str, Any]:
        kept = accuracies(table[[place for place in places if not scrolls[place]]])
        return {"steps": kept["steps"]} | {metric: kept[f"lenient_{metric}"] for metric in HEADLINE}

    p50, p95 = np.percentile(system.latencies, [50, 95]).tolist() if system.latencies else (None, None)
    return {
        "source": system.source,
        "checkpoint": system.checkpoint,
        "baseline": system.baseline,
        "missing": system.outcomes["missing"],
        "refused": system.outcomes["refused"],
        "metrics": summarise(steps),
        "macro": {metric: mean(site[metric] for site in sliced["website"].values()) for metric in ACCURACIES},
        "fairness": fair(range(len(steps)))
        | {"parts": {part: fair(places) for part, places in slices["part"].items()}},
        "latency_ms": {"p50": p50, "p95": p95},
        "slices": sliced,
        "reliability": {kind: reliability(questions) for kind, questions in questions_by_kind(steps).items()},
        "confusion": _confusion(steps),
    }


def _confusion(steps: Sequence[StepScore]) -> dict[str, dict[str, float]]:
    """Steps by gold operation, then by chosen operation."""
    rows: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for step in steps:
        if step.gold_operation:
            row = rows[step.gold_operation]
            for chosen, share in (step.chosen_operations or {NO_ANSWER: 1}).items():
                row[chosen] += share
    return {gold: dict(rows[gold]) for gold in sorted(rows)}


def _handing_on(scores: Scores, name: str, min_confidence: float | None) -> dict[str, Any]:
    """If a system answered only from a threshold up, and a fallback the rest. Over the browser steps, if any."""
    system = scores.systems[name]
    places = [place for place, step in enumerate(system.steps) if step.gold_operation] or range(len(system.steps))
    # A step that was missed or refused is NaN: neither answered nor handed on, and so wrong.
    sure = np.array([] if system.baseline else [system.sureness[place] for place in places], dtype=float)
    if np.isnan(sure).all():
        return {"coverage": [], "at_min_confidence": None}
    right = {
        other: np.array([each.steps[place].all_right for place in places])
        for other, each in scores.systems.items()
        if not each.baseline
    }
    own = right.pop(name)

    def at(threshold: float) -> dict[str, Any]:
        local, handed = sure >= threshold, sure < threshold
        return {
            "threshold": threshold,
            "steps": int(local.sum()),
            "coverage": float(local.mean()),
            "step_success": mean(own[local].tolist()),
            "with_right_fallback": float(np.where(handed, 1, own).mean()),
            "with_fallback": {other: float(np.where(handed, right[other], own).mean()) for other in right},
        }

    chosen = system.min_confidence if min_confidence is None else min_confidence
    return {"coverage": list(map(at, THRESHOLDS)), "at_min_confidence": None if chosen is None else at(chosen)}


def _by_website(first: dict[str, Any], second: dict[str, Any]) -> dict[str, int]:
    pairs = zip(first["slices"]["website"].values(), second["slices"]["website"].values(), strict=True)
    leads = [
        ours["step_success"] - theirs["step_success"] for ours, theirs in pairs if ours["step_success"] is not None
    ]
    return {
        "websites": len(leads),
        "ahead_on": sum(lead > 1e-9 for lead in leads),
        "behind_on": sum(lead < -1e-9 for lead in leads),
    }
