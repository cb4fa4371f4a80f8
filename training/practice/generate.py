"""From a split and a seed to a site with its goal."""

from functools import partial

from myjev.training.practice.containers import notice
from myjev.training.practice.drills import DRILLS
from myjev.training.practice.fields import Field
from myjev.training.practice.forms import Form
from myjev.training.practice.portal import Portal
from myjev.training.practice.screen import Widget, text
from myjev.training.practice.site import Need, Site, View
from myjev.training.practice.tasks import TASKS, Task, navigate
from myjev.training.practice.words import FAMILIES, Words

SPLITS = ("train", "validation", "calibration", "test")
DRILL_SHARE = 0.2


def families_of(split: str) -> list[str]:
    return [name for name, family in FAMILIES.items() if family.get("split", "train") == split]


def generate(split: str, seed: int) -> tuple[Site, dict[str, str]]:
    """The site, and its `family` and `kind` of task. Splits share no family and no random stream."""
    words = Words(f"{split} {seed}")
    name = words.choice([words.say("company"), words.say("nonsense").title(), words.say("word").title()])
    site, family = Site(words, name, View("Home", None)), words.choice(families_of(split))
    gap, hero = words.choice([2, 4, 6, 10, 14, 20]), words.choice([0, 0, 0, 100, 220, 340])
    site.style = f"font-size:{words.randint(13, 18)}px;--gap:{gap}px;--hero:{hero}px"
    site.title_format = words.choice(["{page}", "{page} - {site}", "{page} | {site}", "{site}: {page}", "{site}"])
    # A drill uses none of a family's words, so it would not be held out with the family.
    kind, task = _drill(site) if split == "train" and words.chance(DRILL_SHARE) else _on_portal(site, family)
    if end := task.ends_on:
        task.needs.append(Need(lambda: site.view is end, end, end))
    site.needs[:0] = task.needs
    site.goal = words.goal(task.phrase, name)
    site.stray_text = site.stray_text or max(task.phrase.split(), key=len).strip("\"',.")
    site.visited.add(site.view)
    return site, {"family": family, "kind": "blocked" if any(view.wall for view in _route(task)) else kind}


def _drill(site: Site) -> tuple[str, Task]:
    words = site.words
    [drill] = words.choices(list(DRILLS), list(DRILLS.values()))
    task, widgets = drill(site)
    heading = words.choice([task.phrase, words.say("prose"), site.name, ""])  # some pages repeat their instructions
    site.view.build = lambda: [text(heading), *widgets]
    return drill.__name__, task


def _on_portal(site: Site, family: str) -> tuple[str, Task]:
    words, portal = site.words, Portal(site, FAMILIES[family])
    [make] = words.choices(list(TASKS), list(TASKS.values()))
    task = make(portal)
    for hub in words.some(portal.sections, 1, 3 if make is navigate else 1) * (not task.starts and words.chance(0.14)):
        task = _after(site, hub, portal, task)
    portal.finish()
    anywhere = [portal.home] * 3 + [portal.listing.view, words.choice(list(portal.children[portal.sections[0]]))]
    site.view = words.choice(task.starts or anywhere)
    if make is navigate and task.ends_on and not task.needs and words.chance(0.12):  # there is nothing to do
        site.view = task.ends_on
    if words.chance(0.06) and (route := [view for view in _route(task) if view.parent]):
        wall = words.choice(route)
        _wall(site, wall)
        if wall in site.view.ancestry() or words.chance(0.3):
            site.view = wall
    site.slowness = 0.6 * words.chance(0.08)
    if words.chance(0.07):
        setattr(site, words.choice(["dialog", "banner"]), notice(site))
    return make.__name__, task


def _after(site: Site, hub: View, portal: Portal, task: Task) -> Task:
    """Puts a visit to another page first."""
    words = site.words
    view = words.choice([hub, hub, portal.children[hub][0]])
    first = words.ask("page", page=words.quote(words.call(portal.terms[view]), 0.25))
    visit = Need(lambda: view in site.visited, view, view)
    return Task(words.ask("then", first=first, second=task.phrase), [visit, *task.needs], task.ends_on)


def _route(task: Task) -> list[View]:
    last = next((need.view for need in task.needs if need.view), task.ends_on)
    return last.ancestry() if last else []


def _wall(site: Site, view: View) -> None:
    words = site.words
    title, _, message = words.say("wall").partition("~")
    widgets: list[Widget] = [text(title, "h1"), text(message)]
    if "log" in message.lower() or "sign" in message.lower():
        name = Field(site, words.term("Username/Email/Login"), "handle")
        widgets += [text("Password"), Form(site, [name], words.choice(["Log in", "Sign in"]))]
    if words.chance(0.3):  # the page looks as usual, but for one line
        title, widgets[0] = view.title, text(view.title, "h1")
    view.build, view.wall = partial(list, widgets), title
