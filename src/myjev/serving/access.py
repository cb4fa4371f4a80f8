"""Who may use the model."""

import os
from hmac import compare_digest
from ipaddress import ip_address

from starlette.exceptions import HTTPException
from starlette.requests import Request

from myjev.serving.settings import Settings


def check_access(request: Request, settings: Settings) -> None:
    if settings.api_key:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not compare_digest(
            token.strip().encode("latin-1"), os.fsencode(settings.api_key)
        ):
            raise HTTPException(401, "Send this server's key in the header 'Authorization: Bearer <key>'.")
        return

    # Without a key, only headers tell a program from a web page. Browsers put Origin on every POST. A page can also
    # point its own domain at this machine, so Origin counts as ours only if the host is not a domain.
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if origin is not None and not (origin == f"http://{host}" and _is_address(host)):
        raise HTTPException(403, "Web pages may not use this server unless it has a key. Set MYJEV_API_KEY.")
    if settings.on_loopback and not settings.no_auth and not _is_address(host):
        raise HTTPException(403, "Call this server by its IP address or as localhost, or set MYJEV_API_KEY.")


def _is_address(host: str) -> bool:
    """Is this Host header an IP address or localhost, which no outside DNS server controls?"""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        ip_address(name)
    except ValueError:
        return name.lower() == "localhost"
    return True
