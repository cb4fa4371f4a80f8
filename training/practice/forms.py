"""Forms: fields that count only once they are submitted, or at once if there is no button."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from myjev.training.practice.fields import Field
from myjev.training.practice.screen import Control, Screen, tag
from myjev.training.practice.site import Need, Site, View


@dataclass(eq=False)
class Form:
    """`leads` is what else submitting it rightly leads toward. A `final` form cannot be sent twice or corrected."""

    site: Site
    fields: list[Field]
    submit: str | None
    after: Callable[[], object] = lambda: None
    final: bool = False
    others: Collection[str] = ()  # the labels of buttons that only empty the form
    leads: Collection[object] = ()
    style: str = ""

    def __post_init__(self) -> None:
        self.site.on_leave.append(self.forget)
        self.as_input = self.site.words.chance(0.35)  # then the button's label is its value, and not in the page's text

    @property
    def saved_right(self) -> bool:
        return all(field.saved == field.wanted for field in self.fields)

    def need(self, view: View) -> Need:
        return self.site.require(self, view) if self.final else Need(lambda: self.saved_right, self, view)

    def forget(self) -> None:
        for field in self.fields:
            field.value, field.typed, field.error = field.saved, "", ""

    def change(self, field: Field, value: str) -> None:
        field.value = value
        if self.submit is None:
            self.send()

    def send(self) -> None:
        missing = [field for field in self.fields if self.final and field.asked and field.wanted and not field.value]
        for field in self.fields:
            field.error = self.site.words.say("required", field=field.term.label) if field in missing else ""
        if missing:
            return
        for field in self.fields:
            field.saved = field.value
        if self.final:
            self.site.commit(self if self.saved_right else None)
        self.after()

    def field(self, screen: Screen, field: Field) -> Markup:
        # Anything else would close the list that another field has open.
        waits = any(self.site.popup is each and each.value != each.wanted for each in self.fields if each is not field)
        return field.draw(screen, () if waits else [self, *self.leads], partial(self.change, field))

    def buttons(self, screen: Screen) -> Markup:
        if self.submit is None:
            return Markup()
        ready = all(field.value == field.wanted for field in self.fields)
        send = Control(self.send, [self, *self.leads] if ready else ())
        buttons = [(send, self.submit), *((Control(self.forget), label) for label in self.others)]
        shown = [
            screen.add(control, "input", type="button", value=label)
            if self.as_input
            else screen.add(control, "button", label)
            for control, label in buttons[:: -1 if len(self.submit) % 3 == 0 else 1]
        ]
        return tag("div", *shown)

    def __call__(self, screen: Screen) -> Markup:
        return tag(
            "div", *(self.field(screen, field) for field in self.fields), self.buttons(screen), class_=self.style
        )
