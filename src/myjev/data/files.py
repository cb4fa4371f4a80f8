"""Files of requests, records and predictions: JSON Lines, a JSON array or pretty-printed JSON, gzipped or not."""

import gzip
import json
import logging
import math
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BufferedIOBase
from typing import Any

from modeling_myjev.errors import RequestError

MAX_VALUE_BYTES = 256 * 2**20
STDIN = "-"
LOG_START = b'{"request": '  # of each line that `serve --record` and `live` write
_SPACE = re.compile(r"[\s\ufeff]*")  # files joined with `cat` keep their byte order marks


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:40]} is not a finite number")
    return number


# Python's default takes NaN and Infinity, which could not be written back as JSON.
JSON_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


Warn = Callable[[str], Any]
_LOG = logging.getLogger("myjev").warning


class InputError(ValueError):
    """A file cannot be used. The message says where and why."""


@dataclass
class Entry:
    """A value from a file. `index` counts values from 0; `place` is for people."""

    value: Any
    index: int
    place: str
    text: str | None = None  # as written, if the value stood alone on one line

    @property
    def id(self) -> Any:
        meta = self.value.get("meta") if isinstance(self.value, dict) else None
        given = meta.get("id") if isinstance(meta, dict) else None
        return self.index if given is None else given

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except RequestError as error:
            raise InputError(f"{self.place}: {error.reason}") from None


def read_entries(
    path: str | os.PathLike[str], name: str | None = None, limit: int = MAX_VALUE_BYTES, warn: Warn = _LOG
) -> Iterator[Entry]:
    """Streams the values of a file, or of standard input for "-". The items of an array count one by one."""
    name = name or ("standard input" if path == STDIN else os.fspath(path))
    try:
        with ExitStack() as stack:
            # Not sys.stdin's own buffer: Python aborts at exit if a thread is still reading from that.
            file = stack.enter_context(open(sys.stdin.fileno() if path == STDIN else path, "rb", closefd=path != STDIN))
            stream = stack.enter_context(gzip.open(file)) if file.peek(1)[:1] == b"\x1f" else file
            yield from read_stream(stream, name, limit, warn)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}") from None


def read_stream(stream: BufferedIOBase, name: str, limit: int = MAX_VALUE_BYTES, warn: Warn = _LOG) -> Iterator[Entry]:
    """`limit` is on the bytes of one line, or of all that is pretty-printed."""
    count = 0
    for line, value, text in _read_values(stream, name, limit, warn):
        for number, item in enumerate(value, 1) if isinstance(value, list) else [(0, value)]:
            place = f"{name}, line {line}" + (f", item {number}" if number else "")
            yield Entry(item, count, place, None if number or "\n" in text else text)
            count += 1
    if not count:
        raise InputError(f"{name} is empty: expected JSON, or JSON Lines.")


def _read_values(stream: BufferedIOBase, name: str, limit: int, warn: Warn) -> Iterator[tuple[int, Any, str]]:
    """A log gives up its good lines past one that a crash or a full disk cut short. Any other file stops there."""
    in_log = False
    held: list[str] = []  # lines at the start that are torn, or else begin a pretty-printed value

    def skip(line: int) -> None:
        warn(f"{name}, line {line}: this line of the log was cut short, so it is left out.")

    for line, data in enumerate(iter(lambda: stream.readline(limit + 1), b""), 1):
        text, failure, values = _decode(data, name, line, limit), None, []
        try:
            values = list(_parse(text, name, line))
        except InputError as error:
            failure = error
        if failure and LOG_START.startswith(data.strip(b"\0\r\n")[: len(LOG_START)]) and len(held) < 100:
            skip(line) if in_log else held.append(text)
            continue
        if values:
            in_log = isinstance(values[0][1], dict) and values[0][1].keys() >= {"request", "answers"}
        if (held and not in_log) or isinstance(failure, _UnfinishedError):  # lines mean nothing from here on
            rest = _decode(stream.read(limit + 1), name, line + 1, limit)
            yield from _parse("".join([*held, text, rest]), name, line - len(held))
            return
        if failure:
            raise failure
        for torn in range(line - len(held), line):
            skip(torn)
        held.clear()
        yield from values
    if held:
        yield from _parse("".join(held), name, line - len(held) + 1)


def _decode(data: bytes, name: str, line: int, limit: int) -> str:
    if len(data) > limit:
        raise InputError(f"{name}, line {line}: over {limit >> 20} MB of JSON. Put one value on each line.")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line += data.count(b"\n", 0, error.start)
        raise InputError(f"{name}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from None


class _UnfinishedError(InputError):
    pass


def _parse(text: str, name: str, first_line: int) -> Iterator[tuple[int, Any, str]]:
    line, start, end = first_line, 0, 0
    while (position := _skip_space(text, end)) < len(text):
        line, start = line + text.count("\n", start, position), position
        try:
            value, end = JSON_DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            failure = _UnfinishedError if _skip_space(text, error.pos) == len(text) else InputError
            raise failure(f"{name}, line {line}: invalid JSON: {describe_json_error(error, first_line)}") from None
        except (RecursionError, ValueError) as error:
            raise InputError(f"{name}, line {line}: invalid JSON: {error}") from None
        yield line, value, text[start:end]


def describe_json_error(error: json.JSONDecodeError, first_line: int = 1) -> str:
    near = error.doc[max(error.pos - 12, 0) : error.pos + 12]
    return (
        f"{error.msg.removesuffix(' at')} at line {first_line + error.lineno - 1}, column {error.colno}, near {near!r}"
    )


def _skip_space(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position
