"""`myjev serve`: whatever can be wrong with the command fails before the model loads."""

import socket
from collections.abc import Callable
from typing import TYPE_CHECKING

import uvicorn

from myjev.data.files import InputError
from myjev.serving.app import create_app
from myjev.serving.recording import Recorder
from myjev.serving.settings import Settings

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

# Longer than the 60 s after which common proxies, and the 5 s after which httpx, drop an idle connection.
# If the server closed first, a request could cross the close and be lost.
KEEP_ALIVE_SECONDS = 75


def launch(settings: Settings, load: Callable[[], "Predictor"]) -> None:
    if not (settings.on_loopback or settings.api_key or settings.no_auth):
        raise InputError(
            f"Anyone who can reach {settings.host} could use this server. Set MYJEV_API_KEY, or pass --no-auth."
        )
    if settings.record:
        Recorder(settings.record)
    with _bind(settings) as bound:
        predictor = load()
        app = create_app(lambda: predictor, settings.model_copy(update={"port": bound.getsockname()[1]}))
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=KEEP_ALIVE_SECONDS))
        server.run([bound])
    if not server.started:
        raise SystemExit(1)


def _bind(settings: Settings) -> socket.socket:
    """Claims the port. uvicorn starts to listen on it after the warm-up."""
    family = socket.AF_INET6 if ":" in (settings.host or "") else socket.AF_INET
    bound = socket.socket(
        family, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )  # asyncio sets TCP_NODELAY only if it is named
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        bound.bind((settings.host, settings.port))
    except OSError as error:
        bound.close()
        raise InputError(f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}.") from None
    return bound
