"""A record is a request with its right answers."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from .errors import RequestError
from .schema import Model, Request, null_as, parse_request, validate


class AlsoOk(Model):
    operation: str
    target: str | list[str] | None = None


class Meta(Model):
    model_config = ConfigDict(extra="allow")

    weight: Annotated[float, Field(ge=0, allow_inf_nan=False), null_as(1.0)] = 1.0
    also_ok: Annotated[list[AlsoOk], null_as([])] = []


class Record(Model):
    request: Any
    gold: dict[str, Any]
    meta: Annotated[Meta, null_as({})] = Meta()


def parse_record(value: Any) -> Record:
    """Validates a record, whose `request` is then a `Request`. A `datasets` column of JSON text works too."""
    if isinstance(value, Mapping) and value.keys() == {"text"}:
        value = value["text"]
    if isinstance(value, str):
        try:
            value = json.loads(value)
        except ValueError as error:
            raise RequestError.at((), f"expected a record as JSON: {error}", "json_invalid") from None
    record = validate(Record, value)
    record.request = parse_request(record.request)
    if not label_questions(record.request, record.gold):
        raise RequestError.at(("gold",), "expected the right answer to at least one question", "missing")
    return record


def fingerprint(request: Request) -> str:
    """The same for the same state and questions, however the JSON was spelled or ordered."""
    return hashlib.sha256(json.dumps(request.model_dump(), sort_keys=True, default=str).encode()).hexdigest()[:16]


def label_questions(request: Request, gold: Mapping[str, Any]) -> dict[str, list[int]]:
    """For each question that has gold, the places of its right options."""
    labels = {}
    for name, right in gold.items():
        if right is None or right == []:
            continue
        if name not in request.questions:
            raise RequestError.at(("gold", name), "the request has no question of that name")
        places = {key: place for place, key in enumerate(request.questions[name].options)}
        keys = [
            str(key).lower() if isinstance(key, bool) else str(key)
            for key in (right if isinstance(right, list) else [right])
        ]
        if unknown := [key for key in keys if key not in places]:
            raise RequestError.at(("gold", name), f"{unknown[0][:80]!r} is not among that question's options")
        labels[name] = sorted({places[key] for key in keys})
    return labels
