"""Form fields, each in several of the shapes that real sites give it."""

import calendar
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial

from markupsafe import Markup

from myjev.training.practice.screen import Control, Screen, tag
from myjev.training.practice.site import Site
from myjev.training.practice.words import Term, Words

ON = "on"
TODAY = date(2027, 1, 15)
Set = Callable[[str], None]


@dataclass(eq=False)
class Field:
    """`value` is what it shows and `saved` what the site holds. `wanted` is what it must hold in the end."""

    site: Site
    term: Term
    kind: str  # choice, flag, or a kind of value
    value: str = ""
    options: list[Term] = field(default_factory=list)
    shape: str = ""
    labelling: str = "label"
    asked: bool = False
    error: str = ""
    typed: str = ""  # into an autocomplete, before a suggestion is picked

    def __post_init__(self) -> None:
        words = self.site.words
        self.wanted = self.saved = self.value
        self.shape = self.shape or words.choice(SHAPES_BY_KIND.get(self.kind, ["text"]))
        self.variant, self.month = words.random(), TODAY.replace(day=1)
        self.hint = words.say("hint") if self.labelling != "aria" and words.chance(0.12) else ""
        self.detail = words.say("city_detail")
        self.date_format = words.choice(["%Y-%m-%d", "%m/%d/%Y", "%d %B %Y", "%b %d, %Y"])

    def draw(self, screen: Screen, toward: Collection[object], change: Set) -> Markup:
        shown = SHAPES[self.shape](self, screen, toward if self.value != self.wanted else (), change)
        return tag("div", shown, tag("small", self.error or self.hint), class_="field")

    def labelled(self, control: Callable[..., Markup]) -> Markup:
        """Many real fields have their name only beside them, where the agent's reader does not look."""
        name = self.term.label
        if self.labelling == "label":
            return tag("label", name + (":" if self.variant < 0.3 else ""), control())
        if self.labelling == "beside":
            return tag("div", tag("b", name), control())
        return control(aria_label=name or None)


def draw_value(words: Words, kind: str) -> str:
    if kind == "date":
        return str(TODAY + timedelta(words.randint(-20, 75)))
    return words.choice(["", ON]) if kind == "flag" else words.say(kind)


def _text(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    known = self.wanted if self.asked or self.value != self.wanted else None
    control = Control(toward=toward, operation="TYPE_TEXT", text=known, enter=change)
    if self.kind == "sentence" and self.variant < 0.7:
        return self.labelled(partial(screen.add, control, "textarea", self.value))
    role = {"number": "spinbutton", "search": "searchbox"}.get(self.kind) if self.variant > 0.5 else None
    return self.labelled(partial(screen.add, control, "input", value=self.value, role=role))


def _select(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    options = [tag("option", option.label, selected=option.label == self.value) for option in self.options]
    control = Control(toward=toward, operation="SELECT", text=self.wanted, enter=change)
    return self.labelled(partial(screen.add, control, "select", *options))


def _flag(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    control, on = Control(lambda: change("" if self.value else ON), toward), bool(self.value)
    if self.shape == "switch":
        return screen.add(control, "button", self.term.label, role="switch", aria_checked=str(on).lower())
    box = screen.add(control, "input", type="checkbox", checked=on)
    return tag("span" if self.labelling == "beside" and self.variant < 0.4 else "label", box, self.term.label)


def _picks(self: Field, toward: Collection[object], change: Set, labels: list[str]) -> list[tuple[str, Control]]:
    return [(label, Control(partial(change, label), toward if label == self.wanted else ())) for label in labels]


def _row(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    """Every option at once: radios, tabs, or plain links that do not show which is chosen."""
    shown = []
    for label, control in _picks(self, toward, change, [option.label for option in self.options]):
        chosen = label == self.value
        if self.shape == "radios":
            shown.append(tag("label", screen.add(control, "input", type="radio", checked=chosen), label))
        elif self.shape == "chips":
            state = {"role": "tab", "aria_selected": str(chosen).lower()}
            state = state if self.variant < 0.4 else {"role": "radio", "aria_checked": str(chosen).lower()}
            shown.append(screen.add(control, "button", label, **state))
        else:
            shown.append(tag("b", label) if chosen and self.variant < 0.5 else screen.add(control, "a", label))
    return tag("div", tag("b", self.term.label), *shown, class_="row")


def _opener(self: Field, toward: Collection[object]) -> Control:
    return Control(lambda: self.site.toggle(self), () if self.site.popup is self else toward)


def _menu(self: Field, screen: Screen, toward: Collection[object], change: Set, labels: list[str]) -> Markup:
    element, role = [("div", "option"), ("div", "option"), ("div", "menuitem"), ("a", None)][int(self.variant * 97) % 4]
    picks = _picks(self, toward, change, labels) if self.site.popup is self else []
    return tag("div", *(screen.add(control, element, label, role=role) for label, control in picks), class_="column")


def _dropdown(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    opener = partial(screen.add, _opener(self, toward), aria_expanded=str(self.site.popup is self).lower())
    if self.variant < 0.5:
        button = opener("button", f"{self.term.label}: {self.value}")
    else:
        button = tag(
            "div", tag("b", self.term.label), opener("div", self.value, role="combobox", aria_label=self.term.label)
        )
    return tag("div", button, _menu(self, screen, toward, change, [option.label for option in self.options]))


def _autocomplete(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    """What is typed counts for nothing until a suggestion is picked."""

    def type_in(text: str) -> None:
        change("")
        self.typed, self.site.popup = text, self

    def pick(label: str) -> None:
        change(label)
        self.typed = ""

    is_open = self.site.popup is self
    suggestions = [self.typed, f"{self.typed} {self.detail}", f"East {self.typed}", f"{self.typed}ville"]
    suggestions = (
        sorted(suggestions[: 1 + int(self.variant * 53) % 4], reverse=self.variant < 0.3) if self.typed else []
    )
    offered = is_open and self.wanted in suggestions
    known = self.wanted if self.asked or self.value != self.wanted else None
    control = Control(toward=() if offered else toward, operation="TYPE_TEXT", text=known, enter=type_in)
    state = {"role": "combobox", "aria_expanded": str(is_open).lower()} if self.variant < 0.6 else {}
    box = self.labelled(partial(screen.add, control, "input", value=self.value or self.typed, **state))
    return tag("div", box, _menu(self, screen, toward, pick, suggestions))


def _calendar(self: Field, screen: Screen, toward: Collection[object], change: Set) -> Markup:
    shown = date.fromisoformat(self.value).strftime(self.date_format) if self.value else ""
    box = self.labelled(partial(screen.add, _opener(self, toward), "input", value=shown, readonly=True))
    if self.site.popup is not self:
        return box

    def turn(step: int) -> None:
        self.month, self.site.popup = (self.month + timedelta(15 + 30 * step)).replace(day=1), self

    sought = date.fromisoformat(self.wanted or str(self.month)).replace(day=1)
    names = ("Previous month", "Next month") if self.variant < 0.6 else ("Prev", "Next")
    back, forth = (
        screen.add(
            Control(partial(turn, step), toward if step * (sought - self.month).days > 0 else ()), "button", name
        )
        for step, name in zip((-1, 1), names, strict=True)
    )
    element, role = [("a", None), ("button", None), ("span", "gridcell")][int(self.variant * 89) % 3]
    days = [self.month.replace(day=day + 1) for day in range(calendar.monthrange(self.month.year, self.month.month)[1])]
    cells = [
        screen.add(
            control, element, str(day.day), role=role, aria_label=self.variant > 0.7 and f"{day:%A, %B} {day.day}"
        )
        for day, (_, control) in zip(days, _picks(self, toward, change, list(map(str, days))), strict=True)
    ]
    clear = screen.add(Control(lambda: change(""), () if self.wanted else toward), "button", "Clear")
    return tag(
        "div", box, tag("div", back, tag("b", f"{self.month:%B %Y}"), forth, clear), tag("div", *cells, class_="days")
    )


SHAPES = {
    "text": _text,
    "select": _select,
    "checkbox": _flag,
    "switch": _flag,
    "radios": _row,
    "chips": _row,
    "links": _row,
    "dropdown": _dropdown,
    "autocomplete": _autocomplete,
    "calendar": _calendar,
}
SHAPES_BY_KIND = {
    "choice": ["select"] * 6 + ["radios", "radios", "chips", "dropdown"],
    "flag": ["checkbox"] * 4 + ["switch"],
    "city": ["autocomplete", "text"],
    "country": ["autocomplete", "text"],
    "date": ["calendar", "calendar", "text"],
}
