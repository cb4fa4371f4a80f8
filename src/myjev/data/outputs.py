"""Writes files without losing what is there."""

import json
import os
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from myjev.data.files import STDIN, InputError

_APPENDING = threading.Lock()


def check_output(out: Path | None, *inputs: str | Path) -> None:
    """Fails before the work, not after it."""
    if out is None:
        return
    if not out.parent.is_dir():
        raise InputError(f"Cannot write {out}: the folder {out.parent} does not exist.")
    sources = [sys.stdin.fileno() if source == STDIN else source for source in inputs]
    if out.is_file() and any(os.path.exists(source) and os.path.samefile(out, source) for source in sources):
        raise InputError(f"{out} is also an input, and writing to it would destroy it. Choose another name.")


def append_line(path: Path, value: Any) -> None:
    """Adds a line to a JSON Lines file that only its owner can read. None just makes sure that this would work."""
    line = b"" if value is None else json.dumps(value).encode() + b"\n"
    # Opened for each line, so that the file can be rotated and a crash loses nothing.
    with _APPENDING, open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            line = line if file.read(1) == b"\n" else b"\n" + line  # the last writer was cut off
        file.write(line)


def check_new_folder(out: Path) -> None:
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty. Choose another --out.")


def write_atomically(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


class Spool:
    """JSON values parked in a temporary file, so that memory does not hold the requests."""

    def __init__(self) -> None:
        self._file = tempfile.NamedTemporaryFile(suffix=".jsonl")  # noqa: SIM115  (it goes when the spool does)
        self.path = self._file.name

    def add(self, value: Any) -> int:
        offset = self._file.tell()
        self._file.write(json.dumps(value).encode() + b"\n")
        self._file.flush()
        return offset

    def get(self, offset: int) -> Any:
        with open(self.path, "rb") as file:  # its own position, as data loader workers read at the same time
            file.seek(offset)
            return json.loads(file.readline())

    def __getstate__(self) -> dict[str, Any]:
        return {"path": self.path}
