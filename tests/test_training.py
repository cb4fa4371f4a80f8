import copy
from unittest.mock import Mock

import numpy as np
import pytest
import torch
from helpers import assert_same, random_record

from modeling_myjev import CheckpointError, MyJevForChoiceScoring, RequestError
from myjev.training import MyJevTrainer, MyJevTrainingArguments

RECORDS = [random_record(seed) | {"meta": {"weight": 0.2 + seed}} for seed in range(6)]
RECORDS[1]["gold"] = {"operation": "DONE"}


def train(model, folder, records=RECORDS, **arguments):
    arguments = {"use_cpu": True, "disable_tqdm": True, "warmup_steps": 0, "save_strategy": "no"} | arguments
    trainer = MyJevTrainer(
        model, MyJevTrainingArguments(str(folder), **arguments), train_dataset=records, eval_dataset=records
    )
    trainer.train()
    return trainer


def loss_of(model):
    gold, weights = [record["gold"] for record in RECORDS], [record["meta"]["weight"] for record in RECORDS]
    return model(**model.processor(RECORDS, gold, weights)).loss


@pytest.mark.parametrize("checkpointing", [False, True])
def test_an_accumulated_step_is_one_big_batch_at_each_parts_own_rate(model, tmp_path, checkpointing):
    expected = copy.deepcopy(model)
    loss_of(expected).backward()
    plain_sgd = {"optim": "sgd", "max_grad_norm": 0, "learning_rate": 0.1, "head_learning_rate": 0.5, "max_steps": 1}
    split = {
        "per_device_train_batch_size": 2,
        "gradient_accumulation_steps": 3,
        "micro_batch_tokens": 300,
        "gradient_checkpointing": checkpointing,
    }
    train(model, tmp_path, **plain_sgd, **split)
    for (name, before), after in zip(expected.named_parameters(), model.parameters(), strict=True):
        step = 0 if before.grad is None else before.grad * (0.5 if name.startswith("head.") else 0.1)
        torch.testing.assert_close(after, before - step, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("kind", ["llama", "bert"])
def test_a_new_model_starts_uniform_learns_and_reloads(bases, tmp_path, kind):
    model = MyJevForChoiceScoring.from_base(bases[kind])
    assert model.config.layout == ("marker" if kind == "llama" else "sheets")
    assert model.answer(RECORDS[:1])[0]["click_target"]["confidence"] == pytest.approx(0, abs=1e-9)
    before = loss_of(model).item()
    best = {
        "eval_strategy": "steps",
        "save_strategy": "steps",
        "eval_steps": 10,
        "save_steps": 10,
        "load_best_model_at_end": True,
    }
    trainer = train(model, tmp_path, max_steps=30, learning_rate=1e-2, head_learning_rate=3e-3, **best)
    assert loss_of(model).item() < before / 2
    trainer.calibrate([random_record(seed) for seed in range(100, 110)])
    trainer.save_model()
    reloaded = MyJevForChoiceScoring.from_pretrained(tmp_path)
    assert reloaded.config.trained_kinds == sorted(reloaded.config.temperatures) == ["operation", "target"]
    assert_same(reloaded.answer(RECORDS[:1])[0], model.answer(RECORDS[:1])[0])


def test_evaluation_gives_the_weighted_loss_and_the_suites_metrics_without_merging(model, tmp_path):
    before = copy.deepcopy(model.state_dict())
    arguments = MyJevTrainingArguments(str(tmp_path), use_cpu=True, per_device_eval_batch_size=4)
    metrics = MyJevTrainer(model, arguments, eval_dataset=RECORDS).evaluate()
    assert all(torch.equal(weight, before[name]) for name, weight in model.named_parameters())
    assert metrics["eval_loss"] == pytest.approx(loss_of(model).item(), rel=1e-5)
    answers = model.answer(RECORDS)
    on_gold = [
        each["operation"]["probabilities"][record["gold"]["operation"]]
        for each, record in zip(answers, RECORDS, strict=True)
    ]
    assert metrics["eval_operation_nll"] == pytest.approx(-np.log(on_gold).mean(), rel=1e-4)
    assert metrics["eval_operation_accuracy"] == pytest.approx((np.array(on_gold) > 0.5).mean())


def test_a_bad_record_stops_the_run_before_its_first_step(model, tmp_path):
    before = copy.deepcopy(model.state_dict())
    bad = RECORDS[0] | {"gold": {"click_target": ["999"]}}
    with pytest.raises(RequestError, match=r"\[6\]: gold.click_target: '999' is not among"):
        train(model, tmp_path, [*RECORDS, bad], per_device_train_batch_size=1)
    torch.testing.assert_close(model.state_dict(), before, atol=0, rtol=0)


def test_records_are_tokenised_once_however_many_epochs_there_are(make_model, tmp_path, monkeypatch):
    model = make_model("qwen3")
    monkeypatch.setattr(model.processor, "encode", encode := Mock(wraps=model.processor.encode))
    train(model, tmp_path, num_train_epochs=3, eval_strategy="epoch")
    assert encode.call_count == 2 * len(RECORDS)  # for training and for evaluation


def test_a_checkpoint_of_another_model_is_not_resumed(make_model, tmp_path):
    train(make_model("qwen3", lora_r=0), tmp_path, max_steps=1, save_strategy="steps", save_steps=1)
    trainer = MyJevTrainer(
        make_model("qwen3"), MyJevTrainingArguments(str(tmp_path), use_cpu=True), train_dataset=RECORDS
    )
    with pytest.raises(CheckpointError, match="missing"):
        trainer.train(resume_from_checkpoint=True)
