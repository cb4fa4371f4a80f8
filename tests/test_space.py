"""The built Space, started without this package, in Chromium."""

import ast
import json
import os
import pickle
import re
import shlex
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch
from helpers import PUBLISHED, assert_same, example, needs_browser, random_step, read_lines, write_lines
from playwright.sync_api import expect

from modeling_myjev import MyJevForChoiceScoring
from myjev import Predictor
from myjev.data.files import Entry, InputError
from myjev.hub_release.space_folder import build_space
from myjev.pages.reader import open_browser
from myjev.space import views
from myjev.space.hardware import load_for_space, start_scoring
from myjev.space.inputs import read_text
from myjev.space.workspace import Workspace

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
    before, _ = app.read_text().split("launch(load_for_space(source))")  # in float32 on any CPU, as the reference is
    app.write_text(before + "from myjev import Predictor\nlaunch(Predictor(source, dtype='float32'))")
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

                def new_visitor(**options):
                    page = browser.new_page(**options)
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
        (str(example("support_ticket")), "This is a Python dict"),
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
    expect(other.locator("body")).not_to_contain_text("onerror")


def test_a_log_stays_whole_under_tabbing_pasting_and_a_new_goal(visit, predictor, tmp_path):
    requests = [example("train_search"), example("help_centre")]
    first, second = (json.dumps({"request": each, "answers": predictor.answer([each])[0]}) for each in requests)
    page = visit()
    (tmp_path / "log.jsonl").write_text(f"{first}\n{second[:99]}\n{second}\n")
    page.locator("input[type=file]").set_input_files(tmp_path / "log.jsonl")
    expect(page.get_by_text("line 2: this line of the log was cut short")).to_be_visible()
    expect(page.locator("#place")).to_contain_text("Step 1 of 2")
    page.locator("#goal input").focus()
    while not page.locator("#request textarea").evaluate("box => box === document.activeElement"):
        page.keyboard.press("Tab")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#place")).to_contain_text("Step 2 of 2")

    paste(page, "{")
    expect(page.locator("#decision")).to_contain_text("cut off")
    page.locator("#goal input").fill("Get help")  # with no Enter, and after an error
    paste(page, random_step(0))
    expect(page.locator("#read textarea")).to_have_value(re.compile("^Goal: Get help"))
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#decision")).to_contain_text("logged")
    expect(page.locator("#place")).to_contain_text("Step 2 of 2")
    expect(page.locator("#goal input")).to_have_value(requests[1]["questions"]["operation"]["instructions"]["goal"])


def test_a_phone_shows_the_result_with_a_levels_name_and_then_the_error(visit, predictor):
    page, request = visit(viewport={"width": 360, "height": 640}), example("support_ticket")
    shares = predictor.answer([request])[0]["urgency"]["probabilities"]
    level = request["questions"]["urgency"]["criteria"][int(max(shares, key=shares.get))]
    for text, shown in [(request, f"urgency: {level}"), (views.curl(request), "This is a curl command")]:
        paste(page, text)
        expect(page.locator("#decision")).to_contain_text(shown)
        expect(page.locator("#decision")).to_be_in_viewport(ratio=0.9)


def test_the_space_has_the_labelling_view_and_no_example_in_it(visit, cli, tmp_path):
    page, request = visit(), example("help_centre")
    page.get_by_role("link", name="Label a log").click()
    expect(page.locator("#welcome")).to_be_visible()
    page.locator("#files").set_input_files(write_lines(tmp_path / "log.jsonl", [request]))
    page.get_by_role("option", name="DONE").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download all").click()
    download.value.save_as(tmp_path / "records.jsonl")
    [record] = read_lines(tmp_path / "records.jsonl")
    assert (record["request"], record["gold"]) == (request, {"operation": "DONE"})
    cli("data", "check", tmp_path / "records.jsonl")


def test_json_cut_anywhere_is_called_cut_off_and_other_faults_are_not():
    text = json.dumps(example("support_ticket") | {"note": "curl {'a': None}", "on": [True, -1.5]})
    for end in range(1, len(text)):
        for before in ("", text + "\n"):
            with pytest.raises(InputError, match="is cut off"):
                read_text(before + text[:end], "Request", print)
    with pytest.raises(InputError, match=r"^Request, line 1: invalid JSON"):
        read_text(text[:-1] + ",}", "Request", print)


def test_on_zero_gpu_only_a_large_model_asks_for_a_gpu(monkeypatch):
    """A stand-in for `spaces`, which pickles what goes in and out. The CPU plays the GPU."""
    decorated, calls = [], []

    def gpu(duration):
        def decorate(work):
            def on_gpu(argument):
                calls.append(argument)
                return pickle.loads(pickle.dumps(work(pickle.loads(pickle.dumps(argument)))))

            decorated.append(work)
            return on_gpu

        return decorate

    monkeypatch.setenv("SPACES_ZERO_GPU", "true")
    monkeypatch.setitem(sys.modules, "spaces", SimpleNamespace(GPU=gpu))
    request = example("help_centre")

    def answers(predictor, score):
        workspace = Workspace([Entry(request, 0, "")])
        workspace.run(predictor, score)
        return workspace.result.reply["answers"]

    bundled = load_for_space("myjev-nano")
    assert_same(answers(bundled, start_scoring(bundled)), Predictor(device="cpu").answer([request])[0])
    assert (len(decorated), calls) == (1, [])  # a Space with no such function does not start

    with monkeypatch.context() as patch:
        patch.setattr(
            MyJevForChoiceScoring, "to", lambda _, to: patch.setattr(MyJevForChoiceScoring, "device", torch.device(to))
        )
        large = load_for_space(PUBLISHED)
        score = start_scoring(large)
    assert_same(answers(large, score), Predictor(PUBLISHED, "cpu", "bfloat16").answer([request])[0])
    assert len(calls) == 1


def test_snippets_carry_any_text_as_data(predictor):
    request = {"state": 'it\'s $(id) `id` """ \\ \n \ud83d', "questions": {"q": {"type": "noul", "criteria": None}}}
    assert json.loads(shlex.split(views.curl(request), comments=True)[-1]) == request
    assert ast.literal_eval(ast.parse(views.python(predictor, request)).body[1].value) == request
