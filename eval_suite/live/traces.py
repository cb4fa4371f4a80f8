"""Keeps the traces of failures, and plays them again."""

import json
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from modeling_myjev.browser import read_step
from modeling_myjev.schema import parse_request
from myjev.data.files import Entry, InputError, read_entries
from myjev.data.outputs import write_atomically
from myjev.decisions import chosen_decision
from myjev.pages.loop import Run, Suite, Task, play
from myjev.pages.own_app import open_task
from myjev.pages.reader import VIEWPORT, open_browser
from myjev.pages.scripts import READERS, Reader
from myjev.pages.task_files import TaskFile
from myjev.terminal import printable

OWN_SUITE = "tasks"


def new_trace_folder(parent: Path) -> Path:
    """Each run has a folder of its own, so that none overwrites or is mistaken for another's."""
    parent.mkdir(parents=True, exist_ok=True)
    taken = [int(path.name) for path in parent.iterdir() if path.name.isdecimal()]
    folder = parent / str(max(taken, default=0) + 1)
    folder.mkdir(0o700)
    return folder


def keep_trace(run: Run, reader: Reader, folder: Path) -> Path:
    stem = f"{run.suite}-{run.seed}-{re.sub(r'[^A-Za-z0-9_-]+', '-', run.kind)[:80]}"
    while (path := folder / f"{stem}.jsonl").exists():  # two names can differ only in what was replaced
        stem += "_"
    for step in run.trace:
        step["meta"] |= {"kind": run.kind, "reader": reader}
    write_atomically(path, "".join(json.dumps(step) + "\n" for step in run.trace), private=True)
    return path


def _decision(entry: Entry, request: Any) -> str | None:
    """What an entry's answers would do on the page of a request, in words."""
    with entry.blamed():
        parsed, answers = parse_request(request), entry.value.get("answers")
        step = read_step(parsed)
    action = step and isinstance(answers, dict) and chosen_decision(parsed, step, answers)
    return action.words if action else None


def replay(trace: str, suites: Mapping[str, Suite], file: TaskFile | None, pictures: Path | None, show: bool) -> None:
    """Opens a trace's task again and gives the recorded answers, so no model is needed."""
    steps: list[Entry] = list(read_entries(trace))
    meta = steps[0].value.get("meta") if isinstance(steps[0].value, dict) else None
    if not (
        isinstance(meta, dict)
        and meta.get("suite") in [*suites, OWN_SUITE]
        and isinstance(meta.get("seed"), int)
        and meta.setdefault("reader", "agent") in list(READERS)
    ):
        raise InputError(f"{steps[0].place}: expected a trace from `myjev live`, with meta.suite and meta.seed.")
    is_own, remaining = meta["suite"] == OWN_SUITE, iter(steps)
    own = [task for task in file.tasks if task.name == meta.get("kind")] if file else []
    if is_own and not own:
        raise InputError(f"{trace} is of the task {meta.get('kind')!r}. Give its --tasks, or its --start and --goal.")

    def answer(request: dict[str, Any]) -> dict[str, Any]:
        if (entry := next(remaining, None)) is None:
            raise InputError(f"{trace} ends before its task does.")
        recorded = entry.value.get("request") if isinstance(entry.value, dict) else None
        # A real app shows clocks and fresh ids, so there it is enough that the answers still mean the same action.
        if not (
            recorded == request or (is_own and recorded and _decision(entry, recorded) == _decision(entry, request))
        ):
            raise InputError(
                f"{entry.place}: the page is not as recorded. Is the trace from another version or machine?"
            )
        if not (words := _decision(entry, request)):
            raise InputError(f"{entry.place}: its answers name no action that the page offers.")
        if pictures:
            tab.screenshot(path=pictures / f"{entry.index + 1:03}.png")
        print(printable(f"{entry.index + 1:>3}  {words}"))
        return entry.value["answers"]

    hosts = file.hosts if file and is_own else []
    with open_browser(offline=True, hosts=hosts, show=show) as browser, ExitStack() as stack:
        if pictures:
            pictures.mkdir(0o700, parents=True, exist_ok=True)
        task: Task
        if is_own:
            task = opened = stack.enter_context(open_task(browser, own[0], hosts, meta["reader"]))
            tab = opened.tab
        else:
            tab = browser.new_page(viewport=VIEWPORT)
            task = suites[meta["suite"]].open(tab, meta["seed"], meta["reader"])
        print(printable(f"Goal: {task.goal}"))
        run = play(tab, task, answer, meta["suite"], meta["seed"])
    outcome = "Ended" if is_own and not own[0].check else "Succeeded" if run.success else "Failed"
    print(f"{outcome}: {run.ending} after {run.actions} actions")
