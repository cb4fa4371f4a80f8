"""Tasks on one small page, whose goals spell out what to do."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import islice

from myjev.training.practice.asking import as_changes, as_values, ask_for, spoken_value
from myjev.training.practice.containers import Panels
from myjev.training.practice.fields import ON, Field
from myjev.training.practice.forms import Form
from myjev.training.practice.screen import Control, Widget, group, text
from myjev.training.practice.site import Need, Site
from myjev.training.practice.tasks import ORDINALS, Task, some_fields
from myjev.training.practice.words import SECTIONS, Term

Drill = tuple[Task, list[Widget]]
# What a goal may call it, and its element.
ROLES = {
    "button": ("button", "button"),
    "link": ("link", "a"),
    "text": ("(text box|textbox|text field|input|field)", "input"),
    "checkbox": ("(checkbox|check box)", "input"),
    "radio": ("(radio|radio button)", "input"),
}


def _labels(site: Site, least: int, most: int) -> list[Term]:
    words = site.words
    if words.chance(0.15):
        return [words.term(page, 1) for page in words.some(words.choice(list(SECTIONS.values())), least, most)]
    rule = words.choice(["nonsense", "nonsense", "word", "first_name", "country", "city", "number", "company"])
    return list(map(Term, words.distinct(partial(words.say, rule), words.randint(least, most))))


def _nth(site: Site, place: int, thing: str) -> str:
    ending = ("st", "nd", "rd", "th", "th")[place]
    return f"{site.words.choice([ORDINALS[place], f'{place + 1}{ending}'])} {thing}"


def _sent(site: Site, fields: list[Field], phrase: str) -> Drill:
    words, button = site.words, site.words.say("send" if site.words.chance(0.8) else "button")
    form = Form(site, fields, button, lambda: setattr(site, "message", words.say("sent")), True)
    ending = words.ask("finish", button=words.quote(button, 0.3))
    others = words.distinct(
        partial(words.say, "button" if button in ending else "cancel"), words.choice([0, 0, 0, 1, 2])
    )
    form.others = [label for label in others if label != button]
    return Task(f"{phrase} {ending}".replace(" ,", ",").strip(), [form.need(site.view)]), [form]


def count(site: Site) -> Drill:
    """Fields with no label at all, named by their place."""
    words, fields, asked = site.words, list[Field](), list[Field]()
    for kind, thing in words.some([("number", "(text box|field|input)"), ("flag", "(checkbox|box)")], 1, 2):
        names = [_nth(site, place, words.expand(thing)) for place in range(words.randint(2, 4))]
        own = [
            Field(site, Term("", (name,)), kind, shape="checkbox" * (kind == "flag"), labelling="aria")
            for name in names
        ]
        fields, asked = fields + own, [*asked, ask_for(words.choice(own))]
    return _sent(site, fields, as_changes(words, asked))


def descend(site: Site) -> Drill:
    """Menus within menus."""
    words, names = (
        site.words,
        iter(site.words.distinct(partial(site.words.say, site.words.choice(["nonsense", "person"])), 60)),
    )
    path: list[str] = []

    def level(depth: int) -> list[Widget]:
        sought, *others = islice(names, words.randint(2, 5))
        path.append(sought)
        inner = (
            Panels({sought: level(depth - 1)}, False, words.chance(0.5))
            if depth
            else _button(site, sought, role="menuitem")
        )
        return words.sample([inner, *(_button(site, name, role="menuitem") for name in others)], len(others) + 1)

    widgets = level(words.randint(0, 2))
    phrase = words.ask("path", path=words.choice([" > ", ">", " → ", " / ", ", then "]).join(path))
    return Task(phrase, [site.require(path[-1], site.view)]), widgets


def _button(site: Site, name: str, role: str | None = None) -> Widget:
    return lambda screen: screen.add(Control(partial(site.commit, name), [name]), "button", name, role=role)


def fill(site: Site) -> Drill:
    words = site.words
    if words.chance(0.3):
        kind = words.choice(["nonsense", "first_name", "word", "code", "sentence", "city", "date"])
        only = ask_for(Field(site, Term(words.choice(["", "", "Text", "Answer", "Value"])), kind, labelling="aria"))
        return _sent(
            site, [only], words.ask("set_choice" if only.shape == "calendar" else "only_text", value=spoken_value(only))
        )
    fields = some_fields(site, ["personal", "personal", "setting_choice", "setting_text"], words.randint(1, 6))
    asked = [ask_for(each) for each in words.some(fields, 1, 4)]
    phrase = words.choice([as_changes(words, asked), words.ask("form", values=as_values(words, asked))])
    return _sent(site, fields, phrase)


def tick(site: Site) -> Drill:
    words = site.words
    fields = [Field(site, term, "flag", ON * words.chance(0.08), shape="checkbox") for term in _labels(site, 2, 12)]
    asked = words.some(fields, 0 if words.chance(0.2) else 1, words.choice([2, 4, 10]))
    for each in fields:
        ask_for(each, ON * (each in asked)).asked = False
    names = [each.term.label if words.chance(0.8) else words.call(each.term) for each in asked]
    return _sent(site, fields, words.ask("tick", values=words.join(names) or words.choice(["nothing", "none of them"])))


def pick(site: Site) -> Drill:
    words = site.words
    options, shape = _labels(site, 2, 10), words.choice(["select", "select", "radios", "radios", "dropdown"])
    start = "" if shape == "radios" else options[0].label
    field = Field(site, Term(words.choice(["", "", "Choice", "Options"])), "choice", start, options, shape, "aria")
    return _sent(site, [ask_for(field, words.choice(options).label)], words.ask("tick", values=spoken_value(field)))


def press(site: Site) -> Drill:
    """A few controls in turn, each named by its label, its kind, or its place."""
    words = site.words
    labels = words.distinct(partial(words.say, "button"), words.randint(1, 8))
    roles = words.some(list(ROLES), 1, 4) if words.chance(0.55) else ["button"]
    controls = [(words.choice(roles), label) for label in labels]
    nameless = words.chance(0.4)  # text boxes and checkboxes then have no label
    phrases, needs = [], []
    for role, label in words.some(controls, 1, words.choice([1, 1, 1, 2, 4])):
        alike, thing = [each for each in controls if each[0] == role], words.expand(ROLES[role][0])
        named = not (nameless and ROLES[role][1] == "input")
        if len(alike) == 1 and not (named and words.chance(0.6)):
            phrases.append(words.ask("press_role", role=words.quote(thing, 0.2)))
        elif (place := alike.index((role, label))) < 5 and not (named and words.chance(0.85)):
            phrases.append(words.ask("press_place", nth=_nth(site, place, thing)))
        else:
            phrases.append(words.ask("press", label=words.quote(label, 0.5), role=thing))
        needs.append(site.require((role, label), site.view))

    def control(role: str, label: str) -> Widget:
        act, element = Control(partial(site.commit, (role, label)), [(role, label)]), ROLES[role][1]
        if element != "input":
            return lambda screen: screen.add(act, element, label)
        return lambda screen: screen.add(act, element, type=role, aria_label=not nameless and label)

    widgets = [group([*[text(words.say("prose"))] * words.chance(0.3), control(*each)]) for each in controls]
    return Task(reduce(lambda first, second: words.ask("then", first=first, second=second), phrases), needs), widgets


def reveal(site: Site) -> Drill:
    words, tabs = site.words, site.words.chance(0.6)
    stem = words.choice(["Tab", "Part", "Section", "Step", "Sheet"])
    terms = _labels(site, 2, 6) if words.chance(0.7) else [Term(f"{stem} {number}") for number in range(1, 5)]
    terms = terms if tabs else terms[: words.randint(1, 4)]
    panels = Panels({term.label: [text(words.say("prose"))] for term in terms}, tabs)
    term = words.choice(terms[tabs:] or terms)
    need = Need(lambda: panels.current == term.label, (panels, term.label))
    phrase = words.ask(
        "tab" if tabs else "expand", label=words.call(term) if len(terms) > 1 or words.chance(0.5) else "hidden"
    )
    if words.chance(0.6):
        return Task(phrase, [need]), [panels]
    task, form = _sent(site, [], phrase)
    if task.phrase == phrase:  # the goal says nothing of the button
        site.wanted_effects.clear()
        return Task(phrase, [need]), [panels, *form]
    return Task(task.phrase, [need, *task.needs]), [panels, *form]


def close(site: Site) -> Drill:
    words = site.words
    label, others = words.choice(["Close", "×", "Dismiss", "Close dialog", "OK"]), ["Learn more", "Upgrade", "Details"]
    message, buttons = words.say("prose"), [label, *words.some(others, 0, 2)]
    words.shuffle(buttons)

    box, behind = group([text(message), *(_button(site, name) for name in buttons)]), text(words.say("prose"))
    task = Task(words.ask("close"), [site.require(label, site.view)])
    return task, [lambda screen: (behind if site.effects else box)(screen)]


DRILLS: dict[Callable[[Site], Drill], int] = {
    fill: 6,
    tick: 4,
    pick: 3,
    press: 8,
    reveal: 2,
    close: 1,
    count: 2,
    descend: 1,
}
