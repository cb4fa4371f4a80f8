"""Turns what a person does in a tab into a task's steps."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playwright.sync_api import Error, Request

from myjev.data.secrets import scrub
from myjev.pages.checks import PAGE_TEXT
from myjev.pages.finding import SURVEY, SURVEYED, Control, meant_by, parse_survey
from myjev.pages.own_app import OpenTask
from myjev.pages.scripts import with_script
from myjev.pages.task_files import Step

LOOK_MS = 250
_BINDING = "myjevReport"
_WATCH = with_script("watching", f"watch(window.{_BINDING}, {SURVEY}, () => {SURVEYED}, {PAGE_TEXT});")
_LOOK = "() => (({ survey, text }) => ({ survey, text }))(window[Symbol.for('myjev.look')]())"


class Look(NamedTuple):
    """The whole page at one moment."""

    url: str
    text: str
    controls: list[Control]

    @classmethod
    def of(cls, seen: dict[str, str]) -> "Look":
        page, controls = parse_survey(seen["survey"])
        return cls(page.url, seen["text"], controls)


@dataclass
class Taken:
    """A step with a task file's keys. `element` tells fields apart, and `control` is None if no reader lists it."""

    step: dict[str, str]
    element: str
    control: Control | None
    before: Look
    is_masked: bool = False
    first_choice: str | None = None

    @property
    def is_secret(self) -> bool:
        typed = {"label": self.step.get("type", ""), "text": self.step.get("text", "")}
        return bool(typed["text"]) and (self.is_masked or scrub(typed) != typed)


@dataclass
class Watcher:
    """`may_have_saved` is whether the page has sent its server anything that could change it."""

    opened: OpenTask
    say: Callable[[str], None]
    taken: list[Taken] = field(default_factory=list)
    may_have_saved: bool = False
    _typing: Taken | None = None

    def __post_init__(self) -> None:
        tab = self.opened.tab
        tab.expose_function(_BINDING, lambda event: self._receive(json.loads(event)))
        tab.add_init_script(_WATCH)
        for frame in tab.frames:
            with suppress(Error):  # a frame that is navigating gets it from the line above
                frame.evaluate(_WATCH)
        tab.context.on("request", self._note_request)
        tab.on("websocket", lambda _: setattr(self, "may_have_saved", True))
        self.first = self.last = self.opened.settler.steadily(self._look)

    def _look(self) -> Look:
        return Look.of(self.opened.tab.evaluate(_LOOK))

    def _note_request(self, request: Request) -> None:
        self.may_have_saved |= request.method not in ("GET", "HEAD", "OPTIONS")

    def watch(self, is_over: Callable[[], bool]) -> None:
        """Until that says so or the window is closed. It keeps looking, as a closed window cannot be read."""
        tab, said = self.opened.tab, 0
        while not (tab.is_closed() or is_over()):
            try:
                tab.wait_for_timeout(LOOK_MS)
            except Error:
                break
            with suppress(Error):  # the page is navigating
                self.last = self._look()
            for note in self.opened.notes[said:]:
                self.say(note)
                said += 1
        self.taken = [each for each in self.taken if "click" in each.step or "text" in each.step]

    def _receive(self, event: dict[str, Any]) -> None:
        if event["kind"] == "text":
            if self._typing:
                self._typing.step["text"] = event["text"]
        elif event["kind"] == "key":
            self.say(f"The agent cannot press {event['text']}, so that is left out. Click a control instead.")
        elif event["kind"] == "foreign":
            self._typing = None
            self.say("That is in another site's frame, which the reader cannot see into, so it is left out.")
        else:
            self._take(event)

    def _take(self, event: dict[str, Any]) -> None:
        kind, before, self._typing = event["kind"], Look.of(event["before"]), None
        control = None if event["place"] is None else before.controls[event["place"]]
        if control and kind == "type" and not control.node.editable:  # an unlisted field inside a clickable row
            control = None
        if control:
            step = _step_for(kind, control, before.controls)
        else:
            caption = event["caption"] or "Password" * event.get("masked", False)
            step = {kind: caption} if kind == "type" and caption else None
        if step is None:
            what = repr(control.node.label if control else event["caption"])
            if control:
                return self.say(f"No label tells {what} from the other controls, so it is left out.")
            where = f" ({what})" if event["caption"] else ""
            return self.say(f"That {kind} is on nothing that the reader lists{where}, so it is left out.")

        taken = Taken(step, event["id"], control, before, event.get("masked", False), event.get("first"))
        # Typing replaces a field's text, and clicks it first. Arrow keys pass through a dropdown's other options.
        is_new = True
        while kind != "click" and self.taken and self.taken[-1].element == taken.element:
            earlier = self.taken.pop()
            if kind in earlier.step:
                taken, is_new = earlier, False
        if kind == "select":
            taken.step["text"] = event["text"]
            if event["text"] == taken.first_choice:
                return None
        self.taken.append(taken)
        self._typing = taken if kind == "type" else None
        if is_new:
            self.say(f"{len(self.taken):>3}  {kind} {control.node.label if control else step[kind]}")
        if is_new and not control:
            advice = " To start logged in, give --login." * taken.is_masked
            self.say(f"The reader does not list that field, so the agent could not get past it.{advice}")
        return None


def _step_for(kind: str, control: Control, controls: list[Control]) -> dict[str, str] | None:
    """The plainest wording that means this control and no other."""
    wordings = {kind: control.name}, {kind: control.node.label}, {kind: control.name, "in": control.context}
    for wording in wordings:
        if all(map(str.strip, wording.values())):
            step = Step.model_validate(wording | ({} if kind == "click" else {"text": ""}))
            if meant_by(step, controls) == [control]:
                return wording
    return None
