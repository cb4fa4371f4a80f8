"""Tasks on one small page, whose goals spell out what to do."""

from collections.abc import Callable
from functools import partial

from myjev.training.practice.asking import as_changes, as_values, ask_for, spoken_value
from myjev.training.practice.containers import Panels
from myjev.training.practice.fields import ON, Field
from myjev.training.practice.forms import Form
from myjev.training.practice.screen import Control, Widget, group, text
from myjev.training.practice.site import Need, Site
from myjev.training.practice.tasks import ORDINALS, Task, some_fields
from myjev.training.practice.words import SECTIONS, Term

Drill = tuple[Task, list[Widget]]
ROLE_NAMES = {"button": "button", "a": "link", "input": "text box"}


def _labels(site: Site, least: int, most: int) -> list[Term]:
    words = site.words
    if words.chance(0.15):
        return [words.term(page, 1) for page in words.some(words.choice(list(SECTIONS.values())), least, most)]
    rule = words.choice(["nonsense", "nonsense", "word", "first_name", "country", "city", "number", "company"])
    return list(map(Term, words.distinct(partial(words.say, rule), words.randint(least, most))))


def _sent(site: Site, fields: list[Field], phrase: str) -> Drill:
    words = site.words
    button = words.say("send")
    form = Form(site, fields, button, lambda: setattr(site, "message", words.say("sent")), True)
    form.cancel = words.say("cancel") if words.chance(0.2) else None
    ending = words.ask("finish", button=words.quote(button, 0.2))
    return Task(f"{phrase} {ending}".replace(" ,", ",").strip(), [form.need(site.view)]), [form]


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
    """One or two controls, named by label, by kind, or by place."""
    words = site.words
    labels = words.distinct(partial(words.say, "button"), words.randint(1, 7))
    mixed, naming = words.chance(0.5), words.choice(["label"] * 6 + ["role", "place"])
    controls = [(words.choice(list(ROLE_NAMES)) if mixed else "button", label) for label in labels]
    if naming == "place":
        controls = [(controls[0][0], label) for _, label in controls[:5]]
    kinds = [kind for kind, _ in controls]
    wanted = words.some(controls, 1, words.choice([1, 1, 2]))
    phrases, needs = [], []
    for kind, label in wanted:
        role = ROLE_NAMES[kind]
        if naming == "place":
            place = controls.index((kind, label))
            nth = words.choice([ORDINALS[place], f"{place + 1}{('st', 'nd', 'rd', 'th', 'th')[place]}"])
            phrases.append(words.ask("press", label=f"{nth} {role}", role="one").removesuffix(" one"))
        elif (naming == "role" or kind == "input") and kinds.count(kind) == 1:
            phrases.append(words.ask("press_role", role=role))
        else:
            phrases.append(words.ask("press", label=words.quote(label, 0.5), role=role))
        needs.append(site.require((kind, label), site.view))

    def control(kind: str, label: str) -> Widget:
        act = Control(partial(site.commit, (kind, label)), [(kind, label)])
        if kind == "input":
            named = naming == "label" and (kinds.count(kind) > 1 or words.chance(0.3))
            named |= naming == "role" and kinds.count(kind) > 1
            return lambda screen: screen.add(act, kind, aria_label=named and label)
        return lambda screen: screen.add(act, kind, label)

    widgets = [group([*[text(words.say("prose"))] * words.chance(0.3), control(*each)]) for each in controls]
    phrase = phrases[0] if len(phrases) == 1 else words.ask("then", first=phrases[0], second=phrases[1])
    return Task(phrase, needs), widgets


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

    def button(name: str) -> Widget:
        return lambda screen: screen.add(Control(partial(site.commit, name), [name]), "button", name)

    box, behind = group([text(message), *map(button, buttons)]), text(words.say("prose"))
    task = Task(words.ask("close"), [site.require(label, site.view)])
    return task, [lambda screen: (behind if site.effects else box)(screen)]


DRILLS: dict[Callable[[Site], Drill], int] = {fill: 6, tick: 4, pick: 3, press: 5, reveal: 2, close: 1}
