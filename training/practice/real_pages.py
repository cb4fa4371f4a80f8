"""Steps on real HTML pages. A walk follows random links, and goals are then written backwards from where it went."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urlsplit

from playwright.sync_api import Error
from playwright.sync_api import Page as Tab

from myjev.pages.acting import SCROLL, Action, perform
from myjev.pages.reader import LISTED, read_page
from myjev.pages.records import Record, as_record
from myjev.pages.requests import Node, Page
from myjev.training.practice.episodes import NAMELESS_SHARE
from myjev.training.practice.words import Words

HOPS, MAX_SCROLLS = 4, 5
TURNING = {"next": "following", "prev": "preceding", "previous": "preceding"}
_LINKS = """() => Array.from(document.links)
  .filter((link) => link.checkVisibility() && typeof link.href === "string")
  .map((link) => [link.innerText, link.href, link.getBoundingClientRect().top])"""


@dataclass
class Hop:
    """The scrolls down to a link and the click on it, each with the page before it and its right actions."""

    label: str
    rivals: list[str]
    in_page: bool
    steps: list[tuple[Page, list[Action]]] = field(default_factory=list)
    reached: Page | None = None


class Folder:
    """A website on disk. Records show it under an invented host, so that they hold no local path."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path.resolve(), Path(os.path.abspath(path)).name  # a link keeps its own name
        self.files = sorted(file for file in self.path.rglob("*.htm*") if file.suffix in (".html", ".htm"))

    def holds(self, url: str) -> bool:
        file = Path(unquote(urlsplit(url).path))
        return url.startswith(self.path.as_uri() + "/") and file.suffix in (".html", ".htm") and file.is_file()

    def read(self, tab: Tab) -> Page:
        page = read_page(tab)
        return replace(page, url=page.url.replace(self.path.as_uri(), f"https://{self.name}.example"))


def _hop(tab: Tab, folder: Folder, words: Words) -> Hop | None:
    depth = 740 + SCROLL["SCROLL_DOWN"] * words.choice([0, 0, 0, 1, 2, MAX_SCROLLS])
    found = [(" ".join(label.split()), href, top) for label, href, top in tab.evaluate(_LINKS)]
    links = sorted({(label, href) for label, href, _ in found})
    uses = Counter(label.lower() for label, _ in links)
    usable = [
        (label, href)
        for label, href, top in found
        if 0 < top < depth and uses[label.lower()] == 1 and re.search(r"[^\W\d]{3}", label)
        if href.rstrip("#") != tab.url and folder.holds(href)
    ]
    if not usable:
        return None
    label, href = words.choice(usable)
    hop = Hop(label, [other for other, _ in links], urldefrag(href).url == urldefrag(tab.url).url)
    for _ in range(MAX_SCROLLS + 1):
        page = folder.read(tab)
        hrefs = tab.evaluate(f"{LISTED}.map((element) => element.href)")
        if right := [Action("CLICK", node) for node, to in zip(page.nodes, hrefs, strict=True) if to == href]:
            hop.steps.append((page, right))
            tab.goto(href)
            hop.reached = folder.read(tab)
            return hop
        hop.steps.append((page, [Action("SCROLL_DOWN")]))
        perform(tab, page, Action("SCROLL_DOWN"), None)
    return None


def _name(hop: Hop, words: Words) -> str:
    assert hop.reached is not None
    title = re.split(r" [-–—|] ", hop.reached.title)[0]
    # The title words it otherwise than the link does, but only if the two have something in common.
    related = not hop.in_page and set(re.findall(r"\w{4,}", title.lower())) & set(
        re.findall(r"\w{4,}", hop.label.lower())
    )
    name = title if related and words.chance(0.25) else hop.label
    return words.mention(re.sub(r"^(Chapter |[A-Z]\.)?[\d.]+\s+", "", name), set(hop.rivals) - {hop.label})


def _phrase(hop: Hop, words: Words) -> str:
    if rule := TURNING.get(hop.label.lower()):
        return words.ask(rule)
    return words.ask("section" if hop.in_page and words.chance(0.6) else "page", page=_name(hop, words))


def _one_action(page: Page, words: Words) -> tuple[str, Action] | None:
    """A goal for some field or button on the page."""
    uses = Counter(node.label for node in page.nodes)
    nodes = [node for node in page.nodes if node.role != "link" and uses[node.label] == 1 and node.label != node.role]
    if not nodes:
        return None
    node: Node = words.choice(nodes)
    name = " ".join(node.label.split()).lower()
    if node.options:
        place = words.randrange(len(node.options))
        return words.ask("set_choice", value=words.quote(node.options[place][0])), Action("SELECT", node, place)
    if node.editable:
        value = words.quote(words.say(words.choice(["word", "person", "code"])))
        phrase = words.ask("search", text=value) if "search" in name else words.ask("set_text", field=name, value=value)
        return phrase, Action("TYPE_TEXT", node)
    if "checked" in node.flags and node.flags["checked"] == "false":
        return words.ask("set_on", field=name), Action("CLICK", node)
    return (
        None
        if node.options is not None
        else (words.ask("press", label=words.quote(name), role=node.role), Action("CLICK", node))
    )


def _history(hops: list[Hop]) -> Iterator[tuple[Page, list[Action], dict[str, Any]]]:
    for hop in hops:
        after = [*(page for page, _ in hop.steps[1:]), hop.reached]
        for (page, right), following in zip(hop.steps, after, strict=True):
            yield page, right, right[0].entry(None, page, following or page)


def walk(tab: Tab, folder: Folder, split: str, seed: int) -> Iterator[Record]:
    words, hops = Words(f"{folder.name} {seed}"), list[Hop]()
    with suppress(Error):  # a page that never loads, or that leaves by itself, ends the walk
        tab.goto(words.choice(folder.files).as_uri())
        while len(hops) < HOPS and (hop := _hop(tab, folder, words)):
            hops.append(hop)

    for start, first in enumerate(hops):
        part = hops[start : start + words.choice([1, 1, 2])]
        if len(part) == 1:
            phrase = _phrase(first, words)
        elif words.chance(0.5) or any(hop.label.lower() in TURNING for hop in part):
            phrase = words.ask("then", first=_phrase(first, words), second=_phrase(part[1], words))
        else:
            phrase = words.ask("page_under", section=_name(first, words), page=_name(part[1], words))
        if words.chance(0.25):
            topics = words.join([label.lower()[:40] for label in words.some(sorted(set(first.rivals)), 1, 2)])
            phrase = words.ask("wordy", task=phrase, topics=topics, site=folder.name)
        # Some runs have an earlier hop in their history, which is a near miss of DONE.
        earlier = hops[start - 1 : start] if not TURNING.keys() & {hop.label.lower() for hop in part} else []
        history = [entry for *_, entry in _history(earlier if words.chance(0.25) else [])]
        goal, steps = words.goal(phrase, folder.name), []
        for page, right, entry in _history(part):
            steps.append((page, goal, list(history), right))
            history.append(entry)
        steps.append((part[-1].reached or first.steps[0][0], goal, history, [Action("DONE")]))
        if words.chance(0.5) and (extra := _one_action(first.steps[0][0], words)):
            steps.append((first.steps[0][0], words.goal(extra[0], folder.name), [], [extra[1]]))

        task, nameless = f"{folder.name}-{seed}-{start}", words.chance(NAMELESS_SHARE)
        for number, (page, goal, history, right) in enumerate(steps):
            meta = {"id": f"{task}-{number}", "source": "walked-pages", "website": folder.name, "task": task}
            page = replace(page, url="", title="") if nameless else page
            if record := as_record(page, goal, history, right, meta | {"split": split, "tags": ["real page"]}):
                yield record
