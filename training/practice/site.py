"""A site's state, its checker and its expert."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from myjev.training.practice.screen import Control, Screen, Widget, tag
from myjev.training.practice.words import Words

DISMISS = "dismiss"  # what the control that closes a dialog or a banner leads toward


@dataclass(eq=False)
class View:
    """A page. It is built on the first visit, and there is a way to it from its parent."""

    title: str
    parent: "View | None"
    build: Callable[[], list[Widget]] = list
    wall: str = ""  # the title of the error or login page that stands in its place
    query: Callable[[], str] = str

    @cached_property
    def widgets(self) -> list[Widget]:
        return self.build()

    def ancestry(self) -> list["View"]:
        return [self, *(self.parent.ancestry() if self.parent else ())]


@dataclass
class Need:
    """Part of the end state. Until it is met, the expert seeks `target`, which is on `view`."""

    met: Callable[[], bool]
    target: object
    view: View | None = None

    def route(self) -> list[object]:
        return [self.target, *(self.view.ancestry() if self.view else ())]


@dataclass(eq=False)
class Site:
    words: Words
    name: str
    view: View
    goal: str = ""
    stray_text: str = ""  # what is typed into a field that the task has no text for
    needs: list[Need] = field(default_factory=list)
    frame: Callable[[Screen, Markup], Markup] = lambda screen, main: main
    style: str = ""
    title_format: str = "{page}"
    slowness: float = 0.0

    visited: set[View] = field(default_factory=set)
    effects: set[object] = field(default_factory=set)
    wanted_effects: set[object] = field(default_factory=set)
    spoiled: bool = False  # something that cannot be undone was done wrong
    on_leave: list[Callable[[], None]] = field(default_factory=list)
    loads: int = 0
    message: str = ""
    loading: list[str] = field(default_factory=list)
    popup: object = None
    previous_popup: object = None
    dialog: Widget | None = None
    banner: Widget | None = None
    screen: Screen = field(default_factory=Screen)

    @property
    def url(self) -> str:
        host, *path = (
            re.sub(r"\W+", "-", name.lower()).strip("-")
            for name in (self.name, *(view.title for view in self.view.ancestry()[-2::-1]))
        )
        # Half the sites name their pages in the URL, and half number them.
        path = path if len(self.name) % 2 else [str(sum(map(ord, part))) for part in path]
        return f"https://{host}.example/{'/'.join(path)}?{self.view.query()}".removesuffix("?")

    @property
    def title(self) -> str:
        return self.title_format.format(page=self.view.wall or self.view.title, site=self.name)

    def go(self, view: View, message: str = "") -> None:
        for forget in self.on_leave:
            forget()
        self.view, self.message, self.loads = view, message, self.loads + 1
        self.visited.add(view)
        if self.words.chance(self.slowness):
            self.loading = [self.words.say("loading")] * self.words.randint(1, 2)

    def link(self, label: str, view: View, element: str = "a", **attributes: object) -> Widget:
        return lambda screen: screen.add(Control(lambda: self.go(view), [view]), element, label, **attributes)

    def toggle(self, popup: object) -> None:
        self.popup = None if self.previous_popup is popup else popup

    def commit(self, effect: object) -> None:
        """Does something that cannot be undone. It is right once, and only if the goal asks for it."""
        self.spoiled |= effect in self.effects or effect not in self.wanted_effects
        self.effects.add(effect)

    def require(self, effect: object, view: View) -> Need:
        self.wanted_effects.add(effect)
        return Need(lambda: effect in self.effects, effect, view)

    def draw(self) -> Markup:
        screen = self.screen = Screen()
        message = tag("p", self.message, class_="message") if self.message else ""
        main = tag("p", self.loading[0]) if self.loading else tag("div", message, screen.draw(self.view.widgets))
        page = tag("div", self.banner(screen) if self.banner else "", self.frame(screen, main))
        if self.dialog is None:
            return tag("div", page, style=self.style)
        screen.covered = len(screen.controls)
        overlay = tag("div", tag("div", self.dialog(screen), role="dialog"), class_="overlay")
        return tag("div", tag("div", page, inert=len(self.name) % 3 == 0), overlay, style=self.style)

    def act(self, control: int, entered: str | None = None) -> None:
        """A click, or the text that was typed or selected."""
        self.previous_popup, self.popup, self.dialog = self.popup, None, None
        self.wait()
        if entered is None:
            self.screen.controls[control].click()
        else:
            self.screen.controls[control].enter(entered)

    def wait(self) -> None:
        self.loading = self.loading[1:]

    def text_for(self, control: int) -> str:
        wanted = self.screen.controls[control].text
        return self.stray_text if wanted is None else wanted

    def _unmet(self) -> Iterator[Need]:
        return (need for need in self.needs if not need.met())

    def ending(self) -> str | None:
        """The checker: DONE or BLOCKED if a run that stops here with that answer has succeeded."""
        if self.spoiled or self.loading:
            return None
        need = next(self._unmet(), None)
        if self.view.wall and (need is None or self.view in need.route()):
            return "BLOCKED"
        return None if need else "DONE"

    def advice(self) -> str | list[int]:
        """The expert: an operation that has no target, or every control on the screen that is a step forward."""
        if ending := self.ending():
            return ending
        if self.loading and not self.dialog:
            return "WAIT"

        def toward(target: object) -> list[int]:
            controls = list(enumerate(self.screen.controls))[self.screen.covered :]
            return [number for number, control in controls if target in control.toward]

        route = next((need.route() for need in self._unmet()), [])
        right = next(filter(None, map(toward, route)), [])
        return right if self.dialog and right else toward(DISMISS) + right
