"""Steps that look finished but are not: the last page of one task, under the goal of another.

A demonstration never errs, so by itself it teaches that a few actions are followed by DONE.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.browser import Step, read_steps
from modeling_myjev.schema import Request
from myjev.pages.acting import ENDINGS
from myjev.training.examples import Examples

MOST_ENDS = 200


def with_near_misses(model: MyJevForChoiceScoring, examples: Examples, count: int, held_out: set[str]) -> Examples:
    """Adds `count` for each DONE. The right operation is unknown, so the gold is the model's likeliest other one."""
    rng, records = Random(0), []
    ends = list(_ends(examples))
    ends = rng.sample(ends, min(len(ends), MOST_ENDS))
    for request, step in ends:
        taken = {each.action for each in step.state.recent_actions}
        # A task whose last action was taken here too may be the same one in other words.
        goals = sorted(
            {other.goal for _, other in ends if other.state.recent_actions[-1].action not in taken} - {step.goal}
        )
        for goal in rng.sample(goals, min(count, len(goals))):
            changed = _under_goal(request, goal)
            liked = model.eval().answer([changed])[0]["operation"]["probabilities"]
            if going_on := [name for name in liked if name not in ENDINGS]:
                records.append({"request": changed, "gold": {"operation": max(going_on, key=liked.__getitem__)}})
    added = Examples.of(model.processor, records, in_memory=True).without(examples.fingerprints | held_out)
    stored = [examples.spool.add(each) if examples.spool else each for each in added]
    return replace(examples, facts=examples.facts + added.facts, stored=examples.stored + stored)


def _ends(examples: Examples) -> Iterator[tuple[Request, Step]]:
    for record, *_ in examples:
        if record.gold.get("operation") == "DONE" and len(steps := read_steps(record.request)) == 1:
            yield from [(record.request, steps[0])] * bool(steps[0].state.recent_actions)


def _under_goal(request: Request, goal: str) -> dict[str, Any]:
    changed = request.model_dump(include={"state", "questions"})
    for question in changed["questions"].values():
        if isinstance(question["instructions"], dict) and "goal" in question["instructions"]:
            question["instructions"] = question["instructions"] | {"goal": goal}
    return changed
