"""Runs on simulated apps, as records of the expert's answer at each step, also after mistakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from myjev.pages.acting import ENDINGS, Action, offered_actions
from myjev.pages.records import Record, as_record
from myjev.pages.requests import build_request
from myjev.training.nano import traps
from myjev.training.nano.simulated_controls import CHROME
from myjev.training.nano.simulator import App
from myjev.training.nano.sketches import Sketch, Wish, alternatives

MAX_STEPS, SLIP_RATE, WANDERER_SHARE = 16, 0.1, 0.2
LACKING_SHARE, TWO_WISH_SHARE = 0.04, 0.07
DECOY_SHARE, EXPLORER_SHARE, QUITTING_RATE = 0.45, 0.25, 0.1


def runs(sketch: Sketch, seed: int, share: float = 1.0, crowd: Sequence[Sketch] = ()) -> Iterator[Record]:
    """A run for that share of the sketch's goals.

    With a `crowd` of other sketches, the app is rough: it has some of their pages too, and `traps`.
    """
    rng = Random(f"{sketch.name} {seed}")
    wishes = list(sketch.wishes(Random(f"{sketch.name} {seed % 2}")))  # each new goal costs encoder time
    unserved = [Wish(goal, rng.choice([*sketch.pages])) for goal in alternatives(sketch.given.get("cannot", ""))]
    for number, wish in enumerate(wishes + unserved):
        if rng.random() >= share:
            continue
        wish = traps.literal(wish, rng) if crowd else wish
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
        shown, echo = sketch, None
        if crowd and not lacking:  # another app might serve a goal that this one cannot
            shown = traps.crowded(sketch, rng.choices(crowd, k=rng.randint(0, 2)))
            echo = traps.add_echo(shown, wish, rng)
        run = Run(App(shown, own, rng, lacking, bool(crowd)), goal, rng)
        if echo and not run.app.alone and rng.random() < 0.5:
            run.app.go(echo.path)
            run.app.show()
        if crowd and rng.random() < DECOY_SHARE and not own[1:]:
            run.decoy = echo or traps.decoy(sketch, wish, rng)
        elif crowd:
            run.links_to_try = rng.randint(1, 5) * (rng.random() < EXPLORER_SHARE / (1 - DECOY_SHARE))
        task = f"{sketch.name}-{seed}-{number}"
        yield from run.records(
            {"source": "myjev-sketches", "website": sketch.name, "task": task, "split": sketch.split}
        )


@dataclass
class Run:
    """It may first pursue a `decoy`, or look at some wrong pages. Its records have the answers for the true goal."""

    app: App
    goal: str
    rng: Random
    decoy: Wish | None = None
    links_to_try: int = 0

    def records(self, meta: dict[str, Any]) -> Iterator[Record]:
        app, rng, history = self.app, self.rng, list[Any]()
        slips = rng.randint(1, 3) * (rng.random() < WANDERER_SHARE and not app.rough)
        for step in range(MAX_STEPS):
            record = as_record(app.page, self.goal, history, app.right, meta | {"id": f"{meta['task']}-{step}"})
            if record is None:
                return
            action, before, wishes = rng.choice(app.right), app.page, app.wishes
            if action.operation != "DONE" and (astray := self._astray()):
                action = astray
            elif step < slips or rng.random() < SLIP_RATE / (1 + app.rough):
                action = self._slip()
            yield record
            if action.operation in ENDINGS:
                return
            text = app.perform(action)
            if app.wishes is not wishes:
                app.pursue(wishes)
            history.append(action.entry(text, before, app.page))

    def _astray(self) -> Action | None:
        app = self.app
        if self.decoy:
            wishes, lacking = app.wishes, app.lacking
            app.pursue([self.decoy])
            if (
                not lacking
                and app.right
                and app.right[0].operation not in ENDINGS
                and self.rng.random() > QUITTING_RATE
            ):
                return self.rng.choice(app.right)
            self.decoy = None
            app.pursue(wishes)
        elif self.links_to_try and not app.busy:
            self.links_to_try -= 1
            untried = [
                Action("CLICK", node)
                for thing, node in zip(app.things, app.page.nodes, strict=True)
                if thing.path
                and not thing.use
                and not any(each[: len(thing.path)] == thing.path for each in app.visited)
            ]
            return self.rng.choice(untried + [Action("SCROLL_DOWN")] * 3 * app.page.can_scroll_down or [None])
        return None

    def _slip(self) -> Action:
        """Most often a lookalike of the goal or of the right action."""
        right, keys = self.app.right[0].label.lower().split(), build_request(self.app.page, self.goal)[1]
        words, actions = {*self.goal.lower().strip(".?").split(), *right}, list(offered_actions(self.app.page, keys))
        weights = [1 + 3 * min(len(words & set(action.label.lower().split())), 2) for action in actions]
        return self.rng.choices(actions, weights)[0] if actions else Action("WAIT")
