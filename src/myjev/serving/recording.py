"""Appends requests and their answers to a file, to be labelled and trained on."""

import json
import logging
import os
import threading
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from modeling_myjev.schema import is_record

logger = logging.getLogger("myjev")


class Recorder:
    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, threading.Lock()
        self._append(b"")  # a path that cannot be written fails at start

    def write(self, request: Any, reply: dict[str, Any]) -> None:
        meta = {
            "id": uuid.uuid4().hex,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "model": reply["model"],
        }
        line = {
            "request": request["request"] if is_record(request) else request,
            "answers": reply["answers"],
            "meta": meta,
        }
        try:
            self._append(json.dumps(line).encode() + b"\n")
        except OSError as error:  # a full disk must not stop the agent
            logger.error("Cannot record to %s: %s", self.path, error)

    def _append(self, line: bytes) -> None:
        # Opened for each line, so that the file can be rotated. Pages hold private data, hence the mode.
        with self._lock, open(self.path, "a+b", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                line = line if file.read(1) == b"\n" else b"\n" + line  # the last writer was cut off
            file.write(line)
