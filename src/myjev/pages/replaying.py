"""`myjev data replay`: from a task file's demonstrations to a file of records."""

import json
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from myjev.data.files import InputError
from myjev.data.outputs import write_atomically
from myjev.pages.demonstrations import Demonstration, StepError
from myjev.pages.own_app import open_task
from myjev.pages.reader import open_browser
from myjev.pages.scripts import Reader
from myjev.pages.task_files import TaskFile


def replay(file: TaskFile, readers: Sequence[Reader], out: Path, show: bool) -> Iterator[str]:
    """Yields lines about each task as it is played. Writes nothing if any step does not fit its page."""
    tasks = [task for task in file.tasks if task.steps is not None]
    if not tasks:
        raise InputError("No task has steps to play.")
    records, passed, listed, broken = [], 0, 0, 0
    with open_browser(offline=True, hosts=file.hosts, show=show) as browser:
        for task, reader in product(tasks, readers):
            heading = task.name + f" ({reader} reader)" * (len(readers) > 1)
            with open_task(browser, task, file.hosts, reader) as opened:
                try:
                    played = Demonstration(opened).play()
                except StepError as error:
                    broken += 1
                    yield from f"{heading}: {error}".splitlines()
                else:
                    yield f"{heading}: " + (f"{len(played.records)} records" if played.passed else "dropped")
                    if played.passed:
                        records += played.records
                        passed, listed = passed + 1, listed + (not played.unlisted)
                        yield from (
                            f"  BLOCKED, as the reader does not list {step.label!r}." for step in played.unlisted
                        )
                yield from (f"  {note}" for note in opened.notes)
    if broken or not records:
        cause = f"Demonstrations with a step that does not fit: {broken}" if broken else "No run passed its check"
        raise InputError(f"{cause}. Nothing was written.")
    write_atomically(out, "".join(json.dumps(record) + "\n" for record in records), private=True)
    yield f"{passed} of {len(tasks) * len(readers)} runs passed their check, {listed} with every control listed."
    yield f"{len(records)} records in {out}"
