"""Reads any text or JSON as short items. It goes by structure alone: what a key means is left to the encoder."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import wrap
from typing import Any

from .browser import unwrap
from .layout_rows_table import ROLES
from .schema import clip, whole

PIECE_CHARACTERS, SUMMARY_ITEMS = 240, 10
_SENTENCE_END = re.compile(r"(?<=[^\W\d][.!?])\s+(?=[^a-z])|(?<=[。！？])|\n")
_QUOTATION = re.compile(r"""["“«](.+?)["”»]|(?<!\w)'(.+?)'(?!\w)""")
_ID = re.compile(r"[\w#@:.-]{0,12}\d[\w:-]{0,12}")
_LEADING_ID = re.compile(r"[\[(<]?([A-Za-z#@_-]{0,8}\d{1,6})(?:[\])>:.]+\s*|\s+)(?=\S)")
_INNER_ID = re.compile(r"(?<![\w#@])(?:[A-Za-z#@][A-Za-z_-]{0,7}|(?<=[=\[]))\d{1,6}\b")
PLACE = "its place"  # names the id that an item has only by its place in a list
_ADDRESS = re.compile(r"(\w+:/)?/\S*")


@dataclass
class Item:
    """A sentence, a field or a list's record. `key` is where it stands, and `ids` what an option could cite it by."""

    key: str
    text: str
    aside: str = ""
    listed: bool = False
    place: float = 0.0
    ids: dict[str, str] = field(default_factory=dict)


def spoken(name: Any) -> str:
    """`click_target` and `clickTarget` as words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", whole(str(name))).split())


def pieces(text: str) -> list[str]:
    sentences = (" ".join(sentence.split()) for sentence in _SENTENCE_END.split(whole(text)))
    return [
        piece
        for each in filter(None, sentences)
        for piece in (wrap(each, PIECE_CHARACTERS) if each[PIECE_CHARACTERS:] else [each])
    ]


def _written(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else " ".join(whole(str(value)).split())


def _is_short(value: Any) -> bool:
    return value is not None and not isinstance(value, dict | list) and 0 < len(str(value)) <= PIECE_CHARACTERS


def _named(text: str) -> tuple[str, str]:
    """Of `button "Save" disabled`, the name and the rest."""
    found = _QUOTATION.search(text)
    if not found or len(text) - len(found[0]) > 80:
        return text, ""
    return found[found.lastindex or 0], " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())


def _ids_in(text: str) -> dict[str, str]:
    leading, inner = _LEADING_ID.match(text), _INNER_ID.findall(text)
    return ({"its start": leading[1]} if leading else {}) | ({"its end": inner[-1]} if inner else {})


def _field_ranks(records: Iterable[Any]) -> dict[str, float]:
    """The field that names a list's records is the one with the most different words."""
    words = defaultdict(set)
    for record in records:
        for name, value in record.items() if isinstance(record, dict) else ():
            if isinstance(value, str) and _is_short(value) and not (value in ROLES or _ADDRESS.fullmatch(value)):
                words[name].add(value)
    return {name: sum(0.1 if _is_id(each) else len(each) ** 0.5 for each in values) for name, values in words.items()}


def as_items(key: str, records: Sequence[Any]) -> Iterator[Item]:
    """One for each record, with what is short of it."""
    ranks = _field_ranks(records)
    for place, record in enumerate(records):
        fields = record if isinstance(record, dict) else {"": record}
        fields = {name: _written(value) for name, value in fields.items() if _is_short(value)}
        main = max(fields, key=lambda name: ranks.get(name, 0), default="")
        ids = {name: value for name, value in fields.items() if _is_id(value)}
        text = fields.pop(main, "")
        ids |= _ids_in(text) | {PLACE: str(place)}
        leading = _LEADING_ID.match(text)
        name, rest = _named(text[leading.end() :] if leading and not leading[0].strip().isdigit() else text)
        said = [
            value if value in ROLES else f"{spoken(name)}: {value}"
            for name, value in fields.items()
            if not (name in ids and len(str(name)) + len(value) < 10)  # most likely a mere counter
        ]
        yield Item(key, name, ", ".join(filter(None, [rest, *said])), True, (place + 1) / len(records), ids)


class Content:
    """`passages` are the texts outside lists, each with its key. One of them may be a goal."""

    def __init__(self, value: Any) -> None:
        self.passages: list[tuple[str, str]] = []
        self.items = list(self._walk(unwrap(value, ()), (), False))

    def _walk(self, value: Any, path: tuple[str, ...], listed: bool) -> Iterator[Item]:
        key = clip(" ".join(path[-2:]), 60)
        if isinstance(value, list) or (isinstance(value, dict) and value and all(map(_is_id, value))):
            records = list(value.values()) if isinstance(value, dict) else value
            for item, record, own in zip(as_items(key, records), records, value, strict=True):
                item.ids |= {"its key": str(own)} if isinstance(value, dict) else {}
                yield from [item] * bool(item.text or item.aside)
                if isinstance(record, dict):
                    record = {name: each for name, each in record.items() if not _is_short(each)}
                yield from () if _is_short(record) else self._walk(record, path, True)
        elif isinstance(value, dict):
            for name, each in value.items():
                yield from self._walk(each, (*path, spoken(name)), listed)
        elif isinstance(value, str) and (not path or _is_prose(value)):
            if not listed and value.strip():
                self.passages.append((key, whole(value)))
            parts = pieces(value)
            for place, piece in enumerate(parts, 1):
                yield Item(key, piece, "", False, place / len(parts), _ids_in(piece))
        elif _is_short(value):
            yield Item(key, f"{path[-1]}: {_written(value)}" if path else _written(value))

    @cached_property
    def summary(self) -> str:
        """All of it as one text, if it is short."""
        text = "; ".join(f"{item.text} {item.aside}".strip() for item in self.items[:SUMMARY_ITEMS])
        return text if len(self.items) <= SUMMARY_ITEMS and len(text) <= PIECE_CHARACTERS else ""

    @cached_property
    def by_id(self) -> dict[tuple[str, str], dict[str, int]]:
        """For each list and each field of it that could hold ids, the items by its values."""
        columns: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for number, item in enumerate(self.items):
            for name, value in item.ids.items():
                columns[item.key, name].setdefault(value, number)
        return columns


def _is_id(key: Any) -> bool:
    return bool(_ID.fullmatch(str(key)))


def _is_prose(text: str) -> bool:
    return len(text.split(maxsplit=1)) > 1 or not text.isascii() or not _is_short(text)
