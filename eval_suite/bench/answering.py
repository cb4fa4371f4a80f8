"""Times one way of answering. Each runs in a process of its own, so that its memory and its start-up are its own."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, pipeline

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.layouts import layout_named
from modeling_myjev.runtime import best_dtype
from modeling_myjev.schema import Answers
from myjev.eval_suite.bench.baseline import Baseline, WideProducts
from myjev.eval_suite.bench.timing import body_flops, matmul_limit, median_seconds, peak_bytes, seconds_for
from myjev.eval_suite.bench.workloads import Workload
from myjev.model.predictor import Predictor, default_dtype, locate_model

PASSES = 5
WARM_UP = {"state": "", "questions": {"empty": {"type": "noul"}}}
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
    is_random: bool = False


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
    answer(WARM_UP if setup.device.type == "cpu" else next(iter(workload.sized.values())))
    if not (stream and len(workload.stream) == len(workload.sized) == 1):  # on a CPU, one request can take minutes
        timed.sized = {name: median_seconds(partial(answer, one), setup.budget) for name, one in workload.sized.items()}
    if stream:
        graphs = torch._dynamo.utils.counters["stats"]["unique_graphs"]
        start_pass()
        passes = [[seconds_for(lambda: timed.answers.append(answer(each))) for each in workload.stream]]  # noqa: B023
        while len(passes) < PASSES and np.sum(passes) < PASSES * setup.budget:
            start_pass()
            passes.append([seconds_for(partial(answer, each)) for each in workload.stream])
        timed.stream = np.median(passes, 0).tolist()
        timed.sized = timed.sized or dict.fromkeys(workload.sized, timed.stream[0])
        timed.facts["recompilations"] = torch._dynamo.utils.counters["stats"]["unique_graphs"] - graphs
        timed.facts["p99_over_median"] = (
            float(np.percentile(np.divide(passes, timed.stream), 99)) if len(passes) > 2 else None
        )
    timed.peak_bytes = peak_bytes(setup.device)
    return timed


def baseline(setup: Setup) -> Timed:
    return time_requests(Baseline(locate_model(setup.checkpoint), setup.device).answer, setup, stream=True)


def baseline_answers(setup: Setup, dtype: torch.dtype) -> list[Answers]:
    answer = Baseline(locate_model(setup.checkpoint), setup.device, dtype).answer
    with WideProducts() if best_dtype(setup.device) == torch.float32 else nullcontext():
        return list(map(answer, setup.workload.stream))


def predictor(setup: Setup) -> Timed:
    started = time.time()
    loaded = Predictor(setup.checkpoint, setup.device, setup.dtype, setup.merge)
    loading = time.time() - started
    model, warm_up = loaded.model, seconds_for(loaded.model.warm_up)
    # A repeated request would find all its texts kept. Only the stream may reuse any, and only within one pass.
    kept, model.config.kept_texts = model.config.kept_texts, 0

    def start_pass() -> None:
        model.config.kept_texts = 0
        model.answer([WARM_UP])
        model.config.kept_texts = kept

    timed = time_requests(lambda request: loaded.answer([request])[0], setup, True, start_pass)
    limit = matmul_limit(setup.device, torch.int8 if model.is_int8 else model.dtype)
    work = {name: body_flops(model, request) for name, request in setup.workload.sized.items()}
    timed.facts |= {
        "system": str(loaded),
        "precision": loaded.precision,
        "keeps_texts": layout_named(model.config.layout).reads_texts_alone,
        "loading_seconds": loading,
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
    options = {"trust_remote_code": True, "dtype": setup.dtype or default_dtype(setup.device)}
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
    model = MyJevForChoiceScoring.from_pretrained(locate_model(setup.checkpoint))
    model.config.kept_texts = 0
    model.save_pretrained(setup.folder / "with_code")


remote_code, through_pipeline = (
    partial(_through_remote_code, as_pipeline=False),
    partial(_through_remote_code, as_pipeline=True),
)
