"""What a `sheets` table has beyond one of `rows`: several passages in the goal's place, and a third text."""

from collections.abc import Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from .layout_rows_table import FEATURES, Goal, Row, RowTable

QUESTION_KINDS = ("asks_choice", "asks_noul", "asks_score")
# The order is part of the checkpoint format.
SHEET_FEATURES = (
    *FEATURES,
    *QUESTION_KINDS,
    *("instructions", "item", "cited", "described", "holds_true", "holds_false", "level", "lowest", "highest"),
    *("gone", "crowd", "in_brackets"),
)
BITS = 63  # of a set of goal rows, in each of two int64
MAX_GOAL_ROWS = 2 * BITS


class Sheet(RowTable):
    columns = {name: column for column, name in enumerate(SHEET_FEATURES)}
    texts_of = attrgetter("text", "aside", "key")

    @staticmethod
    def link_array(rows: Sequence[Row]) -> NDArray[np.int64]:
        sets = np.array([row.links for row in rows], object)
        return np.stack([sets & (1 << BITS) - 1, sets >> BITS], -1).astype(np.int64)


class Passages(Goal):
    """Several goals as one. Each keeps its bit for the whole, before those of its words."""

    def __init__(self, goals: Sequence[Goal]) -> None:
        super().__init__("\n".join(goal.text for goal in goals), 0)
        offset = 0
        for goal in goals:
            for stem, places in goal.places.items():
                self.places[stem] = self.places.get(stem, 0) | places << offset
            offset += 1 + len(goal.words)
