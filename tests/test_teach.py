"""`myjev live --teach`, with a real mouse and keyboard in a headless window."""

import codecs
import json
import shutil
from urllib.parse import parse_qs, quote_plus, urlsplit

import pytest
import yaml
from helpers import EXAMPLES, needs_browser, read_lines
from hypothesis import given, settings
from hypothesis import strategies as st
from teaching_window import teach
from test_own_tasks import serving

from myjev.pages.task_files import read_tasks
from myjev.pages.task_writing import add_task

PASSWORD, TOKEN = "c0rrect horse&battery", "t0ken/1234567890+abc"


def last_task(path):
    return yaml.load(path.read_bytes(), yaml.BaseLoader)["tasks"][-1]


@needs_browser
def test_clicks_typing_and_choices_join_a_file_and_replay(tmp_path):
    file = shutil.copytree(EXAMPLES / "help_desk", tmp_path / "desk") / "tasks.yaml"
    before = file.read_bytes()

    def act(tab):
        tab.get_by_role("heading", name="Tickets").click()
        tab.mouse.wheel(0, 600)
        row = tab.locator(".ticket", has_text="Headset")
        row.hover()
        row.get_by_role("button").click()
        tab.get_by_text("New ticket").click()
        tab.get_by_label("Subject").click()
        tab.keyboard.type("no: #1 fanx")
        tab.keyboard.press("Backspace")
        tab.keyboard.press("Enter")
        tab.keyboard.press("Tab")
        tab.keyboard.press("Space")
        tab.get_by_text("Settings").evaluate("(link) => (link.tabIndex = 0, link.onkeydown = () => link.click())")
        tab.get_by_text("Settings").press("Enter")
        tab.locator(".row", has_text="Dark mode").locator(".switch").click()
        tab.locator("#tickets-link").click()
        tab.get_by_text("Monitor flickers").click()
        tab.get_by_label("Priority").focus()
        for key in ("ArrowUp", "ArrowDown", "ArrowDown"):
            tab.keyboard.press(key)

    command = ["live", "--teach", "--tasks", "desk/tasks.yaml", "--start", "desk", "--goal", "Make the monitor urgent"]
    status, said = teach(command, act, tmp_path)
    assert status == 0 and "It replays, and passes its check" in said, said
    assert "nothing that the reader lists ('Tickets')" in said and "cannot press Enter" in said
    assert file.read_bytes().startswith(before)
    task = last_task(file)
    assert task["steps"] == [
        {"click": "Archive (Headset is silent Open)"},
        {"click": "New ticket"},
        {"type": "Subject", "text": "no: #1 fan"},
        {"click": "Create"},
        {"click": "Settings"},
        {"click": "Dark mode"},
        {"click": "Tickets"},
        {"click": "Monitor flickers Open"},
        {"select": "Priority", "text": "Urgent"},
    ]
    assert task["check"]["values"] == {"Priority": "Urgent"} and "start" not in task


@needs_browser
def test_passwords_stay_out_of_the_file_and_the_records_but_reach_the_app(tmp_path, cli, monkeypatch):
    form = """<form action=/in><label>User <input name=user></label> <label>Word <input name=word type=password></label>
    <button type=button onclick="word.type = 'text'">Show</button> <button>Sign in</button></form>"""

    def respond(handler):
        query = parse_qs(urlsplit(handler.path).query)
        if query.get("word") == [PASSWORD]:
            return ("/home",)
        return "<h1>Welcome back</h1>" if handler.path == "/home" else form if query.get("token") == [TOKEN] else "No"

    def act(tab):
        tab.get_by_label("User").fill("ada")
        tab.get_by_label("Word").click()
        tab.keyboard.type(PASSWORD)
        tab.get_by_text("Show").click()
        tab.get_by_label("Word").press("Enter")

    with serving(respond) as app:
        start = f"{app.url}/?token={quote_plus(TOKEN).replace('%2F', '%2f')}"
        command = ["live", "--teach", "--start", start, "--goal", f"Sign in as ada with {PASSWORD}"]
        status, said = teach(command, act, tmp_path, ending="ctrl-c")
        assert status == 0 and "It replays" in said, said
        assert app.paths.count("/home") == 2

        replay = ["data", "replay", tmp_path / "tasks.yaml", "--out", tmp_path / "steps"]
        assert "Set the environment variable MYJEV_PASSWORD" in cli(*replay, status=1).err
        monkeypatch.setenv("MYJEV_PASSWORD", PASSWORD)
        monkeypatch.setenv("MYJEV_PASSWORD_2", TOKEN)
        cli(*replay)
        assert app.paths.count("/home") == 3
    assert last_task(tmp_path / "tasks.yaml")["goal"] == "Sign in as ada with ${MYJEV_PASSWORD}"
    for text in (said, (tmp_path / "tasks.yaml").read_text(), json.dumps(read_lines(tmp_path / "steps"))):
        assert "horse" not in text and "t0ken" not in text


@needs_browser
def test_what_was_sent_to_an_app_with_no_reset_is_not_sent_again(tmp_path):
    with serving(lambda handler: "<form method=post action=/pay><button>Pay</button></form>") as app:
        command = ["live", "--teach", "--start", app.url, "--goal", "Pay, with the password open-sesame"]
        status, said = teach(command, lambda tab: tab.get_by_text("Pay").click(), tmp_path)
    assert status == 0 and "not replayed" in said, said
    assert app.paths.count("/pay") == 1
    assert "sesame" not in (tmp_path / "tasks.yaml").read_text()


@needs_browser
def test_a_demonstration_that_does_not_replay_is_kept_and_says_so(tmp_path):
    (tmp_path / "app.html").write_text(
        "<h1>Closed</h1><button>Look</button><script>onkeydown = () => document.body.prepend('Open now')</script>"
    )

    def act(tab):
        tab.get_by_text("Look").click()
        tab.keyboard.press("F2")

    status, said = teach(["live", "--teach", "--start", "app.html", "--goal", "Open it"], act, tmp_path)
    assert status == 1 and "does not replay" in said and "lacks 'Open now'" in said, said
    assert read_tasks(tmp_path / "tasks.yaml").tasks[0].steps[0].click == "Look"


def test_mistakes_are_named_before_a_window_opens(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "broken.yaml").write_text("tasks: 3")
    start = ["--start", "http://127.0.0.1:9/"]
    for arguments, message in [
        (start, "needs --goal"),
        (["--goal", "Go"], "needs --start"),
        (["--goal", "Go", *start], "needs a display"),
        (["--goal", "Go", *start, "--tasks", "broken.yaml"], "broken.yaml, line 1"),
        (["--goal", "Go", *start, "--tasks", "no/tasks.yaml"], "does not exist"),
        (["--goal", "Go", "--start", "http://ada:hunter2@127.0.0.1:9/"], "no login in it"),
    ]:
        error = cli("live", "--teach", *arguments, status=1).err
        assert message in error and "hunter2" not in error
    assert [path.name for path in tmp_path.iterdir()] == ["broken.yaml"]


LAYOUTS = [
    "# mine\nstart: http://a.example/\ntasks:\n  - goal: Één  # first\n    check: {text: no}",
    "tasks:\n- goal: A\n  check:\n    js: |\n      1\n\n# where\nstart: http://a.example/\n...\n",
    '{"start": "http://a.example/", "tasks": [{"goal": "A", "check": {"text": "B"}},\n]}',
    "# nothing yet",
]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=15)
@given(
    text=st.text(max_size=12)
    | st.sampled_from(["no", "007", "a #b", "“quoted”", "&a", "\x7f", "two\n\n lines\n", "*"]),
    saved_as=st.sampled_from([(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_adding_a_task_keeps_every_byte_of_the_file(tmp_path_factory, layout, text, saved_as, newline):
    file = tmp_path_factory.mktemp("tasks") / "tasks.yaml"
    file.write_bytes(old := saved_as[0] + layout.replace("\n", newline).encode(saved_as[1]))
    file.chmod(0o600)
    steps = [{"type": "Name", "text": text}]
    add_task(file, {"goal": "B", "start": "http://b.example/", "check": {"url": "b"}, "steps": steps})
    assert read_tasks(file).tasks[-1].steps[0].text == text
    new = iter(file.read_bytes())
    assert all(byte in new for byte in old)
    assert file.stat().st_mode & 0o777 == 0o600
