"""`myjev train` and `myjev calibrate`."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from helpers import PUBLISHED, WORDS, assert_same, random_record, random_step, read_lines, write_lines
from safetensors.torch import load_file
from steps import record

from modeling_myjev.browser import read_step
from myjev import Predictor
from myjev.model.predictor import BUNDLED_FOLDER
from myjev.training import MyJevTrainer
from myjev.training.examples import Examples
from myjev.training.near_misses import with_near_misses

RECORDS = [random_record(seed) | {"meta": {"weight": 0.5 + seed % 3}} for seed in range(27)]
RECIPE = """\
base: {base}
config: {{head_dim: 16, lora_r: 2, lora_dropout: 0.3}}
training:
  batch_size: 5  # 21 training records: five batches, the last with one record
  eval_steps: 2
  micro_batch_tokens: 700
  use_cpu: true
  bf16: no
stages:
  - {{learning_rate: 1e-2, max_steps: 7}}
  - {{learning_rate: 5e-3, max_steps: 3}}
"""
TORCHRUN = [
    sys.executable,
    "-m",
    "torch.distributed.run",
    "--standalone",
    "--local-addr",
    "127.0.0.1",
    "--nproc-per-node",
    "2",
    "-m",
    "myjev",
]


@pytest.fixture
def command(bases, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "recipe.yaml").write_text(RECIPE.format(base=bases["llama"]))
    write_lines(tmp_path / "data.jsonl", RECORDS)
    return ["train", "recipe.yaml", "--data", "data.jsonl"]


def weights(folder):
    return load_file(folder / "model.safetensors")


def config(folder):
    return json.loads((folder / "config.json").read_text())


class Killed(BaseException):
    pass


def test_a_run_killed_at_any_moment_resumes_to_the_same_weights(cli, command, tmp_path, monkeypatch):
    assert "21 training" in cli(*command, "--out", "whole").err

    def kill_at(target, call):
        """Lets the call happen, and dies before anything that follows it."""
        module, _, name = target.rpartition(".")
        original, calls = getattr(sys.modules[module], name), []

        def dying(*args, **kwargs):
            result = original(*args, **kwargs)
            calls.append(1)
            if len(calls) == call:
                raise Killed
            return result

        with monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(target, dying)
            cli(*command, "--out", "cut", "--resume")

    checkpoints = "myjev.training.checkpoints"
    kill_at("torch.save", 1)  # in the middle of the very first save
    kill_at(f"{checkpoints}.mark_complete", 2)  # step 4, before old checkpoints go
    kill_at("torch.save", 2)  # in the middle of step 6's save, which is in the second epoch
    kill_at("shutil.rmtree", 1)  # while old ones go
    kill_at(f"{checkpoints}.prune", 1)  # at the very end of stage 1
    kill_at(f"{checkpoints}.mark_complete", 1)  # in stage 2
    kill_at("myjev.training.run.calibrate", 1)
    cli(*command, "--out", "cut", "--resume", "training.micro_batch_tokens=700")
    torch.testing.assert_close(weights(tmp_path / "cut"), weights(tmp_path / "whole"), atol=0, rtol=0)
    assert config(tmp_path / "cut") == config(tmp_path / "whole")
    assert config(tmp_path / "cut")["calibration"]["target"].keys() >= {"questions", "before", "after", "reliability"}
    assert len(list((tmp_path / "cut" / "run" / "stage-1").iterdir())) <= 2  # the best and the last


def test_the_best_checkpoint_is_the_one_kept(cli, command, tmp_path):
    cli(*command, "--out", "out", "stages=[{}]", "training.max_steps=10", "training.head_learning_rate=0.3")
    stage = tmp_path / "out" / "run" / "stage-1"
    history = json.loads((stage / "checkpoint-10" / "trainer_state.json").read_text())["log_history"]
    best = min((entry for entry in history if "eval_nll" in entry), key=lambda entry: entry["eval_nll"])["step"]
    assert best != 10
    torch.testing.assert_close(weights(tmp_path / "out"), weights(stage / f"checkpoint-{best}"), atol=0, rtol=0)


def test_two_processes_train_and_predict_as_one_does(cli, command, tmp_path):
    plain = [
        *command,
        "config.lora_dropout=0",
        "training.optim=sgd",
        "training.head_learning_rate=0.5",
        "training.max_steps=5",
    ]
    cli(*plain, "--out", "one")
    subprocess.run([*TORCHRUN, *plain, "--out", "two"], check=True)
    assert weights(tmp_path / "one")["head.2.weight"].abs().max() > 1e-3
    torch.testing.assert_close(weights(tmp_path / "two"), weights(tmp_path / "one"), atol=1e-5, rtol=1e-4)

    write_lines(tmp_path / "requests", [*RECORDS * 3, {"state": "no questions"}, *RECORDS])
    done = subprocess.run(
        [*TORCHRUN, "predict", "requests", "--model", "two", "--dtype", "float32", "--out", "lines"],
        capture_output=True,
        text=True,
    )
    assert done.returncode and "line 82: questions" in done.stderr
    lines = read_lines(tmp_path / "lines")
    assert [line["id"] for line in lines] == list(range(81))
    for line, expected in zip(lines, Predictor("two", dtype="float32").answer(RECORDS * 3), strict=True):
        assert_same(line["answers"], expected)


def test_a_folder_with_a_run_or_anything_else_is_never_overwritten(cli, command, tmp_path):
    cli(*command, "--out", "out", "training.max_steps=1")
    files = {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()}
    assert "holds a run" in cli(*command, "--out", "out", status=1).err
    assert "another recipe" in cli(*command, "--out", "out", "--resume", "training.max_steps=2", status=1).err
    assert "already finished" in cli(*command, "--out", "out", "--resume", "training.max_steps=1").err
    write_lines(tmp_path / "data.jsonl", RECORDS[1:])
    assert "another data" in cli(*command, "--out", "out", "--resume", "training.max_steps=1", status=1).err
    assert "not empty" in cli(*command, "--out", ".", "--resume", status=1).err
    assert {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()} == files


def test_a_bad_recipe_or_record_stops_the_run_before_it_writes_anything(cli, command, tmp_path):
    for override, message in [
        ("training.learning_rat=1", "did you mean 'learning_rate'"),
        ("training.max_steps=many", "training.max_steps"),
        ("training.batch_size=0", "batch_size"),
        ("training.metric_for_best_model=luck", "luck"),
        ("config.layout=ring", "ring"),
        ("epochs=3", "epochs"),
        ("max_steps", "Expected an override"),
    ]:
        assert message in cli(*command, "--out", "out", override, status=1).err
    write_lines(tmp_path / "data.jsonl", [*RECORDS, RECORDS[0] | {"gold": {"operation": "FLY"}}])
    assert "data.jsonl, line 28: gold.operation: 'FLY'" in cli(*command, "--out", "out", status=1).err
    with (tmp_path / "recipe.yaml").open("a") as file:
        file.write("base: other\n")
    assert "base is given twice" in cli(*command, "--out", "out", status=1).err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("merged", [False, True])
def test_fine_tuning_starts_from_the_checkpoints_own_answers(cli, command, tmp_path, merged):
    start = Predictor(PUBLISHED, dtype="float32").model
    start.save_pretrained("merged", merged=True)
    untouched = [
        "training.max_steps=1",
        "training.learning_rate=0",
        "training.head_learning_rate=0",
        "training.bf16=false",
    ]
    cli(
        "train",
        "finetune",
        "--model",
        "merged" if merged else PUBLISHED,
        "--data",
        "data.jsonl",
        "--out",
        "out",
        *untouched,
    )
    tuned = Predictor("out", dtype="float32").model
    assert tuned.config.lora_r == 16
    tuned.config.temperatures = start.config.temperatures
    assert_same(tuned.answer(RECORDS[:1])[0], start.answer(RECORDS[:1])[0])


@pytest.mark.parametrize(("recipe", "kind"), [("decision-4b", "qwen3"), ("nano", "bert")])
def test_the_packaged_recipes_run_on_a_tiny_base(cli, command, bases, tmp_path, recipe, kind):
    flags = ["--data", "data.jsonl", "--out", "out", "--feature-cache", "cache"]
    cli("train", recipe, f"base={bases[kind]}", "training.max_steps=2", *flags)
    stages = sorted((tmp_path / "out" / "run").glob("stage-*"))
    rates = [
        [group["initial_lr"] for group in torch.load(stage / "checkpoint-2" / "optimizer.pt")["param_groups"]]
        for stage in stages
    ]
    assert [sorted(set(stage)) for stage in rates] == (
        [[2e-4, 1e-3], [1e-4, 5e-4]] if recipe == "decision-4b" else [[3e-3]]
    )


def test_calibrate_refuses_training_records_and_touches_only_the_config(cli, command, tmp_path):
    cli(*command, "--out", "out", "training.max_steps=2")
    shutil.copytree("out", "before")
    reordered = [json.loads(json.dumps(record, sort_keys=True)) for record in RECORDS]
    assert (
        "this is a training record" in cli("calibrate", "out", write_lines(tmp_path / "seen", reordered), status=1).err
    )
    assert config(tmp_path / "out") == config(tmp_path / "before")

    held_out = write_lines(tmp_path / "new", [random_record(seed) for seed in range(100, 120)])
    assert "target: temperature" in cli("calibrate", "out", held_out).out
    assert config(tmp_path / "out")["calibration"]["operation"]["questions"] == 20
    torch.testing.assert_close(weights(tmp_path / "out"), weights(tmp_path / "before"), atol=0, rtol=0)

    assert "give --out" in cli("calibrate", PUBLISHED, held_out, status=1).err
    from_train = [record | {"meta": {"split": "train"}} for record in read_lines(held_out)]
    assert (
        "training record"
        in cli("calibrate", PUBLISHED, write_lines(tmp_path / "some", from_train), "--out", "copy", status=1).err
    )
    cli("calibrate", PUBLISHED, write_lines(tmp_path / "calibration.jsonl", from_train), "--out", "copy")
    assert config(tmp_path / "copy")["calibration"]["target"]["start"] == 1.365


def test_calibrate_leaves_the_bundled_model_and_the_hubs_cache_alone(cli, make_model, tmp_path):
    snapshot = tmp_path / "hub" / "models--me--tuned" / "snapshots" / ("a" * 40)
    make_model("qwen3").save_pretrained(snapshot)
    (tmp_path / "link").symlink_to(snapshot)
    records = write_lines(tmp_path / "records", RECORDS)
    for folder in (BUNDLED_FOLDER, snapshot, tmp_path / "link"):
        before = config(folder)
        assert "give --out" in cli("calibrate", folder, records, status=1).err
        assert config(folder) == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("file", ["optimizer.pt", "tokenizer.json", "trainer_state.json"])
def test_a_full_disk_ends_in_one_line_and_the_run_resumes(cli, command, tmp_path, monkeypatch, file):
    checkpoint, save = tmp_path / "out" / "run" / "stage-1" / "checkpoint-2", MyJevTrainer.save_model

    def onto_a_full_disk(*arguments, **options):
        checkpoint.mkdir(exist_ok=True)
        (checkpoint / file).symlink_to("/dev/full")
        save(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(MyJevTrainer, "save_model", onto_a_full_disk)
        error = cli(*command, "--out", "out", "training.max_steps=2", status=1).err
    assert error.splitlines()[-1].startswith("myjev: The disk is full.")
    (checkpoint / file).unlink()
    assert "Finished" in cli(*command, "--out", "out", "training.max_steps=2", "--resume").err


def test_a_log_is_tuned_on_as_far_as_it_is_labelled(cli, command, tmp_path):
    unlabelled = [{"request": each["request"], "answers": {"operation": {"choice": "DONE"}}} for each in RECORDS]
    for lines in (unlabelled, [each["request"] for each in RECORDS], [RECORDS[0], *unlabelled]):
        write_lines(tmp_path / "data.jsonl", lines)
        error = cli(*command, "--out", "out", status=1).err
        assert all(way in error for way in ("Label view", "--fallback", "--teach"))
    write_lines(tmp_path / "data.jsonl", [*RECORDS, {"request": RECORDS[0]["request"], "glod": RECORDS[0]["gold"]}])
    assert "line 28: gold" in cli(*command, "--out", "out", status=1).err

    write_lines(
        tmp_path / "data.jsonl",
        [*unlabelled[:4], {"request": RECORDS[0]["request"]}, *(unlabelled[0] | each for each in RECORDS)],
    )
    printed = cli(*command, "--out", "out", "training.max_steps=2")
    assert "21 training, 3 validation, 3 calibration; 5 lines with no label skipped" in printed.err
    assert "Stage 2 of 2: step 2 of 2, validation loss" in printed.err
    assert "{'" not in printed.out + printed.err


def test_a_terminal_gets_a_bar(cli, command, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    printed = cli(*command, "--out", "out", "stages=[{}]", "training.max_steps=2", "training.disable_tqdm=false")
    assert "━" in printed.err and "2/2" in printed.err and "step 2 of 2" not in printed.err


TUNE = ["train", "finetune", "--model", "start", "--data", "splits", "near_misses=0"]


@pytest.fixture
def start(make_model, tmp_path, monkeypatch):
    """A model, and splits whose one right operation is not the one that it likes."""
    monkeypatch.chdir(tmp_path)
    model = make_model("llama", trained_kinds=["noul", "operation"], temperatures={"noul": 1.7}).eval()
    model.save_pretrained("start")
    steps = [random_step(seed, 3) for seed in range(40)]
    right = "CLICK" if model.answer(steps[:1])[0]["operation"]["choice"] == "DONE" else "DONE"
    Path("splits").mkdir()
    for name, part in {"train": steps[:16], "validation": steps[16:28], "calibration": steps[28:]}.items():
        write_lines(Path("splits", f"{name}.jsonl"), [{"request": step, "gold": {"operation": right}} for step in part])
    return model


def test_tuning_ends_with_before_and_after_and_a_plain_verdict(cli, start):
    held_out = [*read_lines(Path("splits/validation.jsonl")), *read_lines(Path("splits/calibration.jsonl"))]

    def count(model):
        pairs = zip(model.answer(held_out), held_out, strict=True)
        return sum(answers["operation"]["choice"] == record["gold"]["operation"] for answers, record in pairs)

    still = ["training.max_steps=1", "training.learning_rate=0", "training.head_learning_rate=0"]
    assert "The tuned model is no better" in cli(*TUNE, "--out", "same", "rehearse=0", *still).out
    eager = ["training.max_steps=20", "training.learning_rate=1e-2", "training.head_learning_rate=1e-2"]
    said = cli(*TUNE, "--out", "tuned", "rehearse=0", *eager).out
    assert re.search(rf"Steps right +{count(start)} of 24 \S+ +{count(Predictor('tuned'))} of 24", said), said
    assert "The tuned model is better" in said


def test_tuning_on_steps_keeps_the_other_kinds_of_question(cli, start, monkeypatch):
    monkeypatch.setattr("myjev.training.rehearsal.REHEARSED", 60)
    monkeypatch.setattr("myjev.training.rehearsal.CHECKED", 10)
    question = {"q": {"type": "noul", "instructions": "Is the customer asking for help?"}}
    asked = [{"state": f"I cannot find the {word} that I paid for.", "questions": question} for word in WORDS]

    def drift(out, *overrides):
        eager = ["training.max_steps=30", "training.learning_rate=3e-3", "training.head_learning_rate=1e-2"]
        cli(*TUNE, "--out", out, *eager, *overrides)
        pairs = zip(Predictor(out).answer(asked), start.answer(asked), strict=True)
        return sum(abs(new["q"]["noul"] - old["q"]["noul"]) for new, old in pairs)

    assert drift("kept") < drift("spoilt", "rehearse=0") / 2
    kept = config(Path("kept"))
    assert kept["temperatures"]["noul"] == 1.7 and kept["trained_kinds"] == ["noul", "operation"]
    assert sum(kept["training_runs"][-1]["sources"].values()) == 16


def test_another_tasks_last_page_is_taught_as_not_done(start):
    def end(goal, *actions):
        made = record(goal, {"operation": "DONE"}, goal)
        made["request"]["state"]["recent_actions"] = [{"action": each, "kind": "click"} for each in actions]
        return made

    ends = [end("Mute it", "Sound", "Mute"), end("Silence it", "Mute"), end("Go dark", "Dark"), end("Stay")]
    examples = with_near_misses(start, Examples.of(start.processor, ends), 5, set())
    added = [each.record for each in examples][len(ends) :]
    pairs = {(each.request.state["page"]["title"], read_step(each.request).goal) for each in added}
    assert pairs == {
        ("Mute it", "Go dark"),
        ("Silence it", "Go dark"),
        ("Go dark", "Mute it"),
        ("Go dark", "Silence it"),
    }
    assert {each.gold["operation"] for each in added} <= {"CLICK", "TYPE_TEXT", "SCROLL_DOWN"}
    assert len(with_near_misses(start, Examples.of(start.processor, ends), 5, examples.fingerprints)) == len(ends)


def test_tuning_with_bitsandbytes_saves_an_ordinary_adapter(cli, command):
    pytest.importorskip("bitsandbytes")
    for name in ("nf4", "null"):
        cli(*command, "--out", name, f"quantization={name}", "training.gradient_checkpointing=true")
    small, plain = weights(Path("nf4")), weights(Path("null"))
    assert small.keys() == plain.keys()
    assert all(each.any() and not torch.equal(each, plain[name]) for name, each in small.items() if "lora_B" in name)
