"""Which words of the goal a text repeats. A set of goal words is an integer, with bit 0 left for the whole goal."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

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
    def __init__(self, text: str) -> None:
        self.text = text = normalize("NFC", text)
        found = list(_WORD.finditer(text))
        self.dropped = max(len(found) - MAX_GOAL_WORDS, 0)
        del found[MAX_GOAL_WORDS:]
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
        self._stems = [_stem(word[0]) for word in found]
        self._places: dict[str, int] = {}
        for place, stem in enumerate(self._stems, 1):
            self._places[stem] = self._places.get(stem, 0) | 1 << place
        self.numbers: dict[str, int] = {}  # "2" is said by 2, 2nd and second
        for place, word in enumerate(self.words, 1):
            number = str(ORDINALS.index(word.text) + 1) if word.text in ORDINALS else word.text
            self.numbers[number] = self.numbers.get(number, 0) | 1 << place
        self._matches: dict[str, Match] = {}

    def words_in(self, text: str) -> int:
        found = 0
        for stem in self._places.keys() & stems(text):
            found |= self._places[stem]
        return found

    def match(self, text: str) -> Match:
        if text not in self._matches:
            own, words, ends = stems(text), 0, -1
            for stem in own:
                places = self._places.get(stem, 0)
                words, ends = words | places, ends << 1 & places
            phrase = 0
            for back in range(len(own) if ends > 0 else 0):
                phrase |= ends >> back
            distinct = frozenset(own)
            content = distinct - FILLERS or distinct
            share = len(content & self._places.keys()) / max(len(content), 1)
            self._matches[text] = Match(distinct, words, phrase, share, len(own))
        return self._matches[text]
