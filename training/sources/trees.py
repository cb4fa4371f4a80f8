"""Accessibility trees as the agent's pages, and the one parser of their text form."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from myjev.pages.requests import FLAGS, ROLES, Node, Page
from myjev.training.sources.steps import Act, Drop

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_LINE = re.compile(rf"(\t*)(?:\[(\w+)\] )?([\w-]+)(?: ({_QUOTED}))?((?:[, ].*)?)")
_PROPERTY = re.compile(rf"(\w+)(?:(?:=|: )({_QUOTED}|[^\s,]*))?")
FIELDS = ("textbox", "searchbox", "spinbutton")
ANCESTORS_TRIED = 3


@dataclass
class Line:
    id: str | None
    role: str
    name: str
    properties: dict[str, str]
    parent: "Line | None"
    children: list["Line"] = field(default_factory=list)

    def has(self, name: str) -> bool:
        return self.properties.get(name, "false").lower() != "false"

    def descendants(self) -> Iterator["Line"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def _unquote(text: str) -> str:
    if text[:1] not in ("'", '"'):
        return text
    try:
        with warnings.catch_warnings(action="ignore"):  # about unknown escapes
            return str(ast.literal_eval(text))
    except (ValueError, SyntaxError):
        return text[1:-1]


def _parse(text: str) -> list[Line]:
    lines: list[Line] = []
    stack: list[tuple[int, Line]] = []
    for raw in text.splitlines() if "\r" in text else text.split("\n"):
        match = _LINE.fullmatch(raw.rstrip())
        if not match or (not match[4] and match[5][:2] in (" '", ' "')):  # not a node, or cut inside its name
            continue
        depth = len(match[1])
        while stack and stack[-1][0] >= depth:
            stack.pop()
        properties = {name: _unquote(value) if value else "true" for name, value in _PROPERTY.findall(match[5])}
        line = Line(match[2], match[3], _unquote(match[4] or ""), properties, stack[-1][1] if stack else None)
        if line.parent:
            line.parent.children.append(line)
        stack.append((depth, line))
        lines.append(line)
    return lines


class AccessibilityTree:
    def __init__(self, tree: str | list[Line]) -> None:
        self.lines = _parse(tree) if isinstance(tree, str) else tree
        self.by_id = {line.id: line for line in self.lines if line.id}
        self.root = next((line for line in self.lines if line.role == "RootWebArea"), None)
        self.url = self.root.properties.get("url", "") if self.root else ""
        self._marks_visible = any(line.has("visible") for line in self.lines)
        self._selects: dict[int, Line] = {}  # the native select of each option
        self.nodes: dict[str, Node] = {}
        for line in self.lines:
            if line.id and id(line) not in self._selects and (node := self._node(line)):
                self.nodes[line.id] = node

    def page(self, url: str, scrolled_down: bool) -> Page:
        """A tree does not say how long its page is. Offering a scroll only where it is right would give it away."""
        text = "\n".join(
            line.name.strip()
            for line in self.lines
            if line.role == "StaticText" and line.name.strip() and self._shown(line)
        )
        return Page(url, self.root.name if self.root else "", text, list(self.nodes.values()), True, scrolled_down)

    def _shown(self, line: Line) -> bool:
        while not line.id and line.parent:  # text has no flags of its own
            line = line.parent
        return not line.has("hidden") and (line.has("visible") or not self._marks_visible or not line.id)

    def _node(self, line: Line) -> Node | None:
        role = "button" if line.role == "DisclosureTriangle" else line.role
        if role not in ROLES:
            return None
        options = (
            [each for each in line.descendants() if each.role in ("option", "menuitem")] if role == "combobox" else []
        )
        native = bool(options) and all("selected" in option.properties for option in options)
        if native:
            self._selects |= dict.fromkeys(map(id, options), line)
        if not self._shown(line) or line.has("disabled"):
            return None
        if role == "gridcell" and any(each.role == "button" for each in line.descendants()):
            return None
        flags: dict[str, str] = {name: line.properties[name].lower() for name in FLAGS if name in line.properties}
        node = Node(str(line.id), role, line.name.strip() or role, line.properties.get("value", ""), flags)
        if native:
            node.flags.pop("expanded", None)  # the browser reports it, but no attribute of the page does
            node.options = [
                (each.name, each.name) for each in options if not (each.has("selected") or each.has("disabled"))
            ]
            node.value = ", ".join(each.name for each in options if each.has("selected")) or node.value
        else:
            node.editable = (role in FIELDS or role == "combobox") and not line.has("readonly")
        return node

    def act(self, operation: str, target: str, value: str = "") -> Act:
        """What an action on an id is for the agent."""
        line = self.by_id.get(target)
        if line is None:
            raise Drop("the target is not in the tree")
        if select := self._selects.get(id(line)):
            return Act("SELECT", [str(select.id)], line.name, {"gold_match": "option"})
        for climbed in range(ANCESTORS_TRIED + 1 if operation == "CLICK" else 1):
            if line and (node := self.nodes.get(line.id or "")):
                chooses = operation == "TYPE_TEXT" and node.options is not None
                return Act(
                    "SELECT" if chooses else operation,
                    [node.id],
                    value,
                    {"gold_match": "ancestor" if climbed else "exact"},
                )
            line = line.parent if line else None
        raise Drop("the target is not an element that the agent lists")
