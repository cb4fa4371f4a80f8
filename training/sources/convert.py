"""`myjev data convert`: streams a source through workers, in order, and can go on after being killed."""

import json
import multiprocessing
import os
import re
import threading
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import asdict, dataclass, field
from itertools import chain, islice
from pathlib import Path

from playwright.sync_api import Error as BrowserError

from myjev.data.credits import CREDITS
from myjev.data.files import InputError
from myjev.data.outputs import write_atomically
from myjev.data.sites import site_key
from myjev.terminal import counter
from myjev.training.sources.go_browse import GoBrowse
from myjev.training.sources.mind2web import Mind2Web
from myjev.training.sources.nnetnav import NNetNav
from myjev.training.sources.source import Source, Tools
from myjev.training.sources.steps import Drop, Row
from myjev.training.sources.webchain import WebChain
from myjev.training.sources.weblinx import WebLINX
from myjev.training.sources.weblinx_browsergym import WebLINXBrowserGym

SOURCES = {
    each.name: each
    for each in (
        Mind2Web(),
        WebLINX(),
        WebLINXBrowserGym(),
        WebChain(),
        NNetNav("nnetnav-live"),
        NNetNav("nnetnav-wa"),
        GoBrowse(),
    )
}
Outcomes = list[Row | str]  # a record, or the reason why there is none


@dataclass(frozen=True)
class Job:
    source: str
    location: str
    split: str
    page_hosts: tuple[str, ...]


@dataclass
class Progress:
    job: Row
    units: int = 0
    bytes: int = 0
    records: int = 0
    dropped: dict[str, int] = field(default_factory=dict)


def convert(
    name: str, location: str | None, split: str, out: Path, workers: int, limit: int | None, page_hosts: Sequence[str]
) -> Progress:
    """Writes OUT.partial and OUT.progress.json as it goes, and renames the first when it is done."""
    if name not in SOURCES:
        raise InputError(f"Unknown source {name!r}: expected one of {', '.join(SOURCES)}.")
    if out.exists():
        raise InputError(f"{out} exists. Delete it, or choose another --out.")
    if location and not (os.path.exists(location) or re.fullmatch(r"\w[\w.-]*/[\w-]+", location)):
        raise InputError(f"{location} does not exist, and is not the id of a Hub dataset.")
    source = SOURCES[name]
    job = Job(name, location or source.hub_id, split, tuple(page_hosts))
    partial, state = (out.with_name(out.name + suffix) for suffix in (".partial", ".progress.json"))
    progress = Progress(json.loads(json.dumps(asdict(job) | {"size": _size(job.location)})))
    if partial.exists() and state.exists():
        saved = Progress(**json.loads(state.read_bytes()))
        if saved.job != progress.job:
            raise InputError(
                f"{partial} is from another conversion, or its input has changed. Delete it to start again."
            )
        progress = saved if partial.stat().st_size >= saved.bytes else progress

    units = islice(source.units(_checked(source, job)), progress.units, limit)
    out.parent.mkdir(parents=True, exist_ok=True)
    with partial.open("ab") as file, counter("steps converted") as advance:
        file.truncate(progress.bytes)  # what came after the last note of progress is made again
        advance(progress.records + sum(progress.dropped.values()))
        for outcomes in _convert_all(job, units, workers):
            lines = [json.dumps(each).encode() + b"\n" for each in outcomes if isinstance(each, dict)]
            file.writelines(lines)
            file.flush()
            progress.units, progress.records = progress.units + 1, progress.records + len(lines)
            progress.bytes += sum(map(len, lines))
            progress.dropped = dict(
                Counter(progress.dropped) + Counter(each for each in outcomes if isinstance(each, str))
            )
            write_atomically(state, json.dumps(vars(progress), indent=2))
            advance(len(outcomes))
    if not progress.records:
        partial.unlink()
        raise InputError(f"No step could be converted. Dropped: {progress.dropped or 'none, as there were no rows'}")
    partial.replace(out)
    return progress


def _size(location: str) -> int | None:
    return os.path.getsize(location) if os.path.isfile(location) else None


def _checked(source: Source, job: Job) -> Iterator[Row]:
    rows = source.rows(job.location, job.split)
    if (first := next(rows, None)) is None:
        return iter(())
    if missing := [name for name in source.columns if name not in first]:
        raise InputError(
            f"{job.location} is not in {source.name}'s Hub form: it lacks the columns {', '.join(missing)}."
        )
    return chain([first], rows)


def _convert_all(job: Job, units: Iterable[list[Row]], workers: int) -> Iterator[Outcomes]:
    if workers == 1:
        with Tools(job.page_hosts) as tools:
            yield from (_convert_unit(job, unit, tools) for unit in units)
        return
    # Spawned, as Arrow's and Playwright's threads do not survive a fork. Few are in flight, as a page can be megabytes.
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (job,)) as pool:
        running: deque[Future[Outcomes]] = deque()
        for unit in units:
            running.append(pool.submit(_convert_in_worker, job, unit))
            if len(running) >= 4 * workers:
                yield running.popleft().result()
        yield from (future.result() for future in running)


_worker_tools: Tools


def _start_worker(job: Job) -> None:
    global _worker_tools
    _worker_tools = Tools(job.page_hosts)

    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)  # a killed parent cannot tell its workers to stop

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _convert_in_worker(job: Job, unit: list[Row]) -> Outcomes:
    return _convert_unit(job, unit, _worker_tools)


def _convert_unit(job: Job, unit: list[Row], tools: Tools) -> Outcomes:
    source, outcomes = SOURCES[job.source], Outcomes()
    for attempt in source.attempts(unit, tools):
        try:
            record = attempt()
        except Drop as reason:
            outcomes.append(str(reason))
        except BrowserError:
            tools.replace_tab()
            outcomes.append("the browser failed on the page")
        except InputError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, StopIteration, RecursionError) as error:
            outcomes.append(f"malformed row ({type(error).__name__})")
        else:
            meta = record["meta"]
            meta |= {"id": f"{source.name}-{meta['id']}", "source": source.name, "source_split": job.split}
            meta |= {"site_key": site_key(meta["website"]), "labels": CREDITS[source.name].labels}
            if job.split in source.benchmark_splits:
                meta |= {"split": "benchmark", "bench_part": f"{source.name} {job.split}"}
            outcomes.append(record)
    return outcomes
