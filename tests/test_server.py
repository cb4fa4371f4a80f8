"""The server on a thread of the test process, where a test can hold the model back."""

import gzip
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2 as httpx
import pytest
import torch
import uvicorn
from helpers import CASES, PUBLISHED, assert_same, example, random_step

from myjev import Predictor
from myjev.serving.app import create_app
from myjev.serving.decoding import zstd
from myjev.serving.settings import Settings

PATH = "/v1/systemone"
REQUEST = example("help_centre")
BODY = json.dumps(REQUEST).encode()
TOO_LARGE = b" " * (8 * 2**20) + BODY


class GatedPredictor(Predictor):
    """Notes each batch's states, waits while the gate is shut, and fails on request."""

    def __init__(self):
        super().__init__(PUBLISHED, dtype="float32")
        self.gate, self.batches = threading.Event(), []
        self.gate.set()

    def reply_encoded(self, encoded):
        states = [item.request.state for item in encoded]
        self.batches.append(states)
        self.gate.wait()
        if "too big" in states:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        if "broken" in states:
            raise KeyError("a fault of ours")
        return super().reply_encoded(encoded)


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def metric(client, name):
    values = dict(line.rsplit(" ", 1) for line in client.get("/metrics").text.splitlines())
    return float(values.get(name, 0))


def about(state):
    return {"state": state, "questions": {"q": {"type": "noul"}}}


@pytest.fixture
def predictor():
    return GatedPredictor()


@pytest.fixture
def serve(predictor):
    with ExitStack() as stack:

        def start(**settings):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            app = create_app(lambda: predictor, Settings(host="127.0.0.1", **settings))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            stack.callback(predictor.gate.set)
            return stack.enter_context(
                httpx.Client(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=30)
            )

        yield start


@pytest.fixture
def held(predictor):
    """Sends requests while the model is busy with an earlier one, and returns their future replies."""
    with ThreadPoolExecutor(40) as pool:

        def send(client, requests):
            predictor.gate.clear()
            pool.submit(client.post, PATH, json=about("first"))
            wait_for(lambda: predictor.batches)
            replies = [pool.submit(client.post, PATH, json=request) for request in requests]
            wait_for(lambda: metric(client, "myjev_waiting_requests") == len(requests))
            return replies

        yield send
        predictor.gate.set()


def test_every_form_of_body_gives_the_predictors_reply(serve, predictor):
    client = serve()
    [expected] = predictor.reply([REQUEST])
    for body, headers in [
        (json.dumps(REQUEST | {"model": "../other"}).encode(), {}),
        (json.dumps(REQUEST, indent=2).replace("\n", "\r\n").encode("utf-8-sig"), {"content-type": "text/plain"}),
        (json.dumps({"request": REQUEST, "gold": {}}).encode(), {}),
        (zstd.compress(BODY[:99]) + zstd.compress(BODY[99:]), {"content-encoding": "zstd"}),
        (gzip.compress(BODY), {"content-encoding": "gzip"}),
        (iter([BODY[:99], BODY[99:]]), {}),
    ]:
        assert client.post(PATH, content=body, headers=headers).json() == expected


def test_trimming_is_reported_and_names_come_back_as_sent(serve):
    client = serve()
    assert client.post(PATH, json=CASES[6]["request"]).json()["x_trimmed"] == {"text_tokens": 571}
    request = {"state": "x", "questions": {"\ud83d": {"type": "choice", "criteria": {"是\ud83d": None, "否": None}}}}
    answers = client.post(PATH, content=json.dumps(request)).json()["answers"]
    assert list(answers["\ud83d"]["probabilities"]) == ["是\ud83d", "否"]


def test_bad_bodies_get_a_4xx_that_names_the_cause(serve):
    client = serve()
    for body, headers, status, cause in [
        (b"", {}, 422, "expected one JSON object"),
        (BODY[:-1], {}, 422, "line 1, column"),
        (b"[" + BODY + b"]", {}, 422, "not an array"),
        (b"[" * 100_000, {}, 422, "recursion"),
        (b'{"state": [1e999]}', {}, 422, "1e999"),
        (BODY.decode().encode("utf-16"), {}, 422, "not UTF-8"),
        (b'{"state": "x", "questions": {"q": {"type": "box"}}}', {}, 422, '["body","questions","q","type"]'),
        (json.dumps(about("map " * 33_000)), {}, 422, "the limit is 32768"),
        (b"--x--", {"content-type": "multipart/form-data; boundary=x"}, 422, "images"),
        (BODY, {"content-encoding": "zstd"}, 400, "not valid zstd"),
        (zstd.compress(BODY)[:-9], {"content-encoding": "zstd"}, 400, "not valid zstd"),
        (BODY, {"content-encoding": "br"}, 415, "zstd, gzip"),
        (TOO_LARGE, {}, 413, "8388608"),
        (iter([TOO_LARGE]), {}, 413, "8388608"),
        (zstd.compress(TOO_LARGE), {"content-encoding": "zstd"}, 413, "8388608"),
    ]:
        reply = client.post(PATH, content=body, headers=headers)
        assert (reply.status_code, cause in reply.text) == (status, True), reply.text


def test_waiting_requests_share_passes_within_the_budget_and_each_gets_its_own_answer(serve, predictor, held):
    requests = [random_step(seed) for seed in range(20)]
    predictor.batch_tokens = 2000
    replies = held(serve(), requests)
    predictor.gate.set()
    tokens = {}
    for request, reply in zip(requests, replies, strict=True):
        assert_same(reply.result().json()["answers"], predictor.model.answer([request])[0])
        tokens[json.dumps(request["state"])] = reply.result().json()["usage"]["input_tokens"]
    assert 2 < len(predictor.batches) < 10
    assert all(sum(tokens[json.dumps(state)] for state in batch) <= 2000 for batch in predictor.batches[1:])


def test_a_failure_in_a_batch_fails_only_its_own_request(serve, predictor, held):
    client = serve()
    replies = held(client, [about(state) for state in ("fine", "too big", "broken", "also fine")])
    predictor.gate.set()
    assert [reply.result().status_code for reply in replies] == [200, 503, 500, 200]
    assert len(predictor.batches[1]) == 4
    assert client.post(PATH, json=REQUEST).status_code == 200


def test_a_full_queue_says_when_to_retry_and_recovers(serve, predictor, held):
    client = serve(max_queue=3)
    replies = held(client, [REQUEST, REQUEST])
    refused = client.post(PATH, json=REQUEST)
    assert (refused.status_code, refused.headers["retry-after"]) == (529, "1")
    assert (client.get("/health").status_code, client.get("/ready").status_code) == (200, 503)
    predictor.gate.set()
    assert [reply.result().status_code for reply in replies] == [200, 200]
    assert client.get("/ready").status_code == 200


def test_work_for_a_client_that_left_is_dropped(serve, predictor, held):
    client = serve()
    [stayed] = held(client, [about("stayed")])
    with pytest.raises(httpx.ReadTimeout):
        client.post(PATH, json=about("left"), timeout=httpx.Timeout(30, read=0.2))
    wait_for(lambda: metric(client, 'myjev_requests_total{status="499"}') == 1)
    predictor.gate.set()
    assert stayed.result().status_code == 200
    assert predictor.batches == [["first"], ["stayed"]]


def test_without_a_key_programs_are_served_and_web_pages_are_not(serve):
    client = serve()
    for headers, status in [
        ({"host": "localhost:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "localhost:8000", "origin": "http://localhost:8000"}, 200),  # the server's own /docs page
        ({"host": "localhost:8000", "origin": "http://localhost:3000"}, 403),
        ({"origin": "https://page.example"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "page.example:8000", "origin": "http://page.example:8000"}, 403),
        ({"host": "page.example:8000"}, 403),
    ]:
        reply = client.post(PATH, json=REQUEST, headers=headers)
        assert reply.status_code == status, headers
        assert "access-control-allow-origin" not in reply.headers
    assert serve(no_auth=True).post(PATH, json=REQUEST, headers={"host": "proxy.example"}).status_code == 200


def test_with_a_key_only_that_key_is_served(serve):
    client = serve(api_key="right")
    for token, status in [(b"bearer right", 200), (b"Bearer righ", 401), (b"Basic right", 401), (b"Bearer \xe9", 401)]:
        assert client.post(PATH, json=REQUEST, headers={b"authorization": token}).status_code == status
    assert (client.get("/v1/models").status_code, client.get("/health").status_code) == (401, 200)


def test_a_recording_is_appended_privately_and_can_be_replayed(serve, cli, tmp_path):
    log = tmp_path / "log.jsonl"
    log.touch(0o644)
    answers = [serve(record=log).post(PATH, json=REQUEST).json()["answers"] for _ in range(2)]
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [(line["request"], line["answers"]) for line in lines] == [(REQUEST, each) for each in answers]
    assert log.stat().st_mode & 0o077 == 0
    replayed = cli("predict", log, "--model", PUBLISHED).out.splitlines()
    assert [json.loads(line)["id"] for line in replayed] == [line["meta"]["id"] for line in lines]


def test_the_api_description_is_complete(serve):
    reply = serve().get("/openapi.json")
    schemas = reply.json()["components"]["schemas"]
    assert {"Request", "Choice", "Noul", "Score", "Reply"} <= set(schemas)
    assert {part.partition('"')[0] for part in reply.text.split("#/components/schemas/")[1:]} <= set(schemas)


def test_a_small_request_is_answered_while_a_large_one_is_in_the_body(serve, predictor):
    entered, released = threading.Event(), threading.Event()

    def hold_a_long_pass(module, inputs):
        if inputs[0].shape[1] > predictor.batch_tokens:
            entered.set()
            released.wait(30)

    large = about("map " * 3000)
    expected = predictor.model.answer([REQUEST, large])
    predictor.model.body.layers[0].register_forward_pre_hook(hold_a_long_pass)
    client = serve()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(client.post, PATH, json=large)
        assert entered.wait(30)
        assert_same(client.post(PATH, json=REQUEST).json()["answers"], expected[0])
        assert not waiting.done()
        released.set()
        assert_same(waiting.result().json()["answers"], expected[1])


def test_each_kind_of_warning_is_logged_once(serve, caplog):
    client = serve()
    for number in range(3):
        step = REQUEST | {"state": REQUEST["state"] | {f"field{number}": 1}}
        assert all(client.post(PATH, json=each).json()["x_warnings"] for each in (step, about("text")))
    logged = [record.getMessage() for record in caplog.records if record.name == "myjev"]
    assert [sum(part in line for line in logged) for part in ("state.field", "trained on noul")] == [1, 1]
