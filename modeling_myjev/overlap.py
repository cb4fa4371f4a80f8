"""Word-overlap features of an option, which a small encoder is slow to learn from a few thousand steps."""

import math
import re
from collections.abc import Sequence
from unicodedata import normalize

from .browser import PastAction

FEATURE_COUNT = 12
_WORD = re.compile(r"[^\W\d_]+|\d+")


def words(text: str) -> list[str]:
    """Lower-case words and numbers. Five letters are kept, as a stand-in for stemming."""
    return [word[:5] for word in _WORD.findall(normalize("NFKC", text).casefold())]


class Overlap:
    """Compares labels with a goal and with what the agent has already done."""

    def __init__(self, goal: str, actions: Sequence[PastAction] = ()) -> None:
        self.goal = words(goal)
        self.goal_phrase = f" {' '.join(self.goal)} "
        self.goal_places = {word: place for place, word in reversed(list(enumerate(self.goal)))}
        self.labels = [words(action.action) for action in actions]
        typed = [words(action.text) for action in actions]
        self.done = {word for group in self.labels + typed for word in group}
        self.last_label, self.last_typed = (self.labels[-1], set(typed[-1])) if actions else ([], set())

    def features(self, label: str, value: str = "") -> list[float]:
        label_words, value_words = words(label), set(words(value))
        distinct = set(label_words)
        wanted = distinct & self.goal_places.keys()
        pending = wanted - self.done
        size = max(len(distinct), 1)
        return [
            len(wanted) / size,
            math.log1p(len(wanted)),
            len(pending) / size,
            math.log1p(len(pending)),
            len(distinct & self.done) / size,
            float(bool(wanted) and f" {' '.join(label_words)} " in self.goal_phrase),
            1 - min(self.goal_places[word] for word in pending) / len(self.goal) if pending else 0.0,
            float(bool(label_words) and label_words in self.labels),
            len(distinct.intersection(self.last_label)) / size,
            len(distinct & self.last_typed) / max(len(self.last_typed), 1),
            len(value_words & self.goal_places.keys()) / max(len(value_words), 1),
            math.log1p(len(label_words)) / 2,
        ]
