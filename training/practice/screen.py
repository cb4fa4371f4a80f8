"""One drawing of a page. Each control says what it does and what it leads toward: all that the expert needs."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape


def tag(element: str, /, *content: str, **attributes: Any) -> Markup:
    """Escapes all but Markup. An attribute that is None or False is left out; `aria_label` becomes aria-label."""
    pairs = "".join(
        f' {name.strip("_").replace("_", "-")}="{escape(value)}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    end = "" if element == "input" else f"</{element}>"
    return Markup(f"<{element}{pairs}>{' '.join(map(escape, content))}{end}")


@dataclass(frozen=True)
class Control:
    """`operation` on it, with `text` as the option or the typed text, is right for whoever seeks one of `toward`."""

    click: Callable[[], object] = lambda: None
    toward: Collection[object] = ()
    operation: str = "CLICK"
    text: str | None = None
    enter: Callable[[str], object] = lambda text: None


@dataclass
class Screen:
    controls: list[Control] = field(default_factory=list)
    covered: int = 0  # how many of the first controls lie under a dialog

    def add(self, control: Control, element: str, /, *content: str, **attributes: Any) -> Markup:
        self.controls.append(control)
        link = {"href": "#"} if element == "a" else {}
        return tag(element, *content, **link, **attributes, data_control=str(len(self.controls) - 1))

    def draw(self, widgets: Iterable["Widget"], element: str = "div", **attributes: Any) -> Markup:
        return tag(element, *(widget(self) for widget in widgets), **attributes)


Widget = Callable[[Screen], Markup]


def leads_toward(widgets: Iterable[Widget]) -> set[object]:
    """What hidden widgets lead toward, and so what the control that reveals them does."""
    unseen = Screen()
    unseen.draw(widgets)
    return {target for control in unseen.controls for target in control.toward}


def text(content: str, element: str = "p", **attributes: Any) -> Widget:
    return lambda screen: tag(element, content, **attributes)


def group(widgets: Iterable[Widget], style: str = "", element: str = "div") -> Widget:
    members = list(widgets)
    return lambda screen: screen.draw(members, element, class_=style)
