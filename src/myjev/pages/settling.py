"""Waits until a page has answered an action, so that a slow app is not read half drawn."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from playwright.sync_api import Error, Request
from playwright.sync_api import Page as Tab

PATIENCE_SECONDS = 5
AWAITED = ("document", "xhr", "fetch", "script", "stylesheet")
Result = TypeVar("Result")
# A page with a clock or a spinner is never still, hence the limit.
_STILL = """(quiet) => new Promise((resolve) => {
  const began = performance.now();
  let changed = began;
  const observer = new MutationObserver(() => (changed = performance.now()));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const ends = (animation) => animation.playState === "running" && animation.effect.getComputedTiming().endTime < 1000;
  const timer = setInterval(() => {
    const now = performance.now();
    if (now - began < quiet + 600 && (now - changed < quiet || document.getAnimations().some(ends))) return;
    observer.disconnect();
    resolve(clearInterval(timer));
  }, 15);
})"""


class Settler:
    def __init__(self, tab: Tab) -> None:
        self.tab, self.pending, self.finished = tab, set[Request](), 0
        tab.on("request", self._begin)
        tab.on("requestfinished", self._end)
        tab.on("requestfailed", self._end)

    def _begin(self, request: Request) -> None:
        if request.resource_type in AWAITED:
            self.pending.add(request)

    def _end(self, request: Request) -> None:
        self.finished += request in self.pending
        self.pending.discard(request)

    def settle(self, quiet_ms: int) -> None:
        """Until no request is open and nothing has changed for `quiet_ms`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and not self.tab.is_closed():
            finished = self.finished
            with suppress(Error):  # a navigation ends the script
                self.tab.evaluate(_STILL, quiet_ms)
                if not self.pending and finished == self.finished:
                    return
        self.pending.clear()  # long polls, which would hold up every later step too

    def steadily(self, read: Callable[[], Result]) -> Result:
        """Tries again if the page navigates by itself meanwhile."""
        with suppress(Error):
            return read()
        self.settle(100)
        return read()
