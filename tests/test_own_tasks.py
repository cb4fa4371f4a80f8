"""`myjev live --tasks` and `myjev data replay`, on small apps that the tests serve."""

import json
import shlex
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from helpers import EXAMPLES, needs_browser, read_lines

from myjev.data.records import parse_record

pytestmark = needs_browser
EXAMPLE = EXAMPLES / "help_desk" / "tasks.yaml"
SPACE = "<p style='height: 1500px'></p>"
SAY = "document.querySelector('h1').textContent = "
PYTHON = shlex.quote(sys.executable)


@contextmanager
def serving(respond):
    """`respond` takes the handler, and returns a body or a redirect's (location,)."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            reply = respond(self)
            self.send_response(302 if isinstance(reply, tuple) else 200)
            self.send_header(*(("location", *reply) if isinstance(reply, tuple) else ("content-type", "text/html")))
            self.end_headers()
            self.wfile.write(b"" if isinstance(reply, tuple) else reply.encode())

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def obedient():
    """A model whose goal is its script, such as "TYPE_TEXT Name; CLICK Save". It then says DONE."""

    def respond(handler):
        if handler.command == "GET":
            return "{}"
        request = json.loads(handler.rfile.read(int(handler.headers["content-length"])))
        script = [*request["questions"]["operation"]["instructions"]["goal"].split("; "), "DONE"]
        operation, _, label = script[len(request["state"]["recent_actions"])].partition(" ")
        answers = {}
        for name, question in request["questions"].items():
            keys = [key for key, option in question["criteria"].items() if label in str(option)]
            choice = operation if name == "operation" else (keys or list(question["criteria"]))[0]
            answers[name] = {"choice": choice, "confidence": 0.9 if name == "operation" else 0.4}
        return json.dumps({"answers": answers})

    with serving(respond) as server:
        yield server.url


@pytest.fixture
def task_file(tmp_path):
    def write(html, *tasks, **settings):
        (tmp_path / "app.html").write_text(f"<!doctype html><meta charset=utf-8><h1>Start</h1>{html}")
        content = {"start": "app.html", **settings, "tasks": list(tasks)}
        (tmp_path / "tasks.yaml").write_text(yaml.safe_dump(content, sort_keys=False))
        return tmp_path / "tasks.yaml"

    return write


@pytest.fixture
def live(cli, obedient, tmp_path):
    def run(file, *flags):
        printed = cli("live", "--tasks", file, "--url", obedient, "--traces", tmp_path / "traces", "--json", *flags)
        return json.loads(printed.out)["suites"]["tasks"]

    return run


@pytest.fixture
def replay(cli, tmp_path):
    """The gold action of each record, in words."""

    def words(record):
        parse_record(record)
        gold, questions = record["gold"], record["request"]["questions"]
        targets = [questions[name]["criteria"][gold[name][0]]["element"] for name in gold if name != "operation"]
        return " ".join([gold["operation"], *(target.partition("] ")[2] for target in targets)])

    def run(file, *flags):
        cli("data", "replay", file, "--out", tmp_path / "steps.jsonl", *flags)
        return [words(record) for record in read_lines(tmp_path / "steps.jsonl")]

    return run


def test_each_kind_of_check_tells_success_from_a_false_done(live, task_file):
    html = f"""<a href="#saved" onclick="{SAY}'All  saved'; window.saved = true">Save</a>
      <p hidden>all saved</p>Install saved"""
    checks = {
        "url": "#saved",
        "text": "all saved",
        "no_text": "Start",
        "js": "async () => window.saved",
        "command": f"""{PYTHON} -c "import os; exit('#saved' not in os.environ['MYJEV_URL'])" """,
    }
    tasks = [
        {"name": f"{kind} {goal}", "goal": goal, "check": {kind: check}}
        for kind, check in checks.items()
        for goal in ("CLICK Save", "DONE")
    ]
    report = live(task_file(html, *tasks))
    assert [failure["kind"] for failure in report["failures"]] == [f"{kind} DONE" for kind in checks]
    assert (report["success"], report["false_done"]) == (0.5, 0.5)


def test_a_check_reads_the_text_that_a_person_would(live, task_file):
    html = """<span>Status</span><span>Paid</span> Sa<b>ved</b>. <iframe srcdoc="Framed"></iframe> Unsent
      <p><template shadowrootmode=open><style>/* Styled */</style>Shadowed</template></p>
      <iframe hidden srcdoc="Unseen"></iframe><p style="visibility: hidden">Veiled</p><textarea>Typed</textarea>"""
    check = {
        "text": ["Paid", "Saved.", "Framed", "Shadowed"],
        "no_text": ["sent", "Styled", "Unseen", "Veiled", "Typed"],
    }
    report = live(task_file(html, {"goal": "DONE", "check": check, "steps": []}))
    assert (report["success"], report["kinds"]["1"]["notes"]) == (1, [])


@pytest.mark.parametrize(
    ("settings", "check", "message"),
    [
        ({}, {"js": "a ==== b"}, "line 3: its check's js is not an expression"),
        ({}, {"command": "no-such-program"}, "line 3: cannot run `no-such-program`"),
        ({"reset": "echo locked; exit 3"}, {"url": "x"}, "exited with 3. locked"),
    ],
)
def test_a_broken_check_or_reset_is_no_failure_of_the_model(
    cli, obedient, task_file, tmp_path, settings, check, message
):
    file = task_file("", {"goal": "DONE", "check": check}, **settings)
    assert message in cli("live", "--tasks", file, "--url", obedient, "--traces", tmp_path, status=1).err


def test_the_report_says_whether_the_reader_the_model_or_the_demonstration_failed(live, task_file):
    html = f"""<button onclick="{SAY}'one'">Plain</button><p style="cursor: pointer" onclick="{SAY}'two'">Row</p>"""
    file = task_file(
        html,
        {"goal": "DONE", "check": {"text": "one"}, "steps": [{"click": "Plain"}]},
        {"goal": "BLOCKED", "check": {"text": "two"}, "steps": [{"click": "Row"}]},
        {"goal": "DONE", "check": {"text": "two"}, "steps": [{"click": "Plain"}]},
        {"goal": "DONE", "check": {"text": "two"}},
    )
    for flags, second in ((["--reader", "agent"], "reader"), ([], "model")):
        assert [each["fault"] for each in live(file, *flags)["failures"]] == ["model", second, "demonstration", None]


def test_texts_go_only_to_their_fields_whatever_the_reader_calls_them(live, task_file):
    html = "<div><span>Code</span><input id=code></div><label>Notes <input id=notes value=kept></label>"
    check = {"js": "code.value === '007 <b>' && notes.value === 'kept'"}
    tasks = [
        {"goal": goal, "texts": {"code": "007 <b>"}, "check": check} for goal in ("TYPE_TEXT [1]", "TYPE_TEXT Notes")
    ]
    for reader in ("agent", "full"):
        report = live(task_file(html, *tasks), "--reader", reader)
        assert [(each["kind"], each["ending"]) for each in report["failures"]] == [("2", "no text")]


def test_each_run_is_reset_and_logged_in_and_waits_for_a_slow_server(live, task_file, tmp_path):
    def respond(handler):
        if handler.path == "/slow":
            return threading.Event().wait(0.8) or "late"
        script = "fetch('/slow').then(() => (localStorage.runs = +(localStorage.runs ?? 0) + 1, body.append('Next')))"
        return f"""<body id=body>{handler.headers["cookie"]}<button onclick="{script}">Go</button>"""

    cookie = {"name": "user", "value": "ada", "domain": "127.0.0.1", "path": "/"}
    (tmp_path / "login.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))
    task = {
        "name": "$(go)",
        "goal": "CLICK Go",
        "check": {"text": ["user=ada", "Next"], "js": "localStorage.runs == 1"},
    }
    with serving(respond) as app:
        file = task_file("", task, start=app.url, login="login.json", reset='echo "$MYJEV_TASK" >> resets')
        assert live(file, "--runs", 2)["success"] == 1
    assert (tmp_path / "resets").read_text() == "$(go)\n" * 2


def test_the_browser_reaches_only_the_named_hosts(live, task_file):
    with serving(lambda handler: "Elsewhere") as other:
        page = f"""<img src={other.url}/image><iframe src={other.url}/frame></iframe><a href=/out>Leave</a><script>
          fetch("{other.url}/fetch"); new WebSocket("{other.url.replace("http", "ws")}/socket");
          new Worker(URL.createObjectURL(new Blob(['fetch("{other.url}/worker")'])));</script>"""
        with serving(lambda handler: (f"{other.url}/redirect",) if handler.path == "/out" else page) as app:
            task = {"goal": "CLICK Leave", "check": {"text": "Elsewhere"}}
            report = live(task_file("", task, start=app.url))
            assert (other.paths, report["success"]) == ([], 0)
            assert f"kept from 127.0.0.1:{other.server_port}" in report["kinds"]["1"]["notes"][0]

            assert live(task_file("", task, start=app.url, hosts=other.url))["success"] == 1
            assert {"/image", "/frame", "/fetch", "/socket", "/worker", "/redirect"} <= set(other.paths)


def test_an_app_of_files_sees_only_its_own_folder(live, task_file, tmp_path):
    (folder := tmp_path / "my app").mkdir()
    for path in (folder / "index.html", folder / ".env", tmp_path / "outside.txt"):
        path.write_text("<p>Text")
    statuses = "Promise.all(['index.html', '.env', '..%2Foutside.txt'].map(async (name) => (await fetch(name)).status))"
    check = {"js": f"(await {statuses}).join() === '200,404,404'"}
    assert live(task_file("", {"goal": "DONE", "check": check}, start="my app"))["success"] == 1


def test_one_goal_prints_its_steps_and_its_trace_replays(cli, obedient, task_file, tmp_path):
    task_file("<input aria-label=Name><button>Save</button><script>document.write(Math.random())</script>")
    flags = ["live", "--start", tmp_path / "app.html", "--goal", "TYPE_TEXT Name; CLICK Save", "--text", "Name=a=b"]
    lines = cli(*flags, "--url", obedient, "--traces", tmp_path / "traces").out.splitlines()
    assert lines[1:4] == ["  1   40%  TYPE_TEXT Name: 'a=b'", "  2   40%  CLICK Save", "  3   90%  DONE"]
    [trace] = (tmp_path / "traces" / "1").iterdir()
    assert trace.stat().st_mode & 0o077 == 0 and str(tmp_path) not in trace.read_text()
    assert cli(*flags, "--replay", trace).out.endswith("Ended: DONE after 2 actions\n")
    task_file("<input aria-label=Name><button>Delete</button>")
    assert "line 2: the page is not as recorded" in cli(*flags, "--replay", trace, status=1).err


def test_the_example_s_demonstrations_all_pass(replay, tmp_path):
    assert replay(EXAMPLE).count("DONE") == len(yaml.safe_load(EXAMPLE.read_bytes())["tasks"])
    assert (tmp_path / "steps.jsonl").stat().st_mode & 0o077 == 0
    assert replay(EXAMPLE, "--only", "archive-webcam", "--reader", "full", "--reader", "agent") == [
        *("SCROLL_DOWN", "CLICK Archive (Webcam shows a black picture Open)", "DONE"),
        *("BLOCKED", "DONE"),
    ]


def test_scrolling_is_the_answer_only_where_it_reveals_the_control(replay, task_file, tmp_path):
    html = f"""<input aria-label=Name>{SPACE}<select aria-label=Size><option>S<option>XL</select>
      <p style="cursor: pointer" onclick="{SAY}'row'">Row</p>"""
    steps = [{"select": "size", "text": "XL"}, {"type": "Name", "text": "Ada"}, {"click": "Row"}]
    file = task_file(html, {"goal": "Do it", "steps": steps, "check": {"text": "row"}})
    shared = [*["SCROLL_DOWN"] * 2, "SELECT Size → XL", *["SCROLL_UP"] * 2, "TYPE_TEXT Name"]
    assert replay(file) == [*shared, "SCROLL_DOWN", "SCROLL_DOWN", "CLICK Row", "DONE"]
    assert replay(file, "--reader", "agent") == [*shared, "BLOCKED", "DONE"]
    blocked = read_lines(tmp_path / "steps.jsonl")[-2]["request"]["state"]
    assert blocked["recent_actions"][-1] == {"action": "Name", "kind": "fill", "text": "Ada", "page_changed": True}
    assert "Start" in blocked["page"]["text"]


def test_rows_that_are_drawn_late_or_on_scrolling_are_found(replay, task_file):
    add = (
        f"""document.body.insertAdjacentHTML("beforeend", `<button onclick="{SAY}this.innerText">${{name}}</button>`)"""
    )
    html = f"""{SPACE}<script>const add = (name) => {add};
      addEventListener("scroll", () => add("More"), {{ once: true }})</script>
      <button style="position: fixed; top: 0" onclick="setTimeout(add, 700, 'Late')">Load</button>"""
    steps = [{"click": "More"}, {"click": "Load"}, {"click": "Late"}]
    found = replay(task_file(html, {"goal": "Do it", "steps": steps, "check": {"text": "Late"}}))
    assert found == ["SCROLL_DOWN", "SCROLL_DOWN", "CLICK More", "CLICK Load", "CLICK Late", "DONE"]


def test_what_no_reader_lists_is_blocked(replay, task_file):
    html = f"""<label>Due <input type=date id=due></label><p id=bare>Bare</p>
      <script>bare.addEventListener("click", () => {SAY}due.value)</script>"""
    steps = [{"type": "Due", "text": "2026-04-30"}, {"click": "Bare"}]
    file = task_file(html, {"goal": "Do it", "steps": steps, "check": {"text": "2026-04-30"}})
    assert replay(file) == ["BLOCKED", "BLOCKED", "DONE"]


def test_a_whole_label_beats_another_controls_name(replay, task_file):
    html = f"""<p>Bo <a href="#">Call</a></p>
      <div role=menu><button role=menuitem onclick="{SAY}'saved'">Call</button>
      <button role=menuitem>Mail</button></div>"""
    task = {"goal": "Call", "steps": [{"click": "Call"}], "check": {"text": "saved"}}
    assert replay(task_file(html, task)) == ["CLICK Call", "DONE"]


def test_a_run_that_fails_its_check_is_dropped(replay, task_file):
    html = f"""<button onclick="{SAY}'saved'">Save</button><button>Cancel</button>"""
    tasks = [{"goal": "Save", "steps": [{"click": label}], "check": {"text": "saved"}} for label in ("Cancel", "Save")]
    assert replay(task_file(html, *tasks)) == ["CLICK Save", "DONE"]


def test_a_label_that_fits_none_or_several_shows_the_candidates_and_loses_nothing(cli, task_file, tmp_path):
    html = f"<p>Ada <button>Call</button></p>{SPACE}<p>Bo <button>Call</button></p>"
    labels = ["Call", "Cal", "Start", "Call (Bo)"]
    file = task_file(html, *({"goal": "x", "check": {"url": "app"}, "steps": [{"click": each}]} for each in labels))
    (out := tmp_path / "steps.jsonl").write_text("earlier")
    printed = cli("data", "replay", file, "--out", out, status=1)
    assert "line 7: 'Call' matches 2 controls" in printed.out
    assert "line 12: no control that takes CLICK matches 'Cal'" in printed.out
    assert "line 17: no control that takes CLICK matches 'Start'" in printed.out
    assert printed.out.count("  Call (Ada)\n") == printed.out.count("  Call (Bo)\n") == 3
    assert out.read_text() == "earlier"
    assert "also an input" in cli("data", "replay", file, "--out", file, status=1).err


def test_a_fallback_answers_the_unsure_steps_of_a_live_run(cli, obedient, task_file, make_model, tmp_path):
    make_model("llama").save_pretrained(tmp_path / "model")
    html = "<label><input type=checkbox> Alerts</label>"
    file = task_file(html, {"goal": "CLICK Alerts", "check": {"values": {"Alerts": "checked"}}})
    command = ["live", "--tasks", file, "--traces", tmp_path / "traces", "--fallback", obedient]
    found = json.loads(cli(*command, "--model", tmp_path / "model", "--min-confidence", 1, "--json").out)
    assert found["suites"]["tasks"]["success"] == 1 and found["answered_by"] == {"fallback": 2}
    assert "The fallback answered 0 of" in cli(*command, "--model", tmp_path / "model", "--min-confidence", 0).out
    assert "goes with a model" in cli(*command, "--url", obedient, status=1).err
