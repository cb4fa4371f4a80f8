"""Reads the sketches in data/sketches: imaginary apps as pages of controls, each with the goals that it serves."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

DATA = Path(__file__).with_name("data")
KINDS = ("switch", "choice", "field", "button", "form", "rows")
HELD_OUT = {0: "validation", 1: "calibration"}  # of every 16 apps
Cells = tuple[str, ...]


def alternatives(text: str) -> list[str]:
    return [each.strip() for each in text.split(" | ") if each.strip()]


def fill(wording: str, slots: dict[str, str]) -> str:
    return re.sub(r"\{([^}]*)\}", lambda slot: slots[slot[1]], wording)


@dataclass(eq=False)
class Control:
    kind: str
    label: str
    given: dict[str, Any]
    parts: list["Control"] = field(default_factory=list)  # a form's fields, or what each row has

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Control":
        kind = next(kind for kind in KINDS if kind in given)
        parts = list(map(cls.of, given.get("each", ())))
        parts += [cls("field", label, {"values": each}) for label, each in given.get("fields", {}).items()]
        parts += [cls("choice", label, {"options": each}) for label, each in given.get("choices", {}).items()]
        return cls(kind, "" if kind == "rows" else given[kind], given, parts)

    def listed(self, key: str) -> list[str]:
        return alternatives(self.given.get(key, ""))

    @property
    def rows(self) -> list[Cells]:
        return [tuple(row.split(" ; ")) for row in self.given["rows"]]

    @property
    def values(self) -> list[str]:
        return ["on", "off"] if self.kind == "switch" else self.listed("options") or self.listed("values")


@dataclass
class Wish:
    """A goal: a control to use, on one row if it has `cells`. Without a control, it is to see that page or row."""

    goal: str
    path: Cells
    control: Control | None = None
    cells: Cells = ()
    wanted: dict[Control, str] = field(default_factory=dict)


@dataclass(eq=False)
class Sketch:
    name: str
    given: dict[str, Any]
    pages: dict[Cells, dict[str, Any]]
    controls: dict[Cells, list[Control]]

    @property
    def split(self) -> str:
        return HELD_OUT.get(zlib.crc32(self.name.encode()) % 16, "train")

    def wishes(self, rng: Random) -> Iterator[Wish]:
        """One for each wording, with a row and values drawn for it."""
        for path, page in self.pages.items():
            yield from (Wish(goal, path) for goal in alternatives(page.get("visit", "")))
            for control in self.controls[path]:
                if control.kind != "rows":
                    yield from _wishes(rng, path, control, [()])
                    continue
                for wording in control.listed("open"):
                    cells = rng.choice(control.rows)
                    yield Wish(fill(wording, _slots(cells)), path, None, cells)
                for part in control.parts:
                    yield from _wishes(rng, path, part, control.rows)


def _slots(cells: Cells) -> dict[str, str]:
    return {str(place): cell for place, cell in enumerate(cells)}


def _wishes(rng: Random, path: Cells, control: Control, rows: list[Cells]) -> Iterator[Wish]:
    said = control.given.get("says") or {state: control.given.get(state, "") for state in ("on", "off")}
    wordings = [(each, "") for each in control.listed("goals")]
    for wording, value in wordings + [(each, value) for value, goals in said.items() for each in alternatives(goals)]:
        cells = rng.choice(rows)
        wanted = {part: rng.choice(part.values) for part in control.parts if f"{{{part.label}}}" in wording}
        if control.values:
            wanted[control] = value = value or rng.choice(control.values)
        slots = _slots(cells) | {part.label: each for part, each in wanted.items()} | {"option": value, "value": value}
        yield Wish(fill(wording, slots), path, control, cells, wanted)


@cache
def sketches() -> list[Sketch]:
    found = []
    for file in sorted((DATA / "sketches").glob("*.yaml")):
        for given in yaml.load(file.read_bytes(), yaml.CBaseLoader):
            pages = {tuple(page["page"].split(" > ")): page for page in given["pages"]}
            controls = {path: list(map(Control.of, page.get("controls", ()))) for path, page in pages.items()}
            found.append(Sketch(given["app"], given, pages, controls))
    return found
