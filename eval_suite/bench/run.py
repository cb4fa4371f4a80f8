"""Runs the parts of the benchmark one after another, and puts each beside the baseline."""

import platform
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from math import isclose
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from typing import Any, TypeVar

import torch

from modeling_myjev.checkpoint import Checkpoint
from modeling_myjev.schema import Answers
from myjev.data.files import InputError
from myjev.decisions import distribution
from myjev.eval_suite.bench import answering, llama_cpp, processes
from myjev.eval_suite.bench.answering import Setup, Timed
from myjev.eval_suite.bench.random_models import save_random_checkpoint
from myjev.eval_suite.bench.timing import watch_memory
from myjev.eval_suite.bench.workloads import Workload
from myjev.model.predictor import locate_model, usable_device
from myjev.terminal import console

T = TypeVar("T")
Row = dict[str, Any]
TrainingStep = Callable[[Setup, str], Timed]
TIE = 1e-5  # options with the same text differ only by rounding, and either is the same choice
TRAINING_WAYS = {"plain": "training step", "checkpointing": "training step, checkpointing"}


def isolated(what: str, work: Callable[..., T], *arguments: Any) -> T:
    console(stderr=True).print(f"{what}…", style="dim")
    with ProcessPoolExecutor(1, get_context("spawn"), watch_memory) as pool:
        try:
            return pool.submit(work, *arguments).result()
        except (BrokenProcessPool, torch.OutOfMemoryError):
            raise InputError(
                f"{what}: the process died or ran out of memory. Leave that part out with --only."
            ) from None


def drift(answers: Sequence[Answers], reference: Sequence[Answers]) -> dict[str, Any]:
    """Over the questions that have more than one option."""
    pairs = [
        (distribution(own[name]), distribution(each[name]))
        for own, each in zip(answers, reference, strict=True)
        for name in each
    ]
    tops = [(own, each, max(each, key=each.__getitem__)) for own, each in pairs if len(each) > 1]
    moves = [abs(own[top] - each[top]) for own, each, top in tops]
    kept = [isclose(each[max(own, key=own.__getitem__)], each[top], rel_tol=TIE) for own, each, top in tops]
    return {
        "questions": len(tops),
        "same_choice": mean(kept) if tops else None,
        "mean_move": mean(moves) if tops else None,
        "largest_move": max(moves, default=None),
    }


def _row(interface: str, work: str, ours: float, published: float, peak: int | None = None, **more: Any) -> Row:
    times = {"seconds": ours, "published_seconds": published, "ratio": published / ours}
    return {"interface": interface, "work": work, **times, "peak_bytes": peak, **more}


def _rows(interface: str, ours: Timed, published: Timed) -> list[Row]:
    shares = ours.facts.get("share_of_limit", {})
    rows = [
        _row(interface, name, seconds, published.sized[name], ours.peak_bytes, share_of_limit=shares.get(name))
        for name, seconds in ours.sized.items()
    ]
    if ours.stream:
        for work, combine in (("stream, median", median), ("stream, all", sum)):
            rows.append(_row(interface, work, combine(ours.stream), combine(published.stream), ours.peak_bytes))
    return rows


def _drifts(setup: Setup, ours: Timed, published: Timed) -> dict[str, Any]:
    """Below fp32, the baseline's own drift in bf16 is the yardstick."""
    if setup.device.type == "cuda":
        reference = isolated("The fp32 reference", answering.baseline_answers, setup, torch.float32)
        return {"myjev": drift(ours.answers, reference), "published": drift(published.answers, reference)}
    drifts = {"myjev": drift(ours.answers, published.answers)}
    if ours.facts["precision"] != "float32" and not setup.is_random:
        in_bf16 = isolated("The baseline in bf16", answering.baseline_answers, setup, torch.bfloat16)
        drifts["published"] = drift(in_bf16, published.answers)
    return drifts


def _peer_rows(program: str, shape: Any, setup: Setup, ours: Timed, published: Timed) -> Iterator[Row]:
    on = torch.get_num_threads(), setup.device.type != "cpu", setup.folder
    for name in llama_cpp.formats_for(shape):
        console(stderr=True).print(f"llama.cpp, {name}…", style="dim")
        for work, seconds in llama_cpp.time_format(program, shape, name, ours.facts["tokens"], *on).items():
            yield _row(f"llama.cpp, {name}", work, seconds, published.sized[work], over_ours=seconds / ours.sized[work])


def _answering(setup: Setup, parts: Collection[str], also: str | None, peer: str | None) -> dict[str, Any]:
    shape = llama_cpp.body_shape(Checkpoint.open(locate_model(setup.checkpoint), {})) if peer else None
    started = time.time()
    published = isolated("The baseline", answering.baseline, setup)
    ours = isolated("Predictor", answering.predictor, setup)
    rows, whole_stream = _rows("Predictor", ours, published), sum(published.stream)
    drifts = _drifts(setup, ours, published)
    if also:
        other = isolated(also, answering.predictor, replace(setup, checkpoint=also))
        rows += _rows(f"Predictor, {also}", other, published)
    ways = {"remote-code": answering.remote_code, "pipeline": answering.through_pipeline}
    remote = [part for part in ways if part in parts and setup.dtype not in ("float8", "nf4")]
    if remote or ("http" in parts and ours.facts["keeps_texts"]):
        isolated("Saving a copy with remote code", answering.save_with_code, setup)
    for part in remote:
        rows += _rows(part, isolated(part, ways[part], setup), published)
    if "cli" in parts:
        seconds = isolated("myjev predict", processes.command_line, setup)
        rows.append(
            _row("myjev predict", "stream, with start-up", seconds, published.loaded_at - started + whole_stream)
        )
    if "http" in parts:
        if ours.facts["keeps_texts"]:
            setup = replace(setup, checkpoint=str(setup.folder / "with_code"))
        served = isolated("myjev serve", processes.server, setup)
        rows += _rows("HTTP, 1 client", served, published)
        rows.append(
            _row(f"HTTP, {processes.CLIENTS} clients", "stream, all", served.facts["stream_seconds"], whole_stream)
        )
    if peer:
        rows += _peer_rows(peer, shape, setup, ours, published)

    return {**ours.facts, "rows": rows, "published_peak_bytes": published.peak_bytes, "drift": drifts}


def bench(
    model: str,
    base: str | None,
    also: str | None,
    workload: Workload,
    parts: Collection[str],
    training_step: TrainingStep | None,
    budget: float,
    device: str | None,
    dtype: str | None,
    merge: bool,
    peer: str | None = None,
) -> dict[str, Any]:
    peer = peer and llama_cpp.find_program(peer)
    with tempfile.TemporaryDirectory(prefix="myjev-bench-") as folder:
        setup = Setup(
            str(Path(folder, "random")) if base else model,
            usable_device(device),
            dtype,
            merge,
            workload,
            budget,
            Path(folder),
            is_random=bool(base),
        )
        if base:
            isolated("Making random weights", save_random_checkpoint, base, Path(setup.checkpoint))
        found = _answering(setup, parts, also, peer) if set(parts) - {"train"} else {"rows": []}
        if training_step:
            published = isolated("Training, the baseline", training_step, setup, "published")
            found["published_training_peak_bytes"] = published.peak_bytes
            for way, interface in TRAINING_WAYS.items():
                found["rows"] += _rows(
                    interface, isolated(interface.capitalize(), training_step, setup, way), published
                )
    is_gpu = setup.device.type == "cuda"
    hardware = (
        torch.cuda.get_device_name(setup.device)
        if is_gpu
        else f"{platform.machine()}, {torch.get_num_threads()} threads"
    )
    about = {"weights": f"random, on {base}" if base else model, "hardware": hardware, "torch": torch.__version__}
    return about | {"requests": workload.source, "stream_length": len(workload.stream)} | found
