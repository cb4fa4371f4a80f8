"""Plays the demonstrations in data/apps on full-sized apps, which the browser opens as folders of files."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from playwright.sync_api import Browser
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from myjev.data.outputs import write_atomically
from myjev.pages.demonstrations import Demonstration, StepError
from myjev.pages.own_app import OpenTask, open_task
from myjev.pages.records import Record
from myjev.pages.scripts import Reader
from myjev.pages.task_files import Step, TaskFile

APPS = Path(__file__).with_name("data") / "apps"


class Route(NamedTuple):
    """`setup` happens before the goal is given. With `visible`, the last page alone shows that the goal is met."""

    app: str
    goals: list[str]
    setup: list[str]
    steps: list[str]
    blocked: bool
    visible: bool
    variant: int


def routes(app: str) -> Iterator[Route]:
    """An entry gives a route for each of its `values`, which fill {0}, {1} and so on."""
    for entry in yaml.load((APPS / f"{app}.yaml").read_bytes(), yaml.BaseLoader):
        for variant, values in enumerate(entry.get("values", [[]])):
            goals, setup, steps = (
                [line.format(*values) for line in entry.get(key, [])] for key in ("goals", "setup", "steps")
            )
            yield Route(app, goals, setup, steps, "blocked" in entry, "visible" in entry, variant)


def parse_step(line: str) -> Step:
    """`label`, `field = text` or `select => option`, and then `@ words from its row` if need be."""
    line, _, within = line.partition(" @ ")
    given = {"click": line}
    for operation, sign in (("type", " = "), ("select", " => ")):
        if sign in line:
            given = dict(zip((operation, "text"), line.split(sign, 1), strict=True))
    return Step.model_validate(given | ({"in": within} if within else {}))


def demonstrate(opened: OpenTask, steps: list[str]) -> list[Record]:
    opened.task.steps = list(map(parse_step, steps))
    return Demonstration(opened).play().records


@retry(retry=retry_if_exception_type(StepError), stop=stop_after_attempt(3), reraise=True)  # on a busy machine
def play(browser: Browser, route: Route, reader: Reader, apps: Path, cache: Path) -> list[Record]:
    """The route's records, with no goal yet. They are kept in `cache`, so that a build can go on where it stopped."""
    key = hashlib.sha256(json.dumps([route.setup, route.steps, reader]).encode()).hexdigest()[:16]
    if not (path := cache / f"{route.app}-{key}.json").exists():
        file = TaskFile.model_validate({"tasks": [{"goal": "?", "start": route.app}]})
        with open_task(browser, file.resolve(apps, lambda *_: route.app).tasks[0], [], reader) as opened:
            demonstrate(opened, route.setup)
            write_atomically(path, json.dumps(demonstrate(opened, route.steps)))
    return json.loads(path.read_bytes())
