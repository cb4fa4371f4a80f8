"""`myjev data check`: validates records and says what is in them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from myjev.data.files import InputError, read_entries
from myjev.data.secrets import scrub
from myjev.data.sites import choose_groups
from myjev.data.splits import SPLITS, list_files
from myjev.terminal import counter
from myjev.training.dataset.leaks import find_leaks
from myjev.training.dataset.rows import Row


def summarise_rows(rows: Sequence[Row]) -> dict[str, Any]:
    def tally(field: str) -> dict[str, int]:
        return dict(sorted(Counter(str(getattr(row, field) or "none") for row in rows).items()))

    return {
        "records": len(rows),
        "websites": len({row.site for row in rows} - {""}),
        "tasks": len({row.task for row in rows}),
        "median_elements": median(row.elements for row in rows) if rows else None,
        "operations": tally("operation"),
        "sources": tally("source"),
    }


def check(paths: Sequence[Path]) -> tuple[dict[str, Any], list[str]]:
    """A summary of each file, and every fault found. A folder stands for its splits."""
    files = [file for path in paths for file in (_split_files(path) if path.is_dir() else [path])]
    summaries, faults, everything = {}, [], []
    for file in files:
        rows, secrets = [], 0
        ids: dict[str, str] = {}
        with counter(f"records in {file.name}") as advance:
            try:
                for entry in read_entries(file):
                    advance(1)
                    try:
                        row = Row.of(entry)
                    except InputError as error:
                        faults.append(str(error))
                        continue
                    if row.id != row.fingerprint and ids.setdefault(row.id, row.place) != row.place:
                        faults.append(f"{row.place}: the id {row.id!r} is also at {ids[row.id]}")
                    row.split = _split_of(file) or row.split
                    secrets += scrub(entry.value) != entry.value
                    rows.append(row)
            except InputError as error:  # the rest of this file cannot be read
                faults.append(str(error))
        repeats = len(rows) - len({row.fingerprint for row in rows})
        summaries[str(file)] = summarise_rows(rows) | {"repeated_requests": repeats, "with_passwords": secrets}
        everything += rows
    unit, _ = choose_groups([row.site for row in everything], [row.task for row in everything])
    return summaries, faults + find_leaks(everything, unit)


def _split_of(file: Path) -> str | None:
    return name if (name := file.name.partition(".")[0]) in SPLITS else None


def _split_files(folder: Path) -> list[Path]:
    if files := [file for file in list_files(folder) if _split_of(file)]:
        return files
    raise InputError(f"{folder} has no file named after a split: {', '.join(SPLITS)}.")
