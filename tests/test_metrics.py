"""Every metric against values worked out on paper, and the intervals by simulation."""

import os
import re
import shutil
import subprocess
import sys
from math import log

import evaluate
import numpy as np
import pytest
from helpers import ROOT, example
from steps import ANSWERS, RECORDS, answers, click, record

from myjev.eval_suite.intervals import Bootstrap, resampled_groups

MODULE = ROOT / "eval_suite" / "jev_metrics"


@pytest.fixture(scope="module")
def metric():
    return evaluate.load(str(MODULE))


def test_every_metric(metric):
    assert metric.compute(predictions=ANSWERS, references=RECORDS) == pytest.approx(
        {
            "steps": 6,
            "element_steps": 3,
            "operation_accuracy": 3 / 6,  # right, twin, done
            "element_accuracy": 1 / 3,  # right
            "step_success": 3 / 6,  # right, also, done
            "lenient_operation_accuracy": 4 / 6,  # and typed
            "lenient_element_accuracy": 3 / 3,
            "lenient_step_success": 5 / 6,  # all but early
            "operation_ece": 0.5 * (0.9 - 2 / 3) + 0.5 * (0.5 - 1 / 3),
            "operation_nll": -(2 * log(0.9) + log(0.025) + 2 * log(0.125) + log(0.5)) / 6,
            "operation_brier": (2 * 0.0125 + 1.7625 + 2 * 1.0625 + 0.3125) / 6,
            "target_ece": 2 / 3 * (0.7 - 0.5) + 1 / 3 * 0.55,
            "target_nll": -(log(0.7) + log(0.1) + log(0.15)) / 3,
            "target_brier": (0.12 + 1.32 + 1.07) / 3,
            "nll": -log(0.9**2 * 0.025 * 0.125**2 * 0.5 * 0.7 * 0.1 * 0.15) / 9,
            "done_precision": 1 / 2,
            "done_recall": 1.0,
            "premature_done": 1 / 5,
            "blocked_precision": None,
            "blocked_recall": 0.0,
        }
    )


def test_several_right_targets_also_ok_and_missing_answers(metric):
    also = [{"operation": "CLICK", "target": "4"}, {"operation": "DONE", "target": None}]
    records = [record(0, click("1", "4")), record(1, click("1"), also_ok=also), record(2, click("1"))]
    metric.add_batch(
        predictions=[{"answers": answers(("BLOCKED", 0.6))}, answers(("DONE", 0.6))], references=records[:2]
    )
    metric.add(prediction=None, reference=records[2])
    scores = metric.compute()
    assert (scores["element_accuracy"], scores["step_success"], scores["operation_accuracy"]) == (2 / 3, 1 / 3, 0)
    assert (scores["done_precision"], scores["done_recall"], scores["premature_done"]) == (1, None, 0)
    assert scores["blocked_precision"] == 0
    assert scores["target_nll"] == pytest.approx((-(log(0.1) + log(0.7)) / 2 - log(0.1)) / 2)
    assert scores["target_brier"] == pytest.approx(((0.16 + 0.01 + 0.01 + 0.04) + 1.32) / 2)


def test_a_twin_with_another_value_is_not_lenient(metric):
    twin = record(0, click("1"))
    twin["request"]["questions"]["click_target"]["criteria"]["2"]["current_value"] = "on"
    assert metric.compute(predictions=[ANSWERS[1]], references=[twin])["lenient_step_success"] == 0


def test_other_kinds_of_question(metric):
    ticket = {"request": example("support_ticket"), "gold": {"refund": True, "urgency": 2, "team": "sales"}}
    given = {
        "refund": {"noul": 0.8},
        "urgency": {"probabilities": {"0": 0.5, "1": 0.25, "2": 0.25}},
        "team": {"choice": "billing", "probabilities": {"billing": 1, "technical": 0, "sales": 0}},
    }
    scores = metric.compute(predictions=[given], references=[ticket])
    assert scores["step_success"] is None
    assert [scores[f"noul_{name}"] for name in ("ece", "nll", "brier")] == pytest.approx([0.2, -log(0.8), 0.08])
    assert [scores[f"score_{name}"] for name in ("ece", "nll", "brier")] == pytest.approx([0.5, log(4), 0.875])
    assert [scores[f"choice_{name}"] for name in ("ece", "nll", "brier")] == pytest.approx([1, log(1e12), 2])


def test_the_cards_example_runs_on_a_copy_of_the_folder_without_the_package(tmp_path):
    shutil.copytree(MODULE, tmp_path / "eval_suite" / "jev_metrics")
    [code] = re.findall(r"```python\n(.*?)```", (MODULE / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    blocked = "import sys; sys.modules['myjev'] = sys.modules['modeling_myjev'] = None\n"
    environment = os.environ | {"HF_MODULES_CACHE": str(tmp_path / "modules")}
    subprocess.run([sys.executable, "-c", blocked + code], cwd=tmp_path, env=environment, check=True)


def test_paired_intervals_cover_the_true_difference_when_websites_differ(monkeypatch):
    monkeypatch.setattr("myjev.eval_suite.intervals.RESAMPLES", 500)
    rng, covered = np.random.default_rng(0), {"websites": 0, "steps": 0}
    for _ in range(300):
        sites = np.repeat(np.arange(12), rng.integers(10, 40, 12))
        ease, lead = rng.uniform(0.3, 0.6, 12)[sites], rng.uniform(-0.2, 0.4, 12)[sites]  # the mean lead is 0.1
        luck = rng.random(len(sites))
        values = np.stack([luck < ease + lead, luck < ease], axis=1).astype(float)
        for unit, groups in (("websites", sites), ("steps", range(len(sites)))):
            low, high = Bootstrap(values, groups).interval(0, minus=1)
            covered[unit] += low <= 0.1 <= high
    assert 0.91 <= covered["websites"] / 300 <= 0.98
    assert covered["steps"] / 300 < 0.75  # which is why whole websites are resampled


@pytest.mark.parametrize(
    ("websites", "tasks", "unit", "groups"),
    [(10, 20, "websites", 10), (5, 20, "tasks", 20), (0, 10, "tasks", 10), (2, 4, "steps", 40)],
)
def test_the_resampling_unit(websites, tasks, unit, groups):
    chosen, by_step = resampled_groups(
        *([str(step % count) if count else "" for step in range(40)] for count in (websites, tasks))
    )
    assert (chosen, len(set(by_step))) == (unit, groups)
