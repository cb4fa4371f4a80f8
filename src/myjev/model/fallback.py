"""Hands the requests that a model is unsure of to a stronger one, and keeps the local answer if that fails."""

import asyncio
import logging
import math
import os
import re
import secrets
import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from modeling_myjev.schema import Request
from myjev.data.files import InputError
from myjev.decisions import sureness
from myjev.model.fallback_sources import FallbackError, RemoteModel, Reply, SecondModel

if TYPE_CHECKING:
    from modeling_myjev import MyJevConfig

UNCALIBRATED_MIN_CONFIDENCE = 0.8
TIMEOUT_VARIABLE = "MYJEV_FALLBACK_TIMEOUT"
TIMEOUT_SECONDS = 8.0  # jev-ultrafast waits 25 s for a reply, and the SDKs 10 s
MAX_WAITING = 64
MAX_HOPS = 8
logger = logging.getLogger("myjev")


def default_min_confidence(config: "MyJevConfig") -> float:
    return (config.calibration or {}).get("operation", {}).get("min_confidence", UNCALIBRATED_MIN_CONFIDENCE)


def check_fallback(fallback: str | os.PathLike[str] | None, min_confidence: float | None) -> None:
    """What can be known before a model loads."""
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise InputError(f"The minimum confidence is a probability from 0 to 1, not {min_confidence}.")
    if fallback is None:
        if min_confidence is not None:
            raise InputError("A minimum confidence needs a fallback, to answer the steps that are under it.")
    elif not os.fspath(fallback):
        raise InputError("The fallback is empty: expected a model or a URL.")
    elif _is_address(os.fspath(fallback)):
        RemoteModel(os.fspath(fallback))


def _is_address(text: str) -> bool:
    """No Hub id has a colon, so `localhost:8000` is told what it lacks."""
    return ":" in text[2:] and not os.path.isdir(os.path.expanduser(text))


def _timeout() -> float:
    text = os.environ.get(TIMEOUT_VARIABLE) or TIMEOUT_SECONDS
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise InputError(f"{TIMEOUT_VARIABLE} must be a number of seconds above 0, not {text!r}.")


class Fallback:
    """Waits on an event loop of its own, so that it holds up no other work and any thread can use it."""

    def __init__(
        self, source: str, min_confidence: float | None, config: "MyJevConfig", load: Callable[[str], Any]
    ) -> None:
        self.min_confidence = default_min_confidence(config) if min_confidence is None else min_confidence
        self.timeout = _timeout()
        self.source = RemoteModel(source) if _is_address(source) else SecondModel(load(source))
        self._id, self._waiting, self._last_error = secrets.token_hex(8), 0, ""
        self._loop = loop = asyncio.new_event_loop()
        threading.Thread(target=_run, args=(loop, self.source), name="fallback", daemon=True).start()
        weakref.finalize(self, loop.call_soon_threadsafe, loop.stop).atexit = False  # type: ignore[misc]

    def __str__(self) -> str:
        return f"steps under a probability of {self.min_confidence:g} going to {self.source.name}"

    @property
    def fingerprint(self) -> str:
        return f"{self.source.fingerprint} {self.min_confidence}"

    def has_seen(self, via: str) -> bool:
        """Has a request with this header come round a ring of servers?"""
        hops = _hops(via)
        return self._id in hops or len(hops) >= MAX_HOPS

    def mark(self, request: Request, reply: Reply) -> Reply:
        return reply | {"x_answered_by": "local", "x_local_confidence": sureness(request, reply["answers"])}

    def is_unsure(self, marked: Reply) -> bool:
        return marked["x_local_confidence"] < self.min_confidence

    def hand_on(self, request: Request, marked: Reply, spent: float = 0, via: str = "") -> Future[Reply]:
        """`spent` is how long the caller has waited already. Cancelling the future ends the call."""
        return asyncio.run_coroutine_threadsafe(self._hand_on(request, marked, spent, via), self._loop)

    def review(self, requests: Sequence[Request], replies: Sequence[Reply]) -> list[Reply]:
        """The replies, with the unsure ones replaced. A request's time starts when its turn comes."""
        reviewed = list(map(self.mark, requests, replies))
        if not (unsure := [place for place, reply in enumerate(reviewed) if self.is_unsure(reply)]):
            return reviewed
        turns = iter(unsure)

        async def work() -> None:
            for place in turns:
                reviewed[place] = await self._hand_on(requests[place], reviewed[place], 0, "")

        async def together() -> None:
            await asyncio.gather(*(work() for _ in range(self.source.at_once)))

        running = asyncio.run_coroutine_threadsafe(together(), self._loop)
        try:
            running.result()
        finally:
            running.cancel()  # after Ctrl-C, send no more
        return reviewed

    async def _hand_on(self, request: Request, marked: Reply, spent: float, via: str) -> Reply:
        self._waiting += 1
        try:
            if self._waiting > MAX_WAITING:
                raise FallbackError(f"has {MAX_WAITING} requests waiting already")
            async with asyncio.timeout(self.timeout - spent):
                reply = await self.source.ask(request, [*_hops(via), self._id])
        except TimeoutError:
            error = f"did not answer within {self.timeout:g} s ({TIMEOUT_VARIABLE})"
        except FallbackError as failure:
            error = str(failure)
        except Exception as failure:  # such as a second model that runs out of memory
            error = f"failed with {type(failure).__name__}"
        else:
            self._last_error = ""
            return reply | {"x_answered_by": "fallback", "x_local_confidence": marked["x_local_confidence"]}
        finally:
            self._waiting -= 1
        if error != self._last_error:  # `answer` and the agent drop the mark
            self._last_error = error
            logger.warning("The fallback %s %s, so the local answer stands.", self.source.name, error)
        return marked | {"x_fallback_error": f"The fallback {error}."}


def _hops(via: str) -> list[str]:
    return re.findall("[0-9a-f]{16}", via)


def _run(loop: asyncio.AbstractEventLoop, source: RemoteModel | SecondModel) -> None:
    loop.run_forever()
    loop.run_until_complete(source.close())
    loop.close()
