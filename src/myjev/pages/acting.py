"""The agent's actions: from answers to an action, and from an action to the mouse, the keyboard and the history."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from playwright.sync_api import Page as Tab

from myjev.pages.reader import LISTED
from myjev.pages.requests import DESCRIPTIONS, Keys, Node, Page
from myjev.pages.scripts import SCROLL_STEP, WHEEL

SCROLL = {"SCROLL_DOWN": SCROLL_STEP, "SCROLL_UP": -SCROLL_STEP}
KINDS = {"CLICK": "click", "TYPE_TEXT": "fill", "SELECT": "select", "WAIT": "wait"} | dict.fromkeys(SCROLL, "scroll")
ENDINGS = ("DONE", "BLOCKED")

# Null if the element is gone or something covers its middle, which the agent refuses.
_AIM = f"""(place) => {{
  const element = {LISTED}[place];
  if (!element?.isConnected || element.matches(":disabled")) return null;
  const box = element.getBoundingClientRect(), point = [box.left + box.width / 2, box.top + box.height / 2];
  return box.width && element.contains(document.elementFromPoint(...point)) ? point : null;
}}"""
# The wheel returns before anything has moved.
_SCROLL_END = """() => new Promise((resolve) => {
  let still = 0, frames = 0;
  const moved = () => (still = 0), done = () => resolve(removeEventListener("scroll", moved, true));
  const tick = () => (++still > 3 || ++frames > 60 ? done() : requestAnimationFrame(tick));
  addEventListener("scroll", moved, true);
  tick();
})"""
_SELECT = f"""([place, option]) => {{
  const select = {LISTED}[place];
  const others = Array.from(select.options).filter((each) => !each.selected && !each.matches(":disabled"));
  select.selectedIndex = others[option].index;
  for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {{ bubbles: true }}));
}}"""


class Action(NamedTuple):
    """`place` is the option's place among those that a select could change to."""

    operation: str
    node: Node | None = None
    place: int = 0

    @property
    def question(self) -> str:
        return f"{self.operation.lower()}_target"

    @property
    def label(self) -> str:
        if self.node is None:
            return DESCRIPTIONS[self.operation]
        return next(label for *which, label in self.node.actions() if which == [self.operation, self.place])

    def key(self, keys: Keys) -> str | None:
        """Its option in the target question. None if it has no target, or is past the agent's limit."""
        return keys.get((self.operation, self.node.id, self.place)) if self.node else None

    def entry(self, text: str | None, before: Page, after: Page) -> dict[str, Any]:
        """Its line in `recent_actions`."""
        return {
            "action": self.label,
            "kind": KINDS[self.operation],
            "text": text,
            "page_changed": _look(before) != _look(after),
        }


def _look(page: Page) -> Page:
    return replace(page, title="", nodes=[replace(node, id="") for node in page.nodes])


def offered_actions(page: Page, keys: Keys) -> Iterator[Action]:
    """Those that have a target."""
    nodes = {node.id: node for node in page.nodes}
    return (Action(operation, nodes[id], place) for operation, id, place in keys)


def chosen(answers: dict[str, Any], page: Page, keys: Keys) -> Action:
    operation = answers["operation"]["choice"]
    targeted = [action for action in offered_actions(page, keys) if action.operation == operation]
    if not targeted:
        return Action(operation)
    return {action.key(keys): action for action in targeted}[answers[targeted[0].question]["choice"]]


def aim(tab: Tab, page: Page, node: Node) -> list[float] | None:
    """Where the agent would click a node of the page that was read last. None if it would refuse."""
    return tab.evaluate(_AIM, page.nodes.index(node))


def perform(tab: Tab, page: Page, action: Action, text: str | None) -> bool:
    """Acts on the page that was read last, as the agent does. False if the element is covered."""
    if action.operation in SCROLL:
        tab.mouse.move(*WHEEL)
        tab.mouse.wheel(0, SCROLL[action.operation])
        tab.evaluate(_SCROLL_END)
    if action.node is None:
        return True
    if (point := aim(tab, page, action.node)) is None:
        return False
    if action.operation == "SELECT":
        tab.evaluate(_SELECT, [page.nodes.index(action.node), action.place])
        return True
    tab.mouse.click(*point)
    if text is not None:
        tab.keyboard.press("ControlOrMeta+a")
        tab.keyboard.insert_text(text) if text else tab.keyboard.press("Delete")
    return True
