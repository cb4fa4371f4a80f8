"""`myjev eval`: everything that can be checked for free is checked before a model loads or a request is sent."""

import gc
import json
import logging
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from myjev.data.files import InputError
from myjev.data.outputs import check_output
from myjev.eval_suite.benchmark import Benchmark
from myjev.eval_suite.endpoints import Endpoint
from myjev.eval_suite.page import render_page
from myjev.eval_suite.predictions import Predictions, read_predictions, run_model
from myjev.eval_suite.report import build_report
from myjev.eval_suite.scoring import BASELINES, Scores, score
from myjev.eval_suite.tables import print_report
from myjev.process import collector_paused
from myjev.terminal import counter, printable

if TYPE_CHECKING:
    from myjev.model.predictor import Predictor

_NAMED = re.compile(r"([\w .+-]+)=(.+)", re.DOTALL)


def split_name(argument: str) -> tuple[str | None, str]:
    """`NAME=VALUE`, or a bare value. A path that exists is never split."""
    match = None if os.path.exists(argument) else _NAMED.fullmatch(argument)
    return (match[1], match[2]) if match else (None, argument)


@dataclass
class Systems:
    """What to score, by name."""

    models: dict[str, str]
    files: dict[str, str]
    endpoints: dict[str, Endpoint]

    @classmethod
    def parse(
        cls,
        models: list[str],
        files: list[str],
        urls: list[str],
        keys: list[str],
        replies: Path,
        concurrency: int,
        reuse_any: bool,
    ) -> "Systems":
        systems, taken = cls({}, {}, {}), set(BASELINES)

        def claim(name: str) -> str:
            if name in taken:
                raise InputError(f"Two systems are named {name!r}. Name them as NAME=VALUE.")
            taken.add(name)
            return name

        for name, model in map(split_name, models):
            systems.models[claim(name or Path(model).resolve().name)] = model
        for name, file in map(split_name, files):
            systems.files[claim(name or re.sub(r"(\.jsonl?)?(\.gz)?$", "", Path(file).name, count=1))] = file
        for name, url in map(split_name, urls):
            endpoint = Endpoint(url, replies, concurrency, reuse_any)
            systems.endpoints[claim(name or endpoint.url.netloc.decode())] = endpoint
        for key in keys:
            owner, _, variable = key.rpartition("=")
            owner = owner or (next(iter(systems.endpoints)) if len(systems.endpoints) == 1 else "")
            if owner not in systems.endpoints:
                raise InputError("--key-env must say which --url the key is for, as NAME=VARIABLE.")
            systems.endpoints[owner].key_variable = variable
        return systems


def dry_run(benchmark: Benchmark, systems: Systems) -> None:
    print(f"{benchmark.name}: {sum(1 for _ in benchmark)} valid records, sha256 {benchmark.sha256}")
    for name, endpoint in systems.endpoints.items():
        to_send, saved = endpoint.count(benchmark)
        print(f"{name}: {to_send} requests to send to {endpoint.public_url}; {saved} to reuse from {endpoint.file}")


def evaluate(
    benchmark: Benchmark, systems: Systems, load: Callable[[str], "Predictor"], baselines: bool, common: bool
) -> Scores:
    from_files = {name: read_predictions(file, Path(file).name) for name, file in systems.files.items()}
    for endpoint in systems.endpoints.values():
        endpoint.headers()
    if systems.models or systems.endpoints:
        with counter("records checked") as advance:
            copies = {name: Predictions(each.source, dict(each.by_id)) for name, each in from_files.items()}
            score(benchmark, copies, baselines=False, common=False, advance=advance)

    made = {}
    for name, model in systems.models.items():
        predictor = load(model)
        with counter(f"answered by {name}") as advance:
            made[name] = run_model(predictor, benchmark, advance)
        del predictor
        gc.collect()  # one model in memory at a time
    for name, endpoint in systems.endpoints.items():
        with counter(f"answered by {name}") as advance:
            made[name] = endpoint.predict(benchmark, advance)
    with counter("steps scored") as advance, collector_paused():  # scores are many, and hold no cycles
        return score(benchmark, made | from_files, baselines, common, advance)


def check_outputs(benchmark: Benchmark, systems: Systems, out: Path | None, html: Path | None) -> None:
    if out and html and out.resolve() == html.resolve():
        raise InputError("--out and --html name the same file.")
    for file in (out, html):
        check_output(file, benchmark.path, *systems.files.values(), *(each.file for each in systems.endpoints.values()))


@collector_paused()
def publish(scores: Scores, as_json: bool, out: Path | None, html: Path | None, min_confidence: float | None) -> None:
    report = build_report(scores, min_confidence)
    if scores.unoffered:
        logging.getLogger("myjev").warning(
            "No system can give %d steps' gold. The first: %s", len(scores.unoffered), printable(scores.unoffered[0])
        )
    text = json.dumps(report, indent=1, allow_nan=False) + "\n"
    if out:
        out.write_text(text)
    if html:
        html.write_text(render_page(report, scores), encoding="utf-8", errors="replace")
    if as_json:
        sys.stdout.write(text)
    else:
        print_report(report)
