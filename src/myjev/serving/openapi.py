"""The API's description. The endpoint reads its own body, so FastAPI cannot infer these."""

from typing import Any, Literal

from fastapi import FastAPI
from pydantic import BaseModel, Field

from modeling_myjev.schema import Request


class ChoiceAnswer(BaseModel):
    type: Literal["choice"]
    choice: str
    probabilities: dict[str, float]
    confidence: float = Field(description="(top - 1/n) / (1 - 1/n), and 1 for one option.")


class NoulAnswer(BaseModel):
    type: Literal["noul"]
    noul: float = Field(description="The probability of yes.")


class ScoreAnswer(BaseModel):
    type: Literal["score"]
    score: float = Field(description="The expected level, counted from 0.")
    legend: dict[str, Any]
    probabilities: dict[str, float]
    confidence: float


class Usage(BaseModel):
    input_tokens: int
    output_tokens: int


class Reply(BaseModel):
    model: str
    answers: dict[str, ChoiceAnswer | NoulAnswer | ScoreAnswer]
    usage: Usage
    x_trimmed: dict[str, int] = Field({}, description="What the token budget cut from a browser step, if anything.")
    x_warnings: list[str] = Field([], description="Reasons not to rely on an answer, if there are any.")
    x_answered_by: Literal["local", "fallback"] | None = Field(None, description="Given if the server has a fallback.")
    x_local_confidence: float | None = Field(None, description="The probability of the local model's chosen action.")
    x_fallback_error: str | None = Field(None, description="Why an unsure local answer stands.")


_EXAMPLE = {
    "state": {"page": {"title": "Library"}, "elements": [{"index": "1", "role": "link", "label": "Opening hours"}]},
    "questions": {
        "operation": {
            "type": "choice",
            "instructions": {"goal": "Find the opening hours"},
            "criteria": {"CLICK": "Click an element.", "DONE": "The goal is met."},
        }
    },
}
SYSTEM_ONE: dict[str, Any] = {
    "responses": {
        200: {"model": Reply},
        401: {"description": "The key is missing or wrong."},
        413: {"description": "The body is too large."},
        422: {"description": "The request is invalid or has too many tokens. `detail` names each field."},
        529: {"description": "The queue is full. See `retry-after`."},
    },
    "openapi_extra": {
        "security": [{"bearer": []}, {}],
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Request"}, "example": _EXAMPLE}},
        },
    },
}


def describe_request(app: FastAPI) -> None:
    """Call once all routes are added: FastAPI keeps the document that this completes."""
    components = app.openapi()["components"]
    request = Request.model_json_schema(ref_template="#/components/schemas/{model}")
    components["schemas"] |= request.pop("$defs") | {"Request": request}
    components["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
