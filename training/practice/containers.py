"""Widgets that hide others: menus, folds, tabs, dialogs and banners."""

from collections.abc import Callable, Collection
from functools import partial

from markupsafe import Markup

from myjev.training.practice.screen import Control, Screen, Widget, leads_toward, tag
from myjev.training.practice.site import DISMISS, Site


def menu(site: Site, label: str, items: list[Widget], element: str = "button", states: bool = True) -> Widget:
    """Closes as soon as anything is acted on."""

    def draw(screen: Screen) -> Markup:
        is_open = site.popup is items
        control = Control(lambda: site.toggle(items), () if is_open else leads_toward(items))
        opener = screen.add(control, element, label, aria_expanded=states and str(is_open).lower())
        return tag("div", opener, screen.draw(items if is_open else (), class_="column"))

    return draw


class Panels:
    """Shows one panel at a time: under a row of tabs, or each under its own heading, where it can be folded away."""

    def __init__(self, panels: dict[str, list[Widget]], tabs: bool, states: bool = True) -> None:
        self.panels, self.tabs, self.states = panels, tabs, states
        self.current = next(iter(panels)) if tabs else None

    def choose(self, name: str) -> None:
        self.current = None if name == self.current and not self.tabs else name

    def __call__(self, screen: Screen) -> Markup:
        parts = []
        for name, widgets in self.panels.items():
            shown = name == self.current
            control = Control(partial(self.choose, name), () if shown else {(self, name), *leads_toward(widgets)})
            state = {"aria_selected" if self.tabs else "aria_expanded": self.states and str(shown).lower()}
            parts.append(screen.add(control, "button", name, role=self.tabs and self.states and "tab", **state))
            if shown and not self.tabs:
                parts.append(screen.draw(widgets, class_="column"))
        if self.tabs:
            return tag("div", tag("div", *parts, class_="row"), screen.draw(self.panels[str(self.current)]))
        return tag("div", *parts, class_="column")


def confirmation(site: Site, act: Callable[[], None], toward: Collection[object], **slots: str) -> Widget:
    question, yes, no = (site.words.say(rule, **slots) for rule in ("sure", "confirm", "decline"))
    buttons = site.words.sample([(Control(act, toward), yes), (Control(toward=[DISMISS]), no)], 2)
    return lambda screen: tag(
        "div", tag("p", question), *(screen.add(control, "button", label) for control, label in buttons)
    )


def notice(site: Site) -> Widget:
    """A cookie notice or an advert, for use as a banner or as a dialog."""
    words = site.words
    message, labels = words.say("consent"), words.distinct(lambda: words.say("dismiss"), words.randint(1, 2))
    close = Control(lambda: setattr(site, "banner", None), [DISMISS])
    return lambda screen: tag("div", tag("p", message), *(screen.add(close, "button", label) for label in labels))
