"""`myjev eval` on files, folders, models and the HTML page."""

import copy
import gzip
import hashlib
import json
import math
import os
import subprocess
import sys

import pytest
from helpers import EXAMPLES, PUBLISHED, needs_browser, write_lines
from steps import ANSWERS, RECORDS, answers, click, record

from myjev.pages.reader import open_browser

LINES = [
    {"id": step["meta"]["id"], "answers": given, "latency_ms": 10 * number}
    for number, (step, given) in enumerate(zip(RECORDS, ANSWERS, strict=True))
]


@pytest.fixture
def records(tmp_path):
    return write_lines(tmp_path / "records.jsonl", RECORDS)


@pytest.fixture
def ours(tmp_path):
    return write_lines(tmp_path / "ours.jsonl", reversed(LINES))


def test_the_report(report, records, ours):
    result = report(records, "--pred", ours)
    system = result["systems"]["ours"]
    assert result["benchmark"]["sha256"] == hashlib.sha256(records.read_bytes()).hexdigest()
    assert result["resampling"]["unit"] == "steps"
    assert system["macro"]["operation_accuracy"] == (2 / 4 + 1 / 2) / 2
    assert system["macro"]["element_accuracy"] == 1 / 3  # website b has no targets, so it has no say
    assert (system["fairness"]["steps"], system["fairness"]["step_success"]) == (5, 4 / 5)
    assert [part["step_success"] for part in system["slices"]["part"].values()] == [1 / 3, 2 / 3]
    assert system["slices"]["elements"]["11-25"]["step_success"] is None
    assert system["latency_ms"] == {"p50": 25, "p95": 47.5}
    assert system["confusion"]["CLICK"] == {"CLICK": 2, "TYPE_TEXT": 1}
    at_threshold = {point["threshold"]: (point["coverage"], point["step_success"]) for point in system["coverage"]}
    assert [at_threshold[value] for value in (0, 0.4, 0.6, 0.8, 0.9)] == [
        (1, 0.5),
        (5 / 6, 0.4),
        (0.5, 1 / 3),
        (1 / 6, 0),
        (0, None),
    ]

    chance = result["systems"]["chance"]["metrics"]
    assert (chance["element_accuracy"], chance["step_success"]) == pytest.approx((1 / 4, (3 / 20 + 1 / 4 + 2 / 5) / 6))
    against_overlap = result["comparisons"][0]  # which always clicks Help: right on "right" and "also"
    assert against_overlap["step_success"]["difference"] == pytest.approx(1 / 6)
    assert [against_overlap[key] for key in ("against", "ahead_on", "behind_on", "websites")] == [
        "word overlap",
        1,
        0,
        2,
    ]


def test_word_overlap_avoids_what_was_done(report, tmp_path):
    step = record(0, {"operation": "TYPE_TEXT", "type_text_target": ["5"]}, goal="Search, then give your EMAIL")
    step["request"]["state"]["recent_actions"] = [{"action": "Search", "text": None}]
    data, lines = write_lines(tmp_path / "data", [step]), write_lines(tmp_path / "none", [{"id": 0, "answers": None}])
    assert report(data, "--pred", lines)["systems"]["word overlap"]["metrics"]["step_success"] == 1


def test_missing_and_refused_count_as_wrong_unless_common(cli, report, records, ours, tmp_path):
    partial = write_lines(tmp_path / "partial.jsonl", [{"id": "twin", "error": "too large"}, *LINES[2:]])
    systems = ["--pred", ours, "--pred", f"theirs={partial}"]
    theirs = report(records, *systems)["systems"]["theirs"]
    assert (theirs["missing"], theirs["refused"], theirs["metrics"]["step_success"]) == (1, 1, 2 / 6)

    common = report(records, *systems, "--common")
    assert (common["benchmark"]["scored"], common["benchmark"]["left_out"]) == (4, 2)
    assert common["comparisons"][0]["step_success"] == {"difference": 0, "interval": [0, 0]}

    nothing = write_lines(tmp_path / "nothing.jsonl", [{"id": "twin", "error": "too large"}])
    shown = cli("eval", records, "--pred", nothing, "--common", "--html", tmp_path / "page.html").out
    assert "0 steps scored; 6 left out" in shown
    assert "nan" not in shown.lower()
    assert "0.0" not in shown


def test_a_model_scores_as_its_prediction_file_does(cli, report, tmp_path):
    data = EXAMPLES / "records.jsonl"
    cli("predict", data, "--model", PUBLISHED, "--out", tmp_path / "file.jsonl.gz", "--dtype", "float32")
    systems = report(data, "--model", PUBLISHED, "--pred", tmp_path / "file.jsonl.gz", "--dtype", "float32")["systems"]
    assert systems["checkpoint"]["metrics"] == pytest.approx(systems["file"]["metrics"], abs=1e-4)


def test_folders_hub_datasets_and_other_spellings_are_the_same_benchmark(report, records, ours, tmp_path, monkeypatch):
    expected = report(records, "--pred", ours)
    entry = tmp_path / "hub" / "datasets--some--decisions"
    data = entry / "snapshots" / ("a" * 40) / "data"
    for folder in (data, entry / "refs"):
        folder.mkdir(parents=True)
    (entry / "refs" / "main").write_text("a" * 40)
    (data / "benchmark.jsonl").write_bytes(b"\xef\xbb\xbf" + records.read_bytes().replace(b"\n", b"\r\n\r\n"))
    (data / "validation.jsonl.gz").write_bytes(gzip.compress(records.read_bytes()))
    (tmp_path / "array.json").write_text(json.dumps(RECORDS, indent=2))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    for source in ([data.parent], [data, "--split", "validation"], ["some/decisions"], [tmp_path / "array.json"]):
        result = report(*source, "--pred", ours)
        assert (result["systems"], result["benchmark"]["sha256"]) == (
            expected["systems"],
            expected["benchmark"]["sha256"],
        )


@pytest.mark.parametrize(
    ("extra_record", "extra_line", "message"),
    [
        (RECORDS[0], None, "records, line 7: the id 'right' is also at"),
        (record("new", {"operator": "CLICK"}), None, "records, line 7: gold.operator: the request has no question"),
        (RECORDS[0]["request"], None, "records, line 7: request: expected an object"),
        (None, LINES[0], "lines, line 7: the id 'right' is also at"),
        (None, LINES[0] | {"id": "stranger"}, "lines, line 7: no record in records has the id 'stranger'"),
        (None, RECORDS[0], "lines, line 7: expected a prediction"),
        (
            record("new", click("1")),
            {"id": "new", "answers": {"operation": {"choice": "FLY"}}},
            "lines, line 7: answers.operation.choice",
        ),
    ],
)
def test_faults_are_named_with_their_line_before_any_model_loads(cli, tmp_path, extra_record, extra_line, message):
    data = write_lines(tmp_path / "records", filter(None, [*RECORDS, extra_record]))
    lines = write_lines(tmp_path / "lines", filter(None, [*LINES, extra_line]))
    assert message in cli("eval", data, "--pred", lines, "--model", tmp_path / "absent", status=1).err


def test_a_report_never_overwrites_an_input(cli, records, ours):
    for flags in (["--out", ours], ["--html", records]):
        assert "also an input" in cli("eval", records, "--pred", ours, *flags, status=1).err


@needs_browser
def test_the_page_in_a_browser_keeps_text_as_text_and_fetches_nothing(cli, tmp_path):
    markup = '<img src="x.png"><script>document.title = "ran"</script>'
    steps = copy.deepcopy(RECORDS)
    steps.append(record(markup, click("1"), goal=markup + "\ud83d", website=markup))
    steps[-1]["request"]["questions"]["click_target"]["criteria"]["4"]["element"] = f"[4] </pre>{markup}"
    lines = [*LINES, {"id": markup, "answers": answers(("CLICK", 0.99), click=("4", 0.99))}]
    data, predictions = write_lines(tmp_path / "data", steps), write_lines(tmp_path / "ours", lines)
    cli("eval", data, "--pred", predictions, "--html", tmp_path / "page.html")

    with open_browser() as browser:
        page, fetched = browser.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        assert (len(fetched), page.locator("img, script").count(), page.locator("svg").count()) == (1, 0, 3)
        mistakes = page.locator("details:has(pre)")
        assert mistakes.locator("b").all_inner_texts() == ["98.0%", "81.0%", "63.0%", "50.0%"]
        assert f"Chose CLICK [4] </pre>{markup}" in mistakes.first.inner_text()
        mistakes.first.locator("summary").click()
        assert json.loads(mistakes.first.locator("pre").inner_text())["state"] == steps[-1]["request"]["state"]


def test_gold_that_is_not_offered_is_counted_and_cannot_be_matched(report, tmp_path, caplog):
    steps = [
        record(0, click("4", "9")),
        record(1, click("9")),
        record(2, {"operation": "HOVER"}),
        record(3, click("4"), also_ok=[{"operation": "SELECT", "target": "9:1"}]),
    ]
    lines = write_lines(tmp_path / "ours", [{"id": id, "answers": answers(("CLICK", 0.9))} for id in range(4)])
    found = report(write_lines(tmp_path / "data", steps), "--pred", lines, "--html", tmp_path / "page.html")
    metrics = found["systems"]["ours"]["metrics"]
    assert (metrics["steps"], metrics["step_success"], metrics["element_accuracy"]) == (4, 2 / 4, 2 / 3)
    assert metrics["target_nll"] == pytest.approx(-math.log(0.7))
    assert found["benchmark"]["unoffered_gold"] == 4
    assert "line 1: gold.click_target: '9'" in caplog.text


def test_renaming_questions_changes_no_figure(report, records, ours, tmp_path):
    def renamed(by_id):
        names = {"operation": "click_target", "click_target": "q2", "type_text_target": "operation"}
        return {names[name]: value for name, value in reversed(by_id.items())}

    steps = [
        each
        | {
            "gold": renamed(each["gold"]),
            "request": each["request"] | {"questions": renamed(each["request"]["questions"])},
        }
        for each in RECORDS
    ]
    expected = report(records, "--pred", ours, "--html", tmp_path / "before.html")["systems"]
    write_lines(ours, [line | {"answers": renamed(line["answers"])} for line in LINES])
    found = report(write_lines(records, steps), "--pred", ours, "--html", tmp_path / "after.html")["systems"]
    assert found.keys() == expected.keys()
    for name, system in expected.items():
        assert found[name]["metrics"] == pytest.approx(system["metrics"])
    assert "Chose CLICK [2] BUY now" in (tmp_path / "after.html").read_text(encoding="utf-8")


def test_websites_are_those_that_a_build_splits_by(report, tmp_path):
    steps = [
        record(0, click("4"), website="https://www.shop.co.uk/"),
        record(1, click("4"), website="M.Shop.com"),
        record(2, click("4")),
    ]
    steps[2]["request"]["state"]["page"]["url"] = "http://news.example.org/today"
    lines = write_lines(tmp_path / "none", [{"id": 0, "answers": None}])
    sites = report(write_lines(tmp_path / "data", steps), "--pred", lines)["systems"]["none"]["slices"]["website"]
    assert {name: site["steps"] for name, site in sites.items()} == {"shop": 2, "example": 1}


def test_a_terminal_that_is_not_utf_8_gets_the_tables(records, ours, tmp_path):
    write_lines(records, [each | {"meta": each["meta"] | {"source": "東京 → York"}} for each in RECORDS])
    command = [sys.executable, "-m", "myjev", "eval", records, "--pred", ours]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert b"ours less chance" in done.stdout
    assert b"?? ? York" in done.stdout


@needs_browser
def test_other_questions_get_accuracies_and_mistakes_and_a_phone_shows_every_column(report, tmp_path):
    questions = {
        "team": {"type": "choice", "criteria": {"billing": None, "sales": None}},
        "angry": {"type": "noul"},
        "urgency": {"type": "score", "criteria": ["Can wait", "Today"]},
    }
    ticket = {"request": {"state": "Charged twice", "questions": questions}, "meta": {"id": "ticket"}}
    ticket["gold"] = {"team": "billing", "angry": True, "urgency": 1}
    given = {
        "team": {"choice": "billing"},
        "angry": {"noul": 0.2},
        "urgency": {"probabilities": {"0": 0.99, "1": 0.01}},
    }
    data = write_lines(tmp_path / "data", [*RECORDS, ticket])
    lines = write_lines(tmp_path / "ours", [*LINES, {"id": "ticket", "answers": given}])
    metrics = report(data, "--pred", lines, "--html", tmp_path / "page.html")["systems"]["ours"]["metrics"]
    assert [metrics[f"{kind}_accuracy"] for kind in ("choice", "noul", "score")] == [1, 0, 0]
    with open_browser() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.set_content((tmp_path / "page.html").read_text(encoding="utf-8"))
        assert page.locator("summary:has(.wrong)").first.locator(".action").all_inner_texts() == [
            "Chose angry: false",
            "Gold angry: true",
            "Chose urgency: Can wait",
            "Gold urgency: Today",
        ]
        edges = page.locator(".stacked th.n:visible, .tight th").evaluate_all(
            "cells => cells.map(cell => cell.getBoundingClientRect().right)"
        )
        assert 300 < max(edges) <= 360
