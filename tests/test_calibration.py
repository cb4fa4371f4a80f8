"""A temperature moves as far as the evidence supports, and is measured on what it was not fitted on."""

import numpy as np
import pytest
import torch
from helpers import ROOT, random_step
from torch.nn.functional import cross_entropy

from modeling_myjev import MyJevForChoiceScoring
from myjev.hub_release.card import make_card
from myjev.training import MyJevTrainer, MyJevTrainingArguments, calibrate

REQUESTS = [random_step(seed, size=4) for seed in range(400)]


@pytest.fixture
def model(make_model):
    model = make_model("qwen3")
    with torch.no_grad():
        model.head[-1].weight *= 30  # so that it is sure enough for a temperature to matter
    return model


def target_logits(model, count):
    with torch.no_grad():
        return model(**model.processor(REQUESTS[:count])).logits[1::2].double()


def records(gold):
    return [
        {"request": request, "gold": {"click_target": int(place) + 1}, "meta": {"task": number}}
        for number, (request, place) in enumerate(zip(REQUESTS, gold, strict=False))
    ]


def drawn(logits, temperature):
    return torch.multinomial((logits / temperature).softmax(-1), 1, generator=torch.Generator().manual_seed(0))[:, 0]


@pytest.mark.parametrize("true", [0.4, 3.0])
def test_hundreds_of_records_give_nearly_the_best_temperature_of_a_grid(model, true):
    logits = target_logits(model, 400)
    gold, grid = drawn(logits, true), np.geomspace(0.05, 20, 500)
    best = grid[np.argmin([cross_entropy(logits / temperature, gold) for temperature in grid])]
    assert calibrate(model, records(gold)) == {"target": pytest.approx(best, rel=0.1)}
    assert best == pytest.approx(true, rel=0.3)


def test_ten_right_answers_of_a_fairly_sure_model_leave_the_temperature_alone(model):
    model.config.temperatures = {"target": 0.3}
    logits = target_logits(model, 10)
    assert 0.75 < (logits / 0.3).softmax(-1).amax(-1).mean() < 0.95
    assert calibrate(model, records(logits.argmax(-1))) == {"target": 0.3}
    fit, nll = model.config.calibration["target"], cross_entropy(logits / 0.3, logits.argmax(-1)).item()
    assert [fit["before"]["nll"], fit["after"]["nll"]] == pytest.approx([nll, nll], rel=1e-4)


def test_each_figure_is_from_a_fit_without_its_record_and_a_rerun_changes_nothing(model):
    logits = target_logits(model, 8)
    gold = torch.cat([logits[:4].argmax(-1), logits[4:].argmin(-1)])
    given, losses = records(gold), []
    for left_out in range(8):
        model.config.temperatures, model.config.calibration = {}, None
        temperature = calibrate(model, given[:left_out] + given[left_out + 1 :])["target"]
        losses.append(cross_entropy(logits[left_out] / temperature, gold[left_out]).item())
    first, fit = calibrate(model, given), model.config.calibration
    assert first["target"] > 1.2
    assert fit["target"]["after"]["nll"] == pytest.approx(np.mean(losses), rel=1e-3)
    assert fit["target"]["after"]["nll"] > cross_entropy(logits / first["target"], gold)
    assert (calibrate(model, given), model.config.calibration) == (first, fit)


def test_tuning_keeps_the_parents_temperatures(model, tmp_path):
    model.config.temperatures = {"target": 1.4, "noul": 0.7}
    arguments = MyJevTrainingArguments(str(tmp_path), max_steps=1, use_cpu=True, save_strategy="no")
    MyJevTrainer(model, arguments, train_dataset=records([0, 1])).train()
    assert (model.config.temperatures, model.config.calibration) == ({"target": 1.4, "noul": 0.7}, None)


def test_a_fit_of_an_earlier_release_on_four_records_is_neither_quoted_nor_built_on():
    model = MyJevForChoiceScoring.from_pretrained(ROOT / "tests" / "format_1" / "tuned_nano")
    assert model.config.temperatures["target"] < 0.06
    assert "ECE" not in make_card(model.config.to_dict(), "me/tuned").text
    assert calibrate(model, records(target_logits(model, 6).argmax(-1)))["target"] == 1
    assert "| target | 6 |" in make_card(model.config.to_dict(), "me/tuned").text
