"""`myjev predict` and the files that it reads."""

import gzip
import json
import subprocess
import sys

import pytest
from helpers import EXAMPLES, PUBLISHED, assert_agent_accepts, assert_same, example, example_records, random_step

from myjev import Predictor

MYJEV = [sys.executable, "-m", "myjev"]
MODEL = ["--model", str(PUBLISHED), "--dtype", "float32"]
REQUESTS = [random_step(1, size=2), random_step(2, size=3)]
REQUESTS[0]["state"]["page"]["text"] = "Grüße 東京 \u2028 مرحبا"
FIRST, SECOND = (json.dumps(request, ensure_ascii=False) for request in REQUESTS)


@pytest.fixture(scope="module")
def predictor():
    return Predictor(PUBLISHED, dtype="float32")


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize(
    "content",
    [
        f"{FIRST}\n{SECOND}".encode(),
        f"\ufeff{FIRST}\r\n\r\n \r\n\ufeff{SECOND}\r\n".encode(),
        f"{FIRST}\r{SECOND}\r".encode(),
        f"[{FIRST},{SECOND}]".encode(),
        json.dumps(REQUESTS, indent=2).encode(),
        "\n".join(json.dumps(request, indent="\t") for request in REQUESTS).encode(),
        gzip.compress(f"{FIRST}\n{SECOND}\n".encode()),
    ],
    ids=["lines", "windows", "cr", "array", "pretty array", "pretty values", "gzip"],
)
def test_every_form_of_file_gives_the_same_lines(cli, predictor, tmp_path, content):
    (tmp_path / "in").write_bytes(content)
    done = cli("predict", tmp_path / "in", *MODEL)
    assert [line["id"] for line in lines_of(done.out)] == [0, 1]
    for line, expected in zip(lines_of(done.out), predictor.answer(REQUESTS), strict=True):
        assert_same(line["answers"], expected)
        assert line["latency_ms"] > 0


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b'{"state": "x"}', "line 42: questions: Field required"),
        (b'[{"state": 1}]', "line 42, item 1: state: expected text"),
        (
            b"{'state': 1}",
            "line 42: invalid JSON: Expecting property name enclosed in double quotes at line 42, column 2",
        ),
        (b'{"state": "x",', "line 42: invalid JSON"),
        (b'{"state": NaN}', "line 42: invalid JSON: NaN"),
        (b"[" * 100_000, "line 42: invalid JSON"),
        ('{"state": "é"}'.encode("cp1252"), "line 42: the text is not UTF-8"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named_and_the_lines_before_it_are_kept(cli, tmp_path, bad, message):
    (tmp_path / "in").write_bytes(f"{FIRST}\n".encode() * 40 + b"\n" + bad + f"\n{SECOND}\n".encode())
    done = cli("predict", tmp_path / "in", "--out", tmp_path / "out", *MODEL, status=1)
    assert message in done.err
    assert [line["id"] for line in lines_of((tmp_path / "out").read_text())] == list(range(40))


def test_a_failed_start_leaves_the_users_files_alone(cli, tmp_path):
    data, out, empty = tmp_path / "in", tmp_path / "out", tmp_path / "empty"
    data.write_text(FIRST, encoding="utf-8")
    out.write_text("precious")
    empty.write_text("\n")
    (tmp_path / "cut.gz").write_bytes(gzip.compress(FIRST.encode())[:50])
    for arguments, message in [
        ([tmp_path / "absent", "--out", out], "absent: No such file"),
        ([empty, "--out", out], "is empty"),
        ([tmp_path / "cut.gz", "--out", out], "cut.gz: Compressed file ended"),
        ([data, "--out", out, "--model", tmp_path / "nowhere"], "Cannot load the model"),
        ([data, "--out", out, "--device", "abacus"], "abacus"),
        ([data, "--out", out, "--dtype", "int3"], "expected one of float32"),
        ([data, "--out", data], "also an input"),
        ([data, "--out", tmp_path / "no" / "out"], "does not exist"),
    ]:
        assert message in cli("predict", *arguments, status=1).err
    assert (data.read_text(encoding="utf-8"), out.read_text()) == (FIRST, "precious")


def test_a_pipe_is_answered_line_by_line_and_an_error_shows_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*MYJEV, "predict", "-", *MODEL], **pipes, encoding="utf-8") as process:
        for number in range(2):
            print(FIRST, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == number
        print("{}", file=process.stdin, flush=True)  # the pipe stays open
        assert process.wait(60) == 1
        assert process.stderr.read().startswith("myjev: standard input, line 3: state: Field required")


def test_the_model_cards_command(tmp_path):
    flags = ["--ckpt", PUBLISHED, "--data", EXAMPLES / "records.jsonl", "--out", tmp_path / "pred.jsonl"]
    subprocess.run([sys.executable, "-m", "myjev.model.predict", *flags], check=True)
    lines = lines_of((tmp_path / "pred.jsonl").read_text())
    assert [line["id"] for line in lines] == [record["meta"]["id"] for record in example_records()]


def test_one_request_on_a_terminal_is_a_table_and_labels_stay_text(cli, predictor, tmp_path, monkeypatch):
    request = random_step(0, size=1)
    request["questions"]["operation"]["criteria"] = {"CLICK": "Go"}
    request["questions"]["click_target"]["criteria"]["1"]["element"] = "[1] [/bold]Pay\x1b[2J :smile:"
    (tmp_path / "in").write_text(json.dumps(request))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = cli("predict", tmp_path / "in", *MODEL).out
    assert "Next: CLICK [1] [/bold]Pay [2J :smile:" in shown
    assert "100.0%" in shown


def test_help_does_not_import_torch():
    code = "import sys; sys.modules['torch'] = None; from myjev.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True)
    assert "predict" in done.stdout


def test_a_missing_extra_says_how_to_install_it():
    code = "import sys; sys.modules['scipy'] = None; from myjev.training import MyJevTrainer"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[train]"' in done.stderr.splitlines()[-1]


def test_replies_say_what_was_not_read_and_not_trained(predictor):
    step = example("help_centre")
    assert set(predictor.reply([step])[0]) == {"model", "answers", "usage"}
    step["state"]["notes"] = "Signed in"
    step["questions"]["signed_in"] = {"type": "noul"}
    untrained, unread = predictor.reply([step])[0]["x_warnings"]
    assert "never trained on noul" in untrained
    assert "state.notes" in unread


def test_the_bundled_model_is_the_default_and_picks_plain_targets(cli):
    records = example_records()
    lines = lines_of(cli("predict", EXAMPLES / "records.jsonl").out)
    for record, line in zip(records, lines, strict=True):
        assert_agent_accepts(record["request"], line["answers"])
    assert lines[2]["answers"]["click_target"]["choice"] == "6"  # "Returns and refunds", of nine
    assert lines[1]["answers"]["select_target"]["choice"] == "7:1"  # first class
