"""What stands around a catalogue: navigation, articles, site search, and clutter."""

from functools import partial
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from myjev.training.practice.containers import Panels, menu
from myjev.training.practice.fields import Field
from myjev.training.practice.forms import Form
from myjev.training.practice.listing import Listing
from myjev.training.practice.records import Catalogue
from myjev.training.practice.screen import Screen, Widget, group, tag, text
from myjev.training.practice.site import Site, View
from myjev.training.practice.words import SECTIONS, Term


class Portal:
    def __init__(self, site: Site, family: dict[str, Any]) -> None:
        words = site.words
        self.site, self.home = site, site.view
        self.terms: dict[View, Term] = {}
        self.children: dict[View, list[View]] = {}
        self.home.build = self._front_page
        for name in words.some(list(SECTIONS), 2, 8):
            self._section(name)
        self.sections = list(self.children)
        self.in_footer = self.sections[2:][: words.randint(0, 2)]
        self.listing = Listing(Catalogue(site, family, self.home))
        self.tools = [self.listing.view]  # in the navigation, beside the sections
        self.results = View("Search", self.home, lambda: [self._results], query=lambda: urlencode({"q": self.searched}))
        self.searched, self.hits, self.keeps_query = "", list[Widget](), words.chance(0.6)
        labelling, name = words.choice(["aria", "aria", "aria", "label"]), words.say("search_box", site=site.name)
        self.query = Field(site, Term(name * words.chance(0.8)), "search", labelling=labelling)
        self.search = Form(
            site, [self.query], words.say("search_button"), self._search, leads=[self.results], style="row"
        )
        self.has_search = words.chance(0.6)

    def page(self, term: Term, parent: View) -> View:
        title = self.site.words.choice([term.label] * 4 + [*term.synonyms[:1], f"{term.label} overview"])
        view = View(title, parent, lambda: self._article(view))
        self.terms[view] = term
        return view

    def _section(self, name: str) -> None:
        words = self.site.words
        hub = self.page(words.term(name, 2), self.home)
        terms = [words.term(page, 2) for page in words.some(SECTIONS[name], 3, 9)]
        self.children[hub] = [self.page(term, hub) for term in terms]
        hub.build = partial(self._hub, hub)

    def add_articles(self, hub: View) -> list[View]:
        """Pages that only the hub links to, often far down."""
        words = self.site.words
        draw = words.choice([partial(words.say, "headline"), self.listing.catalogue.draw_name])
        articles = [self.page(Term(title), hub) for title in words.distinct(draw, words.choice([6, 20, 50, 90]))]
        hub.build = partial(self._hub, hub, articles)
        return articles

    def link(self, view: View, **attributes: Any) -> Widget:
        return self.site.link(self.terms[view].label if view in self.terms else view.title, view, **attributes)

    def clutter(self, most: int) -> list[Widget]:
        words = self.site.words
        labels = [words.say("clutter", site=self.site.name) for _ in range(words.randint(0, most))]
        return [
            self.site.link(
                label,
                self.page(Term(label or "More"), self.home),
                words.choice(["a", "a", "a", "button"]),
            )
            for label in labels
        ]

    def _filler(self, most: int) -> list[Widget]:
        words = self.site.words
        return [
            group([text(words.say("prose")), *self.clutter(2)], words.choice(["", "", "tall"]))
            for _ in range(words.randint(0, most))
        ]

    def _front_page(self) -> list[Widget]:
        return [text(self.site.name, "h1"), *self._filler(12)]

    def _hub(self, hub: View, articles: list[View] | None = None) -> list[Widget]:
        words, pages = self.site.words, self.children[hub] + (articles or [])
        shape, more = (
            words.choice(["plain", "plain", "numbered", "blurb", "teaser"]),
            words.choice(["Read more", "View"]),
        )
        entries: list[Widget] = []
        for number, view in enumerate(pages, 1):
            label = self.terms[view].label
            if shape == "teaser":
                entries.append(group([text(label, "h3"), self.site.link(more, view)]))
            else:
                link = self.site.link(f"{number}. {label}" if shape == "numbered" else label, view)
                entries.append(group([link, *([text(words.say("prose"))] if shape == "blurb" else [])]))
        return [text(hub.title, "h1"), *self._filler(3), *entries, *self._filler(4)]

    def neighbour(self, view: View, step: int) -> View:
        siblings = self.children.get(view.parent or view, [])
        return siblings[(siblings.index(view) + step) % len(siblings)] if view in siblings else self.home

    def _article(self, view: View) -> list[Widget]:
        words, turning = self.site.words, []
        for step, rule in ((-1, "previous_page"), (1, "next_page")):
            other = self.neighbour(view, step)
            label = words.say(rule) if words.chance(0.6) else f"{rule.partition('_')[0].title()}: {other.title}"
            turning += [self.site.link(label, other)] * (other is not self.home)
        about = [text(f"{view.title}: {words.say('prose')}")] * words.chance(0.3)
        return [text(view.title, "h1"), *about, *words.sample([group(turning, "row"), group(self._filler(10))], 2)]

    def _search(self) -> None:
        words, self.searched = self.site.words, self.query.saved
        self.query.saved = self.searched if self.keeps_query else ""
        asked = self.searched.lower().split()
        found = [view for view, term in self.terms.items() if any(word in term.label.lower() for word in asked)]
        found.sort(key=lambda view: (view.parent is not self.results, words.random()))
        self.results.title = words.say("results", text=self.searched)
        hits = [group([self.link(view), text(words.say("prose"))]) for view in words.sample(found[:8], len(found[:8]))]
        summary = words.say("found", count=len(hits), text=self.searched) if hits else "No results found"
        self.hits = [text(self.results.title, "h1"), text(summary), *hits]
        self.site.go(self.results)

    def _results(self, screen: Screen) -> Markup:
        return screen.draw(self.hits)

    def _navigation(self, in_sidebar: bool) -> list[Widget]:
        site, words = self.site, self.site.words
        hubs = [hub for hub in self.sections if hub not in self.in_footer]
        role = words.choice([None, None, None, "menuitem"])
        entries = {self.terms[hub].label: [self.link(page, role=role) for page in self.children[hub]] for hub in hubs}
        shape, element, states = words.random(), words.choice(["a", "button"]), words.chance(0.7)
        sections: list[Widget]
        if shape < 0.5:
            sections = [self.link(hub) for hub in hubs]
        elif in_sidebar and shape < 0.75:
            sections = [group([self.link(hub), *entries[self.terms[hub].label]], "column") for hub in hubs]
        else:
            for hub in hubs:
                entries[self.terms[hub].label].insert(0, site.link(f"{self.terms[hub].label} overview", hub, role=role))
            menus = [menu(site, label, items, element, states) for label, items in entries.items()]
            sections = [Panels(entries, False, states)] if in_sidebar else menus
        tools = [self.link(view) for view in self.tools]
        if words.chance(0.3):
            creator = self.listing.catalogue.creator
            tools.append(self.link(creator))
        return [*tools, *sections] if words.chance(0.6) else [*sections, *tools]

    def finish(self) -> None:
        """Puts the frame around every page, once the task has added its own."""
        site, words = self.site, self.site.words
        in_sidebar = words.chance(0.45)
        navigation = self._navigation(in_sidebar)
        if words.chance(0.06):
            navigation = [Panels({words.say("menu"): navigation}, False)]
        search: list[Widget] = [self.search] * self.has_search
        if search and words.chance(0.15):
            search = [Panels({"Search": search}, False, words.chance(0.5))]
        extras = [self.link(self.listing.catalogue.cart)] * self.listing.catalogue.shop + self.clutter(
            words.choice([2, 2, 6, 6, 14, 14, 30, 130])
        )
        if words.chance(0.25):  # a small form that is in nobody's way
            label, _, button = words.say("side_form").partition("~")
            name = Field(site, words.choice([Term(""), words.term(label)]), "handle", labelling="aria")
            extras.append(Form(site, [name], button, style="row"))
        way_home = site.link(words.say("home", site=site.name), self.home)
        parts = words.sample([search, extras, [] if in_sidebar else navigation], 3)
        header = group([way_home, *chain(*parts)], "row top")
        side = group([*navigation * in_sidebar, *self.clutter(words.choice([0, 0, 5, 30]))], "column side")
        columns = [group([self.link(hub), *map(self.link, self.children[hub])], "column") for hub in self.in_footer]
        footer = group([*columns, *self.clutter(8), text(words.say("prose"))], "row")
        side_first, crumbs = words.chance(0.7), words.chance(0.4)

        bare_walls = words.chance(0.4)

        def frame(screen: Screen, main: Markup) -> Markup:
            if site.view.wall and bare_walls:
                return tag("div", way_home(screen), main)
            trail = screen.draw(map(self.link, site.view.ancestry()[:0:-1]) if crumbs else (), class_="row")
            middle = [side(screen), tag("div", trail, main, class_="wide")]
            return tag(
                "div", header(screen), tag("div", *middle[:: 1 if side_first else -1], class_="split"), footer(screen)
            )

        site.frame = frame
