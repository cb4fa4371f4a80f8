"""`myjev bench` is checked for what it compares and counts. No test here depends on a time."""

import json
import shutil
import sys

import pytest
import torch
from gguf import GGMLQuantizationType, GGUFReader
from helpers import CASES, EXAMPLES, PUBLISHED, assert_same, random_record, random_step, write_lines
from torch.utils.flop_counter import FlopCounterMode
from transformers import AutoModel

from modeling_myjev import CheckpointError, MyJevForChoiceScoring
from myjev import Predictor
from myjev.eval_suite.bench import llama_cpp, random_models, run, timing, workloads
from myjev.eval_suite.bench.baseline import Baseline

CPU = torch.device("cpu")


@pytest.fixture
def in_one_process(monkeypatch):
    monkeypatch.setattr(run, "isolated", lambda what, work, *arguments: work(*arguments))
    monkeypatch.setattr("myjev.eval_suite.bench.answering.matmul_limit", lambda device, dtype: 1e11)


def test_the_baseline_gives_the_published_codes_probabilities():
    baseline = Baseline(str(PUBLISHED), CPU)
    for case in (case for case in CASES if not case["include_rules"]):
        expected = {name: {"probabilities": values} for name, values in case["probabilities"].items()}
        assert_same(baseline.answer(case["request"]), expected, 1e-4)
    assert not any(getattr(layer, "merged", False) for layer in baseline.model.modules())


def test_the_baselines_padded_training_step_has_our_gradients(model, tmp_path):
    model.save_pretrained(tmp_path)
    records = [random_record(seed) for seed in range(5)]
    baseline = Baseline(str(tmp_path), CPU)
    baseline.start_training()
    baseline.optimizer.zero_grad = baseline.optimizer.step = lambda: None
    baseline.training_step(records)

    model.train()
    model(**model.processor([each["request"] for each in records], [each["gold"] for each in records])).loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    ours, theirs = (
        [weight.grad for weight in each.parameters() if weight.requires_grad] for each in (model, baseline.model)
    )
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-3)


def test_every_part_is_reported_beside_the_baseline(cli, in_one_process, tmp_path):
    file = write_lines(tmp_path / "steps", [random_record(seed) for seed in range(4)])
    flags = ["--model", PUBLISHED, "--seconds", 0, "--train-records", 2, "--dtype", "float32", "--device", "cpu"]
    report = json.loads(cli("bench", file, *flags, "--json").out)
    assert {row["interface"] for row in report["rows"]} == {
        *("Predictor", "remote-code", "pipeline", "myjev predict", "HTTP, 1 client", "HTTP, 32 clients"),
        *("training step", "training step, checkpointing"),
    }
    drift = report["drift"]["myjev"]
    assert (drift["questions"], drift["same_choice"]) == (8, 1)
    assert drift["largest_move"] < 1e-5


def test_the_4b_shape_needs_no_download_and_a_lower_precision_shows_as_drift(cli, in_one_process, monkeypatch):
    tiny = {"vocab_size": 4000, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "head_dim": 4}
    monkeypatch.setattr(random_models, "QWEN3_4B", random_models.QWEN3_4B | tiny | {"num_attention_heads": 8})
    flags = ["--base", "qwen3-4b-shape", "--only", "predictor", "--requests", 2, "--seconds", 0, "--dtype", "float16"]
    report = json.loads(cli("bench", *flags, "--json").out)
    assert list(report["tokens"].values()) == pytest.approx([1000, 2800, 5900], rel=0.05)
    assert 1e-7 < report["drift"]["myjev"]["largest_move"] < 0.01
    assert (
        sum(
            len(each["criteria"])
            for each in list(workloads.generated(1).sized["250 options"]["questions"].values())[1:]
        )
        == 250
    )


def test_int8_is_timed_through_each_interface_and_its_drift_stands_beside_bf16s(cli, in_one_process, tmp_path):
    file = write_lines(tmp_path / "step", [random_record(0)])
    flags = ["--model", PUBLISHED, "--only", "remote-code", "--only", "pipeline", "--seconds", 0, "--dtype", "int8"]
    report = json.loads(cli("bench", file, *flags, "--device", "cpu", "--json").out)
    assert {row["interface"] for row in report["rows"]} == {"Predictor", "remote-code", "pipeline"}
    assert all(1e-6 < each["largest_move"] < 0.05 for each in (report["drift"]["myjev"], report["drift"]["published"]))


@pytest.mark.skipif(not shutil.which("llama-bench"), reason="needs llama.cpp")
def test_llama_cpp_runs_the_same_shape(cli, in_one_process, monkeypatch, tmp_path):
    tiny = {"vocab_size": 4000, "hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 2, "head_dim": 64}
    monkeypatch.setattr(random_models, "QWEN3_4B", random_models.QWEN3_4B | tiny | {"num_attention_heads": 8})
    flags = ["--base", "qwen3-4b-shape", "--only", "predictor", "--seconds", 0, "--llama-cpp", "llama-bench"]
    printed = cli("bench", write_lines(tmp_path / "step", [random_step(0, 2)]), *flags).out
    assert all(f"llama.cpp, {name}" in printed for name in llama_cpp.FORMATS) and "its fastest" in printed


@pytest.mark.parametrize("kind", ["qwen3", "llama"])
def test_llama_cpps_file_has_as_many_weights_in_its_layers_as_the_body(bases, tmp_path, kind):
    body = AutoModel.from_pretrained(bases[kind])
    assert llama_cpp.formats_for(body.config) == ["Q4_0", "Q8_0", "BF16"]
    llama_cpp.write_model(tmp_path / "model", body.config, GGMLQuantizationType.Q4_0)
    stored = [each.n_elements for each in GGUFReader(tmp_path / "model").tensors if each.name.startswith("blk.")]
    assert sorted(stored) == sorted(weight.numel() for weight in body.layers.parameters())


def test_the_tables_and_bad_input(cli, in_one_process, tmp_path):
    printed = cli("bench", EXAMPLES / "records.jsonl", "--model", PUBLISHED, "--only", "predictor", "--seconds", 0).out
    assert all(part in printed for part in ("stream, median", "% of limit", "Drift from fp32"))
    assert "not a program" in cli("bench", "--llama-cpp", tmp_path / "none", status=1).err
    assert "Llama or Qwen3" in cli("bench", "--llama-cpp", sys.executable, status=1).err
    assert "no part 'gpu'" in cli("bench", "--only", "gpu", status=1).err
    assert "line 2" in cli("bench", write_lines(tmp_path / "bad", [random_step(0), {"state": 1}]), status=1).err


def test_drift_counts_changed_choices_and_leaves_out_questions_with_one_option():
    def answers(first):
        return {"a": {"probabilities": {"x": first, "y": 1 - first}}, "b": {"probabilities": {"only": 1.0}}}

    found = run.drift([answers(0.4), answers(0.8)], [answers(0.7), answers(0.9)])
    assert found == pytest.approx({"questions": 2, "same_choice": 0.5, "mean_move": 0.2, "largest_move": 0.3})
    assert run.drift([answers(0.499)], [answers(0.5 + 1e-8)])["same_choice"] == 1  # a tie in the reference
    assert run.drift([answers(0.5)], [answers(0.4)])["same_choice"] == 0  # the first of equals is the one chosen


def test_the_flop_count_covers_the_bodys_products():
    model, request = MyJevForChoiceScoring.from_pretrained(PUBLISHED), random_step(0, 1)
    model.absorb_lora()
    inputs = model.processor(request)
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        model.read_options(inputs)
    products, config = counter.get_flop_counts()["Global"][torch.ops.aten.mm], model.body.config
    queries = torch.arange(inputs["first"].shape[1])[:, None]
    pairs = ((inputs["first"] <= queries) & (queries < inputs["reach"])).sum().item()
    attention = 4 * pairs * config.num_attention_heads * config.head_dim * config.num_hidden_layers
    assert timing.body_flops(model, request)[1] == products + attention


@pytest.mark.skipif(torch.cuda.is_available(), reason="is about machines that have no GPU")
def test_float8_is_refused_without_the_hardware_and_is_close_when_emulated(monkeypatch):
    pytest.importorskip("torchao")
    with pytest.raises(CheckpointError, match=r"Cannot load in float8.*8\.9"):
        Predictor(PUBLISHED, dtype="float8")
    monkeypatch.setattr("torchao.quantization.quant_api._check_hardware_support", lambda granularity: None)
    monkeypatch.setattr("torchao.quantization.utils.recommended_inductor_config_setter", lambda: None)
    lossy, request = Predictor(PUBLISHED, dtype="float8"), random_step(0, 3)
    assert str(lossy).endswith("in float8")
    assert lossy.answer([request]) != Predictor(PUBLISHED, dtype="bfloat16").answer([request])
    assert_same(lossy.answer([request])[0], Predictor(PUBLISHED).answer([request])[0], 0.1)
