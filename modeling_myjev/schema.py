"""The request schema that every interface shares."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from .errors import Location, Problem, RequestError

MAX_BODY_BYTES = 8 * 2**20  # for whatever takes requests over a network
MAX_QUESTIONS = 256
MAX_OPTIONS = 1024
MAX_NESTING = 64
MAX_REPORTED_PROBLEMS = 20


def _require_content(value: Any) -> Any:
    if not isinstance(value, str | dict | list):
        raise ValueError("expected text, an object or an array")
    return value


def null_as(default: Any) -> BeforeValidator:
    """Makes a null field mean the same as an absent one."""
    return BeforeValidator(lambda value: default if value is None else value)


Content = Annotated[Any, AfterValidator(_require_content)]


class Model(BaseModel):
    # Element indexes and option keys are strings on the wire, but programs often write numbers.
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Choice(Model):
    """Pick one of the named options."""

    type: Literal["choice"]
    instructions: Content | None = None
    criteria: dict[str, Any] = Field(min_length=1, max_length=MAX_OPTIONS)

    @property
    def options(self) -> dict[str, Any]:
        return self.criteria


class NoulCriteria(Model):
    model_config = ConfigDict(extra="forbid")

    true: Any = None
    false: Any = None


class Noul(Model):
    """How likely is it that a statement holds?"""

    type: Literal["noul"]
    instructions: Content | None = None
    criteria: Annotated[NoulCriteria, null_as({})] = NoulCriteria()

    @property
    def options(self) -> dict[str, Any]:
        return {"true": self.criteria.true, "false": self.criteria.false}


class Score(Model):
    """Place the state on a scale of described levels, lowest first."""

    type: Literal["score"]
    instructions: Content | None = None
    criteria: list[Content] = Field(min_length=1, max_length=MAX_OPTIONS, fail_fast=True)

    @property
    def options(self) -> dict[str, Any]:
        return {str(level): description for level, description in enumerate(self.criteria)}


Question = Choice | Noul | Score


class Request(Model):
    """A state and the questions to answer about it. Other fields, `model` among them, are ignored."""

    state: Content
    questions: dict[str, Annotated[Question, Field(discriminator="type")]] = Field(
        min_length=1, max_length=MAX_QUESTIONS
    )


M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], value: Any, at: Location = ()) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        found = error.errors(include_url=False, include_input=False)[:MAX_REPORTED_PROBLEMS]
        raise RequestError([_problem(at + item["loc"], item) for item in found]) from None


def _problem(loc: Location, item: Mapping[str, Any]) -> Problem:
    if loc[:1] == ("questions",):
        loc = loc[:2] + loc[3:]  # pydantic puts the union's tag here, which is no field of the request
    if item["type"].startswith("union_tag"):
        box = item["ctx"].get("tag") == "box"
        message = "box questions need images, which this model cannot read; " if box else ""
        return Problem((*loc, "type"), message + "expected 'choice', 'noul' or 'score'", item["type"])
    if item["type"] in ("model_type", "model_attributes_type", "dict_type"):
        return Problem(loc, "expected an object", item["type"])
    return Problem(loc, item["msg"].removeprefix("Value error, "), item["type"])


def is_record(value: Any) -> bool:
    return isinstance(value, Mapping) and "request" in value and "questions" not in value


def parse_request(value: Any) -> Request:
    """Validates a request, or the request inside a record."""
    if isinstance(value, Request):
        return value
    if is_record(value):
        value = value["request"]
    if isinstance(value, Mapping):
        value = dict(value)
        if value.get("assets"):
            raise RequestError.at(("assets",), "this model reads text only and cannot take images", "unsupported")
        _check_size(value)
    return validate(Request, value)


def _check_size(request: dict[str, Any]) -> None:
    questions = request.get("questions")
    if isinstance(questions, dict) and len(questions) > MAX_QUESTIONS:  # before pydantic validates each one
        raise RequestError.at(("questions",), f"{len(questions)} questions; the limit is {MAX_QUESTIONS}", "too_long")
    for field in ("state", "questions"):
        check_nesting(request.get(field), (field,))


def check_nesting(value: Any, at: Location) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_NESTING):
        if not level:
            return
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) is not str and isinstance(child, (dict, list))  # most are text, and that test is quicker
        ]
    if level:
        raise RequestError.at(at, f"nested more than {MAX_NESTING} levels deep", "too_deep")


def as_text(content: Any) -> str:
    """Any content in full: text as it is, structures as JSON."""
    if content is None or isinstance(content, str):
        return content or ""
    return json.dumps(content, ensure_ascii=False, default=str)
