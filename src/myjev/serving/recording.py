"""Appends requests and their answers to a file, to be trained on. A fallback's answers are labels already."""

import logging
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from modeling_myjev.schema import Answers, Request, is_record, parse_request
from myjev.data.outputs import append_line
from myjev.decisions import deciding_questions, pick

FALLBACK_MARKS = ("x_answered_by", "x_local_confidence", "x_fallback_error")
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
        line: dict[str, Any] = {
            "request": request["request"] if is_record(request) else request,
            "answers": reply["answers"],
            "meta": meta,
        }
        meta |= {name.removeprefix("x_"): reply[name] for name in FALLBACK_MARKS if name in reply}
        if reply.get("x_answered_by") == "fallback":
            line["gold"], meta["labels"] = _as_gold(parse_request(request), reply["answers"]), "model-labelled"
        try:
            append_line(self.path, line)
        except OSError as error:  # a full disk must not stop the agent
            logger.error("Cannot record to %s: %s", self.path, error)


def _as_gold(request: Request, answers: Answers) -> dict[str, str]:
    """Not the targets of the operations that were not chosen: those questions have no right answer."""
    return {name: pick(answers[name]) for names in deciding_questions(request, answers) for name in names}
