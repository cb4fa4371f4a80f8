"""The built Space, started without this package, in Chromium."""

import ast
import json
import os
import re
import shlex
import socket
import subprocess
import sys

import pytest
from helpers import PUBLISHED, example, needs_browser, random_step, read_lines
from playwright.sync_api import expect

from modeling_myjev import MyJevForChoiceScoring
from myjev import Predictor
from myjev.hub_release.space_folder import build_space
from myjev.pages.reader import open_browser
from myjev.space import views

pytestmark = needs_browser
expect.set_options(timeout=30_000)
# Run as a script, so that the copies beside app.py hide any installed ones. The assertion proves it.
START = (
    "import runpy, myjev.space.app as app, os; assert app.__file__.startswith(os.getcwd()); runpy.run_path('app.py')"
)


@pytest.fixture(scope="module")
def predictor():
    return Predictor(PUBLISHED, dtype="float32")


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    model = MyJevForChoiceScoring.from_pretrained(PUBLISHED)
    model.config.base_model = None
    model.save_pretrained(folder / "tiny", merged=True)
    build_space(folder / "space", folder / "tiny", None)
    app = folder / "space" / "app.py"
    app.write_text(app.read_text().replace("else MODEL)", "else MODEL, dtype='float32')"))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {
        "GRADIO_SERVER_PORT": str(port),
        "GRADIO_TEMP_DIR": str(folder / "uploads"),
        "PYTHONUNBUFFERED": "1",
    }
    with subprocess.Popen(
        [sys.executable, "-c", START], cwd=app.parent, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("Running on local URL" in line for line in process.stdout)
            with open_browser() as browser:

                def new_visitor():
                    page = browser.new_page()
                    page.route(
                        lambda url: not url.startswith((f"http://127.0.0.1:{port}", "blob:")),
                        lambda route: route.abort(),
                    )
                    page.goto(f"http://127.0.0.1:{port}")
                    expect(page.locator("#decision")).to_contain_text("Next action")
                    return page

                yield new_visitor
        finally:
            process.kill()


def paste(page, request):
    page.locator("#request textarea").fill(request if isinstance(request, str) else json.dumps(request))
    page.get_by_role("button", name="Decide").click()


def expect_bars(page, request, answers):
    for name, answer in answers.items():
        section = page.locator(".jev-question", has=page.locator(f'.jev-heading b:text-is("{name}")'))
        ranked = sorted(answer["probabilities"].items(), key=lambda item: -item[1])
        expect(section.locator(".jev-share")).to_have_text([f"{value:.1%}" for _, value in ranked])
        criteria = request["questions"][name]["criteria"]
        expect(section.locator(".jev-label").first).to_have_text(
            ranked[0][0] if name == "operation" else criteria[ranked[0][0]]["element"]
        )


def test_the_bars_are_the_predictors_calibrated_raw_and_with_another_goal(visit, predictor):
    page, request = visit(), example("help_centre")
    paste(page, request)
    [answers] = predictor.answer([request])
    expect_bars(page, request, answers)
    operation = answers["operation"]["choice"]
    expect(page.locator(".jev-words")).to_contain_text(operation)
    expect(page.locator(".jev-used .jev-heading b")).to_have_text(["operation", f"{operation.lower()}_target"])
    expect(page.locator("#read textarea")).to_have_value(re.compile("^Goal: Find the return policy"))

    page.locator("#goal input").fill("Get help")
    page.keyboard.press("Enter")
    for question in request["questions"].values():
        question["instructions"]["goal"] = "Get help"
    expect_bars(page, request, predictor.answer([request])[0])

    page.get_by_label("Raw").check()
    uncalibrated = MyJevForChoiceScoring.from_pretrained(PUBLISHED, temperatures={})
    expect_bars(page, request, uncalibrated.answer([request])[0])


def test_bad_input_is_explained_and_stays_and_markup_is_text(visit):
    page, other = visit(), visit()
    for text, message in [
        ('{\n "state": oops}', "line 2, column 11"),
        ('{"state": "<i>x", "questions": {"<i>q": {}}}', "questions.<i>q.type"),
    ]:
        paste(page, text)
        expect(page.locator("#decision")).to_contain_text(message)
        expect(page.locator("#request textarea")).to_have_value(text)

    markup = "<img src=x onerror=\"document.title='ran'\"> ${7*7} {{7*7}} **bold**"
    request = random_step(0, size=250)
    request["questions"]["operation"]["criteria"] = {"CLICK": "Go"}
    for key, option in request["questions"]["click_target"]["criteria"].items():
        option["element"] = f"[{key}] {markup}\ud83d"
    paste(page, request)
    expect(page.locator(".jev-words")).to_contain_text(markup)
    expect(page.locator(".jev-question summary")).to_contain_text("242 more")
    assert (page.title(), page.locator("#bars img, #decision img").count()) == ("myjev", 0)
    other.get_by_label("Raw").check()
    other.get_by_role("button", name="Download records").click()
    expect(other.get_by_text("Mark the right action of a step first")).to_be_visible()
    expect(other.locator("body")).not_to_contain_text("onerror")


def test_a_recording_becomes_training_records(visit, predictor, cli, tmp_path):
    requests = [example("train_search"), example("help_centre")]
    lines = [
        {"request": each, "answers": predictor.answer([each])[0], "meta": {"id": at}}
        for at, each in enumerate(requests)
    ]
    page = visit()
    first, second = map(json.dumps, lines)
    (tmp_path / "log.jsonl").write_text(f"{first}\n{second[:99]}\n{second}\n")
    page.locator("input[type=file]").set_input_files(tmp_path / "log.jsonl")
    expect(page.get_by_text("line 2: this line of the log was cut short")).to_be_visible()
    for place, action in [("Step 1 of 2", "TYPE_TEXT into [6] To"), ("Step 2 of 2", "DONE")]:
        expect(page.locator("#place")).to_contain_text(place)
        expect(page.locator("#decision")).to_contain_text("logged")
        page.locator("#action input").click()
        page.get_by_role("option", name=action, exact=True).click()
        page.get_by_role("button", name="Mark as right").click()
    expect(page.locator("#place")).to_contain_text("2 marked")
    expect(page.locator(".jev-option:has(.jev-gold) .jev-label")).to_have_text(["DONE"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Download records").click()
    download.value.save_as(tmp_path / "records.jsonl")
    golds = [{"operation": "TYPE_TEXT", "type_text_target": ["6"]}, {"operation": "DONE"}]
    assert read_lines(tmp_path / "records.jsonl") == [
        {"request": requests[at], "gold": golds[at], "meta": {"id": at}} for at in (0, 1)
    ]
    cli("data", "check", tmp_path / "records.jsonl")


def test_snippets_carry_any_text_as_data(predictor):
    request = {"state": 'it\'s $(id) `id` """ \\ \n \ud83d', "questions": {"q": {"type": "noul", "criteria": None}}}
    assert json.loads(shlex.split(views.curl(request), comments=True)[-1]) == request
    assert ast.literal_eval(ast.parse(views.python(predictor, request)).body[1].value) == request
