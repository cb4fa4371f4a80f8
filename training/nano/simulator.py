"""A sketch as a running app, with no browser: it draws the page that a reader would report, and knows the way on.

Widgets, menus, dialogs and Save buttons are drawn at random, so each run of a sketch is another app.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from myjev.pages.acting import Action
from myjev.pages.requests import Node, Page
from myjev.training.nano.simulated_controls import CHROME, Controls, Thing, Things, Use
from myjev.training.nano.sketches import Cells, Control, Sketch, Wish, alternatives

PAGES_TO_TRY = 4  # before giving up on a goal that the app cannot serve


class App(Controls):
    def __init__(self, sketch: Sketch, wishes: list[Wish], rng: Random, lacking: bool, rough: bool = False) -> None:
        """With `lacking`, the app has no control for the wish. A `rough` one has real apps' awkward ways."""
        super().__init__(sketch, rng)
        self.wishes, self.lacking, self.rough, self.busy = wishes, lacking, rough, ""
        self.tried, self.unconfirmed = set[Cells](), False
        self.visited: set[Cells] = set()
        self.alone = len(wishes) == 1 and rng.random() < (0.5 if lacking else 0.08)  # one page, with no links
        self.full_reader, self.height = (
            rng.random() < 0.8,
            rng.choice([8, 12, 16, 28, 200] if rough else [16, 28, 45, 200, 200]),
        )
        self.spare = rng.sample(CHROME["spare"], rng.randint(0, 10) * ("words" not in sketch.given))
        for wish in wishes:
            for control, value in wish.wanted.items() if wish.control in wish.wanted else ():
                others = [each for each in control.values if each != value] or [""]
                self.saved[control, wish.cells] = value if rng.random() < 0.07 else rng.choice(others)
        there = self.alone or rng.random() < 0.25
        self.go(wishes[0].path if there else rng.choice([(), next(iter(sketch.pages)), rng.choice([*sketch.pages])]))
        self.show()

    def go(self, path: Cells, cells: Cells = ()) -> None:
        if path and path not in self.sketch.pages and self.pick("hubs", True, False, False) is False:
            path = next(each for each in self.sketch.pages if each[: len(path)] == path)
        self.path, self.cells, self.top, self.query, self.toast = path, cells, 0, "", ""
        self.popup, self.status, self.unconfirmed = None, "", False
        self.dialog = None
        self.ticked = set()
        self.drafts.clear()
        self.visited.add(path)

    def is_met(self, wish: Wish) -> bool:
        if wish.control is None:
            return (self.path, self.cells) == (wish.path, wish.cells) and not self.dialog
        key = wish.control, wish.cells
        return key in self.pressed or (key in self.seen and self.saved[key] == wish.wanted[wish.control])

    def pursue(self, wishes: list[Wish]) -> None:
        self.wishes = wishes
        self.show()

    def show(self) -> None:
        """Sets `page`, and the expert's `right` actions on it."""
        for _ in range(2):  # a value that is right already counts once it has been seen
            self.wish = next((wish for wish in self.wishes if self.lacking or not self.is_met(wish)), None)
            self.marks = {}
            main = list(self.dialog() if self.dialog else self._main())
            if self.busy:
                main = [*main[: self.pick("shown while busy", 0, 1, 5)], Thing(self.busy)]
            frame = [] if self.dialog and self.full_reader else list(self._frame())
            self.top = 0 if self.dialog else min(self.top, max(len(main) - self.height, 0))
            shown = main[self.top : self.top + self.height]
            seen = {self.marks[id(thing)] for thing in shown if id(thing) in self.marks}
            if not any((wish.control, wish.cells) in seen - self.seen for wish in self.wishes):
                break
            self.seen |= seen
        if self.dialog:
            frame = [replace(thing, use=0, act=lambda *_: None) for thing in frame]
        self.things = [thing for thing in frame + shown if thing.role]
        names = Counter(thing.name for thing in frame + main if thing.role)
        nodes = [self._node(number, thing, names[thing.name] > 1) for number, thing in enumerate(self.things)]
        lines = [each.name for each in frame + shown if each.role in ("", "link", "button", "tab", "menuitem")]
        title = self.pick("title", "{0}", "{0}", "{1} - {0}", "{1}").format(self.sketch.name, self._heading())
        path = "/".join([*self.path, *self.cells[:1]]).lower().replace(" ", "-") * self.pick("url", 0, 1)
        scrolls = self.top + self.height < len(main), self.top > 0
        self.page = Page(
            f"https://app.example/#/{path}",
            title,
            "\n".join([*lines, self.toast * (not self.busy)]).strip(),
            nodes,
            *scrolls,
        )
        self.right = self._advise(main, frame)

    def _node(self, number: int, thing: Thing, has_twins: bool) -> Node:
        context = f" ({thing.context[:79]})" * bool(
            self.full_reader and thing.context and (has_twins or thing.bracketed)
        )
        flags = {name: str(state).lower() for name, state in thing.flags}
        options = None if thing.options is None else [(each, each) for each in thing.options]
        return Node(str(number), thing.role, thing.name + context, thing.value, flags, thing.role == "textbox", options)

    def _advise(self, main: list[Thing], frame: list[Thing]) -> list[Action]:
        if self.busy:
            return [Action("WAIT")]
        if self.wish is None and not self.dialog:
            # After a change that nothing confirmed, a Save button could be further down.
            return [Action("SCROLL_DOWN" if self.unconfirmed and self.page.can_scroll_down else "DONE")]
        best = max(thing.use for thing in [*frame, *main, Thing("")])
        if not best or (self.lacking and not self.dialog and len(self.visited) >= PAGES_TO_TRY):
            return [Action("SCROLL_DOWN" if self.page.can_scroll_down else "BLOCKED")] if self.lacking else []
        right = [
            Action("SELECT", node, thing.options.index(thing.wanted))
            if thing.options
            else Action("TYPE_TEXT" if node.editable else "CLICK", node)
            for thing, node in zip(self.things, self.page.nodes, strict=True)
            if thing.use == best
        ]
        return right or [Action("SCROLL_UP" if any(each.use == best for each in main[: self.top]) else "SCROLL_DOWN")]

    def perform(self, action: Action) -> str | None:
        """Returns the text that was typed."""
        text, before = None, (self.path, self.cells, len(self.pressed))
        self.toast, self.busy = self.toast * bool(self.busy), ""
        if action.node is None:
            self.top += {"SCROLL_DOWN": 1, "SCROLL_UP": -1}.get(action.operation, 0) * self.height * 2 // 3
            self.top = max(self.top, 0)
        else:
            thing, saved = self.things[int(action.node.id)], dict(self.saved)
            self.last_popup, self.popup = self.popup, None
            if action.operation == "TYPE_TEXT":
                thing.act(text := thing.wanted or max(self.wishes[0].goal.strip(".?").split(), key=len))
            elif thing.options:
                thing.act(thing.options[action.place])
            elif thing.role != "textbox":
                thing.act()
            if self.rough and saved != self.saved and thing.name != self.word("save"):
                self.unconfirmed = not self.toast
        if self.rough and before != (self.path, self.cells, len(self.pressed)) and self.rng.random() < 0.05:
            self.busy = self.rng.choice(CHROME["busy"])
        self.show()
        return text

    def _heading(self) -> str:
        return (self.cells or self.path[-1:] or [self.word("home")])[0]

    def _links(self, parent: Cells) -> Things:
        """To the pages under one. A page's own links show only from there, unless the app lists every page."""
        style, depth = self.pick("links", "open", "open", "nested", "nested", "menu"), len(parent) + 1
        for path in dict.fromkeys(
            each[:depth] for each in self.sketch.pages if each[: depth - 1] == parent and each[depth - 1 :]
        ):
            inside, is_group = self.path[:depth] == path, path not in self.sketch.pages
            if self.lacking:
                use = int(not any(each[:depth] == path for each in self.visited))
            else:
                sought = self.wish.path if self.wish else ()
                is_past = sought == path and (self.path, self.cells) != (path, ())
                use = depth * (sought[:depth] == path and (is_past or not inside))
            role = self.pick(("role", depth), "link", "link", "button", "button", "tab" if parent else "link")
            name = path[-1] + self.pick(("count", path), *[""] * 9, " 3", " 12")
            if is_group and style == "open":
                yield Thing(path[-1])
            elif is_group and style == "menu" and not parent:
                leads = self.wish is not None and self.wish.path[:1] == path and self.path != self.wish.path
                is_open = self.popup == path
                yield Thing(name, "button", partial(self._toggle, path), max(use, leads) * (not is_open))
                inside = is_open or (inside and bool(self.cells or self.path[2:]))
            else:
                flags = (("selected", inside),) * (role == "tab")
                yield Thing(name, role, partial(self.go, path), use, flags=flags, path=path)
            if inside or (is_group and style == "open"):
                yield from self._links(path)

    def _frame(self) -> Things:
        if not self.alone:
            yield Thing(self.sketch.name, self.pick("logo", "", "link"), partial(self.go, ()))
            yield from self._links(())
        yield from (Thing(name, "button") for name in self.spare[:6])

    def _main(self) -> Things:
        yield Thing(self._heading())
        controls = [each for each in self.sketch.controls.get(self.path, []) if self._has(each)]
        if self.cells:
            table = next(each for each in controls if each.kind == "rows" and self.cells in each.rows)
            yield from self._tabs(table, 0) if self.rough and self.pick("tabs stay", True, False) else ()
            yield from self._details(table)
            return
        yield from map(Thing, alternatives(self.sketch.pages.get(self.path, {}).get("text", "")))
        yield from (Thing(name, "button") for name in self.spare[6:])
        for control in sorted(controls, key=lambda each: self.pick(("order", each), *range(9))):
            yield from self._table(control) if control.kind == "rows" else self._control(control, ())
        yield from self._save(controls, ())

    def _has(self, control: Control) -> bool:
        return not (self.lacking and control is self.wishes[0].control)

    def _table(self, table: Control) -> Things:
        parts = [part for part in table.parts if self._has(part)]
        rows = [
            cells
            for cells in sorted(table.rows, key=lambda each: self.pick(("order", each), *range(99)))
            if not any((part, cells) in self.pressed and "danger" in part.given for part in parts)
        ]
        sought = self.wish.cells if self.wish and self.wish.cells in rows and not self.lacking else ()
        if self.rough:
            rows = [cells for cells in rows if not self.status or self.pick((self.status, cells), True, False, False)]
            yield from self._tabs(table, Use.MENU * bool(sought and sought not in rows))
        if limit := self.pick(("search", table), 0, 0, 0, 9, 9, 3):
            rows = [cells for cells in rows if self.query.lower() in " ".join(cells).lower()][:limit]
            text = next((cell for cell in sought if self.wish and cell in self.wish.goal), (*sought, "")[0])
            use = Use.SEARCH * bool(sought and sought not in rows)
            yield Thing(
                self.word("search"), "textbox", partial(setattr, self, "query"), use, "", self.query, wanted=text
            )
        places = {part: self._place(table, part) for part in parts}
        place = places.get(self.wish.control, "details") if self.wish else ""  # type: ignore[arg-type]
        for part in (part for part in parts if places[part] == "toolbar" and self.ticked):
            [cells] = self.ticked
            yield from self._control(part, cells, "")
        for cells in rows:
            context, use = " ".join(cells), Use.ROW * (cells == sought)
            if "toolbar" in places.values():
                tick = partial(setattr, self, "ticked", {cells} - self.ticked)
                flags = (("checked", cells in self.ticked),)
                yield Thing(context, "checkbox", tick, use * (place == "toolbar" and not flags[0][1]), flags=flags)
            opener = Thing(context, "button", partial(self.go, self.path, cells), use * (place == "details"), context)
            style = self.pick(
                ("opener", table), "row", "row", "link", "link" if "words" in self.sketch.given else "view"
            )
            if self.rough and style == "row" and self.pick("rows hold links", True, False):
                yield from self._row_with_link(opener, cells)
                style = ""
            yield from [replace(opener, name=cells[0], role="link")] if style == "link" else [opener] * (style == "row")
            yield from map(Thing, cells[style == "link" :])
            yield from [replace(opener, name=self.word("view"))] * (style == "view")
            for part in (part for part in parts if places[part] == "row"):
                yield from self._control(part, cells, context)
            yield from self._menu([part for part in parts if places[part] == "menu"], cells, context)

    def _tabs(self, table: Control, use: int) -> Things:
        """Filters that are named after what the rows' buttons do, as Approved is after Approve."""

        def choose(status: str) -> None:
            self.go(self.path)
            self.status = status

        if self.sketch.given["language"] == "en" and self.pick(("tabs", table), True, False):
            form, role = self.pick("tab", *CHROME["tab"]), self.pick("tab role", "tab", "button", "button")
            ends = [part.given["done"].split()[-1].capitalize() for part in table.parts if part.kind == "button"]
            yield Thing(form.format("All"), role, partial(choose, ""), use)
            yield from (Thing(form.format(each), role, partial(choose, each)) for each in dict.fromkeys(ends))

    def _row_with_link(self, opener: Thing, cells: Cells) -> Things:
        """Some rows only look clickable, and that shows when a click changes nothing."""
        is_dead = self.pick("dead rows", True, False)
        yield (
            replace(opener, act=partial(self.tried.add, cells), use=opener.use * (not self.tried))
            if is_dead
            else opener
        )
        yield replace(opener, name=next((each for each in cells if any(map(str.isdigit, each))), cells[0]), role="link")

    def _place(self, table: Control, part: Control) -> str:
        if part.kind == "field":
            return "details"
        if part.kind != "button":
            return self.pick(("place", part), "details", "row")
        usual = self.pick(
            ("place", table), "row", "row", "row", "menu", "menu", "details", "details", "details", "toolbar"
        )
        return self.pick(("place", part), usual, usual, usual, usual, "details")

    def _details(self, table: Control) -> Things:
        elsewhere = self.wish is not None and self.wish.path == self.path and self.wish.cells != self.cells
        yield Thing(self.word("back"), "button", partial(self.go, self.path), len(self.path) * elsewhere)
        yield from map(Thing, self.cells[1:])
        parts = [part for part in table.parts if self._has(part)]
        hidden = [part for part in parts if part.kind == "button" and self.pick(("hidden", part), True, False, False)]
        for part in (part for part in parts if part not in hidden):
            yield from self._control(part, self.cells, "")
        yield from self._menu(hidden, self.cells, "")
        yield from self._save(parts, self.cells)

    def _menu(self, buttons: list[Control], cells: Cells, context: str) -> Things:
        if buttons:
            is_open, leads = self.popup == ("menu", cells), any(self.serves(each, cells) for each in buttons)
            yield Thing(self.word("more"), "button", partial(self._toggle, ("menu", cells)), Use.MENU * leads, context)
            for thing in (thing for each in buttons * is_open for thing in self._control(each, cells, "")):
                yield replace(thing, role=thing.role and self.pick("menu item", "menuitem", "button"))
