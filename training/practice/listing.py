"""The page that lists a catalogue's records, with its filters, order, pages and bulk actions."""

from functools import partial
from math import ceil
from urllib.parse import urlencode

from markupsafe import Markup

from myjev.training.practice.containers import Panels
from myjev.training.practice.fields import Field
from myjev.training.practice.forms import Form
from myjev.training.practice.records import Catalogue, Column, Record
from myjev.training.practice.screen import Control, Screen, Widget, group, tag, text
from myjev.training.practice.words import Term

RELATIONS = ("is", "contains", "above", "below")
COMPARISONS = (("=", "contains", ">", "<"), ("is", "contains", "greater than", "less than"))


def holds(found: str, relation: str, value: str) -> bool:
    if relation in ("above", "below"):
        return found.isdigit() and value.isdigit() and (int(found) > int(value)) == (relation == "above")
    return value.lower() in found.lower() if relation == "contains" else found == value


class Listing:
    def __init__(self, catalogue: Catalogue) -> None:
        site, words = catalogue.site, catalogue.site.words
        self.site, self.catalogue, self.view = site, catalogue, catalogue.view
        self.page, self.wanted_page, self.size = 1, 1, words.choice([6, 10, 15, 25, 40])
        self.sought: Record | None = None
        self.shown_columns = [column for column in catalogue.columns if column.kind != "sentence"][
            : words.randint(1, 5)
        ]
        self.cards, self.linked_cells = words.chance(0.35), words.chance(0.2)
        self.opener = words.choice(["name"] * 4 + ["number", catalogue.say("view")])
        self.row_tools = words.chance(0.4)
        self.pager = words.say("previous_page"), words.say("next_page"), words.chance(0.6)
        self.summarises = words.chance(0.6)
        self._build_filters()
        self._build_order()
        self._build_bulk()
        self.view.build, self.view.query = self._widgets, self._query

    def _build_filters(self) -> None:
        site, words, catalogue = self.site, self.site.words, self.catalogue
        self.filters: dict[Field, tuple[Column, str]] = {}
        self.builder: list[Field] = []
        instant, labelling = words.chance(0.35), catalogue.labelling
        self.search = Field(site, Term(words.say("search_box", site=self.view.title)), "search", labelling=labelling)
        if not instant and words.chance(0.25):  # one condition, put together from a column, a comparison and a value
            names = [Term(words.say("unset")), *(column.term for column in catalogue.columns)]
            comparisons = list(map(Term, words.choice(COMPARISONS)))
            titles = [Term(words.say(rule) * words.chance(0.5)) for rule in ("column", "comparison", "value")]
            self.builder = [
                Field(site, titles[0], "choice", names[0].label, names, "select", "aria"),
                Field(site, titles[1], "choice", comparisons[0].label, comparisons, "select", "aria"),
                Field(site, titles[2], "word", labelling="aria"),
            ]
        for column in [] if self.builder else words.some(catalogue.columns, 1, 4):
            if column.options:
                options, shape = [Term(words.say("all")), *column.options], "links" * (instant and words.chance(0.5))
                self.filters[Field(site, column.term, "choice", options[0].label, options, shape, labelling)] = (
                    column,
                    "is",
                )
            elif column.kind == "number" and not instant:
                for relation, bound in zip(
                    ("above", "below"), words.choice([("Min", "Max"), ("From", "To")]), strict=True
                ):
                    term = Term(f"{bound} {column.term.label.lower()}")
                    self.filters[Field(site, term, "number", labelling=labelling)] = column, relation
            elif column.kind == "flag" or (column.kind != "sentence" and not instant):
                self.filters[Field(site, column.term, column.kind, labelling=labelling)] = column, "is"
        self.has_search = words.chance(0.7)
        fields, style = [*self.filters, *self.builder], words.choice(["", "row", "row"])
        self.search_form = Form(site, [self.search], words.say("search_button"), self._reload, style="row")
        self.form = Form(
            site, fields, None if instant or not fields else catalogue.say("apply"), self._reload, style=style
        )
        if self.has_search and self.form.submit and words.chance(0.5):
            self.search_form, self.form.fields = self.form, [self.search, *fields]
        self.neutral = {field: field.value for field in (self.search, *fields)}

    def _build_order(self) -> None:
        words = self.site.words
        self.orders = {
            words.say(rule, field=column.term.label): (column, rule == "descending")
            for column in self.shown_columns
            if column.kind in ("number", "date") or (column.kind != "flag" and words.chance(0.3))
            for rule in ("ascending", "descending")
        }
        options = [Term(words.choice(["Default", "Relevance", "Featured"])), *map(Term, self.orders)]
        shape = words.choice(["select", "select", "dropdown"])
        self.order = Field(self.site, Term(words.say("sort")), "choice", options[0].label, options, shape)
        self.order_form = Form(self.site, [self.order], None, self._reload)
        self.sorts_by_header, self.arrows = not self.cards and words.chance(0.75), words.choice(["▲▼", "↑↓", "  "])

    def _build_bulk(self) -> None:
        site, words, catalogue = self.site, self.site.words, self.catalogue
        self.ticks: dict[Record, Field] = {}
        if self.cards or not words.chance(0.25):
            return
        label = words.choice(["Select {}", "", "Select row"])
        self.ticks = {
            record: Field(site, Term(label.format(record.name)), "flag", shape="checkbox")
            for record in catalogue.records[: self.size]
        }
        actions = self.bulk_actions = {f"{action[0].label} selected": action for action in catalogue.actions}
        options = [Term(words.say("unset")), *map(Term, actions)]
        self.bulk_action = Field(site, Term("Action"), "choice", options[0].label, options, "select")

        def run() -> None:
            records, action = [record for record, tick in self.ticks.items() if tick.saved], self.bulk_action.saved
            for field in self.bulk_form.fields:
                field.saved = field.options[0].label if field.options else ""
            if records and action in actions:
                catalogue.perform(records, actions[action])

        self.bulk_form = Form(site, [*self.ticks.values(), self.bulk_action], words.choice(["Go", "Apply", "Run"]), run)

    def _reload(self) -> None:
        self.page = 1
        self.site.go(self.view)

    def _active(self) -> dict[str, str]:
        changed = [field for field, neutral in self.neutral.items() if field.saved != neutral]
        return {field.term.label or "filter": field.saved for field in changed}

    def _query(self) -> str:
        order = {"sort": self.order.saved} if self.order.saved in self.orders else {}
        return urlencode(self._active() | order | ({"page": str(self.page)} if self.page > 1 else {})).lower()

    def matches(self) -> list[Record]:
        tests = [(*test, field.saved) for field, test in self.filters.items() if field.saved != self.neutral[field]]
        if self.builder:
            name, comparison, value = self.builder
            relation = RELATIONS[comparison.options.index(Term(comparison.saved))]
            tests += [(each, relation, value.saved) for each in self.catalogue.columns if each.term.label == name.saved]
        found = [
            record
            for record in self.catalogue.records
            if holds(record.name, "contains", self.search.saved)
            and all(holds(record.values[column], relation, value) for column, relation, value in tests)
        ]
        if self.order.saved in self.orders:
            column, descending = self.orders[self.order.saved]
            found.sort(key=lambda record: record.values[column].zfill(9), reverse=descending)
        return found

    def _widgets(self) -> list[Widget]:
        site, words, catalogue = self.site, self.site.words, self.catalogue
        new = site.link(catalogue.say("new"), catalogue.creator, words.choice(["a", "button"]))
        search = [self.search_form] if self.has_search and self.search_form is not self.form else []
        filters: Widget = (
            Panels({"Filters": [self.form]}, False) if self.form.fields and words.chance(0.12) else self.form
        )
        order = [] if self.sorts_by_header or not self.orders else [self.order_form]
        body = [group([filters], "side"), self._results] if not self.form.style else [filters, self._results]
        top = group([new, *search, *order], "row")
        parts = group(words.sample(body, 2) if not self.form.style else body, "" if self.form.style else "split")
        return [self._plan, text(self.view.title, "h1"), top, parts]

    def _plan(self, screen: Screen) -> Markup:
        """Works out, before anything is drawn, which of the filters and the pager lead to the sought record."""
        found, self.turn_to = self.matches(), self.wanted_page
        self.pager_leads: list[object] = [self]
        self.form.leads = self.search_form.leads = ()
        if self.sought is None or self.sought not in self.catalogue.records:
            return Markup()
        if self.search.value == self.sought.name:  # searching was not needed, but it is one way there
            self.search.wanted = self.sought.name
        wrong = [form for form in (self.form, self.search_form) if not form.saved_right]
        self.turn_to = found.index(self.sought) // self.size + 1 if self.sought in found else self.page
        self.pager_leads = [] if wrong else [self.sought.view]
        for form in wrong if self.sought not in found or self.turn_to != self.page or self.search.value else ():
            form.leads = [self.sought.view]
        return Markup()

    def _results(self, screen: Screen) -> Markup:
        found = self.matches()
        summary = f"{len(found)} {self.view.title.lower()}"
        if self.summarises:
            summary += "".join(f", {name}: {value}" for name, value in self._active().items())
            summary += f", sorted by {self.order.saved}" if self.order.saved in self.orders else ""
        top = [tag("p", summary)]
        if self.ticks:
            top += [
                tag("div", self.bulk_form.field(screen, self.bulk_action), self.bulk_form.buttons(screen), class_="row")
            ]
        header = [] if self.cards else [self._header(screen)]
        rows = [self._row(screen, record) for record in found[(self.page - 1) * self.size : self.page * self.size]]
        table = tag("div", *rows, class_="cards") if self.cards else tag("table", *header, *rows)
        return tag("div", *top, table, self._pages(screen, ceil(len(found) / self.size)), class_="wide")

    def _header(self, screen: Screen) -> Markup:
        cells = [tag("th", self.catalogue.name.term.label)]
        for column in self.shown_columns:
            if not (own := [label for label, order in self.orders.items() if order[0] is column]):
                cells.append(
                    tag("th", _dead_link(column.term.label)(screen) if self.linked_cells else column.term.label)
                )
                continue
            up, down = own
            arrow = {up: self.arrows[0], down: self.arrows[1]}.get(self.order.saved, "")
            right = self.order.wanted in (up, down) and not self.order_form.saved_right
            click = partial(self.order_form.change, self.order, down if self.order.saved == up else up)
            control, label = Control(click, [self.order_form] * right), f"{column.term.label} {arrow}".strip()
            cells.append(tag("th", screen.add(control, "a", label) if self.sorts_by_header else column.term.label))
        return tag("tr", *cells)

    def _row(self, screen: Screen, record: Record) -> Markup:
        catalogue, link = self.catalogue, partial(self.site.link, view=record.view)
        cells: list[Widget] = [partial(self.bulk_form.field, field=self.ticks[record])] if record in self.ticks else []
        cells += [link(str(sum(map(ord, record.name)) % 997))] * (self.opener == "number")
        cells.append(link(record.name) if self.opener == "name" else text(record.name, "span"))
        for column in self.shown_columns:
            value = record.values[column]
            cells.append(_dead_link(value) if self.linked_cells and column.options else text(value, "span"))
        cells += [link(self.opener)] * (self.opener not in ("name", "number"))
        if self.row_tools:
            cells += [self.site.link("Edit", record.editor), catalogue.action_button(record, catalogue.actions[0])]
        if self.cards:
            return screen.draw(cells, class_="column")
        return tag("tr", *(tag("td", cell(screen)) for cell in cells))

    def _pages(self, screen: Screen, count: int) -> Markup:
        def turn(page: int) -> None:
            self.page = page
            self.site.go(self.view)

        previous, following, numbered = self.pager
        links = [
            (previous, self.page - 1),
            *((str(page), page) for page in range(1, 13) if numbered),
            (following, self.page + 1),
        ]
        links = [(label, page) for label, page in links if 1 <= page <= count and page != self.page]
        best = min((abs(page - self.turn_to) for _, page in links), default=0)
        right = {page for _, page in links if abs(page - self.turn_to) == best < abs(self.page - self.turn_to)}
        shown = [
            screen.add(Control(partial(turn, page), self.pager_leads * (page in right)), "a", label)
            for label, page in links
        ]
        return tag("div", tag("span", f"Page {self.page} of {count}") if count > 1 else "", *shown, class_="row")


def _dead_link(label: str) -> Widget:
    return lambda screen: screen.add(Control(), "a", label)
