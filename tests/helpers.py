"""Requests and checks that several test files share."""

import json
import math
import os
import random
import shutil
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
FIXTURE = ROOT / "tests" / "published_checkpoint"
PUBLISHED = FIXTURE / "checkpoint"
CASES = [json.loads(line) for line in (FIXTURE / "expected.jsonl").read_bytes().splitlines()]
WORDS = ["search", "hotel", "cart", "help", "map", "flight", "date", "guest", "terms", "page", "next", "room", "city"]


needs_browser = pytest.mark.skipif(not (shutil.which("chromium") or os.environ.get("CI")), reason="needs Chromium")


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def example(name):
    return json.loads((EXAMPLES / f"{name}.json").read_bytes())


def example_records():
    return read_lines(EXAMPLES / "records.jsonl")


def write_lines(path, values):
    path.write_text("".join(json.dumps(value) + "\n" for value in values))
    return path


def random_step(seed, size=None):
    rng = random.Random(seed)

    def phrase(most):
        return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))

    labels = {str(index): phrase(4) for index in range(1, (size or rng.randint(1, 25)) + 1)}
    goal = phrase(8)
    targets = {
        key: {"element": f"[{key}] {label}", "current_value": "", "role": "link"} for key, label in labels.items()
    }
    return {
        "state": {
            "page": {"url": "https://shop.example/", "title": phrase(3), "text": phrase(60)},
            "elements": [{"index": key, "role": "link", "label": label} for key, label in labels.items()],
            "recent_actions": [{"action": phrase(3), "kind": "click"} for _ in range(rng.randint(0, 4))],
        },
        "questions": {
            "operation": {
                "type": "choice",
                "instructions": {"goal": goal},
                "criteria": {"CLICK": "Go", "DONE": "Stop"},
            },
            "click_target": {
                "type": "choice",
                "instructions": {"goal": goal, "operation": "CLICK"},
                "criteria": targets,
            },
        },
    }


def random_record(seed):
    request = random_step(seed)
    target = random.Random(seed).choice(list(request["questions"]["click_target"]["criteria"]))
    return {"request": request, "gold": {"operation": "CLICK", "click_target": [target]}}


def randomise_trained_parts(model, seed=0):
    """A new model's adapter and last layer are zero, which would make every comparison pass."""
    torch.manual_seed(seed)
    with torch.no_grad():
        for weight in model.parameters():
            if weight.requires_grad and not weight.any():
                weight.normal_(std=0.1)
    return model


def probabilities(answers):
    """All the numbers of one request's answers, by question and option."""
    return {
        (name, key): value
        for name, answer in answers.items()
        for key, value in (answer.get("probabilities") or {"true": answer["noul"]}).items()
    }


def assert_same(answers, expected, tolerance=1e-5):
    assert probabilities(answers) == pytest.approx(probabilities(expected), abs=tolerance)


def assert_agent_accepts(request, answers):
    """The checks that make jev-ultrafast abort."""
    assert list(answers) == list(request["questions"])
    for name, answer in answers.items():
        values = answer["probabilities"]
        assert list(values) == list(request["questions"][name]["criteria"])
        assert all(math.isfinite(value) and 0 <= value <= 1 for value in [*values.values(), answer["confidence"]])
        assert abs(sum(values.values()) - 1) < 0.02
        assert values[answer["choice"]] >= max(values.values()) - 1e-6


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
