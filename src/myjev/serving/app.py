"""The routes, and the life of one request: admit, decode off the loop, wait for a batch, hand on if unsure, reply."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from datetime import date
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from modeling_myjev.errors import RequestError
from myjev.model.fallback_sources import VIA_HEADER
from myjev.serving.access import check_access
from myjev.serving.batching import SLOT_BYTES, Batcher, Reply
from myjev.serving.decoding import decompress, parse_body, receive_body
from myjev.serving.errors import error_response, json_response, validation_response
from myjev.serving.metrics import Metrics
from myjev.serving.openapi import SYSTEM_ONE, describe_request
from myjev.serving.recording import Recorder
from myjev.serving.settings import Settings

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

logger = logging.getLogger("myjev")


class Service:
    def __init__(self, predictor: "Predictor", settings: Settings) -> None:
        self.predictor, self.settings, self.metrics = predictor, settings, Metrics()
        self.batcher = Batcher(predictor, settings.max_queue, self.metrics)
        self.recorder = Recorder(settings.record) if settings.record else None
        self.helpers = ThreadPoolExecutor(2, thread_name_prefix="decode")
        self.large_bodies = ThreadPoolExecutor(1, thread_name_prefix="decode-large")

    async def respond(self, request: Request) -> Response:
        try:
            check_access(request, self.settings)
            encoding, via = request.headers.get("content-encoding", ""), request.headers.get(VIA_HEADER, "")
            body = await receive_body(request)
            if self.predictor.fallback and self.predictor.fallback.has_seen(via):
                raise HTTPException(508, "This server handed this request on already: its fallback leads back to it.")
            reply = await _unless_client_leaves(request, self._reply(body, encoding, via))
            return json_response(reply)
        except RequestError as error:
            return validation_response(error)
        except HTTPException as error:
            return error_response(error.status_code, error.detail)
        except ClientDisconnect:
            return Response(status_code=499)
        except Exception:
            logger.exception("A request failed")
            return error_response(500, "The model failed on this request. The server's log has the cause.")

    async def _reply(self, body: bytes, encoding: str, via: str) -> Reply:
        off_loop, fallback = asyncio.get_running_loop().run_in_executor, self.predictor.fallback
        arrived = time.monotonic()
        if encoding:
            with self.batcher.admit(len(body)):
                body = await off_loop(self.helpers, decompress, body, encoding)
        helpers = self.large_bodies if len(body) > SLOT_BYTES else self.helpers
        with self.batcher.admit(len(body)):
            value, encoded = await off_loop(helpers, self._encode, body)
            reply = await self.batcher.reply(encoded)
            if fallback:
                reply = await off_loop(helpers, fallback.mark, encoded.request, reply)
        if fallback and fallback.is_unsure(reply):  # holds no slot, so a slow fallback cannot fill the queue
            reply = await asyncio.wrap_future(fallback.hand_on(encoded.request, reply, time.monotonic() - arrived, via))
        if self.recorder:
            with self.batcher.hold(len(body)):
                await off_loop(helpers, self.recorder.write, value, reply)
        self.metrics.count_answer(reply)
        return reply

    def _encode(self, body: bytes) -> tuple[Any, Any]:
        value = parse_body(body)
        return value if self.recorder else None, self.predictor.model.processor.encode([value])[0]


async def _unless_client_leaves(request: Request, work: Coroutine[Any, Any, Reply]) -> Reply:
    # Once the body is read, the only message left to receive is the disconnect.
    working, leaving = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


def create_app(load: Callable[[], "Predictor"], settings: Settings | None = None) -> FastAPI:
    """`load` runs at start-up. The server listens only once the model is warm."""
    settings = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service = app.state.service = Service(load(), settings)
        with (
            service.helpers,
            service.large_bodies,
            service.batcher.large.thread,
            service.batcher.small.thread as model_thread,
        ):
            await asyncio.wrap_future(model_thread.submit(service.predictor.model.warm_up))
            batching = asyncio.create_task(service.batcher.run())
            print(_banner(service.predictor, settings), file=sys.stderr, flush=True)
            yield
            batching.cancel()  # uvicorn has waited for the accepted requests by now

    app = FastAPI(title="myjev", version=version("myjev"), lifespan=lifespan)
    started = date.today().isoformat()

    @app.exception_handler(HTTPException)
    async def in_the_hosted_shape(request: Request, error: HTTPException) -> Response:
        return error_response(error.status_code, error.detail, error.headers)

    @app.post("/v1/systemone", **SYSTEM_ONE)
    async def system_one(request: Request) -> Response:
        """Answers every question about a state. The `model` field is ignored."""
        service, start = app.state.service, time.perf_counter()
        response = await service.respond(request)
        service.metrics.requests.labels(response.status_code).inc()
        if response.status_code == 200:
            service.metrics.seconds.observe(time.perf_counter() - start)
        return response

    @app.get("/v1/models")
    async def models(request: Request) -> Response:
        """The loaded model and its alias. `release_date` is the day on which this server started."""
        check_access(request, settings)
        predictor = app.state.service.predictor
        descriptions = {predictor.name: predictor.description, "jev-latest": f"An alias of {predictor.name}"}
        shared = {"release_date": started, "x_fingerprint": predictor.fingerprint}
        listed = [{"name": name, "description": text} | shared for name, text in descriptions.items()]
        return json_response({"models": listed})

    @app.get("/health")
    async def health() -> Response:
        """200 while the process is serving."""
        return json_response({"status": "ok"})

    @app.get("/ready")
    async def ready() -> Response:
        """200 if the model is warm and the queue has room, else 503."""
        full = app.state.service.batcher.full
        return error_response(503, "The queue is full.") if full else json_response({"status": "ready"})

    @app.get("/metrics")
    async def metrics() -> Response:
        """Prometheus metrics."""
        return Response(generate_latest(app.state.service.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    describe_request(app)
    return app


def _banner(predictor: "Predictor", settings: Settings) -> str:
    if settings.api_key:
        key = "Set TYPESAFE_API_KEY to this server's MYJEV_API_KEY."
    else:
        key = "Set TYPESAFE_API_KEY to anything: this server has no key."
    lines = [
        f"myjev serves {predictor.description} at {settings.url} (API docs at /docs)",
        "  jev-ultrafast: in jev_ultrafast/model.py, replace https://api.typesafe.ai/v1/systemone",
        f"                 with {settings.url}/v1/systemone",
        f"  TypeSafe SDKs: set TYPESAFE_BASE_URL={settings.url}",
        f"  {key}",
    ]
    if fallback := predictor.fallback:
        unsure = f"Requests under a probability of {fallback.min_confidence:g}"
        lines.append(f"  {unsure} go, page content included, to {fallback.source.name}")
    if settings.record:
        lines.append(f"  Recording requests, page content included, to {settings.record}")
    return "\n".join(lines)
