"""From a page and its right actions to a record."""

from collections.abc import Sequence
from typing import Any

from myjev.pages.acting import Action
from myjev.pages.requests import Page, build_request

Record = dict[str, Any]


def as_record(
    page: Page, goal: str, history: Sequence[Any], right: list[Action], meta: dict[str, Any]
) -> Record | None:
    """The first right action's operation is the gold one. None if the agent would be offered no right action."""
    request, keys = build_request(page, goal, history)
    targets: dict[str, list[str]] = {}
    for action in right:
        if (key := action.key(keys)) or (
            not action.node and action.operation in request["questions"]["operation"]["criteria"]
        ):
            targets.setdefault(action.operation, []).extend([key] if key else [])
    if not targets:
        return None
    operation, *others = targets
    gold = {"operation": operation} | {Action(name).question: found for name, found in targets.items() if found}
    also_ok = [{"operation": name, "target": targets[name] or None} for name in others]
    return {"request": request, "gold": gold, "meta": meta | {"also_ok": also_ok}}
