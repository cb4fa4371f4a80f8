"""The labelling view in Chromium: no mark is lost, and what is saved is what the screen shows."""

import copy
import gzip
import json
import random
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest
import uvicorn
from helpers import example, needs_browser, random_step, read_lines
from playwright.sync_api import expect
from starlette.applications import Starlette

from myjev.data.records import parse_record
from myjev.pages.reader import open_browser
from myjev.serving.recording import Recorder
from myjev.space.label_routes import label_routes

pytestmark = needs_browser
expect.set_options(timeout=30_000)
TYPE_TO = {"operation": "TYPE_TEXT", "type_text_target": ["6"]}
DONE = {"operation": "DONE"}


@contextmanager
def serving(port=0):
    with socket.create_server(("127.0.0.1", port)) as listener:
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=label_routes()), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def port():
    with serving() as port:
        yield port


@pytest.fixture
def visit(browser, port):
    """Each call is a new visitor."""
    errors = []
    with ExitStack() as stack:

        def new_visitor(*lines, port=port, **options):
            page = stack.enter_context(browser.new_context(**options)).new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(f"http://127.0.0.1:{port}/label")
            expect(page.locator("#welcome")).to_be_visible()
            if lines:
                add(page, as_file(lines))
            return page

        yield new_visitor
    assert [error for error in errors if error != "No room"] == []


def logged(request, id=None, sure=0.9):
    """A log's line in which the first option of each question was chosen."""
    answers = {}
    for name, question in request["questions"].items():
        first, *others = question["criteria"]
        shares = {first: sure if others else 1.0} | {key: (1 - sure) / len(others) for key in others}
        answers[name] = {"type": "choice", "choice": first, "probabilities": shares}
    return {"request": request, "answers": answers, "meta": {} if id is None else {"id": id}}


def train_log(count=3):
    return [logged(example("train_search"), id) for id in range(count)]


def as_file(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def add(page, data, name="log.jsonl", kind="text/plain"):
    page.locator("#files").set_input_files({"name": name, "mimeType": kind, "buffer": data})
    expect(page.locator("#notice")).not_to_contain_text("Reading")
    return page.locator("#notice p").inner_text()


def mark(page, words, key="Enter"):
    page.keyboard.type(words)
    page.keyboard.press(key)


def download(page, button="Download all"):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    page.locator("#options").focus()
    return started.value.path()


def saved(page):
    lines = read_lines(download(page))
    for line in lines:
        assert "gold" not in line or parse_record(line)
    return lines


def golds(page):
    return [line.get("gold") for line in saved(page)]


def test_marks_survive_a_reload_back_a_cut_and_a_restart_and_are_private(visit):
    with serving() as port:
        page = visit(*train_log(4), port=port)
        mark(page, "type to")
        page.reload()
        expect(page.locator("#place")).to_contain_text("step 2 of 4")
        mark(page, "done")
        page.goto("about:blank")
        page.go_back()
        expect(page.locator("#progress")).to_have_text("2 of 4 marked")
    page.context.set_offline(True)
    page.get_by_role("option", name="WAIT").click()
    assert "did not answer" in add(page, as_file(train_log(5)))
    expected = [TYPE_TO, DONE, {"operation": "WAIT"}, None]
    assert golds(page) == expected
    page.context.set_offline(False)
    with serving(port):
        page.reload()
        expect(page.locator("#progress")).to_have_text("3 of 4 marked")
        assert golds(page) == expected
        assert golds(visit(*train_log(4), port=port)) == [None] * 4


def test_a_download_joins_its_grown_log_in_either_order_and_the_later_mark_stays(visit):
    page = visit(*train_log(3))
    mark(page, "type 6")
    mark(page, "done")
    half_done, grown = download(page).read_bytes(), as_file(train_log(5))
    labelled = download(page, "Labelled only")
    assert read_lines(labelled) == saved(page)[:2]
    for files in ((labelled.read_bytes(), grown), (half_done, grown), (grown, half_done)):
        other = visit()
        for data in files:
            add(other, data)
        expect(other.locator("#place")).to_contain_text("step 3 of 5")
        assert [(line["meta"]["id"], line.get("gold")) for line in saved(other)] == list(
            enumerate([TYPE_TO, DONE, None, None, None])
        )

    for key in ("ArrowLeft", "Delete", "ArrowLeft"):
        other.keyboard.press(key)
    mark(other, "done")
    assert "Kept 2 newer marks" in add(other, half_done)
    add(page, download(other).read_bytes())
    assert golds(page) == golds(other) == [DONE, None, None, None, None]


def test_two_tabs_keep_each_others_marks(visit):
    page = visit(*train_log(2))
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#progress")).to_have_text("0 of 2 marked")
    mark(page, "type 6")
    expect(other.locator("#mark")).to_have_text("Marked: TYPE_TEXT into [6] To")
    other.keyboard.press("Enter")
    mark(other, "done")
    expect(page.locator("#mark")).to_have_text("Marked: DONE")
    assert golds(page) == [TYPE_TO, DONE]


def test_only_what_was_marked_is_saved_and_a_mark_is_not_swapped_for_the_guess(visit):
    line = logged(example("train_search"))  # the same request three times, with no id
    page = visit(line, line, line)
    page.keyboard.type("done")
    expect(page.locator("#mark")).to_have_text("Not marked")
    assert saved(page) == [line] * 3
    page.keyboard.press("Escape")
    mark(page, "no such option")
    page.keyboard.press("Escape")
    mark(page, "type 6")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("option", selected=True).locator(".name")).to_have_text("TYPE_TEXT into [6] To")
    page.keyboard.press("Enter")
    page.get_by_role("option", name="DONE").dblclick()
    assert golds(page) == [TYPE_TO, DONE, None]
    page.get_by_role("button", name="Remove mark").click()
    assert golds(page) == [TYPE_TO, None, None]
    page.keyboard.press("Control+z")
    assert golds(page) == [TYPE_TO, DONE, None]

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('No room') } }")
    page.get_by_role("option", name="WAIT").click()
    expect(page.locator("#notice")).to_contain_text("not saved")
    expect(page.locator("#mark")).to_have_text("Marked: DONE")


def test_a_goal_is_saved_as_typed_in_one_record_that_still_joins_its_log(visit):
    [line], goal = train_log(1), 'Go to "Bern" \\ $& <b>'
    page = visit(line)
    mark(page, "done")
    page.get_by_label("Goal").fill(goal)
    page.reload()
    expect(page.get_by_label("Goal")).to_have_value(goal)
    mark(page, "type 6")
    request = copy.deepcopy(line["request"])
    for question in request["questions"].values():
        question["instructions"]["goal"] = goal
    other = visit(line)
    add(other, download(page).read_bytes())
    for [record] in (saved(page), saved(other)):
        assert (record["request"], record["gold"], "answers" in record) == (request, TYPE_TO, False)
    page.get_by_role("button", name="Restore the goal").click()
    [record] = saved(page)
    assert (record["request"], record["answers"]) == (line["request"], line["answers"])


def test_a_fallbacks_labels_stay_model_labelled_until_a_person_marks_them(visit, tmp_path):
    recorder, [line] = Recorder(tmp_path / "log.jsonl"), train_log(1)
    for by in ("fallback", "fallback", "fallback", "fallback", "local"):
        recorder.write(line["request"], {"model": "large", "answers": line["answers"], "x_answered_by": by})
    lines = read_lines(recorder.path)
    page = visit(*lines)
    expect(page.locator("#progress")).to_have_text("0 of 5 marked, 4 model-labelled")
    expect(page.locator("#place")).to_contain_text("step 5 of 5")
    page.locator("#runs .step").first.click()
    expect(page.locator("#mark")).to_contain_text("Model-labelled")
    page.keyboard.press("Enter")
    mark(page, "done")
    page.get_by_label("Goal").fill("Another goal")
    add(page, recorder.path.read_bytes())
    confirmed, corrected, other_goal, *untouched = saved(page)
    assert untouched == lines[3:]
    assert confirmed["gold"]["operation"] == lines[0]["gold"]["operation"]
    assert (corrected["gold"], "gold" in other_goal) == (DONE, False)
    assert not any("labels" in each["meta"] for each in (confirmed, corrected, other_goal))


def test_runs_jumps_history_and_pictures(visit):
    def step(seed, history, sure):
        request = random_step(seed, size=3)
        request["state"]["recent_actions"] = [{"action": f"<i>act {at}", "kind": "click"} for at in range(history)]
        return logged(request, sure=sure)

    # Two agents at once, and then the first goal again.
    page = visit(step(1, 0, 0.9), step(2, 0, 0.6), step(1, 1, 0.8), step(2, 1, 0.7), step(1, 2, 0.95), step(1, 0, 0.99))
    expect(page.locator("#runs .run .soft")).to_have_text(["0/3", "0/2", "0/1"])
    for key, place in [
        ("?", "Run 2 of 3 · step 1"),
        ("?", "Run 2 of 3 · step 2"),
        ("Enter", "Run 3 of 3 · step 1"),
        ("Enter", "Run 3 of 3 · step 1"),
        (".", "Run 1 of 3 · step 1"),
        ("?", "Run 2 of 3 · step 1"),
        ("?", "Run 1 of 3 · step 2"),
    ]:
        page.keyboard.press(key)
        expect(page.locator("#place")).to_contain_text(place)
    assert "fits none" in add(page, page.screenshot(), "004.png", "image/png")
    add(page, page.screenshot(), "002.png", "image/png")
    page.reload()
    expect(page.locator("#history li")).to_have_text(["click <i>act 0"])
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", page.viewport_size["width"])
    for part in ("#goal", "#history", "#picture", ".option.active"):
        expect(page.locator(part)).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#picture")).to_be_hidden()


def test_other_questions_and_several_right_actions(visit):
    ticket = example("support_ticket")
    ticket["questions"]["angry"] = {"type": "noul"}
    page = visit(ticket, *train_log(1))
    mark(page, "technical")
    expect(page.locator("#mark")).to_contain_text("Partly marked")
    mark(page, "false")
    mark(page, "can wait")
    mark(page, "true")
    for words in ("type 6", "type 5", "done"):
        mark(page, words, "Shift+Enter")
    ticket, step = saved(page)
    assert json.dumps(ticket["gold"]) == '{"team": "technical", "refund": false, "urgency": 0, "angry": true}'
    assert step["gold"] == {"operation": "TYPE_TEXT", "type_text_target": ["6", "5"]}
    assert step["meta"]["also_ok"] == [{"operation": "DONE", "target": None}]
    other = visit(step)
    expect(other.get_by_role("option", selected=True)).to_have_count(3)
    mark(other, "wait")
    assert "also_ok" not in saved(other)[0]["meta"]


def test_files_as_they_come_and_faulty_ones_lose_nothing(visit):
    [line] = train_log(1)
    # JavaScript would sort these keys, round this id and drop the .0
    line["request"]["questions"]["size"] = {"type": "choice", "criteria": {"10": 1.0, "2": "\ud83d"}}
    line["meta"]["id"] = 2**63 + 1
    page, data = visit(), as_file([line])
    assert "line 2: this line of the log was cut short" in add(page, data + data[:99])
    mark(page, "done")
    for same in (b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), gzip.compress(data)):
        assert "0 new steps, and 1 already here" in add(page, same)
    for faulty, message in [
        (b"", "log.jsonl is empty"),
        (b"[1]", "line 1, item 1"),
        (data + as_file([line | {"gold": {"operation": "FLY"}}]), "line 2: gold.operation: 'FLY' is not among"),
        (as_file([example("support_ticket")] * 2001), "2000 steps"),
    ]:
        assert message in add(page, faulty)
    [record] = saved(page)
    assert (json.dumps(record["request"]), record["meta"]["id"]) == (json.dumps(line["request"]), 2**63 + 1)
    assert record["gold"] == DONE

    page.get_by_role("button", name="Clear").click()  # and the question is dismissed
    page.once("dialog", lambda dialog: dialog.accept())
    assert golds(page) == [DONE]
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#welcome")).to_be_visible()
    add(page, data)
    assert golds(page) == [None]


def test_any_order_of_keys_and_reloads_saves_what_a_list_would(visit):
    rng, lines = random.Random(0), [logged(random_step(seed, size=12)) for seed in range(5)]
    page, expected, place = visit(*lines), [None] * 5, 0
    for _ in range(40):
        key = rng.choice(["Enter", "Enter", "ArrowLeft", "ArrowLeft", "ArrowRight", "Delete", "reload"])
        if key == "reload":
            page.reload()
        elif key == "Enter":
            mark(page, target := str(rng.randint(1, 12)))
            expected[place] = {"operation": "CLICK", "click_target": [target]}
        else:
            page.keyboard.press(key)
            expected[place] = None if key == "Delete" else expected[place]
        place = min(max(place + {"Enter": 1, "ArrowRight": 1, "ArrowLeft": -1}.get(key, 0), 0), 4)
        expect(page.locator("#place")).to_contain_text(f"Run {place + 1} of 5")
    assert golds(page) == expected


def test_a_phone_shows_the_goal_and_long_options_apart(visit):
    request, label = random_step(0), "Choose how the parcel should reach you, from the ways that we offer in your area"
    options = {f"1:{at}": {"element": f"[1:{at}] {label} → {way}"} for at, way in enumerate(["Post", "Courier"], 1)}
    request["questions"]["operation"]["criteria"] = {"SELECT": "Pick"}
    request["questions"]["select_target"] = {
        "type": "choice",
        "instructions": {"operation": "SELECT"},
        "criteria": options,
    }
    page = visit(logged(request), viewport={"width": 360, "height": 740}, has_touch=True)
    page.get_by_role("option", name="Courier").tap()
    for part in ("#goal", "#mark", "#next"):
        expect(page.locator(part)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert golds(page) == [{"operation": "SELECT", "select_target": ["1:2"]}]
