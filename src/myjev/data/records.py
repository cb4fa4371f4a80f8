"""A record is a request with its right answers."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from modeling_myjev.errors import RequestError
from modeling_myjev.schema import Model, Request, label_questions, null_as, parse_request, validate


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
