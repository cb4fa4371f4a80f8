"""Bodies in fewer bits, or spread over devices, against the same checkpoint in plain fp32."""

import copy
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from helpers import PUBLISHED, assert_same, example, probabilities, random_record, random_step
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, AutoTokenizer, BitsAndBytesConfig, pipeline

from modeling_myjev import CheckpointError, MyJevForChoiceScoring, attention, precision, runtime, runtime_int8
from myjev import Predictor
from myjev.training import MyJevTrainer, MyJevTrainingArguments

REQUESTS = [random_step(0, 3), random_step(1, 40), example("support_ticket")]
load = MyJevForChoiceScoring.from_pretrained


def largest_move(model, reference):
    ours, theirs = (list(map(probabilities, each.answer(REQUESTS))) for each in (model, reference))
    return max(abs(one[key] - other[key]) for one, other in zip(ours, theirs, strict=True) for key in one)


def frozen_bytes(model):
    return sum(weight.nbytes for weight in model.parameters() if not weight.requires_grad)


def trained(model, folder):
    arguments = MyJevTrainingArguments(str(folder), batch_size=2, max_steps=2, learning_rate=0.01, use_cpu=True)
    MyJevTrainer(model, arguments, train_dataset=[random_record(seed) for seed in range(4)]).train()
    return model.eval()


@pytest.fixture(autouse=True)
def without_native_bf16(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)


@pytest.fixture(scope="module")
def on_bf16(bases, make_model, tmp_path_factory):
    """A checkpoint whose base is stored in bf16, as the 4B's is."""
    folder = tmp_path_factory.mktemp("bf16")
    AutoModel.from_pretrained(bases["qwen3"], dtype=torch.bfloat16).save_pretrained(folder / "base")
    AutoTokenizer.from_pretrained(bases["qwen3"]).save_pretrained(folder / "base")
    model = make_model("qwen3").to(torch.bfloat16)
    model.config.base_model = str(folder / "base")
    model.save_pretrained(folder / "model")
    return folder / "model"


@pytest.fixture
def held(on_bf16, monkeypatch):
    monkeypatch.setattr(precision, "HELD_ABOVE", 0)
    monkeypatch.setattr("modeling_myjev.widening.TILE_WEIGHTS", 700)
    return Predictor(on_bf16, "cpu").model


def test_a_large_bf16_base_takes_half_the_memory_and_answers_as_in_fp32(held, on_bf16):
    reference = load(on_bf16, dtype=torch.float32)
    assert largest_move(held, reference) < 1e-5
    assert largest_move(copy.deepcopy(held), reference) < 1e-5
    assert held.dtype == torch.float32
    assert frozen_bytes(held) < 0.51 * frozen_bytes(reference)


@pytest.mark.parametrize("merged", [False, True])
def test_a_held_base_trains_and_saves_as_in_fp32(held, on_bf16, tmp_path, merged):
    reference = trained(load(on_bf16, dtype=torch.float32), tmp_path / "reference")
    trained(held, tmp_path / "held").save_pretrained(tmp_path / "saved", merged=merged)
    assert load(tmp_path / "saved").config.stores_body == merged
    assert largest_move(load(tmp_path / "saved"), reference) < 1e-3 < largest_move(load(on_bf16), reference)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_casting_a_held_base_gives_a_stock_one(held, on_bf16, dtype):
    assert largest_move(held.to(dtype), load(on_bf16, dtype=torch.float32).to(dtype)) == 0
    assert {weight.dtype for weight in held.parameters() if not weight.requires_grad} == {dtype}


def test_the_default_dtype_is_the_cpus_until_the_model_moves_to_an_accelerator(on_bf16, monkeypatch):
    monkeypatch.setattr(precision, "best_device", lambda: torch.device("meta"))  # it stands in for one with bf16
    assert load(on_bf16).dtype == torch.float32
    assert load(on_bf16).to("meta").dtype == torch.bfloat16
    assert load(on_bf16).to("meta", torch.float32).dtype == torch.float32
    assert load(on_bf16, dtype="float32").to("meta").dtype == torch.float32


def test_int8_is_close_for_every_layout_and_ignores_the_batch(model, tmp_path):
    model.save_pretrained(tmp_path)
    lossy = Predictor(tmp_path, dtype="int8")
    assert str(lossy).endswith("on cpu in int8")
    assert 0 < largest_move(lossy.model, model) < 0.03
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(lambda request: lossy.answer([request])[0], REQUESTS))
    for one, together in zip(alone, lossy.answer(REQUESTS), strict=True):
        assert_same(one, together, 0.01)


def test_int8_survives_the_outliers_that_ruin_plain_rounding(make_model, tmp_path):
    model = make_model("llama")
    with torch.no_grad():  # the same function, with a few channels 200 times the others
        for layer in model.body.layers:
            layer.post_attention_layernorm.weight[:3] *= 200
            for linear in (layer.mlp.gate_proj, layer.mlp.up_proj):
                linear.base_layer.weight[:, :3] /= 200
                linear.lora_A["default"].weight[:, :3] /= 200
    model.save_pretrained(tmp_path)
    plain, inputs = load(tmp_path), model.processor(REQUESTS)

    def rounded(module, arguments):
        scale = arguments[0].abs().amax(-1, keepdim=True) / 127
        return (arguments[0] / scale).round() * scale

    for layer in plain.body.layers:
        layer.mlp.register_forward_pre_hook(rounded)
    with torch.no_grad():
        expected = model.read_options(inputs)
        ours, theirs = (
            (each.read_options(inputs) - expected).norm() / expected.norm()
            for each in (load(tmp_path, dtype="int8"), plain)
        )
    assert ours < 0.05 and theirs > 0.2


@given(st.integers(0, 999), st.integers(1, 70), st.integers(1, 300), st.integers(1, 70), st.booleans())
def test_int8_sums_are_exact_on_the_largest_values(seed, tokens, width, outputs, native):
    torch.manual_seed(seed)
    weight, scales = runtime_int8.round_weight(torch.randn(outputs, width).sign() + 0.01 * torch.randn(outputs, width))
    rounded = 255 * torch.randint(2, (tokens, width), dtype=torch.uint8)
    product = runtime_int8.Int8Weight(weight, scales, native and runtime_int8.has_native_products(torch.float32))
    expected = ((rounded.long() - 128) @ weight.long().T) * scales
    torch.testing.assert_close(product.times(rounded, torch.float32), expected, atol=0.02, rtol=1e-5)


@pytest.mark.parametrize("bf16", [False, True])
def test_int8_without_onednn_and_beside_bf16(on_bf16, monkeypatch, bf16):
    reference = load(on_bf16, dtype="float32")
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": bf16})
    native = load(on_bf16, dtype="int8")
    monkeypatch.setattr(runtime_int8, "has_native_products", lambda dtype: False)
    assert native.dtype == (torch.bfloat16 if bf16 else torch.float32)
    assert largest_move(native, reference) < 0.05
    assert largest_move(load(on_bf16, dtype="int8"), native) < 0.02


def test_int8_through_remote_code_and_with_onednn_held_to_avx2(on_bf16):
    expected = load(on_bf16, dtype="int8").answer(REQUESTS[:1])[0]
    options = {"trust_remote_code": True, "dtype": "int8"}
    for answers in (
        AutoModel.from_pretrained(on_bf16, **options).answer(REQUESTS[:1])[0],
        pipeline("jev-decision", model=str(on_bf16), **options)(REQUESTS[0]),
    ):
        assert_same(answers, expected)
    tests = f"{__file__}::{test_int8_sums_are_exact_on_the_largest_values.__name__}"
    if torch.backends.cpu.get_cpu_capability() == "AVX512":  # elsewhere that test has already run so
        subprocess.run(
            [sys.executable, "-m", "pytest", "-n0", tests], env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, check=True
        )


def test_an_int8_model_only_answers(tmp_path):
    model = load(PUBLISHED, dtype="int8")
    for refused in (model.train, model.half, lambda: model.to("meta"), lambda: model.save_pretrained(tmp_path / "no")):
        with pytest.raises(CheckpointError, match="only answers"):
            refused()
    assert not (tmp_path / "no").exists()
    assert largest_move(model.cpu(), load(PUBLISHED)) < 0.05


def test_a_model_that_cannot_fit_is_refused_with_the_option_that_would(published_copy, monkeypatch):
    weights = AutoModel.from_pretrained(published_copy.parent / "base").num_parameters()
    monkeypatch.setattr(precision, "memory_of", lambda device: 4 * weights)
    assert Predictor(published_copy, dtype="int8").answer(REQUESTS[:1])
    (published_copy.parent / "base" / "model.safetensors").unlink()  # so it is refused before they are read
    with pytest.raises(CheckpointError, match=r"needs about .* on cpu.*--dtype int8"):
        Predictor(published_copy, "cpu")
    monkeypatch.setattr(precision, "memory_of", lambda device: 1)
    with pytest.raises(CheckpointError, match="offload_folder"):
        Predictor(published_copy, "cpu")


@pytest.mark.parametrize("merged", [False, True])
@pytest.mark.parametrize(("kind", "room"), [("qwen3", 150_000), ("qwen3", 1), ("bert", 150_000)])
def test_an_offloaded_body_gives_the_same_answers(make_model, tmp_path, kind, room, merged):
    model = make_model(kind)
    model.save_pretrained(tmp_path / "model", merged=merged)
    offloaded = load(tmp_path / "model", max_memory={"cpu": room}, offload_folder=tmp_path / "offload")
    assert any(weight.is_meta for weight in offloaded.parameters())
    assert largest_move(offloaded, model) < 1e-5
    with pytest.raises(CheckpointError, match="offloaded cannot be saved"):
        offloaded.save_pretrained(tmp_path / "again", merged=True)
    if not merged:
        offloaded.save_pretrained(tmp_path / "again")
        assert largest_move(load(tmp_path / "again"), model) < 1e-5


@pytest.mark.filterwarnings("ignore:MatMul8bitLt")
@pytest.mark.parametrize(
    ("options", "tolerance"),
    [({"dtype": "nf4"}, 0.3), ({"quantization_config": {"load_in_8bit": True}}, 0.05)],
)
def test_bitsandbytes_answers_and_tunes_the_adapter(make_model, tmp_path, options, tolerance):
    pytest.importorskip("bitsandbytes")
    model = make_model("qwen3")
    if "quantization_config" in options:
        options = {"quantization_config": BitsAndBytesConfig(**options["quantization_config"])}
    for merged in (True, False):
        model.save_pretrained(tmp_path / str(merged), merged=merged)
        small = load(tmp_path / str(merged), device_map="cpu", **options)
        assert small.body.layers[0].mlp.up_proj.weight.itemsize == 1
        assert 0 < largest_move(small, model) < tolerance
        if merged:
            with pytest.raises(CheckpointError, match="adapter apart"):
                small.train()
    trained(small, tmp_path / "run").save_pretrained(tmp_path / "tuned")
    tuned = load(tmp_path / "tuned")
    assert not tuned.config.stores_body and tuned.body.layers[0].mlp.up_proj.weight.itemsize == 4
    adapters = (each.body.layers[0].mlp.up_proj.lora_B["default"].weight for each in (tuned, model))
    assert not torch.equal(*adapters)
    assert largest_move(load(tmp_path / "tuned", device_map="cpu", **options), small) < 1e-5


def test_a_request_that_overflows_fp16_is_answered_in_fp32(make_model):
    model = make_model("qwen3")
    with torch.no_grad():
        for linear in (model.body.layers[0].mlp.up_proj, model.body.layers[0].mlp.down_proj):
            linear.base_layer.weight *= 1000
    narrow = copy.deepcopy(model).half()
    with torch.no_grad():
        assert narrow(**narrow.processor(REQUESTS[0])).logits.isnan().any()
    assert largest_move(narrow, model) < 0.01
    assert {weight.dtype for weight in narrow.parameters() if not weight.requires_grad} == {torch.float16}


@pytest.mark.parametrize(("capability", "dtype"), [((6, 1), "float32"), ((7, 5), "float16"), ((8, 6), "bfloat16")])
def test_each_generation_of_card_gets_a_dtype_that_it_has(monkeypatch, capability, dtype):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: capability)
    assert runtime.best_dtype(torch.device("cuda")) == getattr(torch, dtype)


def test_a_card_that_torch_cannot_run_on_leaves_the_work_to_the_cpu(monkeypatch):
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda check_available: torch.device("meta"))
    with pytest.warns(UserWarning, match="uses the CPU"):
        assert runtime.best_device.__wrapped__().type == "cpu"


def test_the_path_for_mps_gives_the_same_answers_from_a_few_shapes(model, monkeypatch):
    requests = [random_step(seed, 5) for seed in range(12)]
    expected, shapes, attend = copy.deepcopy(model).answer(requests), set(), attention.scaled_dot_product_attention

    def noting(query, key, *arguments, **options):
        shapes.update((query.shape[2], key.shape[2]))
        return attend(query, key, *arguments, **options)

    monkeypatch.setattr(runtime, "FEW_SHAPES", {"cpu"})
    monkeypatch.setattr("modeling_myjev.runtime_cpu.BODIES", ())
    monkeypatch.setattr(attention, "scaled_dot_product_attention", noting)
    for request, answers in zip(requests, expected, strict=True):
        assert_same(model.answer([request])[0], answers)
    assert {size % 256 for size in shapes} == {0}


def test_on_a_mac_an_encoder_and_int8_stay_on_the_cpu(make_model, monkeypatch, tmp_path):
    make_model("bert").save_pretrained(tmp_path)
    for module in ("modeling_myjev.runtime", "myjev.model.predictor"):
        monkeypatch.setattr(f"{module}.best_device", lambda: torch.device("mps"))
    for predictor in (Predictor(tmp_path), Predictor(PUBLISHED, dtype="int8")):
        assert predictor.model.device.type == "cpu"
    assert runtime.default_device(predictor.model.config).type == "mps"
