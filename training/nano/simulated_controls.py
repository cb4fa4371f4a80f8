"""A simulated app's switches, choices, fields, buttons, forms and dialogs, and the values behind them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, partial
from random import Random
from typing import Any

import yaml

from myjev.training.nano.sketches import DATA, Cells, Control, Sketch, Wish, alternatives

CHROME = {name: alternatives(each) for name, each in yaml.safe_load((DATA / "chrome.yaml").read_bytes()).items()}


class Use(IntEnum):
    """How near a control brings the goal. The expert takes the nearest. Links count their depth, from 1."""

    SEARCH, ROW, MENU, SAVE, CONTROL = 5, 6, 7, 8, 9


@dataclass
class Thing:
    """A line of text, or with a `role`, a control. `context` goes in brackets where the name alone is not enough."""

    name: str
    role: str = ""
    act: Callable[..., object] = lambda *_: None
    use: int = 0
    context: str = ""
    value: str = ""
    flags: tuple[tuple[str, bool], ...] = ()
    options: list[str] | None = None
    wanted: str = ""
    bracketed: bool = False
    path: Cells = ()  # where a link leads


Things = Iterator[Thing]


class Controls(ABC):
    """`wish` is the first that is not met. `marks` says which drawn things show which values."""

    wish: Wish | None
    path: Cells
    cells: Cells
    ticked: set[Cells]
    marks: dict[int, tuple[Control, Cells]]
    dialog: Callable[[], Things] | None
    popup: object
    last_popup: object

    def __init__(self, sketch: Sketch, rng: Random) -> None:
        self.sketch, self.rng = sketch, rng
        self.pick = cache(lambda _about, *options: rng.choice(options))  # a draw that holds for the whole run
        self.saved: dict[tuple[Control, Cells], str] = {}
        self.drafts: dict[tuple[Control, Cells], str] = {}
        self.pressed: set[tuple[Control, Cells]] = set()
        self.seen: set[tuple[Control | None, Cells]] = set()

    @abstractmethod
    def go(self, path: Cells, cells: Cells = ()) -> None:
        """Opens a page, or one row's details on it."""

    def word(self, name: str) -> str:
        own = self.sketch.given.get("words", {})
        return own.get(name) or self.pick(name, *CHROME[name])

    def value(self, control: Control, cells: Cells) -> str:
        if (control, cells) not in self.saved:
            self.saved[control, cells] = self.rng.choice(control.values + [""] * (control.kind == "field"))
        return self.drafts.get((control, cells), self.saved[control, cells])

    def serves(self, control: Control | None, cells: Cells) -> bool:
        return self.wish is not None and (self.wish.control, self.wish.cells) == (control, cells)

    def _toggle(self, popup: object) -> None:
        self.popup = None if self.last_popup == popup else popup

    def _needs_saving(self, control: Control, cells: Cells) -> bool:
        if control.kind == "field":
            return not self.pick("fields in dialogs", True, False)
        return bool(control.values) and cells == self.cells and self.pick("save buttons", True, False, False)

    def _save(self, controls: list[Control], cells: Cells) -> Things:
        if any(self._needs_saving(each, cells) for each in controls):
            yield Thing(self.word("save"), "button", self._commit, Use.SAVE * self._is_drafted())

    def _is_drafted(self) -> bool:
        wish = self.wish
        return bool(
            wish and wish.wanted and all(self.drafts.get((each, wish.cells)) == to for each, to in wish.wanted.items())
        )

    def _commit(self) -> None:
        self.saved |= self.drafts
        self.seen |= self.drafts.keys()
        self._close(self.word("saved"))

    def _close(self, message: str = "") -> None:
        self.drafts.clear()
        self.dialog, self.toast = None, message * self.pick("toasts", 1, 1, 0)

    def _open(self, title: str, body: Callable[[], Things], submit: str, act: Callable[[], None], *key: Any) -> None:
        def dialog() -> Things:
            leave = Use.CONTROL * (not self.serves(*key))
            yield Thing(title)
            yield from [Thing(self.word("close"), "button", self._close, leave)] * self.pick("close button", 0, 1)
            yield from body()
            buttons = [Thing(self.word("cancel"), "button", self._close, leave), Thing(submit, "button", act, Use.SAVE)]
            yield from buttons[:: self.pick("button order", 1, 1, -1)]

        self.dialog = dialog

    def _control(self, control: Control, cells: Cells, context: str = "") -> Things:
        key, label = (control, cells), control.label
        use = Use.CONTROL * self.serves(*key)
        if control.kind == "form":
            yield Thing(label, "button", partial(self._open_form, control), use)
        elif control.kind == "button":
            after = self.pick("after pressing", "stays", "goes", "says") if key in self.pressed else "stays"
            yield from map(Thing, control.listed("about"))
            if after != "goes":
                yield (
                    Thing(label, "button", partial(self._ask, *key), use, context)
                    if after == "stays"
                    else Thing(control.given["done"])
                )
        elif control.kind == "field" and not self._needs_saving(*key):
            edit = partial(
                self._open, label, partial(self._input, *key, "", True), self.word("save"), self._commit, *key
            )
            yield from (Thing(label), shown := Thing(self.value(*key) or "-"))
            self.marks[id(shown)] = key
            yield Thing(self.word("edit"), "button", edit, use, f"{label} {shown.name}", bracketed=True)
        else:
            yield from self._input(*key, context, self._needs_saving(*key))

    def _input(self, control: Control, cells: Cells, context: str, drafts: bool) -> Things:
        def enter(value: str) -> None:
            self.drafts[control, cells] = value
            if not drafts:
                self.saved[control, cells] = self.drafts.pop((control, cells))
                self.toast = self.word("saved") * self.pick("toasts on change", 1, 0)

        label, value, about = control.label, self.value(control, cells), control.given.get("about", "")
        wanted = self.wish.wanted.get(control, "") if self.wish and self.wish.cells == cells else ""
        use = Use.CONTROL * (wanted not in ("", value))
        yield from [Thing(label), *[Thing(about)] * bool(about)] if not context else ()
        thing = Thing(label, "textbox", enter, use, context, value, wanted=wanted)
        style, others = (
            self.pick(("choices", bool(context)), "native", "drawn", "drawn", "drawn" if context else "radios"),
            [],
        )
        if control.kind == "switch":
            name = f"{label} {about}".strip()[:80] if self.pick("long names", True, False) else label
            role, flip = self.pick("switches", "switch", "checkbox"), partial(enter, "off" if value == "on" else "on")
            thing = Thing(name, role, flip, use, context, flags=(("checked", value == "on"),))
        elif control.kind == "choice" and style == "native":
            thing = replace(thing, role="combobox", options=[each for each in control.values if each != value])
        elif control.kind == "choice":
            role = "radio" if style == "radios" else self.pick("entries", "option", "button", "button", "menuitem")
            for each in control.values * (role == "radio" or self.popup == (control, cells)):
                flags = (("checked", each == value),) * (role == "radio")
                others.append(
                    Thing(
                        each, role, partial(enter, each), (use + 1) * bool(use and each == wanted), label, flags=flags
                    )
                )
            opens = partial(self._toggle, (control, cells))
            thing = (
                others.pop(0)
                if role == "radio"
                else Thing(value, "button", opens, use, context or label, bracketed=True)
            )
        self.marks[id(thing)] = control, cells
        yield from (thing, *others)

    def _ask(self, control: Control, cells: Cells) -> None:
        def press() -> None:
            self.pressed.add((control, cells))
            if "danger" in control.given and self.cells:
                self.go(self.path)
            self.ticked = set()
            self._close(control.given["done"])

        if self.pick(("confirms", control), *range(10)) >= (8 if "danger" in control.given else 1):
            return press()
        submit = self.pick(("submit", control), control.label, control.label.split()[0], self.word("confirm"))
        lines = [self.word("sure"), *cells[:1] * self.pick("dialogs name the row", 0, 1)]
        self._open(control.label, lambda: map(Thing, lines), submit, press, control, cells)  # type: ignore[arg-type,return-value]

    def _open_form(self, form: Control) -> None:
        def submit() -> None:
            wanted = self.wish.wanted if self.wish and self.serves(form, ()) else None
            if wanted is not None and all(self.value(part, ()) == value for part, value in wanted.items()):
                self.pressed.add((form, ()))
            self._close(form.given["done"])

        def fields() -> Things:
            return (thing for part in form.parts for thing in self._input(part, (), "", True))

        self.saved |= {(part, ()): part.values[0] * (part.kind == "choice") for part in form.parts}
        self._open(form.label, fields, form.given["submit"], submit, form, ())
