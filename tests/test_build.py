"""`myjev data build` and `check`, and the whole way from raw rows to a report."""

import hashlib
import json
import random
from collections import Counter

import pytest
import raw_rows as raw
from helpers import read_lines, write_lines
from huggingface_hub import DatasetCard
from steps import click, record

SPLITS = ("train", "validation", "calibration", "benchmark")
TYPE = {"operation": "TYPE_TEXT", "type_text_target": ["3"]}


def on_sites(count, steps=4, **meta):
    return [
        record(
            f"{site}-{step}",
            click("4"),
            goal=f"Task {site} {step // 2}",
            website=f"{'m' if step % 2 else 'www'}.site{site}.co.uk",
            **meta,
        )
        for site in range(count)
        for step in range(steps)
    ]


@pytest.fixture
def build(cli, tmp_path):
    def run(records, out="built"):
        cli("data", "build", write_lines(tmp_path / "in.jsonl", records), "--out", tmp_path / out)
        cli("data", "check", tmp_path / out)
        splits = {split: read_lines(tmp_path / out / "data" / f"{split}.jsonl") for split in SPLITS}
        return splits, json.loads((tmp_path / out / "manifest.json").read_text())

    return run


def by_id(splits):
    return {each["meta"]["id"]: each for records in splits.values() for each in records}


@pytest.mark.parametrize(
    ("sites", "steps", "unit"), [(12, 4, "website"), (40, 2, "website"), (1, 8, "task"), (3, 40, "task")]
)
def test_splits_share_no_website_or_task(build, sites, steps, unit):
    splits, manifest = build(on_sites(sites, steps))
    groups = [
        {
            each["meta"]["id"].split("-")[0]
            if unit == "website"
            else each["request"]["questions"]["operation"]["instructions"]["goal"]
            for each in records
        }
        for records in splits.values()
    ]
    assert (manifest["split_by"], len(by_id(splits))) == (unit, sites * steps)
    assert all(groups)
    assert len(set().union(*groups)) == sum(map(len, groups))


def test_the_same_records_give_the_same_bytes_in_any_order(build, tmp_path):
    records = on_sites(12, source="weblinx")
    records += [records[0] | {"meta": records[0]["meta"] | {"id": "copy"}}]
    _, manifest = build(records, "first")
    build(records, "again")
    build(random.Random(0).sample(records, len(records)), "shuffled")
    for path in [*(tmp_path / "first").rglob("*.*")]:
        name = path.relative_to(tmp_path / "first")
        assert path.read_bytes() == (tmp_path / "again" / name).read_bytes()
        assert path.name == "manifest.json" or path.read_bytes() == (tmp_path / "shuffled" / name).read_bytes()
    assert manifest["dropped"] == {"duplicate request": 1}
    assert (
        manifest["splits"]["train"]["sha256"]
        == hashlib.sha256((tmp_path / "first/data/train.jsonl").read_bytes()).hexdigest()
    )
    assert DatasetCard.load(tmp_path / "first" / "README.md").data.license == "cc-by-nc-sa-4.0"


def test_label_fixes_and_weights_apply_outside_the_benchmark(build):
    def trajectory(name, **meta):
        filled = record(f"{name} retype", TYPE, typed="hats", **meta)
        filled["request"]["questions"]["type_text_target"]["criteria"]["3"]["current_value"] = "hats"
        steps = [("other click", click("4")), ("focus", click("3")), ("type", TYPE), ("last click", click("3"))]
        return [
            *(
                record(f"{name} {step}", gold, trajectory=name, step=at, **meta)
                for at, (step, gold) in enumerate(steps)
            ),
            record(f"{name} enter", click("3"), raw_action="ENTER", **meta),
            filled,
        ]

    ours = {"website": "big.com", "split": "train"}
    extra = [
        record("blocked", {"operation": "BLOCKED"}, source="nnetnav-live", proxy=True, **ours),
        record("own weight", TYPE, weight=7, **ours),
        record("on the benchmark's site", click("4"), website="https://help.bench.com/x"),
        record("someone's test", click("4"), website="other.com", source_split="test_task"),
    ]
    splits, manifest = build(
        on_sites(12) + trajectory("a", **ours) + trajectory("b", website="bench.com", split="benchmark") + extra
    )
    weights = {id: each["meta"]["weight"] for id, each in by_id(splits).items() if each["meta"]["site_key"] == "big"}
    assert weights == {"a other click": 1, "a type": 1.25, "a last click": 1, "blocked": 0.15, "own weight": 7}
    assert len(splits["benchmark"]) == 6
    assert list(manifest["dropped"].values()) == [1] * 5


def test_caps(build, monkeypatch):
    monkeypatch.setattr("myjev.training.dataset.selection.TRAIN_SITE_CAP", 50)
    many = [record(f"big {n}", click("4"), website="big.com") for n in range(200)]
    many += [
        record(f"arena {n}", {"operation": "DONE"} if n % 2 else click("4"), site_key="webarena-map")
        for n in range(200)
    ]
    train = build(on_sites(40) + many)[0]["train"]
    sites = Counter(each["meta"]["site_key"] for each in train)
    assert sites["big"] == 50
    assert 0.15 < sites["webarena-map"] / len(train) <= 0.35
    assert 0.065 < sum(each["gold"]["operation"] == "DONE" for each in train) / len(train) <= 0.08


@pytest.mark.parametrize(
    ("goal", "cleaned"),
    [
        ("Sign in as pat@mail.example, password: s3cret!x.", "Sign in as [login], password: [password]."),
        ("My username is pat and my password is 'two words'", "My username is [login] and my password is '[password]'"),
        ("Use the password hunter2 then go on", "Use the password [password] then go on"),
        ("Find the password reset page for pat@mail.example", "Find the password reset page for pat@mail.example"),
    ],
)
def test_passwords_are_scrubbed_wherever_they_show(build, goal, cleaned):
    secret = record("secret", click("4"), goal=goal, website="site0.com")
    secret["request"]["state"]["page"]["text"] = goal
    typed = record("typed", click("4"), website="site0.com")
    typed["request"]["state"]["recent_actions"] = [
        {"action": "Your password", "text": "letmein"},
        {"action": "City", "text": "York"},
    ]
    found = by_id(build([*on_sites(12), secret, typed])[0])
    request = found["secret"]["request"]
    assert {
        request["state"]["page"]["text"],
        *(each["instructions"]["goal"] for each in request["questions"].values()),
    } == {cleaned}
    assert [each["text"] for each in found["typed"]["request"]["state"]["recent_actions"]] == ["[password]", "York"]


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (
            [record(split, click("4"), website=f"{split}.both.com", split=split) for split in ("train", "benchmark")],
            "website 'both' is in",
        ),
        (
            [record("marked", click("4"), goal="data_pw_testid_buckeye", website="x.com")],
            "line 49: the request shows the annotation marker",
        ),
        ([record("0-0", click("1"), goal="Another", website="x.com")], "line 49: the id '0-0' is also at"),
        ([record("bad", click("9"))], "line 49: gold.click_target"),
    ],
)
def test_a_leak_or_a_bad_record_fails_the_build_and_the_check(cli, tmp_path, extra, message):
    data = write_lines(tmp_path / "in.jsonl", on_sites(12) + extra)
    assert message in cli("data", "build", data, "--out", tmp_path / "out", status=1).err
    assert list(tmp_path.iterdir()) == [data]
    assert message in cli("data", "check", data, status=1).out


def test_from_raw_rows_to_a_report(cli, report, bases, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tasks = [("click [1]", "Open tools"), ("type [3] [tin]", "Search tins"), ("click [7]", "Only in stock")]
    rows = [
        raw.nnetnav(action, goal=goal, url=f"https://site{site}.com/", id=f"{site} {goal}")
        for site in range(12)
        for action, goal in tasks
    ]
    cli(
        "data",
        "convert",
        "nnetnav-live",
        "--from",
        write_lines(tmp_path / "train.jsonl", rows),
        "--out",
        "records.jsonl",
        "--workers",
        1,
    )
    cli("data", "build", "records.jsonl", "--out", "dataset")
    settings = [
        "training.max_steps=40",
        "training.batch_size=6",
        "training.learning_rate=1e-2",
        "training.head_learning_rate=1e-2",
    ]
    cli("train", "finetune", f"base={bases['llama']}", *settings, "--data", "dataset", "--out", "model")
    cli("calibrate", "model", "dataset")
    assert "training record" in cli("calibrate", "model", "dataset/data/train.jsonl", status=1).err
    systems = report("dataset", "--model", "model")["systems"]
    assert systems["model"]["metrics"]["step_success"] == 1
    assert systems["chance"]["metrics"]["step_success"] < 0.2
