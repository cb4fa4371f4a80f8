"""`MYJEV_CKPT=MODEL uvicorn myjev.model.server:app`. The environment holds the options of `myjev serve`."""

import os
from pathlib import Path

import click
from pydantic import BaseModel, PositiveInt

from myjev.cli.options import DEFAULT_MODEL, load_predictor
from myjev.serving.app import create_app
from myjev.serving.settings import Settings


class Environment(BaseModel):
    MYJEV_CKPT: str = DEFAULT_MODEL
    MYJEV_DEVICE: str | None = None
    MYJEV_DTYPE: str | None = None
    MYJEV_MERGE: bool = True
    MYJEV_API_KEY: str | None = None
    MYJEV_RECORD: Path | None = None
    MYJEV_MAX_QUEUE: PositiveInt = Settings.max_queue


_env = Environment.model_validate(
    {name: value for name, value in os.environ.items() if value and name.startswith("MYJEV_")}
)
# ASGI does not tell an app its address, but the uvicorn command's own options do.
_command = click.get_current_context(silent=True)
_uvicorn = _command.params if _command and not (_command.params.get("uds") or _command.params.get("fd")) else {}

app = create_app(
    lambda: load_predictor(_env.MYJEV_CKPT, _env.MYJEV_DEVICE, _env.MYJEV_DTYPE, _env.MYJEV_MERGE),
    Settings(_env.MYJEV_API_KEY, _env.MYJEV_RECORD, _env.MYJEV_MAX_QUEUE, _uvicorn.get("host"), _uvicorn.get("port")),
)
