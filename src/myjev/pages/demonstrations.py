"""Plays a task's steps, and writes down what a reader shows at each and what the right answer is."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Error

from myjev.data.files import InputError
from myjev.pages.acting import Action, aim, perform
from myjev.pages.finding import Control, act_on_survey, fitting, meant_by, nearest, survey
from myjev.pages.own_app import OpenTask
from myjev.pages.passwords import conceal_in_record
from myjev.pages.records import Record, as_record
from myjev.pages.requests import Node, Page, build_request
from myjev.pages.task_files import Step

MAX_SCROLLS = 40
PATIENCE_SECONDS = 2  # for a control that a timer draws


class StepError(InputError):
    """A step does not fit the page."""


@dataclass
class Demonstration:
    """`unlisted` holds the steps for which the reader offered no action."""

    opened: OpenTask
    records: list[Record] = field(default_factory=list)
    unlisted: list[Step] = field(default_factory=list)
    passed: bool = False
    history: list[dict[str, Any]] = field(default_factory=list)

    def play(self) -> "Demonstration":
        for step in self.opened.task.steps or ():
            if step.operation == "WAIT":
                self._act(Action("WAIT"))
            else:
                self._take(step)
        self._record(Action("DONE"))
        self.passed = bool(self.opened.verdict("DONE"))
        return self

    def _record(self, action: Action, page: Page | None = None, typed: str | None = None) -> None:
        task, reader = self.opened.task, self.opened.reader
        website = task.files.name if task.files else urlsplit(str(task.start)).netloc
        meta = {"id": f"{website}-{task.name}-{reader}-{len(self.records) + 1}", "source": "demonstration"}
        meta |= {"website": website, "reader": reader} | ({} if typed is None else {"typed": typed})
        record = as_record(page or self.opened.page, task.goal, self.history, [action], meta)
        assert record is not None
        self.records.append(conceal_in_record(record, task.passwords))

    def _act(self, action: Action, text: str | None = None) -> None:
        self._record(action, typed=text)
        before = self.opened.page
        perform(self.opened.tab, before, action, text)
        self.opened.follow(action)
        self.history.append(action.entry(text, before, self.opened.page))

    def _take(self, step: Step) -> None:
        opened, text = self.opened, step.text if step.type else None
        control = self._await(step)
        first_page, records, actions = opened.page, len(self.records), len(self.history)
        # What is nowhere yet may be in a list that draws its rows as it scrolls.
        scrolls = ["SCROLL_UP" if control.is_above else "SCROLL_DOWN"] if control else ["SCROLL_DOWN", "SCROLL_UP"]
        for scroll in scrolls:
            for _ in range(MAX_SCROLLS):
                if control and (action := self._offered(step, control)):
                    return self._act(action, text)
                can_scroll = opened.page.can_scroll_up if scroll == "SCROLL_UP" else opened.page.can_scroll_down
                if not can_scroll or (control and control.is_above != (scroll == "SCROLL_UP")):
                    break
                self._act(Action(scroll))
                control = self._find(step)

        # Scrolling did not help, so it was not the right answer.
        del self.records[records:], self.history[actions:]
        action = self._force(step, control)
        self._record(Action("BLOCKED"), first_page)
        self.unlisted.append(step)
        self.history.append(action.entry(text, first_page, opened.page))

    def _await(self, step: Step) -> Control | None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (control := self._find(step)) and time.monotonic() < deadline:
            self.opened.follow(Action("WAIT"))
        return control

    def _find(self, step: Step) -> Control | None:
        self.whole_page, controls = self.opened.settler.steadily(lambda: survey(self.opened.tab))
        self.able = [each for each in controls if each.takes(step.operation)]
        found = meant_by(step, controls)
        if len(found) > 1:
            candidates = nearest(step.label, [each.node.label for each in found])
            advice = "Give one of these labels, or add `in:` with words from its row:"
            raise StepError(f"{step.place}: {step.label!r} matches {len(found)} controls. {advice}{candidates}")
        return found[0] if found else None

    def _offered(self, step: Step, control: Control) -> Action | None:
        """The step as an action in the reader's request, if the agent could carry it out from here."""
        if control.place is None:
            return None
        page = self.opened.page
        action = _as_action(step, page.nodes[control.place])
        is_offered = action.key(build_request(page, "")[1]) and aim(self.opened.tab, page, page.nodes[control.place])
        return action if is_offered else None

    def _force(self, step: Step, control: Control | None) -> Action:
        """Takes a step that the reader does not offer, so that the rest can be played and checked."""
        tab, text = self.opened.tab, step.text if step.type else None
        if control:
            action = _as_action(step, control.node)
            act_on_survey(tab)
            if not perform(tab, self.whole_page, action, text):
                raise StepError(f"{step.place}: something covers {control.node.label!r}.")
            self.opened.follow(action)
            return action

        # No reader lists it, but it may be a date field, or bare text that listens for clicks.
        action = Action(step.operation, Node("", "", step.label, editable=bool(step.type)))
        field = tab.get_by_label(step.label, exact=True).and_(tab.locator("input:enabled:not([type=password])"))
        if text in self.opened.task.passwords.values():
            labelled = tab.get_by_label(step.label, exact=True).or_(tab.get_by_placeholder(step.label, exact=True))
            field = labelled.and_(tab.locator("input")) if labelled.count() else tab.locator("input[type=password]")
        bare = (field if step.type else tab.get_by_text(step.label, exact=True)).locator("visible=true")
        if not step.select and not step.within and bare.count() == 1:
            before = tab.url, tab.content()
            with suppress(Error):
                bare.click(timeout=1000) if text is None else bare.fill(text, timeout=1000)
                self.opened.follow(action)
                if step.type or before != (tab.url, tab.content()):
                    return action
        wanted = f"{step.label!r}" + (f" in {step.within!r}" if step.within else "")
        candidates = nearest(f"{step.label} {step.within or ''}", [each.node.label for each in self.able])
        listing = f"The nearest:{candidates}" if candidates else "The page has none."
        raise StepError(f"{step.place}: no control that takes {step.operation} matches {wanted}. {listing}")


def _as_action(step: Step, node: Node) -> Action:
    if not step.select:
        return Action(step.operation, node)
    options = [label for label, _ in node.options or ()]
    found = fitting(step.text or "", [[option] for option in options])
    if len(found) != 1:
        candidates = nearest(step.text or "", [options[place] for place in found] or options)
        problem = (
            f"{step.text!r} matches {len(found)} of the options that {node.label!r} can change to from {node.value!r}"
        )
        raise StepError(f"{step.place}: {problem}:{candidates}")
    return Action("SELECT", node, found[0])
