"""What a fallback can be: another model in this process, or an endpoint whose replies are checked before use."""

import asyncio
import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

import httpx2 as httpx
import numpy as np
from pydantic import Field, NonNegativeInt, ValidationError

from modeling_myjev.errors import RequestError
from modeling_myjev.schema import MAX_BODY_BYTES, Choice, Model, Noul, Question, Request, clip, null_as, read_out
from myjev.model.addresses import is_hosted, is_loopback, parse_url, public_url, request_headers

KEY_VARIABLE = "MYJEV_FALLBACK_KEY"
VIA_HEADER = "x-myjev-via"  # the servers that have handed a request on
ADVICE = {401: f"; check {KEY_VARIABLE}", 403: f"; check {KEY_VARIABLE}", 508: "; it leads back to this server"}
Reply = dict[str, Any]
Probability = Annotated[float, Field(ge=0, le=1, strict=True)]


class FallbackError(Exception):
    """Its text goes into replies and logs, so it quotes nothing from the page, the URL or the endpoint."""


class SecondModel:
    at_once = 1

    def __init__(self, predictor: Any) -> None:
        self.predictor, self.name = predictor, predictor.name
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="fallback-model")
        self._thread.submit(predictor.model.warm_up).result()  # or the first step would spend its time on that

    @property
    def fingerprint(self) -> str:
        return self.predictor.fingerprint

    async def ask(self, request: Request, via: Sequence[str]) -> Reply:
        try:
            [reply] = await asyncio.wrap_future(self._thread.submit(self.predictor.reply, [request]))
        except RequestError:
            raise FallbackError("cannot take a request of this size") from None
        return reply

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class RemoteModel:
    at_once = 4

    def __init__(self, address: str) -> None:
        self._url = parse_url(address, "The fallback's URL")
        self.name = self.fingerprint = public_url(self._url)
        # Never TYPESAFE_API_KEY: beside this server, that holds this server's own key.
        has_key = os.environ.get(KEY_VARIABLE, "").strip() or is_hosted(self._url)
        self._client = httpx.AsyncClient(
            headers=request_headers(self._url, KEY_VARIABLE if has_key else None),
            timeout=None,  # the caller has one deadline for the whole exchange
            follow_redirects=False,  # so the key and the page go to this URL alone
            trust_env=not is_loopback(self._url.host),  # a proxy would take them off this machine
        )

    async def ask(self, request: Request, via: Sequence[str]) -> Reply:
        sent = json.dumps({"model": "jev-latest"} | request.model_dump(exclude_unset=True), default=str)
        body = bytearray()
        try:
            async with self._client.stream(
                "POST", self._url, content=sent, headers={VIA_HEADER: ",".join(via)}
            ) as response:
                if (status := response.status_code) != 200:
                    raise FallbackError(f"answered HTTP {status}{ADVICE.get(status, '')}")
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > MAX_BODY_BYTES:
                        raise FallbackError(f"sent more than {MAX_BODY_BYTES} bytes")
        except httpx.RequestError as error:
            raise FallbackError(f"could not be reached ({type(error).__name__})") from None
        return _checked_reply(request, body)

    async def close(self) -> None:
        await self._client.aclose()


class _Answer(Model):
    choice: str | None = None
    noul: Probability | None = None
    probabilities: dict[str, Probability] | None = None


class _Usage(Model):
    input_tokens: Annotated[NonNegativeInt, null_as(0)] = 0
    output_tokens: Annotated[NonNegativeInt, null_as(0)] = 0


class _Reply(Model):
    model: Annotated[str, null_as("")] = ""
    answers: dict[str, _Answer]
    usage: Annotated[_Usage, null_as({})] = _Usage()
    x_trimmed: dict[str, int] | None = None
    x_warnings: list[str] | None = None


def _checked_reply(request: Request, body: bytearray) -> Reply:
    try:
        reply = _Reply.model_validate(json.loads(body))
    except (ValidationError, ValueError, RecursionError):
        raise FallbackError("sent something other than a /v1/systemone reply") from None
    if request.questions.keys() - reply.answers.keys():
        raise FallbackError("left a question unanswered")
    answers = {name: _checked_answer(question, reply.answers[name]) for name, question in request.questions.items()}
    return reply.model_dump(exclude_none=True) | {"model": clip(reply.model, 200) or "fallback", "answers": answers}


def _checked_answer(question: Question, given: _Answer) -> dict[str, Any]:
    """Built anew from its probabilities, as the agent aborts on ones that were rounded too far."""
    options, probabilities = question.options, given.probabilities
    if isinstance(question, Noul):
        probabilities = None if given.noul is None else {"true": given.noul, "false": 1 - given.noul}
    elif probabilities is None and given.choice in options:  # a language model or a person gives only a choice
        probabilities = {key: float(key == given.choice) for key in options}
    if probabilities is None or probabilities.keys() != options.keys():
        raise FallbackError("answered with other options than the question's")
    values = np.array([probabilities[key] for key in options])
    if not values.any() or abs(values.sum() - 1) > 0.02 + 0.005 * len(values):  # allows for two decimals
        raise FallbackError("gave probabilities that do not sum to 1")
    with np.errstate(divide="ignore"):
        answer = read_out(question, np.log(values))
    if isinstance(question, Choice) and given.choice is not None:
        if probabilities.get(given.choice) != values.max():
            raise FallbackError("chose an option that is not its most probable")
        answer["choice"] = given.choice  # its own, among equals
    return answer
