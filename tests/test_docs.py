"""The README's and the tutorial's commands run as they are written, and no link in the docs is broken."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from helpers import EXAMPLES, ROOT, needs_browser

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/myjev/nano/*.md")]
SET_UP = ("pip ", "pytest")  # what CI has done, or is doing


def commands(text):
    for language, code in re.findall(r"```(bash|python)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            yield [sys.executable, "-c", code]
        else:
            parts = (part.strip() for line in code.splitlines() for part in line.split("&&"))
            yield from (shlex.split(part, comments=True) for part in parts if not part.startswith(SET_UP))


@pytest.mark.parametrize("page", ["README.md", pytest.param("docs/tutorial.md", marks=needs_browser)])
def test_every_command_and_snippet_runs(page, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": path, "HF_MODULES_CACHE": str(tmp_path / "modules")}}
    found = list(commands((ROOT / page).read_text(encoding="utf-8").replace("8000", port)))
    assert len(found) >= 3
    with ExitStack() as stack:
        for command in found:
            if command[:2] == ["myjev", "serve"]:
                server = stack.enter_context(
                    subprocess.Popen([*command, "--port", port], stderr=subprocess.PIPE, text=True, **options)
                )
                stack.callback(server.terminate)
                assert any("myjev serves" in line for line in server.stderr)
            else:
                done = subprocess.run(command, capture_output=True, text=True, **options)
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
