"""Runs `myjev live --teach` with a headless Chromium as its window, and lends that window to a test."""

import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import sync_playwright


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def teach(arguments, act, folder, ending="close", env=os.environ):
    """`act` gets the tab, in which its mouse and keyboard are trusted as a person's. Returns the status and output."""
    port = free_port()
    with sync_playwright() as playwright:
        found = (env.get("MYJEV_CHROMIUM"), *map(shutil.which, ("chromium-headless-shell", "chromium")))
        chromium = shlex.quote(next(filter(None, found), playwright.chromium.executable_path))
        wrapper = folder / "window.sh"
        wrapper.write_text(f'#!/bin/sh\nexec {chromium} --headless --remote-debugging-port={port} "$@"\n')
        wrapper.chmod(0o700)
        with subprocess.Popen(
            [sys.executable, "-m", "myjev", *arguments],
            cwd=folder,
            env={**env, "MYJEV_CHROMIUM": str(wrapper), "DISPLAY": "none"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                first = process.stdout.readline()
                assert "Do the task" in first, first + process.stdout.read()
                [tab] = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}").contexts[0].pages
                tab.set_default_timeout(60_000)
                act(tab)
                tab.wait_for_timeout(1500)  # as a person would, to see the result
                tab.close() if ending == "close" else os.killpg(process.pid, signal.SIGINT)  # a terminal tells them all
                return process.wait(180), process.stdout.read()
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
