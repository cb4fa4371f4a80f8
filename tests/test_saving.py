"""Saved folders: what they hold, and that they load where this package is not installed."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import torch
from helpers import CASES, FIXTURE, PUBLISHED, ROOT, assert_same, example
from safetensors.torch import load_file, save_file

from modeling_myjev import CheckpointError, MyJevForChoiceScoring, MyJevPipeline, MyJevProcessor

REQUEST = example("train_search")
COMMIT = "0123456789" * 4


def reloaded_answers(folder):
    return MyJevForChoiceScoring.from_pretrained(folder).answer([REQUEST])[0]


def put_in_cache(cache, repo, folder):
    """As if `folder` had been downloaded from the Hub."""
    entry = cache / f"models--{repo.replace('/', '--')}"
    snapshot = shutil.copytree(folder, entry / "snapshots" / COMMIT)
    (entry / "refs").mkdir()
    (entry / "refs" / "main").write_text(COMMIT)
    return snapshot


def test_by_default_only_the_adapter_and_head_are_saved(model, tmp_path):
    [expected] = model.answer([REQUEST])
    model.save_pretrained(tmp_path)
    assert set(load_file(tmp_path / "model.safetensors")) == {
        name for name, w in model.named_parameters() if w.requires_grad
    }
    assert {path.suffix for path in tmp_path.iterdir()} <= {".json", ".py", ".safetensors", ".txt"}
    assert reloaded_answers(tmp_path) == expected


def test_merged_weights_stand_without_their_base(model, tmp_path):
    [expected] = model.answer([REQUEST])
    model.config.base_model = "no/such-base"
    model.save_pretrained(tmp_path, merged=True)
    assert not any("lora" in name for name in load_file(tmp_path / "model.safetensors"))
    assert_same(reloaded_answers(tmp_path), expected)
    assert model.answer([REQUEST]) == [expected]


@pytest.mark.parametrize("how", ["edited", "unfrozen", "random"])
def test_a_body_that_is_not_its_base_is_saved_too(model, tmp_path, how):
    if how == "random":
        head, model = model.head, MyJevForChoiceScoring(model.config).eval()
        model.head = head
    embeddings = model.get_input_embeddings().weight
    if how == "edited":
        with torch.no_grad():
            embeddings.neg_()
    elif how == "unfrozen":
        embeddings.requires_grad_().data.neg_()  # as a fused optimiser writes: without a trace
    model.save_pretrained(tmp_path)
    assert_same(reloaded_answers(tmp_path), model.answer([REQUEST])[0])


@pytest.mark.parametrize("merged", [False, True])
def test_a_missing_tensor_is_an_error(model, tmp_path, merged):
    model.save_pretrained(tmp_path, merged=merged)
    tensors = {name: tensor.clone() for name, tensor in load_file(tmp_path / "model.safetensors").items()}
    tensors.popitem()
    save_file(tensors, tmp_path / "model.safetensors", {"format": "pt"})
    with pytest.raises(CheckpointError, match="1 missing"):
        MyJevForChoiceScoring.from_pretrained(tmp_path)


def test_a_later_format_is_refused(make_model, tmp_path):
    model = make_model("qwen3")
    model.config.format_version = 2
    model.save_pretrained(tmp_path)
    with pytest.raises(CheckpointError, match=r"format version 2.*Upgrade"):
        MyJevForChoiceScoring.from_pretrained(tmp_path)


def test_what_cannot_be_loaded_is_named(published_copy, tmp_path):
    with pytest.raises(CheckpointError, match=r"the model 'no/such-model'.*hf auth login"):
        MyJevForChoiceScoring.from_pretrained("no/such-model", local_files_only=True)
    with pytest.raises(CheckpointError, match="not a myjev checkpoint"):
        MyJevForChoiceScoring.from_pretrained(FIXTURE / "base")
    shutil.rmtree(published_copy.parent / "base")
    with pytest.raises(CheckpointError, match=r"the base model '\./base'"):
        MyJevForChoiceScoring.from_pretrained(published_copy)


def test_the_published_layout_loads_by_hub_id_and_pins_its_base(tmp_path):
    put_in_cache(tmp_path, "tiny/base", FIXTURE / "base")
    config = put_in_cache(tmp_path, "tiny/published", PUBLISHED) / "config.json"
    config.write_text(config.read_text().replace("./base", "tiny/base"))
    model = MyJevForChoiceScoring.from_pretrained("tiny/published", cache_dir=tmp_path, local_files_only=True)
    assert model.answer([CASES[0]["request"]]) == MyJevForChoiceScoring.from_pretrained(PUBLISHED).answer(
        [CASES[0]["request"]]
    )
    model.save_pretrained(tmp_path / "saved")
    saved = json.loads((tmp_path / "saved" / "config.json").read_text())
    assert (saved["base_model"], saved["base_revision"]) == ("tiny/base", COMMIT)


WITHOUT_THE_PACKAGE = """
import json, sys
from contextlib import suppress
from functools import partial
sys.modules["myjev"] = sys.modules["modeling_myjev"] = None  # importing either now fails
from transformers import AutoModel, AutoProcessor, pipeline

request, results = json.loads(sys.argv[1]), []
for source in sys.argv[2:]:
    model = AutoModel.from_pretrained(source, trust_remote_code=True)
    logits = model(**AutoProcessor.from_pretrained(source, trust_remote_code=True)([request])).logits
    decide = pipeline("jev-decision", model=source, trust_remote_code=True, device="cpu")
    answers = [*model.answer([request]), decide(request), *decide([request] * 2), *decide(iter([request]))]
    results.append({"logits": logits.tolist(), "answers": answers})
short = AutoModel.from_pretrained("causal", trust_remote_code=True, max_len=64)
assert short.processor.encode([request])[0].trimmed
for load in (AutoModel.from_pretrained, AutoProcessor.from_pretrained, partial(pipeline, "jev-decision")):
    with suppress(TypeError):
        load("causal", trust_remote_code=True, lora_rank=4)
        sys.exit(f"{load} took an unknown keyword")
model.save_pretrained("again")
results[-1]["answers"].append(pipeline("jev-decision", model="again", trust_remote_code=True, device="cpu")(request))
print(json.dumps(results))
"""


def test_auto_classes_and_pipeline_work_without_the_package(make_model, tmp_path):
    causal, encoder = make_model("qwen3"), make_model("bert")
    others = {"paths": make_model("qwen3", layout="paths"), "leaves": make_model("bert", layout="leaves")}
    for name, model in others.items():
        model.save_pretrained(tmp_path / name)
    causal.save_pretrained(tmp_path / "causal")
    causal.save_pretrained(tmp_path / "merged", merged=True)
    encoder.save_pretrained(tmp_path / "encoder")
    put_in_cache(tmp_path / "hub", "tiny/encoder", tmp_path / "encoder")
    sources = {"causal": causal, "merged": causal, **others, "tiny/encoder": encoder}
    caches = {
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_MODULES_CACHE": str(tmp_path / "modules"),
    }
    command = [sys.executable, "-c", WITHOUT_THE_PACKAGE, json.dumps(REQUEST), *sources]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | caches, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stderr
    for model, result in zip(sources.values(), json.loads(done.stdout), strict=True):
        torch.testing.assert_close(
            torch.tensor(result["logits"]), model(**model.processor(REQUEST)).logits, atol=1e-4, rtol=0
        )
        assert len(result["answers"]) >= 5
        for answers in result["answers"]:
            assert_same(answers, model.answer([REQUEST])[0])


def test_the_config_alone_owns_a_setting(make_model, tmp_path):
    model = make_model("qwen3")
    [whole], expected = model.answer([REQUEST]), make_model("qwen3", max_len=200).answer([REQUEST])
    model.save_pretrained(tmp_path)
    model.config.max_len = 200
    assert model.answer([REQUEST]) == expected != [whole]

    assert "max_len" not in (tmp_path / "processor_config.json").read_text()
    MyJevProcessor.from_pretrained(tmp_path, max_len=200).save_pretrained(tmp_path)
    assert [reloaded_answers(tmp_path)] == expected


def test_an_earlier_folders_processor_follows_its_config_or_stands_alone(tmp_path):
    folder = shutil.copytree(ROOT / "tests" / "format_1" / "leaves", tmp_path / "model")
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"max_len": 50}))
    assert MyJevProcessor.from_pretrained(folder)(REQUEST)["position_ids"].max() < 50
    config.unlink()
    assert 50 < MyJevProcessor.from_pretrained(folder)(REQUEST)["position_ids"].max() < 128


def test_an_unknown_keyword_is_an_error(bases):
    with pytest.raises(TypeError, match=r"'lora_rank'\. Did you mean 'lora_r'"):
        MyJevForChoiceScoring.from_base(bases["qwen3"], lora_rank=4)
    with pytest.raises(TypeError, match="'attn_implementation'"):
        MyJevForChoiceScoring.from_pretrained(PUBLISHED, attn_implementation="eager")
    decide = MyJevPipeline(MyJevForChoiceScoring.from_pretrained(PUBLISHED), device="cpu")
    for inputs in (REQUEST, [REQUEST]):
        with pytest.raises(TypeError, match="'top_k'"):
            decide(inputs, top_k=1)
