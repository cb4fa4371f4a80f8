"""The report as tables of text, for the terminal and the HTML page alike."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from rich import box
from rich.table import Table as RichTable

from myjev.eval_suite.jev_metrics.summary import HEADLINE, OTHER_ACCURACIES
from myjev.eval_suite.report import Report
from myjev.terminal import console, printable

EMPTY = "-"
HEADINGS = {
    "element_accuracy": "Element acc.",
    "operation_accuracy": "Operation acc.",
    "step_success": "Step success",
    "choice_accuracy": "Choice acc.",
    "noul_accuracy": "Noul acc.",
    "score_accuracy": "Score acc.",
}
FACETS = {
    "part": "benchmark part",
    "operation": "gold operation",
    "elements": "number of elements",
    "source": "source",
    "website": "website",
}
TERMINAL_ROWS = 60


@dataclass
class Table:
    """The first `labels` columns are text, and the others numbers."""

    title: str
    headings: list[str]
    rows: list[list[str]]
    note: str = ""
    labels: int = 1


def percent(value: float | None, sign: str = "") -> str:
    return EMPTY if value is None else f"{100 * value:{sign}.1f}"


def number(value: float | None, digits: int = 3) -> str:
    return EMPTY if value is None else f"{value:.{digits}f}"


def _with_interval(value: float | None, interval: list[float] | None, sign: str = "") -> str:
    return percent(value, sign) + (f" [{percent(interval[0])}, {percent(interval[1])}]" if interval else "")


def _headline(metrics: Mapping[str, Any], prefix: str = "") -> list[str]:
    return [percent(metrics[prefix + metric]) for metric in HEADLINE]


def _has_browser_steps(report: Report) -> bool:
    return any(system["metrics"]["step_success"] is not None for system in report["systems"].values())


def _accuracies(report: Report) -> dict[str, str]:
    """The headings of those that apply to these records, by metric."""
    metrics = next(iter(report["systems"].values()))["metrics"]
    others = [metric for metric in OTHER_ACCURACIES if metric in metrics]
    return {
        metric: HEADINGS[metric]
        for metric in (*(HEADLINE if _has_browser_steps(report) or not others else ()), *others)
    }


def describe_benchmark(report: Report) -> str:
    benchmark = report["benchmark"]
    left_out = f"; {benchmark['left_out']} left out, as not every system answered them" if benchmark["left_out"] else ""
    unoffered = f"; {count} name a right answer that is not offered" if (count := benchmark["unoffered_gold"]) else ""
    return f"{benchmark['scored']} steps scored{left_out}{unoffered}"


def overview(report: Report) -> Iterator[Table]:
    systems, resampling = report["systems"], report["resampling"]
    shown, browser = _accuracies(report), _has_browser_steps(report)
    method = f"{resampling['level']:.0%} bootstrap intervals that resample {resampling['groups']} {resampling['unit']}."

    def by_system(cells: Callable[[dict[str, Any]], list[str]]) -> list[list[str]]:
        return [[name, *cells(system)] for name, system in systems.items()]

    rows = by_system(
        lambda system: [_with_interval(system["metrics"][metric], system["intervals"][metric]) for metric in shown]
    )
    yield Table("Accuracy, %", ["System", *shown.values()], rows, f"In brackets: {method}")

    if comparisons := report["comparisons"]:
        rows = [
            [
                f"{pair['system']} less {pair['against']}",
                *(_with_interval(pair[metric]["difference"], pair[metric]["interval"], "+") for metric in shown),
                *[f"{pair['ahead_on']} of {pair['websites']} websites" if pair["websites"] else EMPTY] * browser,
            ]
            for pair in comparisons
        ]
        yield Table(
            "Differences, points",
            ["Systems", *shown.values(), *["Ahead on"] * browser],
            rows,
            f"Paired {method}" + " Ahead is by step success." * browser,
        )

    rows = [
        [
            name,
            system["source"],
            str(system["missing"]),
            str(system["refused"]),
            *(number(ms, 0) for ms in system["latency_ms"].values()),
        ]
        for name, system in systems.items()
        if not system["baseline"]
    ]
    if rows:
        note = "A missing or refused prediction counts as wrong, unless --common leaves its step out."
        yield Table(
            "Answers and latency", ["System", "Source", "Missing", "Refused", "p50 ms", "p95 ms"], rows, note, labels=2
        )

    views: dict[str, Callable[[dict[str, Any]], list[str]]] = {
        "macro": lambda system: [str(system["metrics"]["steps"]), *_headline(system["macro"])],
        "lenient": lambda system: [str(system["metrics"]["steps"]), *_headline(system["metrics"], "lenient_")],
        "fairness": lambda system: [str(system["fairness"]["steps"]), *_headline(system["fairness"])],
    }
    rows = [[view, *row] for view, cells in views.items() for row in by_system(cells)]
    for part in next(iter(systems.values()))["fairness"]["parts"]:
        in_part = {name: system["fairness"]["parts"][part] for name, system in systems.items()}
        rows += [[f"fairness, {part}", name, str(fair["steps"]), *_headline(fair)] for name, fair in in_part.items()]
    note = (
        "Macro is the mean over websites. Lenient accepts a target with the gold's label and value, and typing into a "
        "field that the gold clicks. Fairness is lenient, without the steps whose gold is a scroll."
    )
    if browser:
        yield Table(
            "Other views, %", ["View", "System", "Steps", *(HEADINGS[each] for each in HEADLINE)], rows, note, labels=2
        )

    rows = [
        [kind, name, *(number(system["metrics"].get(f"{kind}_{metric}")) for metric in ("ece", "nll", "brier"))]
        for kind in dict.fromkeys(kind for system in systems.values() for kind in system["reliability"])
        if browser or kind not in ("operation", "target") or any(each["reliability"][kind] for each in systems.values())
        for name, system in systems.items()
    ]
    yield Table("Calibration", ["Question", "System", "ECE", "NLL", "Brier"], rows, "Lower is better.", labels=2)

    stopping = {
        "done_precision": "DONE precision",
        "done_recall": "DONE recall",
        "premature_done": "Premature DONE",
        "blocked_precision": "BLOCKED precision",
        "blocked_recall": "BLOCKED recall",
    }
    rows = by_system(lambda system: [percent(system["metrics"][metric]) for metric in stopping])
    if browser:
        yield Table(
            "Stopping, %", ["System", *stopping.values()], rows, "A dash means that there was nothing to measure."
        )


def thresholds(report: Report) -> dict[str, Table]:
    """For each system that gives probabilities, its accuracy against the share that it answers itself."""
    what = (
        "A browser step is answered locally if its operation's probability times its target's reaches the threshold"
        if _has_browser_steps(report)
        else "A record is answered locally if each answer's probability reaches the threshold, and right if all are"
    )
    found = {}
    for name, system in report["systems"].items():
        if not system["coverage"]:
            continue
        # Tenths up to a half, and then twentieths.
        points = {f"{each['threshold']:.2f}": each for each in system["coverage"][:10:2] + system["coverage"][10:]}
        note = f"{what}. The columns from Perfect fallback on are the share right of all, if that answers the rest."
        if chosen := system["at_min_confidence"]:
            points = {label: each for label, each in points.items() if each["threshold"] != chosen["threshold"]}
            points[f"{np.format_float_positional(chosen['threshold'], min_digits=2)} *"] = chosen
            note += " * is --min-confidence, by default the model's own."
        rows = [
            [
                label,
                str(point["steps"]),
                *(percent(point[key]) for key in ("coverage", "step_success", "with_right_fallback")),
                *map(percent, point["with_fallback"].values()),
            ]
            for label, point in sorted(points.items(), key=lambda pair: pair[1]["threshold"])
        ]
        others = (f"With {other}" for other in system["coverage"][0]["with_fallback"])
        headings = ["Threshold", "Local steps", "Local, %", "Right of local, %", "Perfect fallback, %"]
        found[name] = Table(
            f"Choosing a threshold for {name}", [*headings, *(f"{each}, %" for each in others)], rows, note
        )
    return found


def slices(report: Report) -> Iterator[Table]:
    systems, shown = report["systems"], _accuracies(report)
    for facet, title in FACETS.items():
        rows = [
            [
                value,
                name,
                str(system["slices"][facet][value]["steps"]),
                *(percent(system["slices"][facet][value][metric]) for metric in shown),
            ]
            for value in next(iter(systems.values()))["slices"][facet]
            for name, system in systems.items()
        ]
        if rows:
            yield Table(f"By {title}, %", [title.capitalize(), "System", "Steps", *shown.values()], rows, labels=2)


def print_report(report: Report) -> None:
    output = console()
    output.print(
        printable(f"{report['benchmark']['name']}: {describe_benchmark(report)}"), style="bold", soft_wrap=True
    )
    output.print(f"sha256 {report['benchmark']['sha256']}\n")
    for table in (*overview(report), *thresholds(report).values(), *slices(report)):
        print_table(table)


def print_table(table: Table) -> None:
    output = console()
    if not output.is_terminal:
        output.width = 160  # a file has no edge to wrap at
    output.print(printable(table.title), style="bold")
    if len(table.rows) > TERMINAL_ROWS:
        output.print(f"{len(table.rows)} rows: see --html or --json.\n", style="dim")
        return
    grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, heading in enumerate(table.headings):
        grid.add_column(heading, justify="left" if column < table.labels else "right", overflow="fold")
    for above, row in zip([[], *table.rows], table.rows, strict=False):
        grid.add_row("" if row[:1] == above[:1] else printable(row[0]), *map(printable, row[1:]))
    output.print(grid)
    output.print(f"{table.note}\n" if table.note else "", style="dim")
