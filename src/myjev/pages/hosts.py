"""Keeps a browser to the hosts that its user named."""

import re
from collections.abc import Collection
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

_HOST = re.compile(r"(?P<name>(?:\*\.)?[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?")


def parse_host(text: str) -> str:
    """`name`, `name:port` or `*.name`, from that or from a URL."""
    try:
        host = urlsplit(text if "//" in text else f"//{text}").netloc.lower().encode("idna").decode()
    except ValueError:
        host = ""
    found = _HOST.fullmatch(host)
    if not found or (found["port"] and "*" in host):
        raise ValueError(
            "expected a host such as cdn.example.com, *.example.com or localhost:8080, with no login in it"
        )
    return host


def unnamed_host(url: str, hosts: Collection[str]) -> str | None:
    """The host of a web URL, if `hosts` does not allow it."""
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2]
    name = host.removesuffix(f":{parts.port}")
    with_port = f"{name}:{parts.port or (443 if parts.scheme == 'https' else 80)}"
    named = any(each in (name, with_port) or ("*" in each and fnmatchcase(name, each)) for each in hosts)
    return host if parts.scheme in ("http", "https") and not named else None


def confining_flags(hosts: Collection[str]) -> list[str]:
    """Chromium's resolver sees redirects, sockets, workers and prefetching too, which Playwright's routes do not."""
    rules = [
        f"MAP {host} {host}" if re.search(r":\d+$", host) else f"EXCLUDE {host.strip('[]')}"
        for host in map(parse_host, hosts)
    ]
    return [
        f"--host-resolver-rules={', '.join([*rules, 'MAP * ~NOTFOUND'])}",
        "--no-proxy-server",  # a proxy would resolve names itself
        "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",  # the headless shell's spelling
    ]
