"""Times one way of answering. Each runs in a process of its own, so that its memory and its start-up are its own."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, pipeline

from modeling_myjev.layouts import layout_named
from modeling_myjev.schema import Answers
from myjev.eval_suite.bench.baseline import Baseline
from myjev.eval_suite.bench.timing import body_flops, matmul_limit, median_seconds, peak_bytes, seconds_for
from myjev.eval_suite.bench.workloads import Workload
from myjev.model.predictor import Predictor, locate_model

PASSES = 5
Answerer = Callable[[Any], Answers]


@dataclass
class Setup:
    checkpoint: str
    device: torch.device
    dtype: str | None
    merge: bool
    workload: Workload
    budget: float  # seconds to spend on repeating one measurement
    folder: Path


@dataclass
class Timed:
    """`sized` and `stream` are seconds a request."""

    sized: dict[str, float] = field(default_factory=dict)
    stream: list[float] = field(default_factory=list)
    answers: list[Answers] = field(default_factory=list)
    peak_bytes: int | None = None
    loaded_at: float = 0.0
    facts: dict[str, Any] = field(default_factory=dict)


def time_requests(answer: Answerer, setup: Setup, stream: bool, start_pass: Callable[[], None] = lambda: None) -> Timed:
    timed, workload = Timed(loaded_at=time.time()), setup.workload
    answer(next(iter(workload.sized.values())))
    timed.sized = {name: median_seconds(partial(answer, each), setup.budget) for name, each in workload.sized.items()}
    if stream:
        graphs = torch._dynamo.utils.counters["stats"]["unique_graphs"]
        start_pass()
        passes = [[seconds_for(lambda: timed.answers.append(answer(each))) for each in workload.stream]]  # noqa: B023
        while len(passes) < PASSES and np.sum(passes) < PASSES * setup.budget:
            start_pass()
            passes.append([seconds_for(partial(answer, each)) for each in workload.stream])
        timed.stream = np.median(passes, 0).tolist()
        timed.facts["recompilations"] = torch._dynamo.utils.counters["stats"]["unique_graphs"] - graphs
        timed.facts["p99_over_median"] = (
            float(np.percentile(np.divide(passes, timed.stream), 99)) if len(passes) > 2 else None
        )
    timed.peak_bytes = peak_bytes(setup.device)
    return timed


def baseline(setup: Setup) -> Timed:
    return time_requests(Baseline(locate_model(setup.checkpoint), setup.device).answer, setup, stream=True)


def baseline_answers(setup: Setup, dtype: torch.dtype) -> list[Answers]:
    return list(map(Baseline(locate_model(setup.checkpoint), setup.device, dtype).answer, setup.workload.stream))


def predictor(setup: Setup) -> Timed:
    loaded = Predictor(setup.checkpoint, setup.device, setup.dtype, setup.merge)
    model, warm_up = loaded.model, seconds_for(loaded.model.warm_up)
    # A repeated request would find all its texts kept. Only the stream may reuse any, and only within one pass.
    kept, model.config.kept_texts = model.config.kept_texts, 0

    def start_pass() -> None:
        model.config.kept_texts = 0
        model.answer([{"state": "", "questions": {"empty": {"type": "noul"}}}])
        model.config.kept_texts = kept

    timed = time_requests(lambda request: loaded.answer([request])[0], setup, True, start_pass)
    limit = matmul_limit(setup.device, model.dtype)
    work = {name: body_flops(model, request) for name, request in setup.workload.sized.items()}
    timed.facts |= {
        "system": str(loaded),
        "precision": loaded.precision,
        "keeps_texts": layout_named(model.config.layout).reads_texts_alone,
        "warm_up_seconds": warm_up,
        "matmul_flops": limit,
        "tokens": {name: tokens for name, (tokens, _) in work.items()},
        "stream_tokens": median(item.tokens for item in model.processor.encode(setup.workload.stream)),
        "share_of_limit": {name: flops / timed.sized[name] / limit for name, (_, flops) in work.items()},
        "packing_seconds": {
            name: median_seconds(partial(model.processor, request), setup.budget / 10)
            for name, request in setup.workload.sized.items()
        },
    }
    return timed


def _through_remote_code(setup: Setup, as_pipeline: bool) -> Timed:
    """The code that runs is this release's own, saved with the weights just now, never the checkpoint's."""
    folder = str(setup.folder / "with_code")
    options = {"trust_remote_code": True, "dtype": setup.dtype or "auto"}
    if as_pipeline:
        answer = pipeline("jev-decision", model=folder, device=setup.device, **options)
        model = answer.model
    else:
        model = AutoModel.from_pretrained(folder, device_map=str(setup.device), **options)
    model.merge_adapter = setup.merge
    model.warm_up()
    return time_requests(answer if as_pipeline else lambda request: model.answer([request])[0], setup, stream=False)


def save_with_code(setup: Setup) -> None:
    """The copy keeps no texts' states, as the requests that are timed on it repeat."""
    model = Predictor(setup.checkpoint, setup.device, setup.dtype).model
    model.config.kept_texts = 0
    model.save_pretrained(setup.folder / "with_code")


remote_code, through_pipeline = (
    partial(_through_remote_code, as_pipeline=False),
    partial(_through_remote_code, as_pipeline=True),
)
