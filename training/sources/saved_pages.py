"""Reads a page that a dataset saved as HTML, with its scripts and the network off."""

import random
import re
from pathlib import Path
from typing import Any

from playwright.sync_api import Page as Tab

from myjev.pages.reader import READER, as_page
from myjev.pages.requests import Page
from myjev.training.sources.steps import Drop

_SCRIPT = Path(__file__).with_name("saved_pages.js").read_text(encoding="utf-8")
_VOID = "area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr"
_ATTRIBUTES = r"""(?:[^<>"'/]|/(?!>)|"[^"]*+"|'[^']*+')*+"""
_SELF_CLOSED = re.compile(rf"<(?!(?:{_VOID})\b)([a-z][\w:-]*+)({_ATTRIBUTES})/>", re.IGNORECASE)
_META = re.compile(rf"<meta\b{_ATTRIBUTES}/?>", re.IGNORECASE)  # a refresh would leave the page
_RAW_TEXT = re.compile(rf"(<(title|textarea)\b{_ATTRIBUTES}>)(.*?)(?=</\2|\Z)", re.IGNORECASE | re.DOTALL)


def read_saved_page(
    tab: Tab, html: str, viewport: dict[str, int], seed: str, **target: Any
) -> tuple[Page, list[str], dict[str, Any]]:
    """The page around its target, the ids of the nodes that stand for that target, and how they were found.

    The target lies at a seeded random height: at a fixed one, its place in the list would give it away.
    """
    html = _META.sub("", _SELF_CLOSED.sub(r"<\1\2></\1>", html))  # HTML5 reads <div/> as an opening tag
    html = _RAW_TEXT.sub(lambda match: match[1] + re.sub(r"</?text\b[^<>]*>", "", match[3]), html)
    tab.set_viewport_size({"width": viewport["width"], "height": viewport["height"]})
    tab.set_content(html.encode(errors="ignore").decode(), wait_until="domcontentloaded")
    found = tab.evaluate(
        f"given => ({_SCRIPT})({READER}, given)", target | {"height": random.Random(seed).uniform(0.05, 0.95)}
    )
    if "drop" in found:
        raise Drop(found["drop"])
    return as_page(found["page"]), found["gold"], found
