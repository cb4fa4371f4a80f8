"""NanoJev's layout, head and checkpoint, against each path run alone and the head written out."""

import json
import math
import shutil

import pytest
import torch
from helpers import FIXTURE, PUBLISHED, assert_agent_accepts, assert_same, example, random_record, write_lines
from safetensors.torch import load_file, save_file
from torch.nn.functional import layer_norm, linear
from transformers import AutoModel, AutoTokenizer

from modeling_myjev import CheckpointError, MyJevConfig, MyJevForChoiceScoring
from myjev import Predictor

WIDTH = 32
HEAD = {
    "norm": (WIDTH,),
    "scalar": (1, WIDTH),
    "set_project": (128, WIDTH + 1),
    "set_attention.out_proj": (128, 128),
    "set_output": (1, 128),
}
REQUEST = {
    "state": {"door": "open", "lit": True, "keys": None},
    "questions": {
        "move": {
            "type": "choice",
            "instructions": "Where to?",
            "criteria": {"in": "Enter", "out": "Leave", "stay": "Wait"},
        },
        "safe": {"type": "noul", "instructions": "Safe?", "criteria": {"true": "No guard", "false": "A guard"}},
        "risk": {"type": "score", "instructions": "Risk?", "criteria": ["low", "high"]},
    },
}


def write_checkpoint(folder, set_head):
    torch.manual_seed(0)
    tensors = {f"backbone.{name}": tensor for name, tensor in load_file(FIXTURE / "base" / "model.safetensors").items()}
    head = {f"{name}.weight": shape for name, shape in HEAD.items()} | {
        f"{name}.bias": shape[:1] for name, shape in HEAD.items()
    }
    head |= {"set_attention.in_proj_weight": (384, 128), "set_attention.in_proj_bias": (384,)}
    tensors |= {
        name: 0.3 * torch.randn(shape) for name, shape in head.items() if set_head != "none" or "set_" not in name
    }
    (folder / "backbone_config").mkdir(parents=True)
    shutil.copy(FIXTURE / "base" / "config.json", folder / "backbone_config")
    AutoTokenizer.from_pretrained(PUBLISHED / "tokenizer", eos_token="<|box_end|>").save_pretrained(
        folder / "tokenizer"
    )
    (folder / "config.json").write_text(json.dumps({"model": "tiny", "set_head": set_head, "max_length": 400}))
    save_file(tensors, folder / "best.safetensors")
    return folder


@pytest.fixture
def checkpoint(tmp_path):
    return write_checkpoint(tmp_path / "nanojev", "attention")


def reference_logits(folder, question, candidates, mixed):
    tokenizer, body = AutoTokenizer.from_pretrained(folder / "tokenizer"), AutoModel.from_pretrained(FIXTURE / "base")
    weights, features = load_file(folder / "best.safetensors"), []
    for candidate in candidates:
        pieces = [
            "State:\n{'door': 'open', 'lit': True, 'keys': None}\n",
            question,
            f"Candidate:\n{candidate}\nDecision:",
        ]
        ids = [token for piece in pieces for token in tokenizer.encode(piece, add_special_tokens=False)]
        features.append(body(torch.tensor([[*ids, tokenizer.eos_token_id]])).last_hidden_state[0, -1])

    def layer(name, x):
        return linear(x, weights[f"{name}weight"], weights[f"{name}bias"])

    h = layer_norm(torch.stack(features), [WIDTH], weights["norm.weight"], weights["norm.bias"])
    z = layer("scalar.", h)
    if mixed:
        u = layer("set_project.", torch.cat([h, torch.full((len(h), 1), math.log(len(h)))], 1))
        q, k, v = layer("set_attention.in_proj_", u).view(len(h), 3, 4, 32).permute(1, 2, 0, 3)
        m = layer("set_attention.out_proj.", ((q @ k.mT / 32**0.5).softmax(-1) @ v).transpose(0, 1).flatten(1))
        z = z + layer("set_output.", torch.tanh(u + m))
    return z[:, 0]


@pytest.mark.parametrize("set_head", ["attention", "none"])
def test_the_tree_equals_separate_paths_for_all_three_read_outs(tmp_path, set_head):
    folder = write_checkpoint(tmp_path / "nanojev", set_head)
    move = reference_logits(
        folder,
        "Question type: choice\nQuestion:\nWhere to?\n",
        ["in: Enter", "out: Leave", "stay: Wait"],
        set_head != "none",
    )
    asked = "Question type: boolean\nQuestion:\nSafe?\nFalse criterion: A guard\nTrue criterion: No guard\n"
    safe = reference_logits(folder, asked, ["The proposition is true."], False)
    risk = reference_logits(folder, "Question type: score\nQuestion:\nRisk?\n", ["low", "high"], False)
    expected = {
        "move": {"probabilities": dict(zip(["in", "out", "stay"], move.softmax(0).tolist(), strict=True))},
        "safe": {"noul": safe.sigmoid().item()},
        "risk": {"probabilities": dict(zip("01", risk.softmax(0).tolist(), strict=True))},
    }
    predictor = Predictor(folder, dtype="float32")
    assert_same(predictor.answer([example("support_ticket"), REQUEST])[1], expected, 1e-4)
    predictor.model.save_pretrained(tmp_path / "ours")
    assert_same(Predictor(tmp_path / "ours", dtype="float32").answer([REQUEST])[0], expected, 1e-4)


def test_the_heads_size_at_width_1024():
    body = {"model_type": "qwen3", "hidden_size": 1024, "num_hidden_layers": 1, "intermediate_size": 8, "vocab_size": 8}
    model = MyJevForChoiceScoring(MyJevConfig(body_config=body, layout="paths", head="set", head_dim=128, lora_r=0))
    assert model.num_parameters(only_trainable=True) == 200_578
    assert not model.head.set_output.weight.any()


def test_a_left_over_tensor_is_an_error(checkpoint):
    (checkpoint / "config.json").write_text('{"set_head": "none"}')
    with pytest.raises(CheckpointError, match="8 left over"):
        Predictor(checkpoint)


def test_a_browser_step_is_trimmed_and_another_request_only_warned_about(checkpoint):
    step = example("help_centre")
    step["state"]["page"]["text"] = "map " * 600
    trimmed, long = Predictor(checkpoint).reply([step, REQUEST | {"state": "map " * 600}])
    assert_agent_accepts(step, trimmed["answers"])
    assert trimmed["x_trimmed"]["text_tokens"] > 200
    assert "x_trimmed" not in long
    assert "made for 400" in long["x_warnings"][0]


def test_head_only_training_leaves_the_backbone_and_keys_its_cache(cli, checkpoint, tmp_path):
    records, cache = [random_record(seed) for seed in range(30)], tmp_path / "cache"
    write_lines(tmp_path / "data", records)

    def train(out, *overrides, epochs=1):
        flags = ["--model", checkpoint, "--data", tmp_path / "data", "--out", tmp_path / out, "--feature-cache", cache]
        cli("train", "head-only", f"training.num_train_epochs={epochs}", *overrides, *flags)
        return len(list(cache.rglob("*.safetensors")))

    assert train("first", "training.head_learning_rate=1e-2", epochs=6) == 2  # training and validation
    before, after = load_file(checkpoint / "best.safetensors"), load_file(tmp_path / "first" / "model.safetensors")
    for name, tensor in before.items():
        in_backbone = name.startswith("backbone.")
        kept = torch.equal(tensor, after[name.replace("backbone.", "body.") if in_backbone else f"head.{name}"])
        assert kept == in_backbone, name
    for saved in (tmp_path / "first" / "run").rglob("model.safetensors"):
        assert all(name.startswith("head.") for name in load_file(saved))
    assert Predictor(tmp_path / "first").answer(records[:1])[0]["operation"]["choice"] == "CLICK"

    assert train("same") == 2
    assert train("other layout", "config.max_len=150") == 4
    before = {name: tensor.clone() for name, tensor in before.items()}
    save_file(before | {"backbone.norm.weight": 2 * before["backbone.norm.weight"]}, checkpoint / "best.safetensors")
    assert train("other model") == 6


def test_cached_states_give_the_bodys_own_logits(checkpoint):
    model = MyJevForChoiceScoring.from_pretrained(checkpoint)
    inputs = model.processor([REQUEST, example("help_centre")])
    states, expected = model.read_options(inputs), model(**inputs).logits
    inputs["input_ids"].zero_()
    torch.testing.assert_close(model(**inputs, option_states=states).logits, expected)
