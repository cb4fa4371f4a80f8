"""Checks a release in a process that lacks this package. What it must answer is noted first, so the model can go."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from huggingface_hub import hf_hub_download

from modeling_myjev.checkpoint import read_json
from modeling_myjev.errors import ReleaseError
from modeling_myjev.widening import is_held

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
# On the CPU and with the adapter apart, as the caller may still hold the model: that takes no GPU memory, and weights
# that are used as they are stored stay mapped from their files.
CLEAN_PROCESS = """
import gc, json, sys
sys.modules["myjev"] = sys.modules["modeling_myjev"] = None  # importing either now fails
from transformers import AutoModel, AutoProcessor

job, results = json.load(sys.stdin), []
for source in job["sources"]:
    model = AutoModel.from_pretrained(source, trust_remote_code=True, device_map="cpu", **job["options"])
    model.processor = AutoProcessor.from_pretrained(source, trust_remote_code=True)
    model.merge_adapter = False
    results.append([model.answer(job["requests"]), model.fingerprint()])
    del model
    gc.collect()  # it is part of cycles, and would outlive the next load
print(json.dumps(results))
"""


@dataclass
class Expected:
    """A quantised model's release is at full precision and answers otherwise, so it has only a `fingerprint`."""

    dtype: str
    fingerprint: str
    probabilities: list[float] | None

    @classmethod
    def of(cls, model: Any, merged: bool) -> Self:
        dtype = "auto" if is_held(model.body) else str(model.dtype).removeprefix("torch.")
        if getattr(model.body, "is_quantized", False):
            return cls(dtype, model.fingerprint(), None)
        asked, model.merge_adapter = model.merge_adapter, merged
        try:
            return cls(dtype, model.fingerprint(), _numbers(model.answer(PROBES)))
        finally:
            model.merge_adapter = asked

    def compare(self, answers: list[dict[str, Any]], fingerprint: str) -> None:
        if self.probabilities is None:
            if fingerprint != self.fingerprint:
                raise ReleaseError("The release does not have the model's head and temperatures.")
            return
        drift = max(abs(ours - theirs) for ours, theirs in zip(self.probabilities, _numbers(answers), strict=True))
        if drift > (1e-4 if self.dtype in ("float32", "auto") else 0.03):
            raise ReleaseError(f"The release does not give the model's probabilities: one differs by {drift:.2g}.")


def verify_release(expected: Expected, folder: Path, cache: Path) -> None:
    """By folder and by id, because transformers checks more of the code's imports for an id."""
    config, options = read_json(folder / "config.json"), {"dtype": expected.dtype}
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
    for answers, fingerprint in json.loads(done.stdout.splitlines()[-1]):
        expected.compare(answers, fingerprint)


def _numbers(replies: list[dict[str, Any]]) -> list[float]:
    return [p for answers in replies for answer in answers.values() for p in answer["probabilities"].values()]
