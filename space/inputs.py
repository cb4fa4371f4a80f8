"""What a visitor pastes or uploads, read within the demo's limits. Both views share this."""

import io
import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json

from modeling_myjev.browser import Step, unwrap
from modeling_myjev.schema import MAX_BODY_BYTES, is_record
from myjev.data.files import Entry, InputError, Warn, read_entries, read_stream

MAX_STEPS = 2000
MAX_FILE_BYTES = 32 * 2**20
LIMITS = (
    f"past the limits of {MAX_BODY_BYTES >> 20} MB a request, and {MAX_FILE_BYTES >> 20} MB or {MAX_STEPS} steps in "
    "all. Split a long log, as `split -C 20m log.jsonl` does."
)
_CURL = re.compile(r"^[$ \t]*curl(\.exe)?\s", re.MULTILINE)
_PYTHON = re.compile(r"\{\s*'|[:,\[]\s*(True|False|None)\b")
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')


def read_file(path: str, name: str, warn: Warn) -> list[Entry]:
    return _within_limits(read_entries(path, name, MAX_FILE_BYTES, warn))


def read_text(text: str, name: str, warn: Warn) -> list[Entry]:
    if len(data := text.encode(errors="ignore")) > MAX_BODY_BYTES:
        raise InputError(f"The text is over the limit of {MAX_BODY_BYTES >> 20} MB.")
    try:
        return _within_limits(read_stream(io.BytesIO(data), name, warn=warn))
    except InputError as error:
        if "invalid JSON" in str(error) and (mistake := _mistake(text)):
            raise InputError(f"{mistake} ({error})") from None
        raise


def _within_limits(entries: Iterable[Entry]) -> list[Entry]:
    loaded: list[Entry] = []
    size = 0
    for entry in entries:
        entry_size = len(entry.text or json.dumps(entry.value, ensure_ascii=False))
        if entry_size > MAX_BODY_BYTES or (size := size + entry_size) > MAX_FILE_BYTES or len(loaded) == MAX_STEPS:
            raise InputError(f"{entry.place}: {LIMITS}")
        loaded.append(Entry(entry.value, entry.index, entry.place))
    return loaded


def _mistake(text: str) -> str | None:
    """What was pasted instead of JSON."""
    if _CURL.search(text):
        return "This is a curl command. Paste only the JSON that it sends, without the quotes around it."
    if _PYTHON.search(_JSON_STRING.sub('""', text)):
        return "This is a Python dict, not JSON. Paste what print(json.dumps(request)) shows."
    for part in (text, text.rstrip().rpartition("\n")[2]):  # one value, or the last of several lines
        try:
            from_json(part.encode(errors="ignore").strip())
        except ValueError as error:
            if str(error).startswith("EOF"):
                return "The JSON is cut off before its end. Copy all of it, up to the last brace."
    return None


def request_of(value: Any) -> Any:
    return value["request"] if is_record(value) else value


def with_goal(request: Any, step: Step, goal: str) -> Any:
    def changed(question: dict[str, Any]) -> dict[str, Any]:
        return question | {"instructions": (unwrap(question.get("instructions"), ()) or {}) | {"goal": goal}}

    questions = {name: changed(each) if name in step.questions else each for name, each in request["questions"].items()}
    return request | {"questions": questions}
