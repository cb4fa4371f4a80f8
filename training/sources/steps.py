"""What every converter ends in: a page, a goal, a history and what was done, as a record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from myjev.pages.requests import Node, Page, build_request

Row = dict[str, Any]


class Drop(Exception):
    """This step makes no record. The message is the reason, under which drops are counted."""


@dataclass
class Act:
    """An operation, the ids of the nodes that it rightly lands on, and the text typed or the option chosen."""

    operation: str
    nodes: Sequence[str] = ()
    value: str = ""
    meta: Row = field(default_factory=dict)


def past(kind: str, label: str, text: str | None = None) -> Row:
    # page_changed stays null: only some sources know it, so it would tell the model which one it is reading.
    return {"action": label, "kind": kind, "text": text, "page_changed": None}


def scrolled(down: bool) -> Row:
    return past("scroll", "Scroll down" if down else "Scroll up")


def scroll_by(down: float) -> Act:
    if not down:
        raise Drop("the agent cannot scroll sideways")
    return Act("SCROLL_DOWN" if down > 0 else "SCROLL_UP")


def make_record(page: Page, goal: str, history: Sequence[Row], act: Act, meta: Row) -> Row:
    if not goal.strip():
        raise Drop("no goal")
    if not page.nodes and not page.text:
        raise Drop("blank page")
    request, keys = build_request(page, goal.strip(), history)
    gold: Row = {"operation": act.operation}
    meta = meta | act.meta
    if act.operation in ("CLICK", "TYPE_TEXT", "SELECT"):
        nodes = [node for node in page.nodes if node.id in act.nodes]
        if not nodes:
            raise Drop("the target is not an element that the agent lists")
        wanted = [(act.operation, node.id, place) for node in nodes for place in _places(node, act)]
        targets = [keys[each] for each in wanted if each in keys]
        if not targets:
            raise Drop(f"the agent offers no such {act.operation} on the target")
        gold[f"{act.operation.lower()}_target"] = targets
        if act.operation == "TYPE_TEXT":
            meta |= {"typed": act.value, "target_label": nodes[0].label}
    elif act.operation not in request["questions"]["operation"]["criteria"]:
        raise Drop(f"the page does not offer {act.operation}")
    return {"request": request, "gold": gold, "meta": meta}


def _places(node: Node, act: Act) -> Iterable[int]:
    """Which options of a select the act names: by text or else by value, spacing, case and punctuation aside."""
    if act.operation != "SELECT":
        return [0]
    for spelling in (str.strip, _letters):
        for side in (0, 1):
            if found := [
                at
                for at, option in enumerate(node.options or ())
                if spelling(option[side]) == spelling(act.value) != ""
            ]:
                return found
    return []


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.casefold())
