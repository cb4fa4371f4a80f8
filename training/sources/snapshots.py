"""A page as BrowserGym stores it: Chromium's accessibility tree and DOM snapshot, and a box for each element."""

from collections.abc import Iterator
from dataclasses import dataclass

from myjev.pages.requests import ROLES
from myjev.training.sources.steps import Row
from myjev.training.sources.trees import AccessibilityTree, Line

Viewport = tuple[float, float]  # width and height


@dataclass
class Element:
    tag: str
    type: str
    parent: str | None

    @property
    def submits(self) -> bool:
        return self.type in {"button": ("", "submit"), "input": ("submit", "image")}.get(self.tag, ())


class Snapshot:
    """`tree` shows only what was in view. Elements are named by BrowserGym's ids."""

    def __init__(self, tree: Row, dom: Row, boxes: Row, viewport: Viewport | None) -> None:
        self.boxes, self.viewport = boxes, viewport
        self.elements = dict(_elements(dom))
        self.tree = AccessibilityTree(list(self._lines(tree["nodes"])))

    @property
    def is_scrolled(self) -> bool:
        return any(each["bbox"] and each["bbox"][1] < 0 for each in self.boxes.values())

    def is_password(self, bid: str | None) -> bool:
        return bid in self.elements and self.elements[bid].type == "password"

    def lineage(self, bid: str | None) -> list[str]:
        """An element and its ancestors. From the DOM, since the tree leaves out such things as a button's icon."""
        found: list[str] = []
        while bid in self.elements and bid not in found:
            found.append(bid)
            bid = self.elements[bid].parent
        return found

    def in_view(self, bid: str, is_control: bool) -> bool:
        """A control counts by its centre, as the agent has it, and a holder of text by any part."""
        known = self.boxes.get(bid, {})
        # An element that had no recorded box has no visibility, and a box from a rendering without CSS.
        if not (known.get("visibility") and known.get("bbox")) or min(known["bbox"][2:]) <= 0:
            return False
        if self.viewport is None:  # visibility alone is too generous: it compares CSS pixels with a screenshot's
            return True
        x, y, width, height = known["bbox"]
        left, top = (x + width / 2, y + height / 2) if is_control else (max(x, 0), max(y, 0))
        return 0 <= left < self.viewport[0] and 0 <= top < self.viewport[1]

    def _lines(self, nodes: list[Row]) -> Iterator[Line]:
        """In the page's order, which is not that of the list."""
        unread = {node["nodeId"]: node for node in reversed(nodes)}
        waiting: list[tuple[str, Line | None]] = [(node["nodeId"], None) for node in nodes[:1]]
        while waiting:
            key, parent = waiting.pop()
            node = unread.pop(key, None)
            if node is None or self.is_password(bid := node.get("browsergym_id")):
                continue
            if not node.get("ignored"):
                line = self._line(node, parent)
                if parent:
                    parent.children.append(line)
                yield (parent := line)
            if bid not in self.elements or self.elements[bid].tag not in ("input", "textarea"):  # a value is not text
                waiting += [(child, parent) for child in reversed(node.get("childIds", ()))]

    def _line(self, node: Row, parent: Line | None) -> Line:
        role, name, value = (str(node.get(part, {}).get("value", "")) for part in ("role", "name", "value"))
        properties = {each["name"]: str(each["value"].get("value", "")) for each in node.get("properties", ())}
        if (bid := node.get("browsergym_id")) and not self.in_view(bid, role in ROLES):
            properties["hidden"] = "true"
        return Line(bid, role, name, properties | {"value": value}, parent)


def _elements(dom: Row) -> Iterator[tuple[str, Element]]:
    strings = [*dom["strings"], ""]  # an empty string has the index -1
    for document in dom["documents"]:
        nodes = document["nodes"]
        nearest: dict[int, str | None] = {}  # each node's id, or else its nearest ancestor's
        for place, (parent, tag, listed) in enumerate(
            zip(nodes["parentIndex"], nodes["nodeName"], nodes["attributes"], strict=True)
        ):
            attributes = {strings[name]: strings[value] for name, value in zip(listed[::2], listed[1::2], strict=True)}
            nearest[place] = attributes.get("bid", nearest.get(parent))
            if bid := attributes.get("bid"):
                yield bid, Element(strings[tag].lower(), attributes.get("type", "").lower(), nearest.get(parent))
