"""Guesses a task's check from how a demonstration changed the page."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote, urlsplit

from myjev.pages.checks import contains, plain
from myjev.pages.finding import named
from myjev.pages.passwords import Passwords, conceal
from myjev.pages.watching import Look, Taken

LONGEST_LINE = 80


def guess_check(goal: str, first: Look, taken: Sequence[Taken], last: Look, passwords: Passwords) -> dict[str, Any]:
    """The controls that were set, what the last step brought or took away, and the line most like the goal."""
    told = " ".join([goal, *(each.step.get("text", "") for each in taken)])
    words = set(re.findall(r"\w{3,}", plain(told))) - {"the", "and", "for"}

    def is_usable(text: str) -> bool:
        """A number that nobody asked for is likely a time, a count or a new id."""
        return conceal(text, passwords) == text and all(number in told for number in re.findall(r"\d+", text))

    def likeness(line: str) -> int:
        return sum(len(word) for word in words if contains(line, word))

    def lines(look: Look) -> list[str]:
        found = dict.fromkeys(" ".join(line.split()) for line in re.split("[\n\t\0]", look.text))
        short = (line for line in found if len(line) <= LONGEST_LINE and re.search(r"\w\w", line) and is_usable(line))
        return sorted(short, key=likeness, reverse=True)

    values = {}
    for each in taken:
        if (control := each.control) and ("text" in each.step or "checked" in control.node.flags):
            for now in named(control.node.label, last.controls)[:1]:
                if now.state and is_usable(f"{control.node.label} {now.state}"):
                    values[control.node.label] = now.state

    before, at_end = taken[-1].before, lines(last)
    new = [line for line in at_end if not contains(before.text, line) and not contains(first.text, line)]
    gone = [line for line in lines(before) if not contains(last.text, line)]
    check: dict[str, Any] = {}
    if _path(last) != _path(first) and is_usable(_path(last)):
        check["url"] = _path(last)
    if text := list(dict.fromkeys(new[:1] + [line for line in at_end[:1] if likeness(line)])):
        check["text"] = text
    if gone and not new:
        check["no_text"] = gone[:1]
    return check | ({"values": values} if values else {}) or {"url": urlsplit(last.url).hostname or last.url}


def _path(look: Look) -> str:
    parts = urlsplit(look.url)
    return unquote(parts.path + (parts.fragment and f"#{parts.fragment.partition('?')[0]}"))
