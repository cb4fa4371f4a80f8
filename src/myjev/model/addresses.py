"""Where a `/v1/systemone` endpoint is, what may be shown of that, and its key."""

import os
from ipaddress import ip_address

import httpx2 as httpx

from myjev.data.files import InputError


def parse_url(text: str, option: str) -> httpx.URL:
    """From a server's address, with or without the path."""
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{option} must start with http:// or https:// and name a host.")
    if not 0 <= (url.port or 0) <= 65535:
        raise InputError(f"{option} has the port {url.port}, and the highest is 65535.")
    path = url.path.rstrip("/")
    return url.copy_with(path=path if path.endswith("/systemone") else f"{path.removesuffix('/v1')}/v1/systemone")


def public_url(url: httpx.URL) -> str:
    """Without the parts that may hold secrets."""
    return str(url.copy_with(userinfo=b"", query=None, fragment=None))


def is_hosted(url: httpx.URL) -> bool:
    return (url.scheme, url.host, url.port) == ("https", "api.typesafe.ai", None)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def request_headers(url: httpx.URL, key_variable: str | None) -> dict[str, str]:
    headers = {"content-type": "application/json"}
    if key_variable:
        key = os.environ.get(key_variable, "").strip()
        if not (key and key.isascii() and key.isprintable()):  # httpx would quote a bad key in its error
            raise InputError(f"{public_url(url)} needs its key in the environment variable {key_variable}.")
        headers["authorization"] = f"Bearer {key}"
    return headers
