"""How a server is set up."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    """`host` and `port` say where the server listens, if that is known. Binding is the launcher's job."""

    api_key: str | None = field(default=None, repr=False)
    record: Path | None = None
    max_queue: int = 256
    host: str | None = None
    port: int | None = None
    no_auth: bool = False

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host or "")

    @property
    def url(self) -> str:
        host = "<host>" if self.host in (None, "0.0.0.0", "::") else self.host or ""
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port or '<port>'}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
