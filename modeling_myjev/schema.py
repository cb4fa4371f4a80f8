"""What a request is, and what an answer is. Every interface shares this."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from .errors import Location, Problem, RequestError

MAX_BODY_BYTES = 8 * 2**20  # for whatever takes requests over a network
MAX_QUESTIONS = 256
MAX_OPTIONS = 1024
MAX_NESTING = 64
MAX_REPORTED_PROBLEMS = 20
Answers = dict[str, dict[str, Any]]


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
    if isinstance(value, BaseModel):  # parsed by another copy of this code: the package's, or a checkpoint's
        value = value.model_dump()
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


def whole(text: str) -> str:
    """Text cut in the middle of an emoji ends in half a character, which no tokenizer or browser takes."""
    return text.encode(errors="ignore").decode()


def clip(text: str, limit: int) -> str:
    """One line of at most `limit` characters."""
    line = " ".join(text.split(maxsplit=limit)[:limit])
    return line if len(line) <= limit else line[: limit - 1] + "…"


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


def read_out(question: Question, logits: NDArray[np.float64]) -> dict[str, Any]:
    """`logits` are already divided by the temperature. Nothing is rounded: the agent checks the sum."""
    weights = np.exp(logits - logits.max())
    probabilities = weights / weights.sum()
    if isinstance(question, Noul):
        return {"type": "noul", "noul": float(probabilities[0])}

    keys, count, best = list(question.options), len(probabilities), int(probabilities.argmax())
    by_key = dict(zip(keys, probabilities.tolist(), strict=True))
    if isinstance(question, Score):
        levels = np.arange(count)
        # The hosted API's confidence: the spread around the mode, as a share of a uniform answer's spread.
        spread, uniform_spread = probabilities @ abs(levels - best), abs(levels - (count - 1) / 2).mean()
        return {
            "type": "score",
            "score": float(probabilities @ levels),
            "legend": question.options,
            "probabilities": by_key,
            "confidence": _unit(1 - spread / uniform_spread) if count > 1 else 1.0,
        }
    confidence = _unit((probabilities[best] - 1 / count) / (1 - 1 / count)) if count > 1 else 1.0
    return {"type": "choice", "choice": keys[best], "probabilities": by_key, "confidence": confidence}


def _unit(value: float) -> float:
    return min(max(float(value), 0.0), 1.0)
