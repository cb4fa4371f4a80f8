"""Shows a practice site in a browser tab."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Page as Tab

from myjev.pages.acting import SCROLL, Action
from myjev.pages.reader import LISTED, as_page
from myjev.pages.requests import Node, Page
from myjev.pages.scripts import READERS, Reader
from myjev.training.practice.site import Site

SHELL = Path(__file__).with_name("shell.html").read_text(encoding="utf-8")
# Draws, scrolls and reads in one call, as a round trip to the browser costs more than any of them.
_READERS = ", ".join(f"{name}: {script}" for name, script in READERS.items())
_SHOW = f"""window.readers = {{ {_READERS} }};
window.show = ([title, html, toTop, scroll, sought, reader]) => {{
  const from = toTop ? 0 : scrollY;
  [document.title, document.body.innerHTML] = [title, html];
  scrollTo(0, from + scroll);
  const {{ page, elements }} = readers[reader]();
  void ({LISTED} = elements);
  page.nodes.forEach((node, place) => (node.id = elements[place].dataset.control));
  const box = document.querySelector(`[data-control="${{sought}}"]`)?.getBoundingClientRect();
  return JSON.stringify([page, box ? box.top + box.height / 2 < 0 : false]);
}}; null"""


@dataclass
class Stage:
    """A node's id is the number of its control."""

    tab: Tab
    site: Site
    reader: Reader = "agent"
    page: Page = field(init=False)
    right: list[Action] = field(init=False)
    _loads: int = -1

    def __post_init__(self) -> None:
        if not self.tab.evaluate("'show' in window"):
            self.tab.set_content(SHELL)
            self.tab.evaluate(_SHOW)
        self.show()

    def show(self, scroll: int = 0) -> None:
        """Draws the site as it is now, reads it, and asks the expert."""
        site = self.site
        html = str(site.draw())
        advice = [] if site.spoiled else site.advice()
        sought = advice[-1] if advice and isinstance(advice, list) else None
        what = [site.title, html, site.loads != self._loads, scroll, sought, self.reader]
        found, is_above = json.loads(self.tab.evaluate("(what) => show(what)", what))
        self.page, self._loads = as_page(found | {"url": site.url}), site.loads
        if isinstance(advice, str):
            self.right = [Action(advice)]
            return
        nodes = {int(node.id): node for node in self.page.nodes}
        self.right = [self._action(nodes[control]) for control in advice if control in nodes]
        if advice and not self.right:
            self.right = [Action("SCROLL_UP" if is_above else "SCROLL_DOWN")]

    def _action(self, node: Node) -> Action:
        control = self.site.screen.controls[int(node.id)]
        labels = [label for label, _ in node.options or ()]
        return Action(control.operation, node, labels.index(str(control.text)) if labels else 0)

    def text_for(self, node: Node) -> str:
        return self.site.text_for(int(node.id))

    def perform(self, action: Action, text: str | None) -> bool:
        """Hands the action straight to the site, with no mouse or keyboard. False if a dialog is in its way."""
        node = action.node
        if node is None:
            self.site.wait()
        elif int(node.id) < self.site.screen.covered:
            return False
        else:
            self.site.act(int(node.id), node.options[action.place][0] if node.options else text)
        self.show(SCROLL.get(action.operation, 0))
        return True
