"""The records to score: where they are, what identifies them, and one pass over them at a time."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modeling_myjev.browser import unwrap
from modeling_myjev.schema import as_text
from myjev.eval_suite.jev_metrics.steps import Reference
from myjev.files import Entry, InputError, read_entries

DEFAULT_SPLIT = "benchmark"
SUFFIXES = (".jsonl", ".jsonl.gz", ".json", ".json.gz")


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
        instructions = (unwrap(question.get("instructions"), ()) for question in self.reference.questions.values())
        return next((as_text(each["goal"]) for each in instructions if isinstance(each, dict) and each.get("goal")), "")

    @property
    def recent_actions(self) -> list[dict[str, Any]]:
        return [action for action in self.listed("recent_actions") or () if isinstance(action, dict)]

    def listed(self, field: str) -> list[Any] | None:
        state = unwrap(self.request.get("state"), ())
        return state[field] if isinstance(state, dict) and isinstance(state.get(field), list) else None


class Benchmark:
    """A file, or a split of a folder or Hub dataset. Iterating streams it, and a full pass sets `sha256`."""

    def __init__(self, source: str, split: str | None = None) -> None:
        path = Path(source).expanduser()
        if path.is_file():
            if split:
                raise InputError(f"--split chooses a file in a folder or dataset, but {source} is one file.")
            self.path, self.name = path, path.name
        else:
            if not path.is_dir() and (source.endswith(SUFFIXES) or source.count("/") != 1 or source[0] in "./~"):
                raise InputError(f"{source} is not a file, a folder or the id of a Hub dataset.")
            folder = path if path.is_dir() else _download(source, split or DEFAULT_SPLIT)
            self.path = _find_split(folder, source, split)
            self.name = f"{path.resolve().name if path.is_dir() else source}/{self.path.relative_to(folder).as_posix()}"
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


def _download(dataset: str, split: str) -> Path:
    # The files themselves: Arrow would give every request the option keys of all the others.
    from huggingface_hub import snapshot_download

    patterns = [f"{folder}{split}{suffix}" for folder in ("", "data/") for suffix in SUFFIXES]
    try:
        return Path(snapshot_download(dataset, repo_type="dataset", allow_patterns=patterns))
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"{dataset} is not a folder here, and cannot be downloaded as a Hub dataset. ({cause})"
        ) from error


def _find_split(folder: Path, source: str, split: str | None) -> Path:
    files = [
        file for place in (folder, folder / "data") for suffix in SUFFIXES for file in sorted(place.glob(f"*{suffix}"))
    ]
    wanted = [f"{split or DEFAULT_SPLIT}{suffix}" for suffix in SUFFIXES]
    matches = [file for file in files if file.name in wanted]
    if len(matches) != 1:
        found = ", ".join(file.relative_to(folder).as_posix() for file in files) or "none"
        raise InputError(
            f"Expected one {wanted[0]} in {source} or its data folder. Choose with --split. JSON files: {found}."
        )
    return matches[0]
