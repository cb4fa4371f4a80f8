"""Runs the built-in suites."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from myjev.eval_suite.live.traces import keep_trace
from myjev.pages.loop import Answer, Run, Suite, play
from myjev.pages.reader import VIEWPORT, open_browser
from myjev.pages.scripts import Reader
from myjev.terminal import counter


def run_suites(
    suites: Mapping[str, Suite],
    answer: Answer,
    reader: Reader,
    runs: int | None,
    first_seed: int,
    traces: Path,
    show: bool,
) -> Iterator[Run]:
    with open_browser(offline=True, show=show) as browser, counter("tasks run") as advance:
        for name, suite in suites.items():
            tab = browser.new_page(viewport=VIEWPORT)
            for seed in range(first_seed, first_seed + (runs or suite.default_runs)):
                run = play(tab, suite.open(tab, seed, reader), answer, name, seed)
                if not run.success:
                    keep_trace(run, reader, traces)
                run.trace = []
                advance(1)
                yield run
