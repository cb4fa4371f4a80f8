"""Builds a release: a saved model with its card and handler, checked in a process that lacks this package."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import constants

from .checkpoints import read_json
from .errors import ReleaseError
from .handler import EndpointHandler
from .hub_card import PLOT, REQUIREMENTS, Evaluation, make_card, plot_calibration

PROBE_GOAL = {"goal": "Find trains to York"}
PROBES = [
    {
        "state": {
            "page": {"title": "Trains", "text": "Plan a journey"},
            "elements": [{"index": "1", "label": "Fares"}],
        },
        "questions": {
            "operation": {"type": "choice", "instructions": PROBE_GOAL, "criteria": {"CLICK": "Click", "DONE": "Stop"}},
            "click_target": {
                "type": "choice",
                "instructions": PROBE_GOAL | {"operation": "CLICK"},
                "criteria": {
                    str(key): {"element": label} for key, label in enumerate(["Fares", "York", "Help", "Search"])
                },
            },
        },
    },
    {"state": "The train is late.", "questions": {"mood": {"type": "score", "criteria": ["calm", "cross", "furious"]}}},
]
CLEAN_PROCESS = """
import json, sys
sys.modules["myjev"] = sys.modules["modeling_myjev"] = None  # importing either now fails
from transformers import AutoModel, AutoProcessor

job, results = json.load(sys.stdin), []
for source in job["sources"]:
    model = AutoModel.from_pretrained(source, trust_remote_code=True, dtype=job["dtype"], device_map=job["device"])
    model.processor = AutoProcessor.from_pretrained(source, trust_remote_code=True)
    results.append(model.answer(job["requests"]))
    del model
print(json.dumps(results))
"""


def build_release(
    model: Any, folder: Path, repo_id: str, merged: bool = False, evaluations: Sequence[Evaluation] = ()
) -> None:
    """A base that is a local folder cannot be fetched by others, so such a model is released merged."""
    base = model.config.base_model
    local_base = base is not None and os.path.isabs(base)
    model.save_pretrained(folder, merged=merged or local_base)

    config = read_json(folder / "config.json")
    config["body_config"].pop("_name_or_path", None)
    if local_base:
        config["base_model"] = None
    if not config["stores_body"]:
        del config["dtype"]  # users then get the base's own, not this machine's
    (folder / "config.json").write_text(json.dumps(config, indent=2, sort_keys=True) + "\n")
    make_card(config, repo_id, evaluations).save(folder / "README.md")
    if config["calibration"]:
        (folder / PLOT).write_text(plot_calibration(config["calibration"]))
    shutil.copyfile(str(sys.modules[EndpointHandler.__module__].__file__), folder / "handler.py")
    (folder / "requirements.txt").write_text("\n".join(REQUIREMENTS) + "\n")
    verify_release(model, folder)


def verify_release(model: Any, folder: Path) -> None:
    """By folder and by id, because transformers checks more of the code's imports for an id."""
    expected, config = model.answer(PROBES), read_json(folder / "config.json")
    with tempfile.TemporaryDirectory() as scratch:
        entry, commit = Path(scratch, "hub", "models--release--check"), "0" * 40
        for part in ("refs", f"snapshots/{commit}"):
            (entry / part).mkdir(parents=True)
        (entry / "refs" / "main").write_text(commit)
        for file in folder.iterdir():
            (entry / "snapshots" / commit / file.name).symlink_to(file.resolve())
        if not config["stores_body"]:
            base = "models--" + config["base_model"].replace("/", "--")
            (entry.parent / base).symlink_to(Path(constants.HF_HUB_CACHE, base))

        sources, dtype = [str(folder.resolve()), "release/check"], str(model.dtype).removeprefix("torch.")
        job = {"sources": sources, "requests": PROBES, "dtype": dtype, "device": str(model.device)}
        caches = {
            "HF_HUB_OFFLINE": "1",
            "HF_HUB_CACHE": str(entry.parent),
            "HF_MODULES_CACHE": str(Path(scratch, "modules")),
        }
        command = [sys.executable, "-c", CLEAN_PROCESS]
        done = subprocess.run(
            command, input=json.dumps(job), cwd=scratch, env=os.environ | caches, capture_output=True, text=True
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise ReleaseError(f"The release in {folder} does not load in a clean process: {cause}")
    for answers in json.loads(done.stdout.splitlines()[-1]):
        drift = max(abs(ours - theirs) for ours, theirs in zip(_numbers(expected), _numbers(answers), strict=True))
        if drift > (1e-4 if model.dtype == torch.float32 else 0.03):
            raise ReleaseError(
                f"The release in {folder} does not give the model's probabilities: one differs by {drift:.2g}."
            )


def _numbers(replies: list[dict[str, Any]]) -> list[float]:
    return [p for answers in replies for answer in answers.values() for p in answer["probabilities"].values()]
