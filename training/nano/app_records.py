"""Multiplies played demonstrations with no browser: other wordings, detours, and other routes' pages."""

import copy
from collections.abc import Iterator
from random import Random
from typing import Any

from myjev.pages.records import Record
from myjev.pages.requests import MAX_HISTORY
from myjev.training.nano.apps import Route

WORDINGS, STRAYS, DETOUR_SHARE = 2, 5, 0.25
LEAVING = ("cancel", "close", "×", "✕", "discard")
DIALOG_ELEMENTS = 25
Played = tuple[Route, list[Record]]


def multiplied(played: list[Played], rng: Random) -> Iterator[Record]:
    """`played` is one app's routes, as one reader saw them."""
    played = [(route, _to_its_end(route, records)) for route, records in played]
    for number, (route, records) in enumerate(played):
        goals = [route.goals[(route.variant * WORDINGS + each) % len(route.goals)] for each in range(WORDINGS)]
        goals = list(dict.fromkeys([*goals, rng.choice(route.goals)]))
        meta = {"source": "myjev-demonstrations", "website": route.app, "task": f"{route.app}-{number}"}
        for goal in goals:
            detour = _history(rng.choice(played)[1][:2][-1]) * (rng.random() < DETOUR_SHARE)
            for record in records:
                yield _with(record, goal, meta, [*detour, *_history(record)] if _history(record) else [])
        if route.visible and records[-1]["gold"]["operation"] == "DONE":
            yield _with(records[-1], goals[0], meta, [])
        others = [each for each in played if each[0].steps != route.steps and each[1][1:] and not each[0].setup]
        if route.setup or not (others and route.steps):
            continue
        likeness = [1 + 8 * len(set(route.steps) & set(other.steps)) + 8 * _alike(route, other) for other, _ in others]
        for _, strayed in rng.choices(others, likeness, k=STRAYS):
            record = rng.choice([strayed[-1], rng.choice(strayed[1:])])
            if gold := _way_back(records, record):
                yield _with(record, rng.choice(goals), meta, _history(record)) | {"gold": gold}


def _alike(route: Route, other: Route) -> bool:
    return [step.partition(" @ ")[0] for step in route.steps] == [step.partition(" @ ")[0] for step in other.steps]


def _to_its_end(route: Route, records: list[Record]) -> list[Record]:
    """An agent stops at the first control that its reader does not list."""
    end = next((at for at, each in enumerate(records) if each["gold"]["operation"] == "BLOCKED"), len(records) - 1)
    last = records[end] | ({"gold": {"operation": "BLOCKED"}} if route.blocked else {})
    return [*records[:end], last]


def _history(record: Record) -> list[Any]:
    return record["request"]["state"]["recent_actions"]


def _with(record: Record, goal: str, meta: dict[str, Any], history: list[Any]) -> Record:
    request = record["request"]
    questions = {
        name: each | {"instructions": each["instructions"] | {"goal": goal}}
        for name, each in request["questions"].items()
    }
    state = request["state"] | {"recent_actions": history[-MAX_HISTORY:]}
    return {"request": {"state": state, "questions": questions}, "gold": copy.copy(record["gold"]), "meta": meta}


def _labels(record: Record, question: str) -> dict[str, str]:
    options = record["request"]["questions"].get(question, {}).get("criteria", {})
    return {each["element"].partition("] ")[2]: key for key, each in options.items()}


def _way_back(own: list[Record], strayed: Record) -> dict[str, Any] | None:
    """The gold for a route's goal on a page of another route: its first step not yet taken, or else an earlier one."""
    steps = [
        (record["gold"]["operation"], question, label, record["meta"].get("typed"))
        for record in own
        for question, keys in record["gold"].items()
        for label, key in (_labels(record, question).items() if question != "operation" else ())
        if key in keys
    ]
    taken = [(each["action"], each["text"]) for each in _history(strayed) if each["kind"] != "scroll"]
    shared = next((at for at, step in enumerate(steps) if step[2:] not in taken[at : at + 1]), len(steps))
    if own[-1]["gold"]["operation"] == "BLOCKED":
        return {"operation": "BLOCKED"} if taken[1:] else None
    if shared == len(steps) or len(taken) >= MAX_HISTORY:
        return None
    for operation, question, label, _ in steps[shared::-1]:
        if key := _labels(strayed, question).get(label):
            return {"operation": operation, question: [key]}
    clicks = _labels(strayed, "click_target")
    leaving = [key for label, key in clicks.items() if label.lower().partition(" (")[0] in LEAVING]
    if leaving and len(clicks) <= DIALOG_ELEMENTS:
        return {"operation": "CLICK", "click_target": leaving}
    return {"operation": "CLICK"} if clicks else None  # not done, though the way on is unknown
