"""An answer depends on its request alone, and answering leaves the model as it was."""

import copy
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
import torch
from accelerate.hooks import ModelHook, add_hook_to_module
from helpers import assert_same, example, probabilities, random_record, random_step, randomise_trained_parts
from transformers import AutoConfig, AutoModel, AutoTokenizer

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.runtime_cpu import BLOCK_TOKENS, BODIES

REQUESTS = [*(random_step(seed) for seed in range(5)), example("support_ticket"), example("train_search")]


@pytest.fixture
def small_blocks(monkeypatch):
    """So that a tiny model's matrices are merged in several pieces, as a real one's are."""
    monkeypatch.setattr("modeling_myjev.lora_merge.BLOCK_WEIGHTS", 300)


def gradients(model):
    record = random_record(0)
    loss = model(**model.processor([record], gold=[record["gold"]])).loss
    return torch.autograd.grad(loss, [weight for weight in model.parameters() if weight.requires_grad])


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.bfloat16, 0.03)])
def test_the_batch_does_not_matter(model, dtype, tolerance):
    model.to(dtype)
    for request, together in zip(REQUESTS, model.answer(REQUESTS), strict=True):
        assert_same(together, model.answer([request])[0], tolerance)


def test_answers_are_the_softmax_of_the_logits_at_each_kinds_temperature(model):
    model.config.temperatures = {"operation": 2.0, "target": 0.5, "noul": 3.0}
    requests = [random_step(0, size=5), example("support_ticket")]
    logits = model(**model.processor(requests)).logits
    assert logits.shape == (5, 5)
    rows = (logits / torch.tensor([2.0, 0.5, 1.0, 3.0, 1.0])[:, None]).softmax(-1).tolist()
    step, ticket = model.answer(requests)
    assert list(step["operation"]["probabilities"].values()) == pytest.approx(rows[0][:2], abs=1e-5)
    assert list(step["click_target"]["probabilities"].values()) == pytest.approx(rows[1], abs=1e-5)
    assert step["click_target"]["confidence"] == pytest.approx((max(rows[1]) - 0.2) / 0.8, abs=1e-5)
    assert ticket["refund"]["noul"] == pytest.approx(rows[3][0], abs=1e-5)
    assert ticket["urgency"]["score"] == pytest.approx(rows[4][1] + 2 * rows[4][2], abs=1e-5)


@pytest.mark.parametrize("kind", ["qwen3", "llama"])
def test_a_long_request_gets_the_same_answers_as_from_the_plain_forward_pass(make_model, kind):
    model, request = make_model(kind), random_step(0, size=150)
    inputs = model.processor(request)
    assert inputs["input_ids"].shape[1] > 2 * BLOCK_TOKENS
    before = model(**inputs).logits
    for answer, row in zip(model.answer([request])[0].values(), before.softmax(-1), strict=True):
        assert list(answer["probabilities"].values()) == pytest.approx(row[row > 0].tolist(), abs=1e-6)


@pytest.mark.parametrize("kind", BODIES)
def test_blocks_of_any_size_give_the_answers_of_the_plain_forward_pass(bases, tmp_path, monkeypatch, kind):
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_key_value_heads": 1}
    others = {"num_hidden_layers": 4, "vocab_size": 768, "sliding_window": None, "pad_token_id": None}
    AutoModel.from_config(AutoConfig.for_model(kind, initializer_range=0.2, **shape, **others)).save_pretrained(
        tmp_path
    )
    AutoTokenizer.from_pretrained(bases["qwen3"]).save_pretrained(tmp_path)
    model, requests = (
        randomise_trained_parts(MyJevForChoiceScoring.from_base(tmp_path)),
        [random_step(0, 2), random_step(1, 4)],
    )
    expected = model(**model.processor(requests)).logits.softmax(-1)
    for size in (32, 300):
        monkeypatch.setattr("modeling_myjev.runtime_cpu.BLOCK_TOKENS", size)
        found = [p for answers in model.answer(requests) for p in probabilities(answers).values()]
        assert found == pytest.approx(expected[expected > 0].tolist(), abs=1e-5)


def test_answering_under_the_callers_autocast(model):
    expected = model.answer(REQUESTS[:1])[0]
    with torch.autocast("cpu", torch.bfloat16):
        assert_same(model.answer(REQUESTS[:1])[0], expected, 0.03)


def test_answering_keeps_the_hooks_that_accelerate_put_on_the_layers(make_model):
    model, hook = make_model("llama"), Mock(wraps=ModelHook(), no_grad=False)
    add_hook_to_module(model.body.layers[-1].mlp, hook)
    for _ in range(2):
        model.answer([random_step(0, size=3)])
    assert hook.pre_forward.call_count == 2


def test_threads_that_answer_save_and_differentiate_do_not_disturb_each_other(model):
    expected, expected_gradients = model.answer(REQUESTS), gradients(model)
    weights = copy.deepcopy(model.state_dict())

    def work(number):
        if number % 5 == 0:
            torch.testing.assert_close(gradients(model), expected_gradients)
        elif number % 5 == 1:
            torch.testing.assert_close(model.state_dict(), weights, atol=0, rtol=0)
        else:
            assert_same(model.answer([REQUESTS[number % 7]])[0], expected[number % 7])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(60)))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_answering_merges_and_the_merge_is_undone_bit_for_bit(model, dtype, small_blocks):
    model.to(dtype)
    before, expected_gradients = copy.deepcopy(model.state_dict()), gradients(model)
    model.answer(REQUESTS[:1])
    assert any(not torch.equal(weight, before[name]) for name, weight in model.named_parameters())
    torch.testing.assert_close(gradients(model), expected_gradients, atol=0, rtol=0)
    model.answer(REQUESTS[:1])
    torch.testing.assert_close(model.state_dict(), before, atol=0, rtol=0)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize("saved_in_fp32", [False, True])
def test_an_update_far_below_one_step_of_16_bits_survives_merging(
    make_model, tmp_path, dtype, saved_in_fp32, small_blocks
):
    model = make_model("qwen3").to(dtype).float()  # on the 16-bit grid, as published weights are
    layers = {name: layer for name, layer in model.named_modules() if hasattr(layer, "lora_B")}
    with torch.no_grad():
        for layer in layers.values():
            step = torch.finfo(dtype).eps * layer.weight.std()
            layer.lora_B["default"].weight *= 0.05 * step / layer.get_delta_weight("default").std()
        base = torch.cat([layer.weight.flatten() for layer in layers.values()])
        update = torch.cat([layer.get_delta_weight("default").flatten() for layer in layers.values()])
    (model if saved_in_fp32 else model.to(dtype)).save_pretrained(tmp_path, merged=True)

    loaded = MyJevForChoiceScoring.from_pretrained(tmp_path, dtype=dtype)
    moved = torch.cat([loaded.get_submodule(name).weight.flatten() for name in layers]).float() - base
    assert moved @ update / (update @ update) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_merging_an_untrained_adapter_changes_no_weight(bases, dtype):
    model = MyJevForChoiceScoring.from_base(bases["qwen3"], dtype=dtype)
    before = copy.deepcopy(dict(model.named_parameters()))
    model.warm_up()
    assert model.body.layers[0].mlp.up_proj.merged
    torch.testing.assert_close(dict(model.named_parameters()), before, atol=0, rtol=0)


def test_after_answering_the_model_trains_saves_and_reloads(model, tmp_path):
    twin = copy.deepcopy(model)
    before = model.answer(REQUESTS)
    for each in (model, twin):
        trained = [weight for weight in each.train().parameters() if weight.requires_grad]
        with torch.no_grad():
            for weight, gradient in zip(trained, torch.enable_grad()(gradients)(each), strict=True):
                weight -= 0.1 * gradient
    after = model.eval().answer(REQUESTS)
    model.save_pretrained(tmp_path)
    assert probabilities(after[0]) != pytest.approx(probabilities(before[0]), abs=1e-3)
    assert twin.eval().answer(REQUESTS) == after
    assert_same(MyJevForChoiceScoring.from_pretrained(tmp_path).answer(REQUESTS)[0], after[0])


def test_an_adapter_that_is_edited_while_merged_takes_effect(model):
    twin = copy.deepcopy(model)
    model.answer(REQUESTS[:1])
    for each in (model, twin):
        with torch.no_grad():
            for name, weight in each.named_parameters():
                if "lora_B" in name:
                    weight.zero_()
        randomise_trained_parts(each, seed=1)
    assert model.answer(REQUESTS[:1]) == twin.answer(REQUESTS[:1])


def test_answering_in_the_middle_of_training_uses_no_dropout_and_does_not_merge(make_model):
    model = make_model("qwen3", lora_dropout=0.5)
    expected = model.answer(REQUESTS[:1])[0]
    before = copy.deepcopy(model.train().state_dict())
    assert_same(model.answer(REQUESTS[:1])[0], expected)
    assert model.training
    assert all(torch.equal(weight, before[name]) for name, weight in model.named_parameters())


def test_the_loss_is_the_weighted_mean_of_cross_entropy_and_half_the_squared_error(model):
    requests = [random_step(0, size=3), random_step(1, size=4)]
    gold = [{"operation": "DONE"}, {"operation": "CLICK", "click_target": ["1", 3]}]
    output = model(**model.processor(requests, gold=gold, weights=[3.0, 0.5]))

    def loss(row, target):
        p, target = output.logits[row, : len(target)].softmax(0), torch.tensor(target)
        return -(target * p.log()).sum() + 0.5 * ((p - target) ** 2).sum()

    torch.testing.assert_close(
        output.loss, (3 * loss(0, [0, 1]) + 0.5 * loss(2, [1, 0]) + 0.5 * loss(3, [0.5, 0, 0.5, 0])) / 4
    )
    by_place = model(**model.processor(requests), labels=torch.tensor([1, -100, -100, 2])).loss
    torch.testing.assert_close(by_place, (loss(0, [0, 1]) + loss(3, [0, 0, 1, 0])) / 2)


def test_scores_that_are_not_finite_are_an_error(model):
    with torch.no_grad():
        next(model.head.parameters()).fill_(torch.nan)
    with pytest.raises(FloatingPointError):
        model.answer(REQUESTS[:1])
