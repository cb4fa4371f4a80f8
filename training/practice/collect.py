"""`myjev data practice`: runs in several browsers at once, written to one file a split."""

import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from myjev.data.files import InputError
from myjev.data.outputs import check_new_folder
from myjev.pages.loop import Answer
from myjev.pages.reader import VIEWPORT, open_browser
from myjev.terminal import counter
from myjev.training.practice.episodes import play
from myjev.training.practice.generate import SPLITS
from myjev.training.practice.real_pages import Folder, walk

RUNS_IN_A_JOB = 250  # each job starts a browser
HELD_OUT_RATIO = 20  # training runs for each run in another split
PAGE_TIMEOUT_MS = 5000


class Job(NamedTuple):
    split: str
    seeds: range
    pages: Path | None = None
    model: str | None = None


@cache
def _answerer(model: str) -> Answer:
    import torch

    from myjev.model.predictor import Predictor

    torch.set_num_threads(1)  # the other cores have their own workers
    predictor = Predictor(model)
    return lambda request: predictor.answer([request])[0]


def _run(job: Job) -> list[str]:
    with open_browser(offline=True) as browser:
        tab = browser.new_page(viewport=VIEWPORT)
        if job.pages:
            tab.set_default_timeout(PAGE_TIMEOUT_MS)
            folder = Folder(job.pages)
            runs = (walk(tab, folder, job.split, seed) for seed in job.seeds)
        else:
            runs = (play(tab, job.split, seed, _answerer(job.model) if job.model else None) for seed in job.seeds)
        return [json.dumps(record) + "\n" for run in runs for record in run]


def _jobs(split: str, first: int, count: int, pages: Path | None = None, model: str | None = None) -> Iterator[Job]:
    for start in range(first, first + count, RUNS_IN_A_JOB):
        yield Job(split, range(start, min(start + RUNS_IN_A_JOB, first + count)), pages, model)


def _parse_pages(given: str) -> tuple[str, Path]:
    split, equals, path = given.partition("=")
    split, path = (split, path) if equals and split in SPLITS else ("train", given)
    if not Folder(folder := Path(path).expanduser()).files:
        raise InputError(f"--pages {path} is not a folder with HTML files.")
    return split, folder


def collect(
    out: Path, runs: int, seed: int, pages: list[str], walks: int, model: str | None, workers: int
) -> Counter[str]:
    """Returns the records in each split. A split's file appears only once it is whole."""
    check_new_folder(out)
    jobs = list(_jobs("train", seed, runs, model=model))
    for split in () if model else SPLITS[1:]:
        jobs += _jobs(split, seed, -(-runs // HELD_OUT_RATIO))
    for split, folder in map(_parse_pages, pages):
        jobs += _jobs(split, seed, walks, folder)
    if not jobs:
        raise InputError("Nothing to do: give --runs above 0, or --pages.")

    out.mkdir(parents=True, exist_ok=True)
    drafts, written = {job.split: out / f"{job.split}.draft" for job in jobs}, Counter[str]()
    with ExitStack() as stack:
        files = {split: stack.enter_context(path.open("w")) for split, path in drafts.items()}
        for path in drafts.values():
            stack.callback(lambda path=path: path.unlink(missing_ok=True))  # type: ignore[misc]
        pool = ProcessPoolExecutor(min(workers, len(jobs)), get_context("spawn"))
        stack.callback(pool.shutdown, cancel_futures=True)
        advance = stack.enter_context(counter("records written"))
        for job, lines in zip(jobs, pool.map(_run, jobs), strict=True):
            files[job.split].writelines(lines)
            written[job.split] += len(lines)
            advance(len(lines))
        for split, path in drafts.items():
            files[split].close()
            path.replace(path.with_suffix(".jsonl"))
    return written
