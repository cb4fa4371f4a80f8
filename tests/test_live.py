"""`myjev live`, with systems whose results are known beforehand."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import needs_browser, read_lines, write_lines

from myjev.eval_suite.live import miniwob
from myjev.pages import loop
from myjev.pages.reader import VIEWPORT, open_browser
from myjev.pages.requests import build_request
from myjev.training.practice.live import PracticeTask

pytestmark = needs_browser


def choose(request, operation, label=None):
    """Answers with the option whose label holds `label`, or else each question's first."""
    answers = {}
    for name, question in request["questions"].items():
        keys = [key for key, option in question["criteria"].items() if label and label in str(option)]
        answers[name] = {"choice": (keys or list(question["criteria"]))[0]}
    return answers | {"operation": {"choice": operation}}


@pytest.fixture
def endpoint():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.keys.add(self.headers.get("authorization"))
            body = json.dumps(
                {"answers": server.policy(json.loads(self.rfile.read(int(self.headers["content-length"]))))}
            )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.keys, server.url = set(), f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_the_expert_finishes_held_out_sites_with_a_real_mouse_and_keyboard():
    def expert(request):
        action, keys = task.right[0], build_request(task.page, "")[1]
        return {"operation": {"choice": action.operation}, action.question: {"choice": action.key(keys)}}

    with open_browser(offline=True) as browser:
        tab, runs = browser.new_page(viewport=VIEWPORT), []
        for seed in range(25):
            task = PracticeTask(tab, seed)
            runs.append(loop.play(tab, task, expert, "practice", seed))
    assert [run.seed for run in runs if not run.success or run.looped] == []
    assert {step["answers"]["operation"]["choice"] for run in runs for step in run.trace} >= {"TYPE_TEXT", "SELECT"}


@pytest.mark.parametrize(
    ("script", "success", "ending"),
    [
        ([("TYPE_TEXT", None), ("CLICK", "Submit")], True, "ended"),
        ([("CLICK", "Submit")], False, "ended"),
        ([("TYPE_TEXT", None), ("DONE", None)], False, "DONE"),
        ([("CLICK", "Open")] * 3, False, "idle"),
    ],
)
def test_a_miniwob_task_is_judged_by_its_own_reward(script, success, ending):
    steps, seed = iter(script), miniwob.TASKS.index("enter-text")
    with open_browser(offline=True) as browser:
        tab = browser.new_page(viewport=VIEWPORT)
        run = loop.play(
            tab, miniwob.SUITE.open(tab, seed), lambda request: choose(request, *next(steps)), "miniwob", seed
        )
    assert (run.success, run.ending, run.looped) == (success, ending, ending == "idle")


def test_an_endpoint_that_stops_at_once_fails_and_its_traces_replay(cli, endpoint, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "secret")
    endpoint.policy = lambda request: choose(request, "DONE" if request["state"]["recent_actions"] else "WAIT")
    flags = ["--url", endpoint.url, "--key-env", "MY_KEY", "--runs", 2, "--traces", tmp_path]
    report = json.loads(cli("live", *flags, "--json").out)
    assert endpoint.keys == {"Bearer secret"}
    for suite in report["suites"].values():
        assert (suite["runs"], suite["success"], suite["premature_done"], suite["loops"]) == (2, 0, 1, 0)

    traces = sorted((tmp_path / "1").iterdir())
    assert len(traces) == 4
    replayed = cli("live", "--replay", traces[-1], "--pictures", tmp_path / "pictures").out
    assert replayed.splitlines()[1:] == ["  1  WAIT", "  2  DONE", "Failed: DONE after 1 actions"]
    assert len(list((tmp_path / "pictures").glob("*.png"))) == 2

    steps = read_lines(traces[0])
    steps[1]["request"]["state"]["page"]["text"] = "another page"
    assert "line 2: the page is not as recorded" in cli("live", "--replay", write_lines(traces[0], steps), status=1).err
    assert "expected a trace" in cli("live", "--replay", write_lines(traces[0], [{}]), status=1).err


def test_a_reply_that_the_agent_could_not_use_stops_the_run(cli, endpoint, tmp_path):
    endpoint.policy = lambda request: choose(request, "FLY")
    assert "'FLY' is not among" in cli("live", "--url", endpoint.url, "--traces", tmp_path, status=1).err


def test_the_bundled_model_finishes_tasks(cli, tmp_path):
    printed = cli("live", "--suite", "practice", "--runs", 8, "--traces", tmp_path).out
    assert "Text to type came from the task" in printed
    assert len(list((tmp_path / "1").iterdir())) <= 4  # failures; it finishes 62% of this suite
