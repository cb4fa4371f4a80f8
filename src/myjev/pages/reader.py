"""Reads the page in a Playwright tab."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, ViewportSize, sync_playwright
from playwright.sync_api import Page as Tab

from myjev.data.files import InputError
from myjev.pages.requests import MAX_TEXT, ROLES, Node, Page

VIEWPORT: ViewportSize = {"width": 1120, "height": 780}  # the agent's
_SOURCE = Path(__file__).with_name("reader.js").read_text(encoding="utf-8")
READER = _SOURCE.replace("/*ROLES*/", json.dumps(ROLES)).replace("/*MAX_TEXT*/", str(MAX_TEXT))
# Playwright passes one string much faster than the objects in it. `listed` is for acting on the page afterwards.
_READ = f"() => {{ const found = ({READER})(); window.listed = found.elements; return JSON.stringify(found.page); }}"


@contextmanager
def open_browser(offline: bool = False) -> Iterator[Browser]:
    """The Chromium in MYJEV_CHROMIUM, else one on PATH, else Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the first is the fastest
    on_path = next(filter(None, map(shutil.which, names)), None)
    arguments = (
        ["--host-resolver-rules=MAP * ~NOTFOUND"] if offline else []
    )  # stops prefetching, which routes do not see
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=os.environ.get("MYJEV_CHROMIUM") or on_path, args=arguments
            )
        except Error as error:
            cause = error.message.partition("\n")[0]
            raise InputError(
                f"Cannot start Chromium. Run `playwright install chromium`, or set MYJEV_CHROMIUM. ({cause})"
            ) from None
        with browser:
            yield browser


def read_page(tab: Tab) -> Page:
    """For the agent's own view, open the tab with `VIEWPORT`."""
    return as_page(json.loads(tab.evaluate(_READ)))


def as_page(found: dict[str, Any]) -> Page:
    found["nodes"] = [Node(**node) for node in found["nodes"]]
    return Page(**found)
