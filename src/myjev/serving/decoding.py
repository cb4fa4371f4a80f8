"""From the bytes of an HTTP body to a request, within the size limit."""

import gzip
import io
import sys
import zlib
from json import JSONDecodeError
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from modeling_myjev.errors import RequestError
from modeling_myjev.schema import MAX_BODY_BYTES
from myjev.data.files import JSON_DECODER, describe_json_error

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

DECOMPRESSORS: dict[str, Any] = {"zstd": zstd.open, "gzip": gzip.open}


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(
            413, f"The body is over the limit of {MAX_BODY_BYTES} bytes, which also holds once decompressed."
        )


async def receive_body(request: Request) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body))
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise RequestError.at(
            (), "multipart bodies carry images, which this model cannot read; send JSON", "unsupported"
        )
    return bytes(body)


def decompress(body: bytes, encoding: str) -> bytes:
    encoding = encoding.strip().lower()
    if encoding in ("", "identity"):
        return body
    if encoding not in DECOMPRESSORS:
        raise HTTPException(415, "Content-Encoding must be zstd, gzip or absent.")
    try:
        with DECOMPRESSORS[encoding](io.BytesIO(body)) as stream:
            body = stream.read(MAX_BODY_BYTES + 1)
    except (zstd.ZstdError, zlib.error, OSError, EOFError):
        raise HTTPException(400, f"The body is not valid {encoding}.") from None
    _check_size(len(body))
    return body


def parse_body(body: bytes) -> Any:
    try:
        value = JSON_DECODER.decode(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RequestError.at((), "the body is not UTF-8", "json_invalid") from None
    except (ValueError, RecursionError) as error:
        cause = describe_json_error(error) if isinstance(error, JSONDecodeError) else error
        raise RequestError.at((), f"expected one JSON object: {cause}", "json_invalid") from None
    if isinstance(value, list):
        raise RequestError.at((), "expected one request, not an array; send each in a call of its own", "dict_type")
    return value
