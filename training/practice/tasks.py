"""Tasks on a whole site. Each adds what it needs to the site, and says what must be true in the end."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from modeling_myjev.layout_rows_table import ORDINALS
from myjev.training.practice.asking import as_changes, as_details, as_values, ask_for, spoken_value
from myjev.training.practice.containers import Panels
from myjev.training.practice.fields import ON, Field, draw_value
from myjev.training.practice.forms import Form
from myjev.training.practice.listing import RELATIONS, Listing
from myjev.training.practice.portal import Portal
from myjev.training.practice.records import Column, Record, plural
from myjev.training.practice.screen import Widget, text
from myjev.training.practice.site import Need, Site, View
from myjev.training.practice.words import Term


@dataclass
class Task:
    """`ends_on` must be the page in view. The run begins on one of `starts`; if there are none, anywhere."""

    phrase: str
    needs: list[Need] = field(default_factory=list)
    ends_on: View | None = None
    starts: list[View] = field(default_factory=list)


def navigate(portal: Portal) -> Task:
    words, task = portal.site.words, _visit(portal)
    if words.chance(0.3):
        task.phrase = words.ask("wordy", task=task.phrase, topics=words.topics(), site=portal.site.name)
    return task


def _visit(portal: Portal) -> Task:
    words = portal.site.words
    hub = words.choice(portal.sections)
    section = words.quote(words.call(portal.terms[hub]), 0.25)
    if words.chance(0.2):
        return Task(words.ask("page", page=section), ends_on=hub)
    if words.chance(0.35):
        articles = portal.add_articles(hub)
        view = words.choice(articles)
        page = words.mention(portal.terms[view].label, [portal.terms[each].label for each in articles])
        if words.chance(0.5):
            return Task(words.ask("page", page=page), ends_on=view, starts=[hub])
    else:
        view = words.choice(portal.children[hub])
        page = words.quote(words.call(portal.terms[view]), 0.25)
        if words.chance(0.6):
            return Task(words.ask("page", page=page), ends_on=view)
    return Task(words.ask("page_under", page=page, section=section), ends_on=view)


def read_on(portal: Portal) -> Task:
    words = portal.site.words
    start, step = words.choice(portal.children[words.choice(portal.sections)]), words.choice([1, 1, -1])
    view = portal.neighbour(start, step)
    return Task(words.ask("following" if step == 1 else "preceding"), ends_on=view, starts=[start])


def search(portal: Portal) -> Task:
    words, portal.has_search = portal.site.words, True
    title = words.choice([words.say("headline"), portal.listing.catalogue.draw_name(), words.say("nonsense")])
    view, parts = portal.page(Term(title), portal.results), title.split()
    query = title if len(parts) < 4 and words.chance(0.7) else " ".join(parts[words.randrange(len(parts)) :][:2])
    for _ in range(words.randint(0, 5)):  # near misses among the results
        portal.page(Term(f"{words.choice(parts)} {words.say('word')} {words.say('word')}"), portal.home)
    ask_for(portal.query, query)
    if words.chance(0.55):
        searched = Need(lambda: portal.searched == query, portal.search, portal.results)
        return Task(words.ask("search", text=words.quote(query)), [searched], portal.results)
    return Task(words.ask("search_open", text=words.quote(query), page=words.mention(title)), ends_on=view)


def _seek(portal: Portal) -> tuple[Record, dict[str, str]]:
    """Picks a record for the expert to find, and the words that name it."""
    listing, words = portal.listing, portal.site.words
    records = listing.catalogue.records
    record = listing.sought = words.choice(records[: words.choice([8, listing.size, len(records)])])
    portal.site.stray_text = record.name
    if listing.has_search and records.index(record) >= listing.size:
        ask_for(listing.search, record.name)
    name = words.mention(record.name, [each.name for each in records])
    return record, {"name": name, "noun": words.call(listing.catalogue.noun).lower()}


def _near(portal: Portal, slots: dict[str, str], phrase: str) -> list[View]:
    """A goal that does not say what kind of thing it means begins on the list."""
    return [] if slots["noun"] in phrase and portal.site.words.chance(0.6) else [portal.listing.view]


def open_record(portal: Portal) -> Task:
    words, listing = portal.site.words, portal.listing
    record, slots = _seek(portal)
    place = listing.catalogue.records.index(record)
    if place < 3 and words.chance(0.3):
        return Task(words.ask("nth", nth=ORDINALS[place], **slots), ends_on=record.view, starts=[listing.view])
    phrase = words.ask("record", **slots)
    return Task(phrase, ends_on=record.view, starts=_near(portal, slots, phrase))


def _built_condition(listing: Listing, column: Column, value: str) -> str:
    words, (name, comparison, box) = listing.site.words, listing.builder
    place = words.choice([0, 2, 2, 3, 3]) if column.kind == "number" else 0
    for each, wanted in ((name, column.term.label), (comparison, comparison.options[place].label), (box, value)):
        ask_for(each, wanted)
    return words.ask(
        RELATIONS[place] if place else "equals", field=words.call(column.term), value=words.quote(value, 0.2)
    )


def _conditions(portal: Portal) -> list[str]:
    listing, words = portal.listing, portal.site.words
    record, conditions = words.choice(listing.catalogue.records), []
    usable = [column for column in listing.catalogue.columns if column.kind not in ("flag", "sentence")]
    if listing.builder and usable and words.chance(0.8):
        column = words.choice(usable)
        return [_built_condition(listing, column, record.values[column])]
    searches = not listing.filters or (listing.has_search and words.chance(0.3))
    most = 0 if searches and words.chance(0.6) else words.choice([1, 2, 3])
    for each in words.some(list(listing.filters), min(most, 1), most):
        column, relation = listing.filters[each]
        ask_for(each, ON if column.kind == "flag" else record.values[column])
        rule = "is_on" if column.kind == "flag" else relation
        conditions.append(words.ask(rule, field=words.call(column.term), value=spoken_value(each)))
    if searches:
        listing.has_search, word = True, ask_for(listing.search, words.choice(record.name.split())).wanted
        conditions.append(words.ask("contains", value=words.quote(word)))
    return conditions


def browse(portal: Portal) -> Task:
    """Filters, sorts or turns the pages of the list."""
    listing, words = portal.listing, portal.site.words
    nouns, parts = plural(words.call(listing.catalogue.noun).lower()), []
    pages, roll = -(-len(listing.catalogue.records) // listing.size), words.random()
    if roll < 0.05:
        return Task(words.ask("listing", nouns=nouns), ends_on=listing.view)
    if roll < 0.3 and pages > 1:
        page = listing.wanted_page = words.randint(2, min(pages, 4))
        rule = "next_page" if page == 2 and words.chance(0.4) else "turn_page"
        parts.append(words.ask(rule, number=page, nth=ORDINALS[page - 1], nouns=nouns))
    else:
        if roll > 0.45 or not listing.orders:
            conditions = _conditions(portal)
            chosen = [each for each in listing.filters if each.asked]
            if len(conditions) == len(chosen) == 1 and chosen[0].options and words.chance(0.4):
                parts.append(words.ask("filter_short", nouns=nouns, value=spoken_value(chosen[0])))
            else:
                parts.append(words.ask("filter", nouns=nouns, conditions=words.join(conditions)))
        if listing.orders and (not parts or words.chance(0.15)):
            column, descending = listing.orders[ask_for(listing.order).wanted]
            parts.append(
                words.ask("sort_down" if descending else "sort_up", nouns=nouns, field=words.call(column.term))
            )
    forms = [listing.search_form, listing.form, *([listing.order_form] * listing.order.asked)]
    needs = [form.need(listing.view) for form in forms if form is not listing.search_form or listing.has_search]
    needs.append(Need(lambda: listing.page == listing.wanted_page, listing, listing.view))
    phrase = parts[0] if len(parts) == 1 else words.ask("then", first=parts[0], second=parts[1])
    return Task(phrase, needs, listing.view, _near(portal, {"noun": nouns}, phrase))


def create(portal: Portal) -> Task:
    catalogue, words = portal.listing.catalogue, portal.site.words
    name, *others = catalogue.new_form.fields
    ask_for(name, catalogue.draw_name())
    details = as_details(words, [ask_for(each) for each in words.some(others, 0, 3)])
    phrase = words.ask(
        "create",
        noun=words.call(catalogue.noun).lower(),
        nouns=catalogue.view.title.lower(),
        name=words.quote(name.wanted, 0.7),
        details=details,
    )
    starts = words.choice([[], [catalogue.view], [catalogue.creator]])
    return Task(phrase, [catalogue.new_form.need(catalogue.creator)], starts=starts)


def edit(portal: Portal) -> Task:
    words = portal.site.words
    record, slots = _seek(portal)
    form = portal.listing.catalogue.edit_form(record)
    first, *more = words.some(form.fields[1:], 1, words.choice([1, 2, 3]))
    asked = [ask_for(first), *(ask_for(each, may_be_right=True) for each in more)]
    changes = as_changes(words, words.sample(asked, len(asked)))
    changes += f" {words.ask('and_save')}".replace(" ,", ",") * words.chance(0.2)
    if words.chance(0.25):
        phrase, starts = words.ask("edit_here", changes=changes, **slots), [record.view, record.editor]
    else:
        phrase = words.ask("edit", changes=changes, **slots)
        starts = _near(portal, slots, phrase)
    return Task(phrase, [form.need(record.editor)], starts=starts)


def act(portal: Portal) -> Task:
    site, listing, words = portal.site, portal.listing, portal.site.words
    record, slots = _seek(portal)
    action = words.choice(listing.catalogue.actions)
    need = site.require((record, action), record.view)
    if record in listing.ticks and not listing.row_tools:
        ask_for(listing.ticks[record], ON)
        ask_for(listing.bulk_action, f"{action[0].label} selected")
        listing.bulk_form.leads = [need.target]
    phrase = words.ask("act", verb=words.call(action[0]).lower(), **slots)
    return Task(phrase, [need], starts=_near(portal, slots, phrase))


def buy(portal: Portal) -> Task:
    catalogue, words = portal.listing.catalogue, portal.site.words
    if not catalogue.shop:
        return edit(portal)
    record, slots = _seek(portal)
    form = catalogue.buy_form(record)
    asked = [
        ask_for(each, None if each.options else str(words.randint(2, 9)), True)
        for each in words.some(form.fields, 0, 3)
    ]
    phrase, onward = words.ask("buy", name=slots["name"], details=as_details(words, asked)), words.chance(0.3)
    phrase += f" {words.ask('and_checkout')}".replace(" ,", ",") * onward
    return Task(phrase, [form.need(record.view)], catalogue.checkout if onward else None, [catalogue.view, record.view])


def some_fields(site: Site, rules: list[str], count: int, filled: bool = False) -> list[Field]:
    """Fields from lines of the form `Label/synonyms~kind` or `Label/synonyms~option,option`."""
    words, made = site.words, []
    labelling = words.choice(["label"] * 3 + ["beside", "aria"])
    for line in words.distinct(lambda: words.say(words.choice(rules)), count):
        names, _, kind = line.partition("~")
        options = [words.term(option, 1) for option in kind.split(",")] if "," in kind else []
        kind = "choice" if options else kind or "flag"
        value = words.choice(options).label if options else draw_value(words, kind) if filled else ""
        made.append(Field(site, words.term(names, 2), kind, value, options, labelling=labelling))
    return made


def settings(portal: Portal) -> Task:
    site, words = portal.site, portal.site.words
    term = words.term(words.choice([words.say("settings"), "Profile/My details/Account"]), 4)
    view = portal.page(term, portal.home)
    portal.tools.append(view)
    fields = some_fields(site, ["setting_flag", "setting_choice", "setting_text"], words.randint(3, 12), filled=True)
    form = Form(site, fields, words.say("save", noun="settings") if words.chance(0.75) else None)
    form.after = lambda: site.go(view, words.say("saved", name=term.label, noun=term.label)) if form.submit else None
    first, *more = words.some(fields, 1, words.choice([1, 2, 3]))
    asked = [ask_for(first), *(ask_for(each, may_be_right=True) for each in more)]
    body: list[Widget] = [form]
    changes, values = as_changes(words, asked), as_values(words, asked)
    if words.chance(0.3):
        names = words.distinct(lambda: words.say("setting_group"), 4)
        holder = words.choice(names)
        panels: dict[str, list[Widget]] = {name: [] for name in names}
        for each in fields:
            panels[holder if each.asked else words.choice(names)].append(partial(form.field, field=each))
        body = [Panels(panels, words.chance(0.7), words.chance(0.8)), form.buttons]
        changes, values = (
            f"{said} {words.choice(['under', 'in', 'on the tab'])} {holder}" for said in (changes, values)
        )
    view.build = lambda: [text(view.title, "h1"), *body]
    page = words.call(term)
    phrase = words.ask("settings", page=page, changes=changes, values=values)
    return Task(phrase, [form.need(view)], starts=[] if page in phrase or words.chance(0.3) else [view])


def errand(portal: Portal) -> Task:
    """A form of one to three pages."""
    site, words = portal.site, portal.site.words
    names, _, doing = words.say("errand").partition("~")
    first = portal.page(words.term(names), portal.home)
    portal.tools.append(first)
    fields = some_fields(site, ["personal"] * 5 + ["setting_choice"], words.randint(1, 8))
    asked = [each for place, each in enumerate(fields) if place == 0 or words.chance(0.55)][:4]
    for each in asked:
        ask_for(each)
    count = min(words.choice([1, 1, 1, 2, 3]), len(fields))
    views = [first]
    for number in range(2, count + 1):
        views.append(View(f"{first.title}, step {number} of {count}", views[-1]))
    thanks, message, needs = View(words.say("thanks"), first), words.say("sent"), []
    thanks.build = lambda: [text(thanks.title, "h1"), *portal.clutter(2)]
    for place, (view, onward) in enumerate(zip(views, [*views[1:], thanks], strict=True)):
        last = onward is thanks
        own = fields[place * len(fields) // count : (place + 1) * len(fields) // count]
        form = Form(site, own, words.say("send" if last else "onward"), partial(site.go, onward, message * last), last)
        form.leads, view.build = [onward], partial(list, [text(view.title, "h1"), form])
        needs.append(form.need(view))
    phrase = words.ask("errand", errand=doing, values=as_values(words, asked), changes=as_changes(words, asked))
    return Task(phrase, needs, starts=[first] * words.chance(0.4))


TASKS: dict[Callable[[Portal], Task], int] = {
    navigate: 22,
    read_on: 2,
    search: 10,
    open_record: 7,
    browse: 17,
    create: 9,
    edit: 10,
    act: 6,
    buy: 5,
    settings: 6,
    errand: 7,
}
