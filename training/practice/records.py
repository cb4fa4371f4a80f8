"""A family's records, and the pages that show, edit, create and act on one."""

from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from markupsafe import Markup

from myjev.training.practice.containers import confirmation, menu
from myjev.training.practice.fields import Field, draw_value
from myjev.training.practice.forms import Form
from myjev.training.practice.screen import Control, Screen, Widget, group, text
from myjev.training.practice.site import Site, View
from myjev.training.practice.words import Term


@dataclass(eq=False)
class Column:
    term: Term
    kind: str
    options: list[Term] = field(default_factory=list)


@dataclass(eq=False)
class Record:
    name: str
    values: dict[Column, str]
    view: View
    editor: View


class Catalogue:
    def __init__(self, site: Site, family: dict[str, Any], parent: View) -> None:
        words = site.words
        self.site, self.shop = site, "shop" in family and words.chance(0.7)
        self.noun, self.name = words.term(family["noun"]), Column(words.term(family["name"]), "name")
        self.draw_name = partial(words.expand, family["names"] if words.chance(0.85) else "<nonsense>(| <nonsense>)")
        self.columns = [
            Column(words.term(names), kind)
            if isinstance(kind, str)
            else Column(words.term(names), "choice", [words.term(option, 1) for option in kind])
            for names, kind in words.some(list(family["fields"].items()), 3, 7)
        ]
        self.labelling = words.choice(["label"] * 3 + ["beside", "beside", "aria"])
        self.view = View(plural(self.noun.label), parent)
        self.opens_in_editor = not self.shop and words.chance(0.4)
        self.actions = [
            (words.term(line.partition("~")[0], 2), line.partition("~")[2])
            for line in words.distinct(lambda: words.say("row_action"), words.randint(1, 3))
        ]
        self.edit_label, self.confirms = self.say("edit"), words.chance(0.5)
        count = words.choice([words.randint(3, 12), words.randint(10, 70)])
        self.records = [self._record(name) for name in words.distinct(self.draw_name, count)]
        self.edit_form, self.buy_form = cache(self._edit_form), cache(self._buy_form)
        self.creator = View(
            self.say("new").removeprefix("+ "), self.view, lambda: self._page(self.creator, self.new_form)
        )
        self.new_form = Form(site, self.fields(None), self.say("create"), self._created, True, self._cancel())
        self.blanks = [field.value for field in self.new_form.fields]
        self.checkout = View("Checkout", parent, lambda: [text("Checkout", "h1"), text("Delivery address")])
        self.cart = View("Your cart", parent, self._cart)
        self.checkout.parent = self.cart

    def say(self, rule: str, **slots: str) -> str:
        phrase = self.site.words.say(rule, noun=self.noun.label.lower(), **slots)
        return phrase[:1].upper() + phrase[1:]

    def fields(self, record: Record | None) -> list[Field]:
        """Those of a record's editor, or empty ones."""
        made = [Field(self.site, self.name.term, "name", record.name if record else "", labelling=self.labelling)]
        for column in self.columns:
            options = column.options
            if options and not record and self.site.words.chance(0.6):
                options = [Term(self.site.words.say("unset")), *options]
            value = record.values[column] if record else options[0].label if options else ""
            shape = "select" if options != column.options else ""
            made.append(Field(self.site, column.term, column.kind, value, options, shape, self.labelling))
        return made

    def _record(self, name: str) -> Record:
        words = self.site.words
        values = {
            column: words.choice(column.options).label if column.options else draw_value(words, column.kind)
            for column in self.columns
        }
        title = words.choice([name, name, f"{self.noun.label} {words.randint(1, 99)}: {name}", self.noun.label])
        view = View(title, self.view, lambda: self._details(record))
        editor = View(f"Edit {title}", view, lambda: self._page(editor, self.edit_form(record)))
        record = Record(name, values, view, view if self.opens_in_editor else editor)
        return record

    def _page(self, view: View, *widgets: Widget) -> list[Widget]:
        return [text(view.title, "h1"), *widgets]

    def _cancel(self) -> list[str]:
        return [self.say("cancel")] * self.site.words.chance(0.5)

    def _details(self, record: Record) -> list[Widget]:
        site, buttons = self.site, [self.action_button(record, action) for action in self.actions]
        tools = menu(site, "Actions", buttons) if site.words.chance(0.2) else group(buttons, "row")
        if self.opens_in_editor:
            return self._page(record.view, *site.words.sample(list[Widget]([self.edit_form(record), tools]), 2))

        def facts(screen: Screen) -> Markup:
            return screen.draw(text(f"{each.term.label}: {record.values[each] or 'no'}") for each in self.columns)

        name = [] if record.name in record.view.title else [text(record.name, "h2")]
        edit = site.link(self.edit_label, record.editor)
        return self._page(record.view, *name, facts, *([self.buy_form(record)] if self.shop else []), edit, tools)

    def _edit_form(self, record: Record) -> Form:
        def saved() -> None:
            record.values = {column: field.saved for column, field in zip(self.columns, form.fields[1:], strict=True)}
            self.site.go(destination, self.say("saved", name=record.name))

        destination = self.site.words.choice([record.view, record.editor, self.view])
        form = Form(self.site, self.fields(record), self.say("save"), saved, others=self._cancel())
        self.site.needs.append(form.need(record.editor))  # no other record may be left changed
        return form

    def _created(self) -> None:
        record = self._record(self.new_form.fields[0].saved)
        record.values = {
            column: field.saved for column, field in zip(self.columns, self.new_form.fields[1:], strict=True)
        }
        self.records.insert(0, record)
        for blank, used in zip(self.blanks, self.new_form.fields, strict=True):
            used.saved = blank
        destination = self.site.words.choice([record.view, record.view, self.view, self.creator])
        self.site.go(
            destination,
            self.say("created", name=record.name) if destination is self.creator or self.site.words.chance(0.8) else "",
        )

    def _buy_form(self, record: Record) -> Form:
        def bought() -> None:
            self.site.go(self.site.words.choice([record.view, self.cart]), self.say("bought", name=record.name))

        words = self.site.words
        choices = [column for column in self.columns if column.options][: words.randint(0, 2)]
        fields = [Field(self.site, each.term, "choice", each.options[0].label, each.options) for each in choices]
        fields += [Field(self.site, words.term("Quantity/Qty"), "number", "1")] * words.chance(0.6)
        return Form(self.site, fields, self.say("buy"), bought, final=True)

    def _cart(self) -> list[Widget]:
        onward = self.site.link(self.say("checkout"), self.checkout, "button")
        return self._page(self.cart, self.site.link("Continue shopping", self.view), onward)

    def perform(self, records: list[Record], action: tuple[Term, str]) -> None:
        for record in records:
            self.site.commit((record, action))
            if action[1] in ("deleted", "removed") and record in self.records:
                self.records.remove(record)
        self.site.go(self.view, self.say("acted", name=", ".join(record.name for record in records), done=action[1]))

    def action_button(self, record: Record, action: tuple[Term, str]) -> Widget:
        act, toward = partial(self.perform, [record], action), [(record, action)]

        def ask() -> None:
            slots = {"verb": action[0].label.lower(), "name": record.name, "noun": self.noun.label.lower()}
            self.site.dialog = confirmation(self.site, act, toward, **slots)

        return lambda screen: screen.add(Control(ask if self.confirms else act, toward), "button", action[0].label)


def plural(noun: str) -> str:
    return (
        f"{noun[:-1]}ies"
        if noun.endswith(("ty", "ry", "cy", "dy"))
        else f"{noun}{'es' * noun.endswith(('s', 'sh')) or 's'}"
    )
