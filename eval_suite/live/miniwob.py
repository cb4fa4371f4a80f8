"""The MiniWoB++ tasks (Shi et al., 2017; Liu et al., 2018) that the agent's actions can express."""

import re
from importlib.util import find_spec
from pathlib import Path

from playwright.sync_api import Page as Tab

from myjev.pages.acting import Action
from myjev.pages.loop import Suite
from myjev.pages.reader import read_page
from myjev.pages.requests import Node
from myjev.pages.scripts import Reader

# The reader lists every control that these need, the goal has any text to type, and none needs a picture or a clock.
TASKS = (
    *("buy-ticket", "choose-date-easy", "choose-list", "click-button", "click-button-sequence", "click-checkboxes"),
    *("click-checkboxes-large", "click-checkboxes-soft", "click-checkboxes-transfer", "click-collapsible-nodelay"),
    *("click-dialog", "click-dialog-2", "click-menu", "click-option", "click-tab", "click-test", "click-test-2"),
    *("click-widget", "enter-text", "enter-text-dynamic", "focus-text", "focus-text-2", "form-sequence-2"),
    *(
        "form-sequence-3",
        "generate-number",
        "odd-or-even",
        "phone-book",
        "search-engine",
        "unicode-test",
        "use-spinner",
    ),
)
SETTLE_MS, WAIT_MS = 60, 500
# No time limit, as that would measure the machine. Without animations a page is ready once its handlers have run.
_START = """(seed) => {
  core.EPISODE_MAX_TIME = 2 ** 30;
  document.getElementById("reward-display").style.display = "none";
  if (window.jQuery) jQuery.fx.off = true;
  Math.seedrandom(seed);
  core.startEpisodeReal();
  return core.getUtterance();
}"""


class MiniWobTask:
    def __init__(self, tab: Tab, seed: int, reader: Reader = "agent") -> None:
        package = find_spec("miniwob")  # only its pages are used, so it is not imported
        assert package is not None and package.origin is not None
        self.tab, self.reader, self.kind = tab, reader, TASKS[seed % len(TASKS)]
        tab.mouse.move(0, 0)
        tab.goto((Path(package.origin).parent / "html" / "miniwob" / f"{self.kind}.html").as_uri())
        self.goal = tab.evaluate(_START, str(seed))
        self._read()

    def _read(self) -> None:
        self.page = read_page(self.tab, self.reader)
        self.page.url = f"https://miniwob.example/{self.kind}"  # an endpoint has no business with a local path

    def text_for(self, node: Node) -> str:
        found = re.search(r'"([^"]*)"', self.goal) or re.search(r"(-?\d+)", self.goal)
        return found[1] if found else ""

    def follow(self, action: Action | None) -> None:
        self.tab.wait_for_timeout(WAIT_MS if action and action.operation == "WAIT" else SETTLE_MS)
        self._read()

    def verdict(self, ending: str | None) -> bool | None:
        """Only the full reward counts: some tasks give part of it for a partly right answer."""
        return self.tab.evaluate("WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL >= 1 : null")


SUITE = Suite(MiniWobTask, 10 * len(TASKS))
