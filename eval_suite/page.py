"""The report as one HTML page, with no scripts and nothing to fetch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from modeling_myjev.layouts import clip
from myjev.eval_suite import tables
from myjev.eval_suite.jev_metrics.steps import target_question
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
        slices=list(tables.slices(report)),
        systems={name: system for name, system in report["systems"].items() if not system["baseline"]},
        operations={name: _operations(system["confusion"]) for name, system in report["systems"].items()},
        mistakes={
            name: [_describe(each) for each in sorted(system.mistakes, reverse=True)]
            for name, system in scores.systems.items()
        },
    )


def _operations(confusion: Mapping[str, Mapping[str, float]]) -> list[str]:
    """Gold operations first and in the rows' order, so that right answers lie on the diagonal."""
    return list(dict.fromkeys([*confusion, *sorted(chosen for row in confusion.values() for chosen in row)]))


def _describe(mistake: Mistake) -> dict[str, Any]:
    case = mistake.case

    def action(operation: str, keys: list[str]) -> str:
        options = case.reference.options.get(target_question(operation), {})
        found = [(key, options[key].get("element") if isinstance(options[key], dict) else options[key]) for key in keys]
        return " ".join([operation, " or ".join(clip(str(label or f"[{key}]"), 80) for key, label in found)]).strip()

    def chosen(name: str) -> list[str]:
        return (
            [case.reference.read_answer(name, mistake.answers[name])[0]]
            if name in case.reference.options and mistake.answers.get(name)
            else []
        )

    [operation] = chosen("operation")
    request = json.dumps(case.request, indent=1, ensure_ascii=False)
    return {
        "id": case.id,
        "confidence": mistake.confidence,
        "goal": clip(case.goal, 300),
        "chosen": action(operation, chosen(target_question(operation))),
        "gold": action(str(case.reference.operation), sorted(case.reference.targets)),
        "request": request[:SHOWN_CHARACTERS],
        "cut": max(len(request) - SHOWN_CHARACTERS, 0),
    }
