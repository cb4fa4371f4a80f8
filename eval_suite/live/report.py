"""The report on a set of runs, as data and as tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from scipy.stats import binomtest

from myjev.eval_suite.jev_metrics.summary import mean
from myjev.eval_suite.live.traces import OWN_SUITE
from myjev.eval_suite.tables import Table, number, percent, print_table
from myjev.pages.loop import Run
from myjev.terminal import printable


def _summary(runs: Sequence[Run]) -> dict[str, Any]:
    successes = [run for run in runs if run.success]
    false_done = mean(run.ending == "DONE" and not run.success for run in runs)
    return {
        "runs": len(runs),
        "success": len(successes) / len(runs),
        "success_interval": list(binomtest(len(successes), len(runs)).proportion_ci(method="wilson")),
        "actions_to_success": mean(run.actions for run in successes),
        "false_done": false_done,
        "premature_done": false_done,  # its name up to 0.2.1
        "loops": mean(run.looped for run in runs),
        "faults": dict(Counter(run.fault for run in runs if run.fault)),
    }


def report(runs: Sequence[Run], system: str, reader: str, traces: Path) -> dict[str, Any]:
    suites = {}
    for name in dict.fromkeys(run.suite for run in runs):
        own = [run for run in runs if run.suite == name]
        in_order = list(dict.fromkeys(run.kind for run in own))
        kinds = {}
        for kind in in_order if name == OWN_SUITE else sorted(in_order):
            same = [run for run in own if run.kind == kind]
            kinds[kind] = _summary(same) | {"notes": list(dict.fromkeys(note for run in same for note in run.notes))}
        failures = [
            {"seed": run.seed, "kind": run.kind, "ending": run.ending, "fault": run.fault}
            for run in own
            if not run.success
        ]
        suites[name] = _summary(own) | {"kinds": kinds, "failures": failures}
    return {"system": system, "reader": reader, "traces": str(traces), "suites": suites}


def _suite_table(title: str, suite: Mapping[str, Any]) -> Table:
    rows = [
        [
            name,
            str(summary["runs"]),
            percent(summary["success"]),
            " to ".join(map(percent, summary["success_interval"])),
            number(summary["actions_to_success"], 1),
            percent(summary["false_done"]),
            percent(summary["loops"]),
        ]
        for name, summary in [("all", suite), *suite["kinds"].items()]
    ]
    return Table(title, ["Task", "Runs", "Success", "95% interval", "Actions", "False DONE", "Loops"], rows)


def _print_own_tasks(title: str, suite: Mapping[str, Any]) -> None:
    rows = []
    for name, summary in suite["kinds"].items():
        endings = [failure["ending"] for failure in suite["failures"] if failure["kind"] == name]
        failed_with = ", ".join(dict.fromkeys("false DONE" if ending == "DONE" else ending for ending in endings))
        passed = f"{summary['runs'] - len(endings)} of {summary['runs']}"
        rows.append([name, passed, failed_with, ", ".join(summary["faults"])])
    print_table(Table(title, ["Task", "Passed", "Failed with", "At fault"], rows, labels=4))
    tasks_with: dict[str, list[str]] = {}
    for name, summary in suite["kinds"].items():
        for note in summary["notes"]:
            tasks_with.setdefault(note, []).append(name)
    for note, names in tasks_with.items():
        print(printable(f"{'Every task' if len(names) == len(rows) > 1 else ', '.join(names)}: {note}"))
    print_table(_suite_table("In all", {**suite, "kinds": {}}))
    if suite["faults"]:
        print("At fault: " + ", ".join(f"the {fault} in {count}" for fault, count in suite["faults"].items()) + ".")


def print_report(found: Mapping[str, Any]) -> None:
    for name, suite in found["suites"].items():
        title = f"{name}: {found['system']}, {found['reader']} reader"
        _print_own_tasks(title, suite) if name == OWN_SUITE else print_table(_suite_table(title, suite))
    print("Shares are percent of runs; actions are the mean of successful runs. Text to type came from the task.")
    if any(suite["failures"] for suite in found["suites"].values()):
        flags = " --tasks FILE" * (OWN_SUITE in found["suites"])
        print(printable(f"Each failure's trace is in {found['traces']}. Watch one: myjev live{flags} --replay TRACE"))
