"""`myjev eval --url` against a stand-in endpoint on loopback."""

import json
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import write_lines
from steps import ANSWERS, RECORDS

BY_TITLE = {step["meta"]["id"]: given for step, given in zip(RECORDS, ANSWERS, strict=True)}


class Handler(BaseHTTPRequestHandler):
    """Answers from the table, after using up any scripted replies for that step."""

    def do_GET(self):
        self.server.keys.add(self.headers["authorization"])
        if self.server.model_failures:
            return self.reply(self.server.model_failures.pop())
        self.reply(200, {"models": [{"name": "jev", "release_date": self.server.release}]})

    def do_POST(self):
        server, request = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        title = request["state"]["page"]["title"]
        server.keys.add(self.headers["authorization"])
        server.asked.append(title)
        server.on_request()
        script = server.scripts.get(title)
        self.reply(*(script.pop(0) if script else (200, {"model": request["model"], "answers": BY_TITLE[title]})))

    def reply(self, status, body=None, headers=()):
        self.send_response(status)
        for name in headers:
            self.send_header(name, headers[name])
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("myjev.eval_suite.endpoints.FIRST_BACKOFF_SECONDS", 0.001)
    write_lines(tmp_path / "records", RECORDS)
    with ExitStack() as stack:

        def start(**scripts):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
            server.url, server.release = f"http://127.0.0.1:{server.server_port}", "2026-01-01"
            server.asked, server.keys, server.scripts, server.on_request = [], set(), scripts, lambda: None
            server.model_failures = []
            threading.Thread(target=server.serve_forever, args=(0.01,)).start()
            stack.callback(server.shutdown)
            return server

        yield start


def test_a_rerun_pays_only_for_what_failed(cli, report, endpoint):
    wrong_keys = (200, {"answers": {"operation": {"choice": "FLY"}}})
    server = endpoint(right=[(529,), (429,)], twin=[(422,)], typed=[wrong_keys], done=[(500,)] * 6)
    arguments = ["records", "--url", f"jev={server.url}"]
    assert "6 requests to send" in cli("eval", *arguments, "--dry-run").out
    assert not server.keys

    jev = report(*arguments)["systems"]["jev"]
    assert (jev["refused"], jev["missing"], jev["metrics"]["step_success"]) == (2, 1, 2 / 6)
    assert "1 requests to send" in cli("eval", *arguments, "--dry-run").out
    server.asked.clear()
    jev = report("records", "--url", f"jev={server.url}/v1/systemone")["systems"]["jev"]
    assert (server.asked, jev["missing"], jev["metrics"]["step_success"]) == (["done"], 0, 3 / 6)


def test_a_run_that_was_cut_off_goes_on(cli, report, endpoint, tmp_path):
    server = endpoint(also=[(402,)])
    arguments = ["records", "--url", server.url, "--concurrency", 1]
    assert "HTTP 402" in cli("eval", *arguments, status=1).err
    [saved] = (tmp_path / "myjev-replies").iterdir()
    saved.write_bytes(saved.read_bytes()[:-20])  # killed while it wrote the third reply
    server.asked.clear()
    for _ in range(2):
        report(*arguments)
    assert server.asked == ["typed", "also", "done", "early"]


def test_replies_of_another_model_or_request_are_not_reused(report, endpoint, tmp_path):
    server = endpoint()
    report("records", "--url", server.url)
    edited = RECORDS[0] | {"request": RECORDS[0]["request"] | {"model": "jev-2"}}
    write_lines(tmp_path / "records", [edited, *RECORDS[1:]])
    report("records", "--url", server.url)
    assert len(server.asked) == 7
    server.release = "2026-06-01"
    report("records", "--url", server.url)
    assert len(server.asked) == 13


def test_a_key_goes_to_its_own_url_alone(cli, endpoint, tmp_path, monkeypatch):
    for variable in ("TYPESAFE_API_KEY", "MYJEV_API_KEY", "MINE"):
        monkeypatch.setenv(variable, f"secret-{variable}")
    keyed, other = endpoint(), endpoint()
    urls = ["--url", f"keyed={keyed.url}?token=secret", "--url", other.url]
    printed = cli("eval", "records", *urls, "--key-env", "keyed=MINE", "--out", "report.json", "--html", "page.html")
    assert (keyed.keys, other.keys) == ({"Bearer secret-MINE"}, {None})
    assert not any(
        "secret" in text for text in [*printed, *(path.read_text("utf-8") for path in tmp_path.rglob("*.*"))]
    )
    assert "which --url" in cli("eval", "records", *urls, "--key-env", "MINE", status=1).err

    moved = endpoint(right=[(307, None, {"location": f"{other.url}/v1/systemone"})])
    assert "HTTP 307" in cli("eval", "records", "--url", moved.url, "--key-env", "MINE", status=1).err
    assert other.keys == {None}


def test_retry_after_is_waited_for(cli, report, endpoint, monkeypatch):
    waits = []
    monkeypatch.setattr("myjev.eval_suite.endpoints.Endpoint._pause", lambda self, seconds: waits.append(seconds))
    report("records", "--url", endpoint(right=[(429, None, {"retry-after": "17"})]).url)
    assert waits == [17]
    closed = endpoint(right=[(503, None, {"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"})])
    assert "asks for a wait" in cli("eval", "records", "--url", closed.url, status=1).err


def test_requests_run_together_up_to_the_bound(report, endpoint):
    server, pair, room, crowded = endpoint(), threading.Barrier(2), threading.Semaphore(2), []

    def meet():
        crowded.append(not room.acquire(blocking=False))
        pair.wait(30)  # passes only if two are in flight
        threading.Event().wait(0.05)  # time for a third to arrive, if one were sent
        room.release()

    server.on_request = meet
    report("records", "--url", server.url, "--concurrency", 2)
    assert crowded == [False] * 6


@pytest.mark.parametrize("unnamed_run", [0, 1])
def test_replies_are_reused_only_if_known_to_be_this_models_or_on_request(cli, endpoint, unnamed_run):
    server = endpoint()
    arguments = ["eval", "records", "--url", server.url]

    def run(number, *flags):
        server.model_failures, server.asked = [404] * (number == unnamed_run), []
        return cli(*arguments, *flags).out

    run(0)
    assert "6 requests to send" in run(1, "--dry-run")
    assert "0 requests to send" in run(1, "--dry-run", "--reuse-replies")
    run(1, "--reuse-replies")
    assert not server.asked
    run(1)
    assert len(server.asked) == 6


def test_a_dry_run_sees_a_new_model_and_a_passing_failure_costs_nothing(cli, endpoint):
    server = endpoint()
    arguments = ["eval", "records", "--url", server.url]
    cli(*arguments)
    server.model_failures = [503, 429]
    cli(*arguments)
    assert len(server.asked) == 6
    server.release = "2026-06-01"
    assert "6 requests to send" in cli(*arguments, "--dry-run").out
