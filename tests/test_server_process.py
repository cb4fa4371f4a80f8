"""Real server processes, against the compatibility suite and the official SDK."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2 as httpx
import pytest
import typesafe_sdk as sdk
from helpers import PUBLISHED, assert_agent_accepts, example, random_step

KEY = "test-key"
SERVE = [sys.executable, "-m", "myjev", "serve", "--port", "0"]


@contextmanager
def running(command, **environment):
    with subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while "TYPESAFE_API_KEY" not in printed:
                printed += (line := process.stderr.readline())
                assert line, printed
            port = re.search(r":(\d+)/v1/systemone", printed)[1]
            retrying = httpx.HTTPTransport(retries=8)  # the socket opens just after the banner
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=retrying, timeout=60) as client:
                assert client.get("/ready").status_code == 200
                yield process, client, printed
        finally:
            process.kill()


@pytest.mark.parametrize("key", [None, KEY], ids=["open", "key"])
@pytest.mark.parametrize("model", ["myjev-nano", str(PUBLISHED)], ids=["bundled", "marker"])
def test_jevcompat_and_the_sdk(model, key, tmp_path):
    with running([*SERVE, "--model", model], MYJEV_API_KEY=key or "") as (_, client, _):
        url = str(client.base_url)
        command = [Path(sys.executable).with_name("jevcompat"), "test", url, "--json", tmp_path / "report.json"]
        done = subprocess.run(command + (["--key", key] if key else []), capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
        results = {item["id"]: item["status"] for item in json.loads((tmp_path / "report.json").read_text())["results"]}
        not_applicable = ["auth.ignored-when-off"] if key else ["auth.bearer", "auth.missing", "auth.invalid"]
        assert len(results) == 48
        # The suite tries `errors.shape` only on a server that refuses unknown model names, so we try it ourselves.
        assert {name: status for name, status in results.items() if status != "pass"} == dict.fromkeys(
            [*not_applicable, "errors.shape"], "skip"
        )
        assert client.get("/v1/systemone").json()["detail"].keys() == {"error_type", "message"}

        sent = []
        spy = httpx.Client(event_hooks={"request": [sent.append]})
        with sdk.TypeSafeClient(api_key=key or "anything", base_url=url, http_client=spy) as typesafe:
            reply = typesafe.system_one(
                {"ticket": "I was charged twice. " * 60},
                {
                    "team": sdk.Choice(
                        instructions="Which team?", criteria={"billing": None, "sales": {"sells": "plans"}}
                    ),
                    "refund": sdk.Noul(instructions=["Is a refund due?"]),
                    "urgency": sdk.Score(instructions="How urgent?", criteria=["low", "high"]),
                },
            )
        assert sent[0].headers["content-encoding"] == "zstd"
        assert reply.answers["team"].choice in ("billing", "sales")
        assert 0 < reply.answers["refund"].noul < 1
        assert 0 < reply.answers["urgency"].score < 1


def test_the_model_cards_command_serves_other_machines_but_not_web_pages():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        "myjev.model.server:app",
        "--host",
        "0.0.0.0",
        "--port",
        port,
        "--no-access-log",
    ]
    with running(command, MYJEV_CKPT=str(PUBLISHED), MYJEV_DEVICE="cpu", MYJEV_DTYPE="float32") as (_, client, printed):
        assert "checkpoint on cpu in float32" in printed
        request, headers = example("help_centre"), {"host": "gpu-box:8000", "authorization": "Bearer anything"}
        assert_agent_accepts(request, client.post("/v1/systemone", json=request, headers=headers).json()["answers"])
        from_a_page = client.post("/v1/systemone", json=request, headers=headers | {"origin": "http://gpu-box:8000"})
        assert from_a_page.status_code == 403


def test_sigterm_finishes_what_was_accepted_and_no_page_content_is_logged():
    request = random_step(0, size=1000)
    request["state"]["page"]["title"] = "private"
    with running([*SERVE, "--model", str(PUBLISHED)]) as (process, client, _), ThreadPoolExecutor(12) as pool:
        assert client.post("/v1/systemone", json={"state": "private"}).status_code == 422
        replies = [pool.submit(client.post, "/v1/systemone", json=request) for _ in range(12)]

        def accepted():
            text = client.get("/metrics").text
            return sum(
                map(float, re.findall(r'^myjev_(?:queue_slots|requests_total\{status="200"\}) (\S+)', text, re.M))
            )

        while accepted() < 12:
            time.sleep(0.005)
        process.send_signal(signal.SIGTERM)
        assert [reply.result().status_code for reply in replies] == [200] * 12
        assert process.wait(30) in (0, -signal.SIGTERM)
        assert "private" not in process.stderr.read()


def test_serve_refuses_a_bad_start_before_it_loads_a_model(cli, tmp_path):
    unloadable = ["--model", tmp_path / "absent"]
    assert "--no-auth" in cli("serve", "--host", "0.0.0.0", *unloadable, status=1).err
    assert "log.jsonl" in cli("serve", "--record", tmp_path / "no" / "log.jsonl", *unloadable, status=1).err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in cli("serve", "--port", taken.getsockname()[1], *unloadable, status=1).err
