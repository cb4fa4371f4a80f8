"""Runs the suites, reports on them, and keeps and replays the traces of failures."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from scipy.stats import binomtest

from modeling_myjev.browser import read_step
from modeling_myjev.schema import parse_request
from myjev.data.files import Entry, InputError, read_entries
from myjev.data.outputs import write_atomically
from myjev.decisions import chosen_decision
from myjev.eval_suite.jev_metrics.summary import mean
from myjev.eval_suite.live.loop import Answer, Run, Suite, play
from myjev.eval_suite.tables import Table, percent, print_table
from myjev.pages.reader import VIEWPORT, open_browser
from myjev.terminal import counter, printable


def run_suites(
    suites: Mapping[str, Suite], answer: Answer, runs: int | None, first_seed: int, traces: Path
) -> Iterator[Run]:
    with open_browser(offline=True) as browser, counter("tasks run") as advance:
        for name, suite in suites.items():
            tab = browser.new_page(viewport=VIEWPORT)
            for seed in range(first_seed, first_seed + (runs or suite.default_runs)):
                run = play(tab, suite.open(tab, seed), answer, name, seed)
                if not run.success:
                    traces.mkdir(parents=True, exist_ok=True)
                    lines = "".join(json.dumps(step) + "\n" for step in run.trace)
                    write_atomically(traces / f"{name}-{seed}-{run.kind}.jsonl", lines, private=True)
                run.trace = []
                advance(1)
                yield run


def new_trace_folder(parent: Path) -> Path:
    """Each run has a folder of its own, so that none overwrites or is mistaken for another's."""
    parent.mkdir(parents=True, exist_ok=True)
    taken = [int(path.name) for path in parent.iterdir() if path.name.isdecimal()]
    folder = parent / str(max(taken, default=0) + 1)
    folder.mkdir(0o700)
    return folder


def _summary(runs: Sequence[Run]) -> dict[str, Any]:
    successes = [run for run in runs if run.success]
    return {
        "runs": len(runs),
        "success": len(successes) / len(runs),
        "success_interval": list(binomtest(len(successes), len(runs)).proportion_ci(method="wilson")),
        "actions_to_success": mean(run.actions for run in successes),
        "premature_done": mean(run.ending == "DONE" and not run.success for run in runs),
        "loops": mean(run.looped for run in runs),
    }


def report(runs: Sequence[Run], system: str, traces: Path) -> dict[str, Any]:
    suites = {}
    for name in dict.fromkeys(run.suite for run in runs):
        own = [run for run in runs if run.suite == name]
        kinds = {kind: _summary([run for run in own if run.kind == kind]) for kind in sorted({run.kind for run in own})}
        failures = [{"seed": run.seed, "kind": run.kind, "ending": run.ending} for run in own if not run.success]
        suites[name] = _summary(own) | {"kinds": kinds, "failures": failures}
    return {"system": system, "traces": str(traces), "suites": suites}


def print_report(found: Mapping[str, Any]) -> None:
    def row(name: str, summary: Mapping[str, Any]) -> list[str]:
        interval, actions = " to ".join(map(percent, summary["success_interval"])), summary["actions_to_success"]
        shares = (percent(summary[key]) for key in ("premature_done", "loops"))
        return [
            name,
            str(summary["runs"]),
            percent(summary["success"]),
            interval,
            "–" if actions is None else f"{actions:.1f}",
            *shares,
        ]

    for name, suite in found["suites"].items():
        rows = [row("all", suite), *(row(kind, summary) for kind, summary in suite["kinds"].items())]
        headings = ["Task", "Runs", "Success", "95% interval", "Actions", "Early DONE", "Loops"]
        print_table(Table(f"{name}: {found['system']}", headings, rows))
    print("Shares are percent of runs; actions are the mean of successful runs. Text to type came from the task.")
    print(printable(f"Each failure's trace is in {found['traces']}. Watch one with: myjev live --replay FILE"))


def replay(file: str, suites: Mapping[str, Suite], pictures: Path | None) -> None:
    """Opens a trace's task again and gives the recorded answers, so no model is needed."""
    steps: list[Entry] = list(read_entries(file))
    meta = steps[0].value.get("meta") if isinstance(steps[0].value, dict) else None
    if not (isinstance(meta, dict) and meta.get("suite") in list(suites) and isinstance(meta.get("seed"), int)):
        raise InputError(f"{steps[0].place}: expected a trace from `myjev live`, with meta.suite and meta.seed.")
    remaining = iter(steps)

    def answer(request: dict[str, Any]) -> dict[str, Any]:
        if (entry := next(remaining, None)) is None:
            raise InputError(f"{file} ends before its task does.")
        if not isinstance(entry.value, dict) or entry.value.get("request") != request:
            raise InputError(
                f"{entry.place}: the page is not as recorded. Is the trace from another version or machine?"
            )
        parsed, answers = parse_request(request), entry.value.get("answers")
        step = read_step(parsed)
        if not (step and isinstance(answers, dict) and (action := chosen_decision(parsed, step, answers))):
            raise InputError(f"{entry.place}: its answers name no action that the page offers.")
        if pictures:
            tab.screenshot(path=pictures / f"{entry.index + 1:03}.png")
        print(printable(f"{entry.index + 1:>3}  {action.words}"))
        return answers

    with open_browser(offline=True) as browser:
        tab = browser.new_page(viewport=VIEWPORT)
        task = suites[meta["suite"]].open(tab, meta["seed"])
        print(printable(f"Goal: {task.goal}"))
        run = play(tab, task, answer, meta["suite"], meta["seed"])
    print(f"{'Succeeded' if run.success else 'Failed'}: {run.ending} after {run.actions} actions")
