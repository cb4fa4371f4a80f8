"""`MYJEV_CKPT=MODEL uvicorn myjev.model.server:app`. The environment holds the options of `myjev serve`."""

import click

from myjev.cli.options import load_predictor
from myjev.process import tune_process
from myjev.serving.app import create_app
from myjev.serving.settings import ModelSettings, Settings

tune_process()
# ASGI does not tell an app its address, but the uvicorn command's own options do.
_command = click.get_current_context(silent=True)
_uvicorn = _command.params if _command and not (_command.params.get("uds") or _command.params.get("fd")) else {}
_model = ModelSettings()

app = create_app(
    lambda: load_predictor(
        _model.ckpt, _model.device, _model.dtype, _model.merge, _model.fallback, _model.min_confidence
    ),
    Settings(host=_uvicorn.get("host"), port=_uvicorn.get("port"), no_auth=False),
)
