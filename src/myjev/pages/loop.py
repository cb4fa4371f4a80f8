"""The agent's loop: read the page, ask, act, and stop where the agent would."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from playwright.sync_api import Page as Tab

from myjev.pages.acting import ENDINGS, KINDS, Action, chosen, perform
from myjev.pages.requests import Node, Page, build_request
from myjev.pages.scripts import Reader

MAX_ACTIONS, MAX_DECISIONS, MAX_IDLE = 60, 120, 3  # the agent's
LOOP_REPEATS = 3
Answer = Callable[[dict[str, Any]], dict[str, Any]]
Watch = Callable[[int, Action, str | None, dict[str, Any]], None]  # a decision's number, action, text and answers


class Task(Protocol):
    """A task that is open in a tab."""

    kind: str
    goal: str
    page: Page

    def text_for(self, node: Node) -> str | None:
        """What to type. The agent has another model for that, and stops if that model has nothing to say."""

    def follow(self, action: Action | None) -> None:
        """Lets the page respond to an action, or to None for a refused one, and reads it again."""

    def verdict(self, ending: str | None) -> bool | None:
        """Has it succeeded, given DONE or BLOCKED? Before either, None unless the task has ended by itself."""


class Suite(NamedTuple):
    """`open` starts the task of a seed, the same one each time."""

    open: Callable[[Tab, int, Reader], Task]
    default_runs: int


@dataclass
class Run:
    """`ending` is DONE, BLOCKED, "ended" by the task, "idle" after actions that changed nothing, "no text" to type, or
    "limit". `fault` says what a failure came from, where that is known.
    """

    suite: str
    seed: int
    kind: str
    success: bool = False
    ending: str = "limit"
    actions: int = 0
    looped: bool = False
    fault: str | None = None
    notes: list[str] = field(default_factory=list)
    trace: list[dict[str, Any]] = field(default_factory=list)


def play(tab: Tab, task: Task, answer: Answer, suite: str, seed: int, watch: Watch | None = None) -> Run:
    run, history, seen = Run(suite, seed, task.kind), list[Mapping[str, Any]](), Counter[str]()
    while len(run.trace) < MAX_DECISIONS and run.actions < MAX_ACTIONS:
        before = task.page
        request, keys = build_request(before, task.goal, history)
        answers = answer(request)
        action = chosen(answers, before, keys)
        text = task.text_for(action.node) if action.node and action.operation == "TYPE_TEXT" else None
        meta = {"id": f"{suite}-{seed}-{len(run.trace) + 1}", "suite": suite, "seed": seed, "typed": text}
        run.trace.append({"request": request, "answers": answers, "meta": meta})
        if watch:
            watch(len(run.trace), action, text, answers)
        if action.operation == "TYPE_TEXT" and text is None:
            run.ending = "no text"
            break
        if action.operation in ENDINGS:
            run.ending, run.success = action.operation, bool(task.verdict(action.operation))
            break

        situation = json.dumps(
            [request["state"]["page"], request["state"]["elements"], action.operation, action.key(keys)]
        )
        seen[situation] += action.operation != "WAIT"
        run.looped |= seen[situation] >= LOOP_REPEATS
        if not perform(tab, before, action, text):
            task.follow(None)
            continue
        task.follow(action)
        history.append(action.entry(text, before, task.page))
        run.actions += 1
        if (verdict := task.verdict(None)) is not None:
            run.ending, run.success = "ended", verdict
            break
        idle = [entry for entry in history[-MAX_IDLE:] if not entry["page_changed"] and entry["kind"] != KINDS["WAIT"]]
        if len(idle) == MAX_IDLE:
            run.ending, run.looped = "idle", True
            break
    return run
