"""Runs on simulated apps, as records of the expert's answer at each step, also after mistakes."""

from collections.abc import Iterator
from random import Random
from typing import Any

from myjev.pages.acting import ENDINGS, Action, chosen, offered_actions
from myjev.pages.loop import Answer
from myjev.pages.records import Record, as_record
from myjev.pages.requests import Keys, build_request
from myjev.training.nano.simulated_controls import CHROME
from myjev.training.nano.simulator import App
from myjev.training.nano.sketches import Sketch, Wish, alternatives

MAX_STEPS, SLIP_RATE, WANDERER_SHARE = 16, 0.1, 0.2
LACKING_SHARE, TWO_WISH_SHARE = 0.04, 0.07


def runs(sketch: Sketch, seed: int, share: float = 1.0, answer: Answer | None = None) -> Iterator[Record]:
    """A run for that share of the sketch's goals. With `answer`, that model drives, and is corrected."""
    rng = Random(f"{sketch.name} {seed}")
    wishes = list(sketch.wishes(Random(f"{sketch.name} {seed % 2}")))  # each new goal costs encoder time
    unserved = [Wish(goal, rng.choice([*sketch.pages])) for goal in alternatives(sketch.given.get("cannot", ""))]
    for number, wish in enumerate(wishes + unserved):
        if rng.random() >= share:
            continue
        goal, own, other = wish.goal, [wish], rng.choice(wishes)
        lacking = number >= len(wishes) or (wish.control is not None and rng.random() < LACKING_SHARE)
        if (
            not lacking
            and wish.control not in (None, other.control)
            and goal.isascii()
            and rng.random() < TWO_WISH_SHARE
        ):
            goal = rng.choice(CHROME["then"]).format(goal.rstrip(".?"), other.goal[0].lower() + other.goal[1:])
            own.append(other)
        meta = {"source": "myjev-sketches", "website": sketch.name, "task": f"{sketch.name}-{seed}-{number}"}
        yield from _run(App(sketch, own, rng, lacking), goal, meta | {"split": sketch.split}, rng, answer)


def _run(app: App, goal: str, meta: dict[str, Any], rng: Random, answer: Answer | None) -> Iterator[Record]:
    history, mistakes = list[Any](), 0
    slips = rng.randint(1, 3) * (rng.random() < WANDERER_SHARE)
    for step in range(MAX_STEPS):
        record = as_record(app.page, goal, history, app.right, meta | {"id": f"{meta['task']}-{step}"})
        if record is None:
            return
        request, keys = build_request(app.page, goal, history)
        action = rng.choice(app.right)
        if answer:
            own = chosen(answer(request), app.page, keys)
            mistakes += own not in app.right
            # It cannot end the run, and after a few mistakes the expert shows the way out.
            action = own if own.operation not in ENDINGS and (own in app.right or mistakes % 3) else action
        elif step < slips or rng.random() < SLIP_RATE:
            action = _slip(rng, app, goal, keys)
        if not answer or mistakes:
            yield record
        if action.operation in ENDINGS:
            return
        before, text = app.page, app.perform(action)
        history.append(action.entry(text, before, app.page))


def _slip(rng: Random, app: App, goal: str, keys: Keys) -> Action:
    """Most often a lookalike of the goal or of the right action, which makes a near miss of DONE."""
    right = app.right[0].label.lower().split()
    words, actions = {*goal.lower().strip(".?").split(), *right}, list(offered_actions(app.page, keys))
    weights = [1 + 3 * min(len(words & set(action.label.lower().split())), 2) for action in actions]
    return rng.choices(actions, weights)[0] if actions else Action("WAIT")
