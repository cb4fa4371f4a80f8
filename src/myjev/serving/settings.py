"""How a server is set up."""

from pathlib import Path

from pydantic import Field, PositiveInt
from pydantic_settings import BaseSettings, SettingsConfigDict

from myjev.model import BUNDLED_NAME
from myjev.model.addresses import is_loopback


class _FromEnvironment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MYJEV_", env_ignore_empty=True, frozen=True)


class ModelSettings(_FromEnvironment):
    ckpt: str = BUNDLED_NAME
    device: str | None = None
    dtype: str | None = None
    merge: bool = True
    fallback: str | None = Field(default=None, repr=False)
    min_confidence: float | None = None


class Settings(_FromEnvironment):
    """`host` and `port` say where the server listens, if that is known. Binding is the launcher's job."""

    api_key: str | None = Field(default=None, repr=False)
    record: Path | None = None
    max_queue: PositiveInt = 256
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
