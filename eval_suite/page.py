"""The report as one HTML page, with no scripts and nothing to fetch."""

import json
from collections.abc import Container, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from modeling_myjev.schema import as_text, clip
from myjev.data.secrets import scrub
from myjev.data.sites import goal_of
from myjev.decisions import clip_label
from myjev.eval_suite import tables
from myjev.eval_suite.jev_metrics.steps import OTHER_KINDS, Reference
from myjev.eval_suite.report import Report
from myjev.eval_suite.scoring import Mistake, Scores

SHOWN_CHARACTERS = 40_000  # of a request


def render_page(report: Report, scores: Scores) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["percent"] = tables.percent
    template = environment.from_string(Path(__file__).with_name("page.html.jinja").read_text(encoding="utf-8"))
    return template.render(
        benchmark=report["benchmark"],
        scored=tables.describe_benchmark(report),
        overview=list(tables.overview(report)),
        thresholds=tables.thresholds(report),
        slices=list(tables.slices(report)),
        systems={name: system for name, system in report["systems"].items() if not system["baseline"]},
        operations={name: _operations(system["confusion"]) for name, system in report["systems"].items()},
        mistakes={
            scrub(name): [_describe(each) for each in sorted(system.mistakes, reverse=True)]
            for name, system in scores.systems.items()
        },
    )


def _operations(confusion: Mapping[str, Mapping[str, float]]) -> list[str]:
    """Gold operations first and in the rows' order, so that right answers lie on the diagonal."""
    return list(dict.fromkeys([*confusion, *sorted(chosen for row in confusion.values() for chosen in row)]))


def _describe(mistake: Mistake) -> dict[str, Any]:
    """Scrubbed before it is clipped, and as a whole, so that a secret that the record names goes everywhere."""
    record = scrub(mistake.case.entry.value)
    own, shown = mistake.case.reference, Reference(record)

    def action(operation: str, keys: Container[str]) -> str:
        name = own.target_question(operation)
        pairs = zip(
            own.options.get(name, ()), shown.options.get(shown.target_question(operation), {}).items(), strict=False
        )
        found = [
            (key, option.get("element") if isinstance(option, dict) else option)
            for raw, (key, option) in pairs
            if raw in keys
        ]
        return " ".join(
            [scrub(operation), " or ".join(clip_label(str(label or f"[{key}]"), 80) for key, label in found)]
        ).strip()

    def chosen(name: str) -> list[str]:
        return (
            [own.read_answer(name, mistake.answers[name])[0]]
            if name in own.options and mistake.answers.get(name)
            else []
        )

    def options(place: int, keys: Container[str]) -> str:
        """Of another question than the step's. Scrubbing may change ids and keys, but not their order."""
        name = list(shown.options)[place]
        is_score = shown.kind(name) == "score"
        pairs = zip(list(own.options.values())[place], shown.options[name].items(), strict=False)
        found = (as_text(option) if is_score else key for raw, (key, option) in pairs if raw in keys)
        return f"{clip(name, 40)}: {' or '.join(clip(each, 80) for each in found)}"

    wrong = []
    if own.score(mistake.answers).step_success == 0:
        for operation in chosen(own.operation_question):
            wrong.append(
                (action(operation, chosen(own.target_question(operation))), action(str(own.operation), own.targets))
            )
    for place, name in zip(range(len(shown.options)), own.options, strict=False):
        if name in own.gold and own.kind(name) in OTHER_KINDS and set(chosen(name)) - own.gold[name]:
            wrong.append((options(place, chosen(name)), options(place, own.gold[name])))
    request = json.dumps(record["request"], indent=1, ensure_ascii=False)
    return {
        "id": replace(mistake.case.entry, value=record).id,
        "confidence": mistake.confidence,
        "goal": clip(goal_of(record) or as_text(record["request"].get("state")), 300),
        "wrong": wrong,
        "request": request[:SHOWN_CHARACTERS],
        "cut": max(len(request) - SHOWN_CHARACTERS, 0),
    }
