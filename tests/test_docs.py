"""The README's and the tutorial's commands run as they are written, and no link in the docs is broken."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from helpers import EXAMPLES, ROOT, needs_browser, read_lines
from teaching_window import free_port, teach

from myjev.pages.reader import open_browser

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/myjev/nano/*.md")]
SET_UP = ("pip ", "pytest")  # what CI has done, or is doing


def commands(text):
    for language, code in re.findall(r"```(bash|python)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            yield [sys.executable, "-c", code]
        else:
            parts = (part.strip() for line in code.splitlines() for part in line.split("&&"))
            yield from (shlex.split(part, comments=True) for part in parts if not part.startswith(SET_UP))


def acknowledge_the_backup_alert(tab):
    tab.get_by_text("Alerts").click()
    tab.locator(".row", has_text="Backup failed").get_by_role("button").click()


def label_a_step(port, folder):
    with open_browser() as browser:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.goto(f"http://127.0.0.1:{port}/label")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose files").click()
        chooser.value.set_files(folder / "log.jsonl")
        page.get_by_role("option").first.click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download all").click()
        download.value.save_as(folder / download.value.suggested_filename)
    assert "gold" in read_lines(folder / "records.jsonl")[0]


@pytest.mark.parametrize("page", ["README.md", pytest.param("docs/tutorial.md", marks=needs_browser)])
def test_every_command_and_snippet_runs(page, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    port, path = free_port(), f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "HF_MODULES_CACHE": str(tmp_path / "modules"), "PYTHONUNBUFFERED": "1"}
    text = (ROOT / page).read_text(encoding="utf-8").replace("8000", port)
    # The bundled model stands in for the download.
    found = list(commands(text.replace("--fallback Mlchemist/myjev-decision-4b", "--fallback myjev-nano")))
    assert len(found) >= 3
    with ExitStack() as stack:

        def start(command, port, ready):
            output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            server = stack.enter_context(subprocess.Popen([*command, "--port", port], cwd=tmp_path, env=env, **output))
            stack.callback(server.terminate)
            assert any(ready in line for line in server.stdout)

        for command in found:
            if command[:2] == ["myjev", "serve"]:
                start(command, port, "myjev serves")
            elif command[:2] == ["myjev", "demo"]:
                start(command, demo_port := free_port(), demo_port)
                label_a_step(demo_port, tmp_path)
            elif "--teach" in command:
                status, said = teach(command[1:], acknowledge_the_backup_alert, tmp_path, env=env)
                assert status == 0 and "It replays" in said, said
            else:
                line = shlex.join(command).replace(" '>' ", " > ")
                done = subprocess.run(line, shell=True, capture_output=True, text=True, cwd=tmp_path, env=env)
                assert done.returncode == 0, (command, done.stderr)


def test_every_link_leads_to_a_file_and_heading():
    broken = []
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            file = page.parent / target if target else page
            headings = (
                re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
                if anchor and file.is_file()
                else []
            )
            anchors = {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
            if not file.exists() or (anchor and anchor not in anchors):
                broken.append((page.name, target, anchor))
    assert broken == []
