"""`myjev data`: the commands that make and check records."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from myjev.cli.live import Only, ReaderName, Show
from myjev.cli.options import quiet_when_piped
from myjev.data.files import InputError
from myjev.data.outputs import check_output
from myjev.extras import require_extra
from myjev.terminal import printable

data = typer.Typer(no_args_is_help=True, help="Convert or generate records, build splits, and check records.")
SHOWN_FAULTS = 50
Workers = Annotated[int, typer.Option(min=1, show_default="one a core, up to 8")]
WORKERS = min(os.cpu_count() or 1, 8)


@data.command()
def convert(
    source: Annotated[
        str,
        typer.Argument(help="mind2web, weblinx, weblinx-browsergym, webchain, nnetnav-live, nnetnav-wa or go-browse."),
    ],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file of records to write.")],
    location: Annotated[
        str | None, typer.Option("--from", help="A local copy or another Hub id.", show_default="its Hub id")
    ] = None,
    split: Annotated[str, typer.Option(help="The source's own split, such as test_website.")] = "train",
    workers: Workers = WORKERS,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help="Stop after this many steps or, in some sources, trajectories."),
    ] = None,
    page_host: Annotated[
        list[str] | None, typer.Option(help="A domain that WebChain's pages may come from.", show_default="imean.tech")
    ] = None,
) -> None:
    """Convert a public dataset to records. After an interruption, the same command goes on."""
    require_extra("train", "datasets", "playwright", "tldextract", "httpx2")
    from myjev.training.sources.convert import convert

    done = convert(source, location, split, out, workers, limit, page_host or ["imean.tech"])
    print(f"{done.records} records in {out}")
    _print_drops(done.dropped)


@data.command()
def practice(
    out: Annotated[Path, typer.Option(file_okay=False, help="A new folder for the splits.")],
    runs: Annotated[int, typer.Option(min=0, help="Training tasks. Each other split gets a twentieth as many.")] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="The first run's seed. The others count up from it.")] = 0,
    pages: Annotated[
        list[str] | None, typer.Option(metavar="[SPLIT=]FOLDER", help="A folder of real HTML pages to walk as well.")
    ] = None,
    walks: Annotated[int, typer.Option(min=1, help="Walks in each --pages folder.")] = 100,
    model: Annotated[
        str | None, typer.Option(help="Let this model drive, and write the expert's corrections of its mistakes.")
    ] = None,
    workers: Workers = WORKERS,
) -> None:
    """Generate practice websites, and write down an expert's actions on them as records."""
    require_extra("train", "playwright", "yaml")
    quiet_when_piped()
    from myjev.training.practice.collect import collect

    for split, count in collect(out, runs, seed, pages or [], walks, model, workers).items():
        print(f"{split}: {count} records")


@data.command()
def replay(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A YAML file of tasks with steps.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file of records to write.")],
    reader: Annotated[
        list[ReaderName] | None, typer.Option(help="How pages are read. Give it twice for both.", show_default="full")
    ] = None,
    only: Only = None,
    show: Show = False,
) -> None:
    """Play your tasks' demonstrations in Chromium, and write those that pass their check as records."""
    require_extra("live", "playwright", "yaml")
    from myjev.pages.replaying import replay
    from myjev.pages.task_files import read_tasks

    check_output(out, file)
    readers = [name.as_reader() for name in dict.fromkeys(reader or [ReaderName.full])]
    for line in replay(read_tasks(file, only), readers, out, show):
        print(printable(line), flush=True)


@data.command()
def build(
    files: Annotated[list[Path], typer.Argument(help="Files of records.")],
    out: Annotated[Path, typer.Option(file_okay=False, help="A new folder for the splits, manifest and card.")],
    caps: Annotated[bool, typer.Option(help="Limit the share of each website, of WebArena and of DONE.")] = True,
) -> None:
    """Clean records and split them so that no website is in two splits."""
    require_extra("train", "tldextract")
    from myjev.training.dataset.build import build

    manifest = build(files, out, caps)
    for name, split in manifest["splits"].items():
        print(f"{name}: {split['records']} records, {split['websites']} websites, {split['tasks']} tasks")
    print(f"Split by {manifest['split_by']}; {manifest['scrubbed']} scrubbed; licence {manifest['licence']}")
    _print_drops(manifest["dropped"])


@data.command()
def check(
    paths: Annotated[list[Path], typer.Argument(help="Files of records, or folders of splits.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Validate records, summarise them, and look for leaks between splits."""
    require_extra("train", "tldextract")
    from myjev.training.dataset.check import check

    summaries, faults = check(paths)
    if as_json:
        print(json.dumps({"files": summaries, "faults": faults}, indent=1))
    else:
        for file, summary in summaries.items():
            print(printable(file))
            for name, value in summary.items():
                shown = (
                    ", ".join(f"{key} {count}" for key, count in value.items()) if isinstance(value, dict) else value
                )
                print(printable(f"  {name.replace('_', ' ')}: {shown}"))
        for fault in faults[:SHOWN_FAULTS]:
            print(printable(fault))
    if faults:
        raise InputError(f"Faults found: {len(faults)}.")


def _print_drops(dropped: dict[str, int]) -> None:
    print(f"{sum(dropped.values())} dropped")
    for reason, count in sorted(dropped.items(), key=lambda item: -item[1]):
        print(f"{count:>8}  {printable(reason)}")
