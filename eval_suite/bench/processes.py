"""Times the interfaces that are programs of their own: the server and `myjev predict`."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import Any

from myjev.data.files import InputError
from myjev.eval_suite.bench.answering import Setup, Timed, time_requests
from myjev.eval_suite.bench.timing import seconds_for

PATH = "/v1/systemone"
CLIENTS = 32
MYJEV = [sys.executable, "-m", "myjev"]


def _options(setup: Setup) -> list[str]:
    dtype = ["--dtype", setup.dtype] if setup.dtype else []
    return [
        "--model",
        setup.checkpoint,
        "--device",
        str(setup.device),
        "--merge" if setup.merge else "--no-merge",
        *dtype,
    ]


@contextmanager
def serving(*options: str) -> Iterator[int]:
    """Yields the port of a new `myjev serve`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = os.environ | {"MYJEV_API_KEY": "", "MYJEV_RECORD": "", "MYJEV_MAX_QUEUE": "256"}
    command = [*MYJEV, "serve", *options, "--port", str(port)]
    with TemporaryFile("w+") as log, subprocess.Popen(command, env=settings, stdout=log, stderr=log) as server:
        try:
            while server.poll() is None:
                with suppress(ConnectionError):
                    metric(port, "myjev_queue_slots")
                    break
                time.sleep(0.2)
            else:
                log.seek(0)
                raise InputError(f"The server did not start: {log.read()[-500:]}")
            yield port
        finally:
            server.terminate()


def connect(port: int) -> closing[http.client.HTTPConnection]:
    return closing(http.client.HTTPConnection("127.0.0.1", port))


def metric(port: int, name: str) -> float:
    with connect(port) as connection:
        connection.request("GET", "/metrics")
        found = re.search(rf"^{re.escape(name)} (\S+)", connection.getresponse().read().decode(), re.MULTILINE)
    return float(found[1]) if found else 0.0


def ask(port: int, request: Any) -> Any:
    with connect(port) as connection:
        connection.request("POST", PATH, json.dumps(request).encode())
        response = connection.getresponse()
        if response.status != 200:
            raise InputError(f"The server answered HTTP {response.status}.")
        return json.load(response)["answers"]


def server(setup: Setup) -> Timed:
    """Lone requests, and then the stream from many clients: often enough that each client has one."""
    stream = setup.workload.stream
    rounds = -(-CLIENTS // len(stream))
    with serving(*_options(setup)) as port, ThreadPoolExecutor(CLIENTS) as clients:
        timed = time_requests(partial(ask, port), setup, stream=False)
        seconds = seconds_for(lambda: list(clients.map(partial(ask, port), stream * rounds)))
    return Timed(timed.sized, facts={"stream_seconds": seconds / rounds})


def command_line(setup: Setup) -> float:
    """Seconds for the whole stream, start-up included."""
    file = setup.folder / "requests.jsonl"
    file.write_text("".join(json.dumps(request) + "\n" for request in setup.workload.stream))
    command = [*MYJEV, "predict", str(file), *_options(setup)]
    return seconds_for(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))
