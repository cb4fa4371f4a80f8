"""The records to score: where they are, what identifies them, and one pass over them at a time."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modeling_myjev.browser import unwrap
from myjev.data.files import Entry, InputError, read_entries
from myjev.data.sites import goal_of
from myjev.data.splits import find_split
from myjev.eval_suite.jev_metrics.steps import Reference


@dataclass
class Case:
    """A record during a pass. Its request is not validated, as an endpoint may take what we would not."""

    entry: Entry
    reference: Reference

    @property
    def id(self) -> str:
        return str(self.entry.id)

    @property
    def request(self) -> dict[str, Any]:
        return self.entry.value["request"]

    @property
    def meta(self) -> dict[str, Any]:
        return self.entry.value.get("meta") or {}

    @property
    def goal(self) -> str:
        return goal_of(self.entry.value)

    @property
    def recent_actions(self) -> list[dict[str, Any]]:
        return [action for action in self.listed("recent_actions") or () if isinstance(action, dict)]

    def listed(self, field: str) -> list[Any] | None:
        state = unwrap(self.request.get("state"), ())
        return state[field] if isinstance(state, dict) and isinstance(state.get(field), list) else None


class Benchmark:
    """A file, or a split of a folder or Hub dataset. Iterating streams it, and a full pass sets `sha256`."""

    def __init__(self, source: str, split: str | None = None) -> None:
        if split and Path(source).is_file():
            raise InputError(f"--split chooses a file in a folder or dataset, but {source} is one file.")
        self.path, self.name = find_split(source, split or "benchmark")
        self.sha256: str | None = None

    def __iter__(self) -> Iterator[Case]:
        digest = hashlib.sha256()
        places: dict[str, str] = {}
        for entry in read_entries(self.path):
            try:
                case = Case(entry, Reference(entry.value))
            except ValueError as error:
                raise InputError(f"{entry.place}: {error}") from None
            if case.id in places:
                raise InputError(f"{entry.place}: the id {case.id!r} is also at {places[case.id]}")
            places[case.id] = entry.place
            # Equal to `sha256sum` of a clean JSON Lines file, and unchanged by gzip, a BOM or line ends.
            line = entry.text or json.dumps(entry.value, ensure_ascii=False)
            digest.update(line.encode(errors="backslashreplace") + b"\n")
            yield case
        self.sha256 = digest.hexdigest()
