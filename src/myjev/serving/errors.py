"""Error replies, in the two shapes of the hosted API."""

import json
from collections.abc import Mapping
from typing import Any

from starlette.responses import Response

from modeling_myjev.errors import RequestError

ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    500: "api_error",
    503: "api_error",
    508: "api_error",
    529: "overloaded_error",
}
HEADERS = {401: {"www-authenticate": "Bearer"}, 503: {"retry-after": "1"}, 529: {"retry-after": "1"}}


def json_response(content: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII: an option's name may hold half an emoji, which UTF-8 cannot carry.
    return Response(json.dumps(content, separators=(",", ":")), status, headers, "application/json")


def error_response(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    detail = {"error_type": ERROR_TYPES.get(status, "invalid_request_error"), "message": message}
    return json_response({"detail": detail}, status, headers or HEADERS.get(status))


def validation_response(error: RequestError) -> Response:
    problems = [problem._asdict() | {"loc": ["body", *problem.loc]} for problem in error.problems]
    return json_response({"detail": problems}, 422)
