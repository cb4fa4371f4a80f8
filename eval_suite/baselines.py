"""Systems that need no model, to show what a score is worth. Chance is `Reference.score_chance`."""

import re
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from myjev.eval_suite.benchmark import Case

_WORD = re.compile(r"\w+")


def word_overlap(case: Case) -> dict[str, Any]:
    """In each question, the option that shares most words with the goal, less those shared with the history.

    The operation is the one with the best target. Ties go to the first. It gives no probabilities.
    """
    reference, goal = case.reference, _words(case.goal)
    done = _words(
        " ".join(f"{action.get('action') or ''} {action.get('text') or ''}" for action in case.recent_actions)
    )
    answers, best = {}, {}
    for name in reference.options.keys() - {reference.operation_question}:
        looks = reference.looks(name)
        scores = {key: len((words := _words(label)) & goal) - len(words & done) for key, (label, _) in looks.items()}
        choice = max(scores, key=scores.__getitem__)
        answers[name], best[name] = {"choice": choice}, scores[choice]
    if operations := reference.options.get(reference.operation_question):
        answers[reference.operation_question] = {
            "choice": max(operations, key=lambda name: best.get(reference.target_question(name), -float("inf")))
        }
    return answers


@lru_cache(4096)  # a site's steps repeat its navigation
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(normalize("NFKC", text).casefold()))
