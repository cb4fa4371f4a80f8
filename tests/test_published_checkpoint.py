"""The published layout gives the published code's token ids and probabilities."""

import json
import pickle

import pytest
import torch
from helpers import CASES, PUBLISHED, assert_agent_accepts, assert_same, example
from safetensors.torch import load_file, save_file

from modeling_myjev import CheckpointError, MyJevForChoiceScoring, MyJevProcessor
from myjev import Predictor


def edit_json(path, **changes):
    content = json.loads(path.read_text()) | changes
    path.write_text(json.dumps({name: value for name, value in content.items() if value is not None}))


def expected_answers(case):
    return {name: {"probabilities": values} for name, values in case["probabilities"].items()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_token_ids_probabilities_and_trimming(case, published_copy):
    edit_json(published_copy / "config.json", include_rules=None if case["include_rules"] else False)  # absent is true
    request = case["request"]
    expected_ids = case["prefix_ids"] + [token for name in request["questions"] for token in case["question_ids"][name]]
    assert MyJevProcessor.from_pretrained(published_copy)(request)["input_ids"].tolist() == [expected_ids]

    for merge in (True, False):
        [reply] = Predictor(published_copy, device="cpu", dtype="float32", merge=merge).reply([request])
        assert_same(reply["answers"], expected_answers(case), 1e-4)
        assert_agent_accepts(request, reply["answers"])
    uncut = {"text_tokens": 0, "element_rows": 0, "history_rows": 0, "row_cap": 48}
    assert uncut | reply.get("x_trimmed", {}) == case["trimmed"]
    assert reply["usage"]["input_tokens"] == len(expected_ids)


def test_saving_in_our_layout_keeps_the_answers_and_key_names(tmp_path):
    MyJevForChoiceScoring.from_pretrained(PUBLISHED).save_pretrained(tmp_path)
    assert_same(
        MyJevForChoiceScoring.from_pretrained(tmp_path).answer([CASES[6]["request"]])[0], expected_answers(CASES[6])
    )
    ours, theirs = (json.loads((folder / "config.json").read_text()) for folder in (tmp_path, PUBLISHED))
    for name in ("marker", "max_len", "include_rules", "head_dim", "temperatures", "lora_r", "lora_alpha"):
        assert ours[name] == theirs[name]
    assert ours["format_version"] == 1
    assert "head_lr" not in ours


def test_bf16_keeps_the_adapter_and_head_in_fp32():
    loaded = MyJevForChoiceScoring.from_pretrained(PUBLISHED, dtype=torch.bfloat16)
    cast = MyJevForChoiceScoring.from_pretrained(PUBLISHED).to(torch.bfloat16)
    stored = load_file(PUBLISHED / "adapter" / "adapter_model.safetensors")
    for model in (loaded, cast):
        for weight in model.parameters():
            assert weight.dtype == (torch.float32 if weight.requires_grad else torch.bfloat16)
        up = model.body.layers[0].mlp.up_proj.lora_B["default"].weight
        assert torch.equal(up, stored["base_model.model.layers.0.mlp.up_proj.lora_B.weight"])


@pytest.mark.parametrize("file", ["adapter/adapter_model.safetensors", "head.pt", "../base/model.safetensors"])
@pytest.mark.parametrize("fault", ["missing", "left over"])
def test_a_tensor_that_does_not_fit_is_an_error(published_copy, file, fault):
    path = published_copy / file
    load, save = (torch.load, torch.save) if file == "head.pt" else (load_file, save_file)
    tensors = {name: tensor.clone() for name, tensor in load(path).items()}
    name = next(name for name in tensors if "0." in name)
    if fault == "missing":
        del tensors[name]
    else:
        tensors[name.replace("0.", "7.")] = tensors[name].clone()
    save(tensors, path)
    with pytest.raises(CheckpointError, match=f"1 {fault}"):
        MyJevForChoiceScoring.from_pretrained(published_copy)


class Touch:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


@pytest.mark.filterwarnings("ignore:Detected pickle protocol")
def test_the_pickled_head_runs_no_code(published_copy, tmp_path):
    (published_copy / "head.pt").write_bytes(pickle.dumps(Touch(tmp_path / "ran")))
    with pytest.raises(CheckpointError, match=r"head\.pt"):
        MyJevForChoiceScoring.from_pretrained(published_copy)
    assert not (tmp_path / "ran").exists()


def test_an_adapter_with_other_arithmetic_is_refused(published_copy):
    edit_json(published_copy / "adapter" / "adapter_config.json", use_rslora=True)
    with pytest.raises(CheckpointError, match="use_rslora"):
        MyJevForChoiceScoring.from_pretrained(published_copy)


def test_text_that_spells_the_marker_stays_text():
    request = example("help_centre")
    request["state"]["page"]["text"] = "<|box_end|>"
    request["questions"]["click_target"]["criteria"]["1"]["element"] = "[1] <|box_end|>"
    loaded = MyJevProcessor.from_pretrained(PUBLISHED)
    for processor in (loaded, pickle.loads(pickle.dumps(loaded))):  # data loader workers get a pickled one
        inputs = processor(request)
        markers = (inputs["input_ids"][0] == processor.tokenizer.convert_tokens_to_ids("<|box_end|>")).nonzero()
        assert markers.flatten().tolist() == inputs["option_tokens"].tolist()


def test_a_marker_that_is_also_bos_is_read_only_at_options():
    tokenizer = MyJevProcessor.from_pretrained(PUBLISHED).tokenizer
    request = example("help_centre")
    plain = MyJevProcessor(tokenizer)(request)
    tokenizer.bos_token = "<|box_end|>"
    with_bos = MyJevProcessor(tokenizer)(request)
    assert with_bos["input_ids"][0].tolist() == [tokenizer.bos_token_id, *plain["input_ids"][0].tolist()]
    assert torch.equal(with_bos["option_tokens"], plain["option_tokens"] + 1)
