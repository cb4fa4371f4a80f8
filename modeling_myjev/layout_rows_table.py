"""The `rows` layout's table: a row for each goal word, past action, line of text and option.

A row has features, and links to the words of the goal that it repeats. A set of goal words is an integer, with bit 0
left for the whole goal.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from .browser import OPERATIONS

KINDS = (
    *("goal", "word", "title", "url", "line"),
    *("clicked", "filled", "chose", "moved"),
    *("click", "type", "select", "operation"),
)
TARGET_KINDS = slice(KINDS.index("click"), KINDS.index("operation"))
ROLES = (
    *("button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option", "gridcell"),
    *("combobox", "textbox", "searchbox", "spinbutton"),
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

MAX_GOAL_WORDS = 62
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\d_\u3040-\u30ff\u3400-\u9fff]{1,40}|\d{1,40}|[<>=]")
_QUOTED = re.compile(r"""["“„«]([^"“”„«»]+)["”“»]|(?<!\w)['‘]([^'‘’]+)['’](?!\w)""")
_ENDING = re.compile(r"(?<=...)(ies|ing|ed|es|[sey])$")
_ACCENT = re.compile("[\u0300-\u036f]")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
FILLERS = frozenset("a an and as at by for from i in is it me my of on or s that the this to with".split())  # noqa: SIM905


@lru_cache(4096)
def _stem(word: str) -> str:
    plain = _ACCENT.sub("", normalize("NFKD", word)).casefold()
    return plain.lstrip("0") or "0" if plain.isdigit() else _ENDING.sub("", plain)[:6]


def stems(text: str) -> list[str]:
    return list(map(_stem, _WORD.findall(normalize("NFC", text))))


class Match(NamedTuple):
    stems: frozenset[str]
    words: int  # the goal words that the text has
    phrase: int  # the goal words that spell the whole text, in its order
    share: float  # of the text's words that are in the goal, fillers aside
    length: int


class GoalWord(NamedTuple):
    text: str
    context: str  # with the word before it and the word after
    marks: tuple[bool, ...]


class Goal:
    def __init__(self, text: str, most_words: int = MAX_GOAL_WORDS) -> None:
        self.text = text = normalize("NFC", text)
        found = list(_WORD.finditer(text))
        self.dropped = max(len(found) - most_words, 0)
        del found[most_words:]
        quotes = [quote.span(quote.lastindex or 0) for quote in _QUOTED.finditer(text)]
        self.quotes = {text[start:end].casefold() for start, end in quotes}
        self.words = [
            GoalWord(
                word[0].lower(),
                text[found[max(place - 1, 0)].start() : found[min(place + 1, len(found) - 1)].end()].lower(),
                (
                    any(start <= word.start() < end for start, end in quotes),
                    word[0][0].isupper() and place > 0,
                    word[0].isdigit(),
                    word[0].lower() in FILLERS,
                    text[word.end() : word.end() + 2].lstrip("\"'”’")[:1] in (",", ";", ":", ".", "?"),
                    text[word.end() : word.end() + 2].strip() == text[word.end() : word.end() + 2],
                ),
            )
            for place, word in enumerate(found)
        ]
        self.places: dict[str, int] = {}
        for place, stem in enumerate((_stem(word[0]) for word in found), 1):
            self.places[stem] = self.places.get(stem, 0) | 1 << place
        self.numbers: dict[str, int] = {}  # "2" is said by 2, 2nd and second
        for place, word in enumerate(self.words, 1):
            number = str(ORDINALS.index(word.text) + 1) if word.text in ORDINALS else word.text
            self.numbers[number] = self.numbers.get(number, 0) | 1 << place
        self._matches: dict[str, Match] = {}

    def words_in(self, text: str) -> int:
        found = 0
        for stem in self.places.keys() & stems(text):
            found |= self.places[stem]
        return found

    def match(self, text: str) -> Match:
        if text not in self._matches:
            own, words, ends = stems(text), 0, -1
            for stem in own:
                places = self.places.get(stem, 0)
                words, ends = words | places, ends << 1 & places
            phrase = 0
            for back in range(len(own) if ends > 0 else 0):
                phrase |= ends >> back
            distinct = frozenset(own)
            content = distinct - FILLERS or distinct
            share = len(content & self.places.keys()) / max(len(content), 1)
            self._matches[text] = Match(distinct, words, phrase, share, len(own))
        return self._matches[text]


@dataclass
class Row:
    """The encoder reads `text` and `aside`. `links` are the sets of goal words in each of LINKS."""

    text: str
    aside: str
    links: tuple[int, ...]
    features: dict[str, float]
    owner: int = -1  # for a target, the row of its operation
    key: str = ""  # a third text, which only the `sheets` layout has


@dataclass
class RowTable:
    """Rows as arrays. `texts` index the spans of the tree; -1 is no text. The first `goal_rows` are the goal's."""

    texts: NDArray[np.int32]
    links: NDArray[np.int64]
    features: NDArray[np.float16]
    owners: NDArray[np.int32]
    goal_rows: int

    columns: ClassVar[dict[str, int]] = {name: column for column, name in enumerate(FEATURES)}
    texts_of: ClassVar[Any] = attrgetter("text", "aside")

    @classmethod
    def of(cls, rows: Sequence[Row], spans: dict[str, int], everywhere: Iterable[str] = ()) -> "RowTable":
        columns = cls.columns
        features = np.zeros((len(rows), len(columns)), np.float16)
        cells = [
            (place * len(columns) + columns[name], value)
            for place, row in enumerate(rows)
            for name, value in row.features.items()
            if value
        ]
        places, values = zip(*cells, strict=True)
        features.put(places, values)
        features[:, [columns[name] for name in everywhere]] = 1
        return cls(
            np.array([[spans.get(text, -1) for text in cls.texts_of(row)] for row in rows], np.int32),
            cls.link_array(rows),
            features,
            np.array([row.owner for row in rows], np.int32),
            int(features[:, :2].sum()),
        )

    @staticmethod
    def link_array(rows: Sequence[Row]) -> NDArray[np.int64]:
        return np.array([row.links for row in rows], np.int64)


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
