"""What leads a model astray on a real app: crowded pages, the goal's words in the wrong place, and like tasks."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from myjev.training.nano.simulated_controls import CHROME
from myjev.training.nano.sketches import Control, Sketch, Wish

LITERAL_SHARE, ECHO_SHARE = 0.4, 0.4


def literal(wish: Wish, rng: Random) -> Wish:
    """Some goals in the labels' own words. With paraphrases alone, a model takes any loose likeness for a match."""
    control = wish.control
    if not (
        control and control.kind != "form" and f"{wish.goal}{control.label}".isascii() and rng.random() < LITERAL_SHARE
    ):
        return wish
    value, row = wish.wanted.get(control, ""), next((cell for cell in wish.cells if cell in wish.goal), "")
    if wish.cells and not row:
        return wish
    form = {"switch": value, "button": "row button" if row else "button"}.get(control.kind, "value")
    wording = rng.choice(CHROME[f"literal {form}"])
    if row and control.kind != "button":
        wording = wording.removesuffix(".") + " for {row}."
    page = wish.path[-1].lower()
    slots = {"Label": control.label, "label": control.label.lower(), "page": page, "thing": page.removesuffix("s")}
    return replace(wish, goal=wording.format(row=row, value=value, **slots))


def crowded(sketch: Sketch, others: Sequence[Sketch]) -> Sketch:
    """With the pages of other apps among its own, as a full-sized app has many that a goal does not need."""
    pages, controls = dict(sketch.pages), dict(sketch.controls)
    for other in others:
        for path, page in other.pages.items():
            labels = {each.label for each in controls.get(path, ())}
            pages.setdefault(path, page)
            controls[path] = controls.get(path, []) + [
                each for each in other.controls[path] if each.label not in labels
            ]
    return Sketch(sketch.name, sketch.given, pages, controls)


def add_echo(sketch: Sketch, wish: Wish, rng: Random) -> Wish | None:
    """Gives a list on another page a row that names what the goal names. Returns a wish to act on that row."""
    own = wish.cells or (wish.control.label.title().split() if wish.control else ())
    named = [each for each in own if len(each) > 3 and each.lower() in wish.goal.lower()]
    tables = [
        (path, each)
        for path, own in sketch.controls.items()
        for each in own
        if each.kind == "rows" and path != wish.path
    ]
    if not (named and tables and rng.random() < ECHO_SHARE):
        return None
    path, table = rng.choice(tables)
    cells = (rng.choice(named), *rng.choice(table.rows)[1:])
    longer = replace(table, given=table.given | {"rows": [*table.given["rows"], " ; ".join(cells)]})
    sketch.controls[path] = [longer if each is table else each for each in sketch.controls[path]]
    label = wish.control and wish.control.label
    buttons: list[Control | None] = [each for each in table.parts if each.kind == "button" and each.label != label]
    return Wish("", path, rng.choice([*buttons, None]), cells)


def decoy(sketch: Sketch, wish: Wish, rng: Random) -> Wish:
    """Another task, most often one much like it. A run that has done that is the nearest miss of DONE."""
    others = [
        each
        for each in sketch.wishes(rng)
        if (each.path, each.control, each.cells) != (wish.path, wish.control, wish.cells)
    ]
    if wish.cells:
        others += [
            replace(each, cells=wish.cells)
            for each in others
            if each.cells and each.control is not wish.control and _share_a_table(sketch, each, wish)
        ]
    words = set(wish.goal.lower().split())

    def likeness(other: Wish) -> float:
        shared = len(words & set(other.control.label.lower().split())) if other.control else 0
        return (
            1
            + 3 * (other.path == wish.path)
            + 4 * (other.control is wish.control)
            + 4 * bool(wish.cells and other.cells == wish.cells)
            + 4 * shared
        )

    return rng.choices(others, list(map(likeness, others)))[0]


def _share_a_table(sketch: Sketch, one: Wish, other: Wish) -> bool:
    tables = (each for each in sketch.controls[other.path] if each.kind == "rows")
    return one.path == other.path and any({one.cells, other.cells} <= set(each.rows) for each in tables)
