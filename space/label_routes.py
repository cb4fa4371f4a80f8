"""The labelling view's addresses. The server only reads files for it: steps and marks stay in the visitor's browser."""

import json
import tempfile
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from myjev.data.files import InputError
from myjev.space.inputs import LIMITS, MAX_FILE_BYTES, read_file, read_text
from myjev.space.label_steps import describe_steps

# Windows can have a wrong type for .js in its registry, which a module must not be served with.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
HEADERS = {"Cache-Control": "no-cache", "Content-Security-Policy": "default-src 'self'; img-src blob: data:"}


def _file(path: str, name: str) -> Route:
    file = Path(__file__).with_name(name)
    return Route(path, lambda _: FileResponse(file, headers=HEADERS, media_type=TYPES[file.suffix]))


async def _read(request: Request) -> Response:
    """The body is a file called `name`, or pasted text if there is no name."""
    name, body = request.query_params.get("name"), bytearray()
    async for chunk in request.stream():  # to its end, or the browser would report a broken connection
        body += chunk if len(body) <= MAX_FILE_BYTES else b""
    try:
        found, status = await run_in_threadpool(_steps, bytes(body), name), 200
    except InputError as error:
        found, status = {"error": str(error)}, 422
    return Response(json.dumps(found), status, media_type="application/json")


def _steps(body: bytes, name: str | None) -> dict[str, Any]:
    warnings: list[str] = []
    if name is None:
        entries = read_text(body.decode(errors="ignore"), "Pasted text", warnings.append)
    elif len(body) > MAX_FILE_BYTES:
        raise InputError(f"{name}: {LIMITS}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "upload")).write_bytes(body)
            entries = read_file(str(path), name, warnings.append)
    return {"steps": list(describe_steps(entries)), "warnings": warnings}


def label_routes() -> list[Route]:
    assets = ("label.css", "label_view.js", "label_marks.js", "label_store.js")
    return [
        _file("/label", "label.html"),
        *(_file(f"/label/{name}", name) for name in assets),
        Route("/label/read", _read, methods=["POST"]),
    ]
