"""Unsure requests go to a fallback, whose answers are checked, counted and recorded as labels."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2 as httpx
import pytest
import torch
import uvicorn
from helpers import PUBLISHED, assert_agent_accepts, assert_same, random_step, read_lines, write_lines
from hypothesis import given
from hypothesis import strategies as st
from steps import ANSWERS, RECORDS, answers
from test_server import PATH, metric, wait_for

from modeling_myjev.schema import parse_request
from myjev import Predictor
from myjev.data.records import parse_record
from myjev.data.sites import task_of
from myjev.decisions import clip_label, sureness
from myjev.serving.app import create_app
from myjev.serving.settings import Settings
from myjev.training import calibrate

STEP = random_step(1, size=5)
CERTAIN = {"state": "", "questions": {"only": {"type": "choice", "criteria": {"this": None}}}}
OTHERS = {
    "state": "Late again",
    "questions": {"angry": {"type": "noul"}, "urgency": {"type": "score", "criteria": ["low", "high"]}},
}
CLICK_3 = {"operation": {"choice": "CLICK"}, "click_target": {"choice": "3"}}


class Teacher(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append(
            (self.path, self.headers, json.loads(self.rfile.read(int(self.headers["content-length"]))))
        )
        self.server.gate.wait()
        body = self.server.body or json.dumps({"model": "teacher", "answers": self.server.answers}).encode()
        self.send_response(self.server.status)
        self.send_header("location", "/elsewhere")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def teacher():
    with ThreadingHTTPServer(("127.0.0.1", 0), Teacher) as server:
        server.calls, server.answers, server.status, server.body, server.gate = (
            [],
            CLICK_3,
            200,
            None,
            threading.Event(),
        )
        server.url, server.handle_error = f"http://127.0.0.1:{server.server_port}", lambda *_: None
        server.gate.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.gate.set()
        server.shutdown()


@pytest.fixture(scope="module")
def alone():
    return Predictor(PUBLISHED, dtype="float32")


def handing_to(fallback, min_confidence=1):
    return Predictor(PUBLISHED, dtype="float32", fallback=fallback, min_confidence=min_confidence)


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(fallback, listener=None, **settings):
            listener = stack.enter_context(listener or socket.create_server(("127.0.0.1", 0)))
            predictor = handing_to(fallback)
            server = uvicorn.Server(
                uvicorn.Config(create_app(lambda: predictor, Settings(**settings)), log_config=None)
            )
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            wait_for(lambda: server.started)
            return stack.enter_context(httpx.Client(base_url=address_of(listener), timeout=60))

        yield start


def address_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def test_a_steps_probability_is_its_operations_times_that_ones_target():
    request = RECORDS[0]["request"]
    for operation, expected in [("CLICK", 0.9 * 0.4), ("TYPE_TEXT", 0.9 * 0.8), ("DONE", 0.9)]:
        given = answers((operation, 0.9), click=("4", 0.4), field=("3", 0.8))
        assert sureness(parse_request(request), given) == pytest.approx(expected)
    mixed = parse_request(request | {"questions": request["questions"] | OTHERS["questions"]})
    assert sureness(mixed, given | {"angry": {"noul": 0.3}, "urgency": {"probabilities": {"0": 0.2, "1": 0.8}}}) == 0.7


def test_only_requests_under_the_threshold_leave_and_without_their_labels(alone, teacher):
    requests = [random_step(seed, size=4) for seed in range(9)]
    local = alone.answer(requests)
    chances = [
        max(each["operation"]["probabilities"].values())
        * (max(each["click_target"]["probabilities"].values()) if each["operation"]["choice"] == "CLICK" else 1)
        for each in local
    ]
    threshold = sum(sorted(chances)[4:6]) / 2
    replies = handing_to(teacher.url, threshold).reply(
        [{"request": each, "gold": {"operation": "DONE"}} for each in requests]
    )
    sent = [body for _, _, body in teacher.calls]
    assert len(sent) == 5
    for request, reply, own, chance in zip(requests, replies, local, chances, strict=True):
        assert_agent_accepts(request, reply["answers"])
        assert reply["x_local_confidence"] == pytest.approx(chance)
        if chance < threshold:
            assert request | {"model": "jev-latest"} in sent
            assert (reply["x_answered_by"], reply["model"]) == ("fallback", "teacher")
            assert reply["answers"]["click_target"]["probabilities"] == {"1": 0, "2": 0, "3": 1, "4": 0}
        else:
            assert (reply["x_answered_by"], reply["answers"]) == ("local", own)


def test_a_second_model_answers_as_it_would_alone(alone, make_model, tmp_path):
    make_model("bert", layout="rows").save_pretrained(tmp_path / "second")
    predictor = handing_to(tmp_path / "second")
    [reply] = predictor.reply([STEP])
    assert (reply["model"], reply["x_answered_by"]) == ("second", "fallback")
    assert_same(reply["answers"], Predictor(tmp_path / "second", dtype="float32").answer([STEP])[0])
    assert predictor.fingerprint != alone.fingerprint


def test_probabilities_rounded_to_two_decimals_are_made_fit_for_the_agent(teacher):
    request = random_step(0, size=75)
    rounded = dict.fromkeys(request["questions"]["click_target"]["criteria"], 0.01)
    teacher.answers = CLICK_3 | {"click_target": {"choice": "40", "probabilities": rounded}}
    [given] = handing_to(teacher.url).answer([request])
    assert_agent_accepts(request, given)
    assert given["click_target"]["choice"] == "40"


def test_after_any_failure_the_local_answer_stands_and_no_secret_shows(alone, teacher, monkeypatch, caplog):
    monkeypatch.setenv("MYJEV_FALLBACK_KEY", "secret-key")
    predictor, [local] = handing_to(f"{teacher.url}?token=secret-query"), alone.answer([STEP])

    def operation(**answer):
        return {"answers": CLICK_3 | {"operation": answer}}

    for fault, words in [
        ({"status": 401, "body": b"secret-key is wrong"}, "401; check MYJEV_FALLBACK_KEY"),
        ({"status": 307}, "307"),
        ({"body": b"<html>"}, "other than"),
        ({"body": b" " * (8 * 2**20 + 1)}, "more than"),
        ({"answers": {"operation": {"choice": "CLICK"}}}, "unanswered"),
        (operation(choice="secret-key"), "other options"),
        (operation(probabilities={"CLICK": 1}), "other options"),
        (operation(probabilities={"CLICK": float("nan"), "DONE": 1}), "other than"),
        (operation(probabilities={"CLICK": 0.9, "DONE": 0.9}), "sum"),
        (operation(choice="DONE", probabilities={"CLICK": 0.9, "DONE": 0.1}), "most probable"),
    ]:
        vars(teacher).update({"status": 200, "body": None, "answers": CLICK_3, "calls": []} | fault)
        [reply] = predictor.reply([STEP])
        assert (reply["x_answered_by"], reply["answers"], len(teacher.calls)) == ("local", local, 1)
        assert words in reply["x_fallback_error"]
        assert words in caplog.text
        assert "secret" not in json.dumps(reply) + caplog.text + str(predictor)


def test_a_fallback_that_is_silent_or_gone_is_given_up_on(teacher, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "could not be reached" in handing_to(address_of(closed)).reply([STEP])[0]["x_fallback_error"]
    monkeypatch.setenv("MYJEV_FALLBACK_TIMEOUT", "0.05")
    teacher.gate.clear()
    assert "within 0.05 s" in handing_to(teacher.url).reply([STEP])[0]["x_fallback_error"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"min_confidence": 0.5}, "needs a fallback"),
        ({"fallback": "model", "min_confidence": 80}, "from 0 to 1"),
        ({"fallback": "localhost:8001"}, "http://"),
    ],
)
def test_wrong_options_fail_before_a_model_loads(options, words):
    with pytest.raises(ValueError, match=words):
        Predictor("./no-such-model", **options)


@pytest.mark.parametrize("key", [None, "its-own"])
def test_the_fallback_gets_its_own_key_and_no_other(serve, teacher, monkeypatch, key):
    for name, value in {"MYJEV_API_KEY": "ours", "TYPESAFE_API_KEY": "ours", "MYJEV_FALLBACK_KEY": key or ""}.items():
        monkeypatch.setenv(name, value)
    serve(teacher.url).post(PATH, json=STEP, headers={"authorization": "Bearer ours"}).raise_for_status()
    [(path, headers, _)] = teacher.calls
    assert (path, headers["authorization"]) == (PATH, key and f"Bearer {key}")


def test_sure_requests_pass_those_that_wait_for_the_fallback(serve, teacher, monkeypatch):
    monkeypatch.setenv("MYJEV_FALLBACK_TIMEOUT", "60")
    monkeypatch.setattr("myjev.model.fallback.MAX_WAITING", 2)
    client, waiting = serve(teacher.url, max_queue=1), []
    teacher.gate.clear()
    with ThreadPoolExecutor() as pool:
        try:
            for _ in range(2):
                waiting.append(pool.submit(client.post, PATH, json=STEP))
                wait_for(lambda: len(teacher.calls) == len(waiting))
            assert client.post(PATH, json=CERTAIN).json()["x_answered_by"] == "local"
            assert "waiting already" in client.post(PATH, json=STEP).json()["x_fallback_error"]
        finally:
            teacher.gate.set()
    assert [each.result().json()["model"] for each in waiting] == ["teacher"] * 2
    counts = ['myjev_answers_total{by="local"}', 'myjev_answers_total{by="fallback"}', "myjev_fallback_failures_total"]
    assert [metric(client, name) for name in counts] == [2, 2, 1]


@pytest.mark.parametrize(("size", "answerer"), [(1, "local"), (2, "fallback")])
def test_a_ring_of_servers_answers_once_each(serve, size, answerer):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(size)]
    clients = [serve(address_of(listeners[place - 1]), listeners[place]) for place in range(size)]
    assert clients[0].post(PATH, json=STEP).json()["x_answered_by"] == answerer
    assert [metric(client, 'myjev_requests_total{status="200"}') for client in clients] == [1] * size
    assert metric(clients[0], 'myjev_requests_total{status="508"}') == 1


def test_only_the_fallbacks_decisions_become_labels(serve, teacher, tmp_path):
    client = serve(teacher.url, record=tmp_path / "log.jsonl")
    for request, teacher.answers in [
        (STEP, CLICK_3),
        (STEP, CLICK_3 | {"operation": {"choice": "DONE"}}),
        (OTHERS, {"angry": {"noul": 0.1}, "urgency": {"probabilities": {"0": 0.3, "1": 0.7}}}),
        (STEP, {}),
        (CERTAIN, {}),
    ]:
        client.post(PATH, json=request).raise_for_status()
    lines = read_lines(tmp_path / "log.jsonl")
    assert [parse_record(line).gold for line in lines[:3]] == [
        {"operation": "CLICK", "click_target": "3"},
        {"operation": "DONE"},
        {"angry": "false", "urgency": "1"},
    ]
    assert [("gold" in line, line["meta"].get("labels")) for line in lines] == [(True, "model-labelled")] * 3 + [
        (False, None)
    ] * 2
    assert task_of(lines[0]) == task_of(lines[1]) != ""


def test_calibration_stores_the_lowest_threshold_that_keeps_wrong_steps_to_four_percent(make_model, tmp_path, teacher):
    model, requests = make_model("qwen3"), [random_step(seed, size=2) for seed in range(124)]
    with torch.no_grad():
        model.head[-1].weight *= 100
    picks = [{name: answer["choice"] for name, answer in each.items()} for each in model.answer(requests)]
    wrong = range(0, 124, 9)
    for place in wrong:
        picks[place]["operation"] = "DONE" if picks[place]["operation"] == "CLICK" else "CLICK"
    records = [{"request": request, "gold": gold} for request, gold in zip(requests, picks, strict=True)]
    calibrate(model, records)
    model.save_pretrained(tmp_path)
    predictor = Predictor(tmp_path, dtype="float32", fallback=teacher.url)
    chances = sorted(reply["x_local_confidence"] for reply in predictor.reply([requests[place] for place in wrong]))
    # 4% of 125 is five: the four surest mistakes, and the one that a new step is taken to be.
    assert 0.5 < chances[-5] < predictor.fallback.min_confidence <= chances[-5] + 0.01

    calibrate(model, records[:20])
    model.save_pretrained(tmp_path)
    assert Predictor(tmp_path, fallback=teacher.url).fallback.min_confidence == 0.8


def test_eval_shows_accuracy_against_the_share_answered_locally(cli, report, tmp_path):
    def lines(name, given):
        return write_lines(
            tmp_path / name,
            [{"id": step["meta"]["id"], "answers": each} for step, each in zip(RECORDS, given, strict=True)],
        )

    records, done = write_lines(tmp_path / "records.jsonl", RECORDS), [answers(("DONE", 0.9))] * 6
    arguments = records, "--pred", lines("ours", ANSWERS), "--pred", lines("done", done), "--min-confidence", 0.62
    # Of the three local steps one is right. Of the three handed on, "done" gets one right.
    assert report(*arguments)["systems"]["ours"]["at_min_confidence"] == {
        "threshold": 0.62,
        "steps": 3,
        "coverage": 0.5,
        "step_success": 1 / 3,
        "with_right_fallback": 4 / 6,
        "with_fallback": {"done": 2 / 6},
    }
    rows = [line.split() for line in cli("eval", *arguments).out.splitlines()]
    assert ["0.62", "*", "3", "50.0", "33.3", "66.7", "33.3"] in rows
    assert {"0.85", "0.95"} <= {row[0] for row in rows if row}


@given(st.integers(0, 200), st.integers(0, 200), st.sampled_from([60, 80, 200]))
def test_options_of_one_select_stay_apart_when_cut(label, value, limit):
    whole = f"[4:1] {'a' * label}? → Economy{'b' * value}class"
    cut = clip_label(whole, limit)
    assert len(cut) == min(len(whole), limit)
    assert cut.startswith("[4:1]") and " → Economy" in cut and cut.endswith("class")
