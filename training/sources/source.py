"""What a converter provides, and how its rows are read through `datasets`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx2 as httpx
from datasets import load_dataset
from playwright.sync_api import Page as Tab

from myjev.data.files import InputError
from myjev.data.outputs import Spool
from myjev.pages.reader import open_browser
from myjev.training.sources.steps import Row

Attempt = Callable[[], Row]  # makes one step's record, or raises Drop
BUILDERS = {".parquet": "parquet", ".jsonl": "json", ".json": "json", ".csv": "csv"}


class Tools(ExitStack):
    """What a worker opens when a converter first needs it."""

    def __init__(self, page_hosts: Sequence[str]) -> None:
        super().__init__()
        self.page_hosts = page_hosts

    @cached_property
    def browser(self) -> Any:
        return self.enter_context(open_browser(offline=True))

    @cached_property
    def tab(self) -> Tab:
        tab = self.browser.new_page(java_script_enabled=False, offline=True)
        tab.route("**/*", lambda route: route.abort())
        return tab

    def replace_tab(self) -> None:
        """After a page has crashed it."""
        if tab := self.__dict__.pop("tab", None):
            tab.context.close()

    @cached_property
    def client(self) -> httpx.Client:
        return self.enter_context(httpx.Client(timeout=30))


class Source:
    name: str
    hub_id: str
    hub_config: str | None = None
    columns: tuple[str, ...]
    skipped_columns: tuple[str, ...] = ()
    benchmark_splits: tuple[str, ...] = ()

    def rows(self, location: str, split: str) -> Iterator[Row]:
        """From a Hub id, a file, or a folder in which the split's files have its name."""
        path = Path(location)
        if not path.exists():
            return stream(location, self.skipped_columns, name=self.hub_config, split=split)
        files = [path] if path.is_file() else _split_files(path, split, self.hub_config)
        if not (builder := _builder(files[0])):
            raise InputError(f"{location}: expected a file that ends in {', '.join(BUILDERS)}.")
        return stream(
            builder, self.skipped_columns, data_files=[str(file) for file in files if _builder(file) == builder]
        )

    def units(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        """Rows that must be converted together and in order. Units are converted in parallel."""
        return ([row] for row in rows)

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        raise NotImplementedError


def stream(path: str, skipped_columns: Sequence[str] = (), split: str = "train", **options: Any) -> Iterator[Row]:
    try:
        dataset = load_dataset(path, split=split, streaming=True, **options)
        if skipped := set(skipped_columns).intersection(dataset.column_names or ()):  # Parquet can leave them unread
            features = type(dataset.features)(
                {name: kind for name, kind in dataset.features.items() if name not in skipped}
            )
            dataset = load_dataset(
                path, split=split, streaming=True, columns=list(features), features=features, **options
            )
        yield from dataset
    except Exception as error:  # datasets, Arrow, pandas and the Hub client each have errors of their own
        cause = str(error).strip().partition("\n")[0][:300]
        raise InputError(f"Cannot read {options.get('data_files', path)}: {cause}") from error


def _builder(file: Path) -> str | None:
    return BUILDERS.get(Path(file.name.lower().removesuffix(".gz")).suffix)


def _split_files(folder: Path, split: str, config: str | None) -> list[Path]:
    names = "valid|validation" if split == "validation" else re.escape(split)
    named = re.compile(rf"({names})([-_]\d.*|\..*)")
    files = [file for file in sorted(folder.rglob("*")) if named.fullmatch(file.name) and _builder(file)]
    if not files:
        raise InputError(f"{folder} has no file of the split {split!r}. Give the file itself, or another --split.")
    return [file for file in files if config in file.relative_to(folder).parts] or files


def group_by(rows: Iterable[Row], key: str, order: str) -> Iterator[list[Row]]:
    """For tables whose trajectories need not be stored together. Rows wait on disk, not in memory."""
    spool, groups = Spool(), defaultdict(list)
    for row in rows:
        groups[row[key]].append((float(row[order]), spool.add(row)))
    for steps in groups.values():
        yield [spool.get(offset) for _, offset in sorted(steps)]
