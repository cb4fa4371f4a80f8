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
from huggingface_hub import hf_hub_download

from modeling_myjev.checkpoint import read_json, save_for_others
from modeling_myjev.errors import ReleaseError
from myjev.data.outputs import new_folder
from myjev.hub_release.card import PLOT, REQUIREMENTS, Evaluation, make_card, measured_fits, plot_calibration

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
    model = AutoModel.from_pretrained(source, trust_remote_code=True, **job["options"])
    model.processor = AutoProcessor.from_pretrained(source, trust_remote_code=True)
    results.append(model.answer(job["requests"]))
    del model
print(json.dumps(results))
"""


def build_release(
    model: Any, out: Path, repo_id: str, merged: bool = False, evaluations: Sequence[Evaluation] = ()
) -> None:
    """It is built as a Hub cache's entry, to be checked by id too, and reaches `out` only once it has passed."""
    with new_folder(out) as draft:
        cache = draft.resolve() / "hub"
        entry, commit = cache / "models--release--check", "0" * 40
        folder = entry / "snapshots" / commit
        save_for_others(model, folder, merged)
        (entry / "refs").mkdir()
        (entry / "refs" / "main").write_text(commit)
        verify_release(model, folder, cache)

        config = read_json(folder / "config.json")
        make_card(config, repo_id, evaluations).save(draft / "README.md")
        if fits := measured_fits(config):
            (draft / PLOT).write_text(plot_calibration(fits))
        (draft / "requirements.txt").write_text("\n".join(REQUIREMENTS) + "\n")
        shutil.copyfile(Path(__file__).with_name("handler.py"), draft / "handler.py")
        for file in folder.iterdir():
            file.rename(draft / file.name)
        shutil.rmtree(cache)


def verify_release(model: Any, folder: Path, cache: Path) -> None:
    """By folder and by id, because transformers checks more of the code's imports for an id."""
    expected, config = model.answer(PROBES), read_json(folder / "config.json")
    options = {"dtype": str(model.dtype).removeprefix("torch."), "device_map": str(model.device)}
    if not config["stores_body"]:  # the base is not in that cache
        base = hf_hub_download(config["base_model"], "config.json", revision=config["base_revision"])
        options["base_model"] = str(Path(base).parent)
    with tempfile.TemporaryDirectory() as scratch:
        job = {"sources": [str(folder), "release/check"], "requests": PROBES, "options": options}
        caches = {
            "HF_HUB_OFFLINE": "1",
            "HF_HUB_CACHE": str(cache),
            "HF_MODULES_CACHE": str(Path(scratch, "modules")),
        }
        command = [sys.executable, "-c", CLEAN_PROCESS]
        done = subprocess.run(
            command, input=json.dumps(job), cwd=scratch, env=os.environ | caches, capture_output=True, errors="replace"
        )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise ReleaseError(f"The release does not load in a clean process: {cause}")
    for answers in json.loads(done.stdout.splitlines()[-1]):
        drift = max(abs(ours - theirs) for ours, theirs in zip(_numbers(expected), _numbers(answers), strict=True))
        if drift > (1e-4 if model.dtype == torch.float32 else 0.03):
            raise ReleaseError(f"The release does not give the model's probabilities: one differs by {drift:.2g}.")


def _numbers(replies: list[dict[str, Any]]) -> list[float]:
    return [p for answers in replies for answer in answers.values() for p in answer["probabilities"].values()]
