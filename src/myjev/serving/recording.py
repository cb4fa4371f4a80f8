"""Appends requests and their answers to a file, to be labelled and trained on."""

import logging
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from modeling_myjev.schema import is_record
from myjev.data.outputs import append_line

logger = logging.getLogger("myjev")


class Recorder:
    def __init__(self, path: Path) -> None:
        self.path = path
        append_line(path, None)  # a path that cannot be written fails at start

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
            append_line(self.path, line)
        except OSError as error:  # a full disk must not stop the agent
            logger.error("Cannot record to %s: %s", self.path, error)
