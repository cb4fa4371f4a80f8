"""Walks a practice site and writes down the expert's answer at each step, also after mistakes."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from playwright.sync_api import Page as Tab

from myjev.pages.acting import ENDINGS, Action, chosen, offered_actions
from myjev.pages.loop import Answer
from myjev.pages.records import Record, as_record
from myjev.pages.requests import Keys, build_request
from myjev.training.practice.generate import generate
from myjev.training.practice.stage import Stage

MAX_STEPS = 22
SLIP_RATE = 0.07
FULL_READER_EVERY = 4  # runs
WANDERER_SHARE = 0.15  # of runs that begin with actions that have nothing to do with the goal
NAMELESS_SHARE = 0.15  # of runs without a URL or title, as some clients send none


def _slip(rng: random.Random, stage: Stage, keys: Keys) -> Action:
    """A wrong action of the kinds that models take: a lookalike, a button too early, or a needless scroll."""
    if stage.page.can_scroll_down and rng.random() < 0.3:
        return Action("SCROLL_DOWN")
    goal = set(stage.site.goal.lower().split())
    actions = [action for action in offered_actions(stage.page, keys) if action.operation != "TYPE_TEXT"]
    weights = [
        1 + 6 * len(goal & set(action.label.lower().split()[-4:])) + 3 * (action.node.role != "link")  # type: ignore[union-attr]
        for action in actions
    ]
    return rng.choices(actions, weights)[0] if actions else Action("WAIT")


def play(tab: Tab, split: str, seed: int, answer: Answer | None = None) -> Iterator[Record]:
    """With `answer`, that model drives, and only the steps from its first mistake on are kept."""
    site, about = generate(split, seed)
    stage = Stage(tab, site, "full" if seed % FULL_READER_EVERY == 1 else "agent")
    rng, history = random.Random(f"walk {split} {seed}"), list[Any]()
    nameless, slips = rng.random() < NAMELESS_SHARE, rng.randint(1, 4) * (rng.random() < WANDERER_SHARE)
    task, mistakes = f"{split}-{seed}", 0
    for step in range(MAX_STEPS):
        page = replace(stage.page, url="", title="") if nameless else stage.page
        meta = {"id": f"practice-{task}-{step}", "source": "myjev-practice", "website": about["family"], "task": task}
        record = as_record(page, site.goal, history, stage.right, meta | {"split": split, "tags": [about["kind"]]})
        if record is None:
            return
        request, keys = build_request(page, site.goal, history)
        action = stage.right[0] if rng.random() < 0.7 else rng.choice(stage.right)
        if answer:
            own = chosen(answer(request), page, keys)
            mistakes += own not in stage.right
            # It cannot end the run, and after a few mistakes the expert shows the way out.
            action = own if own.operation not in ENDINGS and (own in stage.right or mistakes % 3) else action
        elif step < slips or rng.random() < SLIP_RATE:
            action = _slip(rng, stage, keys)
        if not answer or mistakes:
            yield record
        if action.operation in ENDINGS:
            return
        text = stage.text_for(action.node) if action.node and action.operation == "TYPE_TEXT" else None
        before = stage.page
        if stage.perform(action, text):
            history.append(action.entry(text, before, stage.page))
