"""Finds the control that a label in a task file means, anywhere on the page and whichever reader is in use."""

import difflib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from playwright.sync_api import Page as Tab

from myjev.pages.checks import contains, plain
from myjev.pages.reader import LISTED, as_page
from myjev.pages.requests import Node, Page
from myjev.pages.scripts import KEPT, READERS
from myjev.pages.task_files import Step

SHOWN_CANDIDATES = 8
SURVEYED = f"{KEPT}.surveyed"
# Also gives each control's place in the last reading. The two readers may list different parts of one control.
SURVEY = f"""() => {{
  const {{ page, elements }} = ({READERS["full"]})(true);
  {SURVEYED} = elements;
  const places = new Map({LISTED}.map((each, place) => [each.control?.element ?? each, place]));
  const extras = elements.map(({{ control: {{ name, context, element, field, box }} }}) =>
    [name, context, places.get(element) ?? places.get(field) ?? null, box.top + box.height / 2 < innerHeight / 2]);
  return JSON.stringify([page, extras]);
}}"""


@dataclass
class Control:
    """`place` is its place among the nodes of the last reading, if it was listed there."""

    node: Node
    name: str
    context: str
    place: int | None
    is_above: bool

    @property
    def state(self) -> str:
        """As a check's `values` gives it."""
        checked = self.node.flags.get("checked")
        return self.node.value if checked is None else {"true": "checked", "false": "unchecked"}.get(checked, checked)

    def takes(self, operation: str) -> bool:
        return any(offered == operation for offered, *_ in self.node.actions())

    def is_in(self, words: str | None) -> bool:
        return words is None or contains(f"{self.node.label} {self.context}", words)


def survey(tab: Tab) -> tuple[Page, list[Control]]:
    """Every control that the full reader would list at some scroll position."""
    return parse_survey(tab.evaluate(SURVEY))


def parse_survey(surveyed: str) -> tuple[Page, list[Control]]:
    found, extras = json.loads(surveyed)
    page = as_page(found)
    return page, [Control(node, *extra) for node, extra in zip(page.nodes, extras, strict=True)]


def act_on_survey(tab: Tab) -> None:
    """Makes the last survey the reading that `perform` acts on."""
    tab.evaluate(f"void ({LISTED} = {SURVEYED})")


def fitting(pattern: str, wordings: Sequence[Sequence[str]]) -> list[int]:
    """The places of those with a wording that equals the pattern. Failing that, * in it stands for any text."""
    pattern = plain(pattern)
    exact = [place for place, each in enumerate(wordings) if pattern in map(plain, each)]
    wild = re.sub(r"[?\[]", r"[\g<0>]", pattern)
    return exact or [place for place, each in enumerate(wordings) if any(fnmatchcase(plain(one), wild) for one in each)]


def named(label: str, controls: Sequence[Control]) -> list[Control]:
    return [controls[place] for place in fitting(label, [(each.node.label, each.name) for each in controls])]


def meant_by(step: Step, controls: Sequence[Control]) -> list[Control]:
    """A step fits a page if this gives one control."""
    found = named(step.label, [each for each in controls if each.takes(step.operation) and each.is_in(step.within)])
    # A field and its Search button often share a name, and it is the button that one clicks.
    found = [each for each in found if not each.node.editable] or found
    # One without context has no longer label to be told apart by.
    return [each for each in found if plain(each.node.label) == plain(step.label)] or found


def unmet_value(values: Mapping[str, str], controls: Sequence[Control]) -> str | None:
    """The first of a check's `values` that no control of that label has, in words."""
    for label, value in values.items():
        if not any(plain(each.state) == plain(value) for each in named(label, controls)):
            return f"no control {label!r} is {value!r}"
    return None


def nearest(label: str, labels: Sequence[str]) -> str:
    """A list for a message, of those most like the label."""
    wanted = plain(label.replace("*", " "))

    def likeness(other: str) -> float:
        shared = len(set(wanted.split()) & set(re.findall(r"\w+", plain(other))))
        return shared + difflib.SequenceMatcher(None, wanted, plain(other)[: len(wanted) + 10]).ratio()

    ranked = sorted(labels, key=likeness, reverse=True)
    more = f"\n  and {len(ranked) - SHOWN_CANDIDATES} more" if len(ranked) > SHOWN_CANDIDATES else ""
    return "".join(f"\n  {each}" for each in ranked[:SHOWN_CANDIDATES]) + more
