"""From a page, a goal and a history to the agent's request."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

MAX_ACTIONS, MAX_TEXT, MAX_HISTORY = 250, 6000, 10
ROLES = (
    "button",
    "link",
    "checkbox",
    "radio",
    "switch",
    "tab",
    "menuitem",
    "menuitemradio",
    "option",
    "gridcell",
    "combobox",
    "textbox",
    "searchbox",
    "spinbutton",
)
FLAGS = ("checked", "selected", "expanded")  # in the order in which the prompt shows them
# The agent's own wording, which the published model was trained on.
DESCRIPTIONS = {
    "CLICK": "Click an element, button, menu option, autocomplete suggestion, or calendar day.",
    "TYPE_TEXT": "Enter or replace text in an editable field. A small LLM will supply the value from the goal.",
    "SELECT": "Select an observed dropdown value.",
    "SCROLL_DOWN": "Scroll down",
    "SCROLL_UP": "Scroll up",
    "WAIT": "Wait for the page to update",
    "DONE": "Every requirement is visibly satisfied.",
    "BLOCKED": "No supported operation can progress.",
}
Keys = dict[tuple[str, str, int], str]  # (operation, node id, place among a select's options) to the option's key


@dataclass
class Node:
    """Something to act on. `options` are the (label, value) pairs that a native select could change to."""

    id: str
    role: str
    label: str
    value: str = ""
    flags: dict[str, str] = field(default_factory=dict)
    editable: bool = False
    options: list[tuple[str, str]] | None = None

    def actions(self) -> Iterator[tuple[str, int, str]]:
        """Operation, place and label."""
        if self.options is not None:
            yield from (("SELECT", place, f"{self.label} → {label}") for place, (label, _) in enumerate(self.options))
        elif self.editable:
            yield from (("TYPE_TEXT", 0, self.label), ("CLICK", 0, f"Open {self.label}"))
        else:
            yield "CLICK", 0, self.label


@dataclass
class Page:
    url: str
    title: str
    text: str
    nodes: list[Node]
    can_scroll_down: bool = False
    can_scroll_up: bool = False


def build_request(page: Page, goal: str, history: Sequence[Mapping[str, Any]] = ()) -> tuple[dict[str, Any], Keys]:
    """The agent's request without its constant `rules` prose, and the key under which each action is offered."""
    elements: dict[str, dict[str, Any]] = {}
    targets: dict[str, dict[str, Any]] = {}
    keys: Keys = {}
    actions = ((owner, *action) for owner in page.nodes for action in owner.actions())
    for node, operation, place, label in islice(actions, MAX_ACTIONS):
        listed = {"index": str(len(elements) + 1), "label": label.partition(" → ")[0], "operations": []}
        element = elements.setdefault(node.id, {"role": node.role, "value": node.value, **node.flags, **listed})
        if operation not in element["operations"]:
            element["operations"].append(operation)
        key = keys[operation, node.id, place] = f"{element['index']}:{place + 1}" if node.options else element["index"]
        if node.options:
            element.setdefault("options", []).append({"index": key, "label": label, "value": node.options[place][1]})
        option = {"element": f"[{key}] {label}", "current_value": node.value, "role": node.role}
        targets.setdefault(operation, {})[key] = option | {
            name: node.flags[name] for name in FLAGS if name in node.flags
        }

    def question(criteria: dict[str, Any], **instructions: str) -> dict[str, Any]:
        return {"type": "choice", "criteria": criteria, "instructions": {"goal": goal, **instructions}}

    scrolls = ["SCROLL_DOWN"] * page.can_scroll_down + ["SCROLL_UP"] * page.can_scroll_up
    questions = {
        "operation": question({name: DESCRIPTIONS[name] for name in (*targets, *scrolls, "WAIT", "DONE", "BLOCKED")})
    }
    questions |= {f"{name.lower()}_target": question(options, operation=name) for name, options in targets.items()}
    state = {
        "page": {"url": page.url, "title": page.title, "text": page.text[:MAX_TEXT]},
        "elements": list(elements.values()),
        "recent_actions": [
            {name: action.get(name) for name in ("action", "kind", "text", "page_changed")}
            for action in history[-MAX_HISTORY:]
        ],
    }
    return {"model": "jev-latest", "state": state, "questions": questions}, keys
