"""Turns a stream of requests into prediction lines, in order, without waiting for input that has not come."""

import gzip
import json
import queue
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from modeling_myjev.errors import RequestError
from myjev.data.files import Entry

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

READ_AHEAD = 32
Line = dict[str, Any]


class ReadAhead:
    """Reads entries on a thread and hands over whatever has arrived, so that a pipe is answered line by line."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._queue: queue.Queue[Entry | Exception | None] = queue.Queue(READ_AHEAD)
        self.finished = False
        threading.Thread(target=self._read, args=(entries,), daemon=True).start()

    def _read(self, entries: Iterable[Entry]) -> None:
        try:
            for entry in entries:
                self._queue.put(entry)
        except Exception as error:  # raised on the reader's side, after the entries before it
            self._queue.put(error)
        else:
            self.finished = True
            self._queue.put(None)

    @property
    def exhausted(self) -> bool:
        return self.finished and self._queue.qsize() <= 1

    def __iter__(self) -> Iterator[list[Entry]]:
        chunk: list[Entry] = []
        while isinstance(item := self._queue.get(), Entry):
            chunk.append(item)
            if self._queue.empty() or len(chunk) == READ_AHEAD:
                yield chunk
                chunk = []
        if chunk:
            yield chunk
        if item is not None:
            raise item


def predict_lines(predictor: "Predictor", entries: list[Entry]) -> Iterator[list[Line]]:
    """The lines of each batch. An invalid request raises once the lines before it are out."""
    from modeling_myjev.runtime import by_budget

    start = time.perf_counter()
    try:
        encoded = predictor.model.processor.encode([entry.value for entry in entries])
    except RequestError as error:
        yield from predict_lines(predictor, entries[: error.index])
        with entries[error.index or 0].blamed():
            raise
    encoding_share = (time.perf_counter() - start) / max(len(entries), 1)

    for batch in by_budget(zip(entries, encoded, strict=True), lambda pair: pair[1].tokens, predictor.batch_tokens):
        start = time.perf_counter()
        replies = predictor.reply_encoded([item for _, item in batch])
        per_token = (time.perf_counter() - start) / sum(item.tokens for _, item in batch)
        yield [
            {
                "id": entry.id,
                "answers": reply["answers"],
                "latency_ms": round(1e3 * (encoding_share + per_token * item.tokens), 2),
            }
            | {name: note for name, note in reply.items() if name.startswith("x_")}
            for (entry, item), reply in zip(batch, replies, strict=True)
        ]


def write_lines(batches: Iterable[list[Line]], out: Path | None) -> Iterator[int]:
    """Writes and flushes each batch, yielding its size. `out` is not touched until there is a line for it."""
    batches = iter(batches)
    first = next(batches)
    with _open_for_lines(out) as file:
        for lines in chain([first], batches):
            file.writelines(json.dumps(line) + "\n" for line in lines)
            file.flush()
            yield len(lines)


def _open_for_lines(out: Path | None) -> AbstractContextManager[TextIO]:
    if out is None:
        return nullcontext(sys.stdout)
    return gzip.open(out, "wt") if out.suffix == ".gz" else out.open("w")
