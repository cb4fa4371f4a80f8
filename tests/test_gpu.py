"""Each CUDA path against fp32 on the CPU. `.ci/gpu` runs them; they need no network."""

import pytest
import torch
from helpers import assert_same, random_record, random_step
from transformers import AutoModel, AutoTokenizer, Qwen3Config

from modeling_myjev import MyJevForChoiceScoring
from myjev import Predictor
from myjev.eval_suite.bench.random_models import random_model
from myjev.training import MyJevTrainer, MyJevTrainingArguments

pytestmark = [
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"),
    pytest.mark.filterwarnings("error:Compiling failed"),
]
REQUESTS = [random_step(seed, size) for seed, size in enumerate([3, 60, 3, 200, 60])]


@pytest.fixture(scope="module")
def checkpoint(bases, tmp_path_factory):
    """With the 4B's size of head, as the kernels depend on it."""
    folder = tmp_path_factory.mktemp("gpu")
    shape = {"hidden_size": 256, "intermediate_size": 512, "num_attention_heads": 4, "num_key_value_heads": 2}
    torch.manual_seed(0)
    AutoModel.from_config(Qwen3Config(vocab_size=768, num_hidden_layers=2, **shape)).save_pretrained(folder / "base")
    AutoTokenizer.from_pretrained(bases["qwen3"]).save_pretrained(folder / "base")
    random_model(str(folder / "base"), lora_dropout=0.0).save_pretrained(folder / "model")
    return folder / "model"


def check(on_gpu, expected, tolerance):
    for request, answers in zip(REQUESTS, expected, strict=True):
        assert_same(on_gpu.answer([request])[0], answers, tolerance)


@pytest.mark.parametrize("kind", ["qwen3", "bert"])
def test_graphs_are_captured_and_replayed(make_model, kind):
    model = make_model(kind)
    expected = model.answer(REQUESTS)
    check(model.to("cuda"), expected, 1e-3)
    assert model._engine._graphs.graphs


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [("bfloat16", 0.02), ("float16", 0.005), ("float8", 0.05), ("int8", 0.05), ("nf4", 0.1)]
)
def test_each_dtype_is_close(checkpoint, dtype, tolerance):
    if torch.cuda.get_device_capability() < {"bfloat16": (8, 0), "float8": (8, 9)}.get(dtype, (7, 5)):
        pytest.skip(f"this card has no {dtype}")
    pytest.importorskip({"float8": "torchao", "int8": "bitsandbytes", "nf4": "bitsandbytes"}.get(dtype, "torch"))
    check(Predictor(checkpoint, "cuda", dtype), Predictor(checkpoint, "cpu", "float32").answer(REQUESTS), tolerance)


def test_layers_that_are_offloaded_to_the_cpu(checkpoint):
    split = MyJevForChoiceScoring.from_pretrained(checkpoint, max_memory={0: 7_000_000, "cpu": 10**9})
    assert "cpu" in split.hf_device_map.values()
    check(split, Predictor(checkpoint, "cpu", "float32").answer(REQUESTS), 1e-3)


@pytest.mark.parametrize("checkpointing", [False, True])
def test_a_compiled_training_step_moves_the_weights_alike(checkpoint, tmp_path, checkpointing):
    def moves(use_cpu):
        model = MyJevForChoiceScoring.from_pretrained(checkpoint)
        trained = [weight for weight in model.parameters() if weight.requires_grad]
        before = torch.cat([weight.detach().flatten() for weight in trained])
        settings = {"optim": "sgd", "learning_rate": 0.1, "warmup_steps": 0, "gradient_checkpointing": checkpointing}
        arguments = MyJevTrainingArguments(str(tmp_path / str(use_cpu)), max_steps=1, use_cpu=use_cpu, **settings)
        MyJevTrainer(model, arguments, train_dataset=list(map(random_record, range(6)))).train()
        return torch.cat([weight.detach().cpu().flatten() for weight in trained]) - before

    torch.compiler.reset()
    graphs = torch._dynamo.utils.counters["stats"]["unique_graphs"]
    expected = moves(True)
    assert (moves(False) - expected).norm() < 0.02 * expected.norm()
    assert torch._dynamo.utils.counters["stats"]["unique_graphs"] > graphs
