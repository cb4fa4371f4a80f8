"""AutoDroid's steps in phone apps, as the agent would ask about them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from myjev.pages.acting import Action
from myjev.pages.records import Record, as_record
from myjev.pages.requests import Node, Page

ROLES = {"button": "button", "input": "textbox", "checkbox": "checkbox"}
_ELEMENT = re.compile(r"<(\w+) id=(\d+)(.*?)>(.*?)</\1>", re.DOTALL)


def _page(app: str, state: str) -> Page:
    nodes, lines = [], list[str]()
    for tag, number, attributes, inner in _ELEMENT.findall(state):
        lines += filter(None, inner.split("<br>"))
        name = inner.replace("<br>", " ") or "".join(re.findall(r"text='(.*)'", attributes))
        flags = {"checked": str("checked=True" in attributes).lower()} if tag == "checkbox" else {}
        if tag in ROLES:
            nodes.append(Node(number, ROLES[tag], name or ROLES[tag], "", flags, tag == "input"))
    return Page("", app, "\n".join(lines), nodes)


def records(repository: Path) -> Iterator[Record]:
    for app, tasks in json.loads((repository / "memory" / "profile_no_answer.json").read_bytes()).items():
        for name, task in tasks.items():
            history, meta = list[Any](), {"source": "autodroid", "website": app, "task": name}
            for step in task["profile"]:
                page, (target, text) = _page(app, step["state"]), step["label"]
                node = next((each for each in page.nodes if each.id == str(target)), None)
                if node is None and target != -1:
                    break
                typed = text if node and node.editable and text != "null" else None
                action = Action("DONE" if node is None else "TYPE_TEXT" if typed else "CLICK", node)
                yield from filter(None, [as_record(page, task["task"], history, [action], meta)])
                if node:
                    history.append(action.entry(typed, page, page) | {"page_changed": True})
