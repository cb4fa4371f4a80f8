"""A sheet is the `rows` layout's table: a row for each goal word, past action, line of text and option."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .browser import OPERATIONS
from .matching import Goal

KINDS = (
    "goal",
    "word",
    "title",
    "url",
    "line",
    "clicked",
    "filled",
    "chose",
    "moved",
    "click",
    "type",
    "select",
    "operation",
)
TARGET_KINDS = slice(KINDS.index("click"), KINDS.index("operation"))
ROLES = (
    "button",
    "link",
    "checkbox",
    "radio",
    "switch",
    "tab",
    "menuitem",
    "option",
    "gridcell",
    "combobox",
    "textbox",
    "searchbox",
    "spinbutton",
)
_GOAL_MARKS = ("quoted", "capital", "digits", "filler", "ends_clause", "joined", "in_text", "in_plain_text")
_TEXT = ("share", "aside_share", "value_share", "length", "verbatim", "is_quote", "place", "first", "last")
_STATE = ("has_value", "value_was_typed", "nameless", "editable", "twins", "twin_rank", "role_rank", "is_title")
_HISTORY = ("acted_on", "acted_on_last", "has_last_label", "in_last_label", "has_last_text", "recency", "no_change")
_NEIGHBOURS = ("after_field", "after_filled", "after_last_acted", "before_last_acted")
# The order is part of the checkpoint format.
FEATURES = (
    *KINDS,
    *(f"role_{role}" for role in ROLES),
    *sorted(OPERATIONS),
    *(f"{flag}_{state}" for flag in ("checked", "selected", "expanded") for state in ("true", "false")),
    *(f"last_{kind}" for kind in ("clicked", "filled", "chose", "moved", "no_change")),
    *("can_scroll_down", "can_scroll_up"),
    *_GOAL_MARKS,
    *_TEXT,
    *_STATE,
    *_HISTORY,
    *_NEIGHBOURS,
)
LINKS = ("text", "phrase", "aside", "value", "before", "after", "role", "rank")
_COLUMNS = {name: column for column, name in enumerate(FEATURES)}


@dataclass
class Row:
    """The encoder reads `text` and `aside`. `links` are the sets of goal words in each of LINKS."""

    text: str
    aside: str
    links: tuple[int, ...]
    features: dict[str, float]
    owner: int = -1  # for a target, the row of its operation


@dataclass
class Sheet:
    """Rows as arrays. `texts` index the spans of the tree; -1 is no text. The first `goal_rows` are the goal's."""

    texts: NDArray[np.int32]
    links: NDArray[np.int64]
    features: NDArray[np.float16]
    owners: NDArray[np.int32]
    goal_rows: int

    @classmethod
    def of(cls, rows: Sequence[Row], spans: dict[str, int], everywhere: Iterable[str] = ()) -> "Sheet":
        features = np.zeros((len(rows), len(FEATURES)), np.float16)
        cells = [
            (place * len(FEATURES) + _COLUMNS[name], value)
            for place, row in enumerate(rows)
            for name, value in row.features.items()
            if value
        ]
        places, values = zip(*cells, strict=True)
        features.put(places, values)
        features[:, [_COLUMNS[name] for name in everywhere]] = 1
        return cls(
            np.array([(spans.get(row.text, -1), spans.get(row.aside, -1)) for row in rows], np.int32),
            np.array([row.links for row in rows], np.int64),
            features,
            np.array([row.owner for row in rows], np.int32),
            int(features[:, :2].sum()),
        )


@dataclass
class Sheets:
    """A tree's sheets, and the (start, length) of each text in the tree. A readout's `group` is its sheet."""

    spans: list[tuple[int, int]] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)


def text_row(
    goal: Goal, kind: str, text: str, aside: str = "", value: str = "", around: tuple[int, int] = (0, 0)
) -> Row:
    own, beside, held = goal.match(text), goal.match(aside), goal.match(value)
    features = {
        kind: 1.0,
        "share": own.share,
        "aside_share": beside.share,
        "value_share": held.share,
        "length": min(own.length, 16) ** 0.5 / 2,
        "verbatim": bool(own.phrase) and text in goal.text,
        "is_quote": text.casefold() in goal.quotes,
        "has_value": bool(value),
    }
    return Row(text, aside, (own.words, own.phrase, beside.words, held.words, *around, 0, 0), features)


def goal_rows(goal: Goal, text: str, in_text: int = 0, in_plain_text: int = 0) -> list[Row]:
    nothing = (0,) * len(LINKS)
    rows = [Row(text, "", nothing, {"goal": 1.0})]
    for place, word in enumerate(goal.words, 1):
        marks = (*word.marks, in_text >> place & 1, in_plain_text >> place & 1)
        where = {"word": 1.0, "place": place / len(goal.words), "first": 1 / place, "last": place == len(goal.words)}
        rows.append(Row(word.text, word.context, nothing, where | dict(zip(_GOAL_MARKS, marks, strict=True))))
    return rows


def join_sheets(tables: Sequence[Sheets], tree_sizes: Sequence[int]) -> tuple[dict[str, Any], list[list[int]]]:
    """The head's inputs for several trees, with no padding, and for each tree the first row of each of its sheets."""
    spans, texts, owners, first_rows = [], [], [], []
    tokens = span_count = rows = 0
    for table, size in zip(tables, tree_sizes, strict=True):
        spans.append(np.array(table.spans, np.int64).reshape(-1, 2) + (tokens, 0))  # noqa: RUF005
        first_rows.append(list[int]())
        for sheet in table.sheets:
            texts.append(np.where(sheet.texts < 0, -1, sheet.texts + span_count))
            owners.append(np.where(sheet.owners < 0, -1, sheet.owners + rows))
            first_rows[-1].append(rows)
            rows += len(sheet.owners)
        tokens, span_count = tokens + size, span_count + len(table.spans)
    sheets = [sheet for table in tables for sheet in table.sheets]
    starts, lengths = np.concatenate(spans).T.copy()
    return {
        "option_tokens": starts,
        "option_lengths": lengths,
        "row_texts": np.concatenate(texts, dtype=np.int64),
        "row_owners": np.concatenate(owners, dtype=np.int64),
        "row_links": np.concatenate([sheet.links for sheet in sheets]),
        "row_features": np.concatenate([sheet.features for sheet in sheets]),
        "sheet_sizes": np.array([(len(sheet.owners), sheet.goal_rows) for sheet in sheets], np.int64),
    }, first_rows
