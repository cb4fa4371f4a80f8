"""Writes files without losing what is there."""

import json
import os
import pickle
import shutil
import stat
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from myjev.data.files import STDIN, InputError

UNFINISHED = ".unfinished"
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


def open_private(name: str | os.PathLike[str], flags: int) -> int:
    """An `opener` for files with raw page content. One that is already there is closed to others too."""
    descriptor = os.open(name, flags, 0o600)
    mode = os.fstat(descriptor).st_mode
    if stat.S_ISREG(mode) and mode & 0o077:
        try:
            os.chmod(name, 0o600)
        except OSError:
            os.close(descriptor)
            raise
    return descriptor


def append_line(path: Path, value: Any) -> None:
    """Adds a whole line, or nothing, to a private JSON Lines file. None just makes sure that this would work."""
    line = b"" if value is None else json.dumps(value).encode() + b"\n"
    # Opened for each line, so that the file can be rotated and a crash loses nothing.
    with _APPENDING, open(path, "a+b", buffering=0, opener=open_private) as file:
        if start := file.tell():
            file.seek(-1, os.SEEK_END)
            line = line if file.read(1) == b"\n" else b"\n" + line  # the last writer was cut off
        written = 0
        try:
            while written < len(line):
                written += file.write(line[written:])
        except OSError:
            if written and os.fstat(file.fileno()).st_size == start + written:  # no other process has added a line
                file.truncate(start)
            raise


def check_new_folder(out: Path) -> None:
    if out.exists() and any(path.name != UNFINISHED for path in out.iterdir()):
        raise InputError(f"{out} is not empty. Choose another --out.")


@contextmanager
def new_folder(out: Path) -> Iterator[Path]:
    """Yields a folder to fill. Its files reach `out` only if the block ends well, so a killed build is never used."""
    check_new_folder(out)
    draft, existed = out / UNFINISHED, out.exists()  # inside, as `out` may be a mount of its own
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
    except BaseException:
        shutil.rmtree(draft if existed else out)
        raise
    for path in draft.iterdir():
        path.rename(out / path.name)
    draft.rmdir()


def write_atomically(path: Path, text: str, private: bool = False) -> None:
    draft = path.with_name(f"{path.name}.draft")
    try:
        with open(draft, "w", encoding="utf-8", errors="replace", opener=open_private if private else None) as file:
            file.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Spool:
    """Values parked in a private temporary file, so that memory does not hold them."""

    def __init__(self, pickled: bool = False) -> None:
        self.pickled = pickled  # else as JSON Lines
        descriptor, self.path = tempfile.mkstemp(".spool")  # Windows cannot reopen an open NamedTemporaryFile
        self._file = os.fdopen(descriptor, "wb")
        weakref.finalize(self, _discard, self._file, self.path, os.getpid())

    def add(self, value: Any) -> int:
        offset = self._file.tell()
        self._file.write(pickle.dumps(value) if self.pickled else json.dumps(value).encode() + b"\n")
        self._file.flush()
        return offset

    def get(self, offset: int) -> Any:
        with open(self.path, "rb") as file:  # its own position, as data loader workers read at the same time
            file.seek(offset)
            return pickle.load(file) if self.pickled else json.loads(file.readline())

    def __getstate__(self) -> dict[str, Any]:
        return {"path": self.path, "pickled": self.pickled}


def _discard(file: BinaryIO, path: str, owner: int) -> None:
    if os.getpid() == owner:  # a forked worker's copy must leave the file to the others
        with suppress(OSError):  # closing flushes, which a full disk refuses again
            file.close()
        os.unlink(path)
