"""Runs a user's own tasks, and finds out what each failure came from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from myjev.eval_suite.live.traces import OWN_SUITE, keep_trace
from myjev.eval_suite.tables import EMPTY
from myjev.pages.acting import Action
from myjev.pages.demonstrations import Demonstration, StepError
from myjev.pages.loop import Answer, Run, play
from myjev.pages.own_app import open_task
from myjev.pages.reader import open_browser
from myjev.pages.scripts import Reader
from myjev.pages.task_files import OwnTask, TaskFile
from myjev.terminal import counter, printable

LAST_LOOK_MS = 3000


def run_tasks(file: TaskFile, answer: Answer, reader: Reader, runs: int, traces: Path, show: bool) -> Iterator[Run]:
    with open_browser(offline=True, hosts=file.hosts, show=show) as browser, counter("tasks run") as advance:
        for task in file.tasks:
            diagnosis = None
            for seed in range(runs):
                with open_task(browser, task, file.hosts, reader) as opened:
                    run = play(opened.tab, opened, answer, OWN_SUITE, seed)
                    if run.ending != "DONE" and not opened.unmet():
                        opened.note("The check passed at the end, but the model did not say DONE.")
                run.notes = opened.notes
                if not run.success:
                    keep_trace(run, reader, traces)
                if not run.success and task.steps is not None:
                    diagnosis = diagnosis or _diagnose(browser, task, file.hosts, reader)
                    run.fault, run.notes = diagnosis[0], list(dict.fromkeys(run.notes + diagnosis[1]))
                run.trace = []
                advance(1)
                yield run


def _diagnose(browser: Browser, task: OwnTask, hosts: Sequence[str], reader: Reader) -> tuple[str, list[str]]:
    """The model is at fault only if the reader offers every step of a demonstration that works."""
    with open_task(browser, task, hosts, reader) as opened:
        try:
            played = Demonstration(opened).play()
        except StepError as error:
            return "demonstration", ["; ".join(map(str.strip, str(error).splitlines())).replace(":;", ":")]
    if not played.passed:
        return "demonstration", [f"The demonstration fails too. {opened.notes[-1]}"]
    if played.unlisted:
        return "reader", [f"The reader does not list {step.label!r}." for step in played.unlisted]
    return "model", []


def try_goal(file: TaskFile, answer: Answer, reader: Reader, traces: Path, show: bool) -> None:
    """Prints each step as it is taken. There is no check, so the trace is kept however the run ends."""
    with (
        open_browser(offline=True, hosts=file.hosts, show=show) as browser,
        open_task(browser, file.tasks[0], file.hosts, reader) as opened,
    ):
        print(printable(f"Goal: {opened.goal}"), flush=True)
        run = play(opened.tab, opened, answer, OWN_SUITE, 0, _print_step)
        if show:
            opened.tab.wait_for_timeout(LAST_LOOK_MS)
    print(f"Ended with {run.ending} after {run.actions} actions. Nothing checked the result.")
    for line in (*opened.notes, f"The trace is {keep_trace(run, reader, traces)}"):
        print(printable(line))


def _print_step(number: int, action: Action, text: str | None, answers: dict[str, Any]) -> None:
    asked = ["operation", action.question] if action.node else ["operation"]
    given = [answers[name].get("confidence") for name in asked]
    confidence = f"{min(given):.0%}" if all(isinstance(each, int | float) for each in given) else EMPTY
    words = f"{action.operation} {action.label if action.node else ''}" + ("" if text is None else f": {text!r}")
    print(printable(f"{number:>3} {confidence:>5}  {words}".rstrip()), flush=True)
