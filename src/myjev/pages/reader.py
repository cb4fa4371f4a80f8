"""Reads the page in a Playwright tab."""

import json
import os
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Error, ViewportSize, sync_playwright
from playwright.sync_api import Page as Tab

from myjev.data.files import InputError
from myjev.pages.hosts import confining_flags
from myjev.pages.requests import Node, Page
from myjev.pages.scripts import KEPT, READERS, Reader

VIEWPORT: ViewportSize = {"width": 1120, "height": 780}  # the agent's
READER = READERS["agent"]
LISTED = f"{KEPT}.listed"  # the elements of the last reading, for acting on them
# Playwright passes one string much faster than the objects in it.
_READ = {
    name: f"() => {{ const found = ({script})(); {LISTED} = found.elements; return JSON.stringify(found.page); }}"
    for name, script in READERS.items()
}


@contextmanager
def open_browser(
    offline: bool = False, hosts: Collection[str] = (), show: bool = False, outlives_ctrl_c: bool = False
) -> Iterator[Browser]:
    """The Chromium in MYJEV_CHROMIUM, else one on PATH, else Playwright's own. `offline` lets it reach only `hosts`."""
    if show and sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise InputError("A window needs a display, and DISPLAY is not set. Run this on a desktop, or with `ssh -X`.")
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the first is the fastest
    on_path = next(filter(None, map(shutil.which, names[1:] if show else names)), None)
    arguments = confining_flags(hosts) if offline else []
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=os.environ.get("MYJEV_CHROMIUM") or on_path,
                args=arguments,
                headless=not show,
                handle_sigint=not outlives_ctrl_c,
            )
        except Error as error:
            cause = error.message.partition("\n")[0]
            advice = "A window needs a display. " * show + "Run `playwright install chromium`, or set MYJEV_CHROMIUM."
            raise InputError(f"Cannot start Chromium. {advice} ({cause})") from None
        with browser:
            yield browser


def read_page(tab: Tab, reader: Reader = "agent") -> Page:
    """As the agent reads it, or with the "full" reader. Open the tab with `VIEWPORT`."""
    if reader not in READERS:
        raise ValueError(f"There is no reader {reader!r}: expected {' or '.join(READERS)}.")
    return as_page(json.loads(tab.evaluate(_READ[reader])))


def as_page(found: dict[str, Any]) -> Page:
    found["nodes"] = [Node(**node) for node in found["nodes"]]
    return Page(**found)
