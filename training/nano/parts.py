"""The parts of the bundled model's data. Each gives records that name their split, and holds out whole sites."""

import shutil
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import ceil
from pathlib import Path
from random import Random

from myjev.data.files import read_entries
from myjev.pages.reader import open_browser
from myjev.pages.records import Record
from myjev.pages.requests import DESCRIPTIONS
from myjev.pages.scripts import Reader
from myjev.training.nano import apps, phone_steps, public_questions, written_questions
from myjev.training.nano.app_records import multiplied
from myjev.training.nano.shapes import reshape
from myjev.training.nano.simulated_runs import runs
from myjev.training.nano.sketches import HELD_OUT, sketches
from myjev.training.nano.sources import SITES
from myjev.training.nano.thinning import thinned
from myjev.training.practice.collect import collect

HELD_OUT_APP = "superhuman-general"
MOST_ELEMENTS = (24, 24, 36, 36, 72)
SCROLLING_SHARE = 0.7
WALKS = 110  # in each site
Records = Iterator[Record]


def read(path: Path) -> Records:
    return (entry.value for entry in read_entries(path))


def _in_split(record: Record, split: str) -> Record:
    return record | {"meta": record["meta"] | {"split": split}}


def thin(records: Iterable[Record]) -> Records:
    rng = Random(0)
    for record in records:
        yield thinned(record, rng.choice(MOST_ELEMENTS), rng) if record["meta"]["split"] == "train" else record


@dataclass
class Parts:
    """`sources` holds the public sources, and `folder` what has been made so far. `share` scales a trial run down."""

    sources: Path
    folder: Path
    share: float = 1.0
    workers: int = 1
    model: Path | None = None  # the last stage's, for corrections

    def _collected(
        self, name: str, runs: int, seed: int, sites: Sequence[str] = (), model: str | None = None
    ) -> Records:
        if not (folder := self.folder / name).joinpath("train.jsonl").exists():
            shutil.rmtree(folder, ignore_errors=True)  # an interrupted run's drafts
            collect(folder, ceil(runs * self.share), seed, list(sites), ceil(WALKS * self.share), model, self.workers)
        files = (folder / f"{split}.jsonl" for split in ("train", *HELD_OUT.values()))
        return thin(chain.from_iterable(read(file) for file in files if file.exists()))

    def practice(self) -> Records:
        return self._collected("practice", 6000, 10000)

    def practice_again(self) -> Records:
        return self._collected("practice_again", 4000, 70000)

    def later_corrections(self) -> Records:
        return self._collected("later_corrections", 1000, 90000, model=str(self.model))

    def practice_corrections(self) -> Records:
        return self._collected("practice_corrections", 750, 50000, model=str(self.model))

    def walks(self) -> Records:
        (links := self.folder / "sites").mkdir(exist_ok=True)
        for name, (_, path) in SITES.items():  # a site is named after its folder
            (links / name).unlink(missing_ok=True)
            (links / name).symlink_to((self.sources / path).absolute())
        return self._collected("walks", 0, 10000, [f"{split}={links / name}" for name, (split, _) in SITES.items()])

    def sketches(self) -> Records:
        return thin(record for sketch in sketches() for record in runs(sketch, 0, self.share))

    def rough_sketches(self) -> Records:
        for sketch in sketches():
            kind = sketch.split, sketch.given["language"]
            kin = [each for each in sketches() if (each.split, each.given["language"]) == kind]
            yield from thin(runs(sketch, 2, 0.85 * self.share, kin))

    def long_sketches(self) -> Records:
        """Most real pages scroll. Simulated ones seldom do unless they must, which teaches scrolling too soon."""
        rng = Random(0)
        for name, share in {"sketches": 0.25, "rough_sketches": 0.5}.items():
            for record in read(self.folder / f"{name}.jsonl"):
                if rng.random() < share:
                    if record["gold"]["operation"] != "BLOCKED" and rng.random() < SCROLLING_SHARE:
                        offered = record["request"]["questions"]["operation"]["criteria"]
                        offered.setdefault("SCROLL_DOWN", DESCRIPTIONS["SCROLL_DOWN"])
                    yield record

    def apps(self) -> Records:
        return thin(self._app_steps(0))

    def apps_again(self) -> Records:
        return thin(self._app_steps(1))

    def _app_steps(self, seed: int) -> Records:
        rng, folder = Random(seed), self.sources / "webarena-infinity" / "apps"
        (cache := self.folder / "played").mkdir(exist_ok=True)
        with open_browser(offline=True) as browser:
            for app in sorted(file.stem for file in apps.APPS.glob("*.yaml")):
                routes = list(apps.routes(app))[:: round(1 / self.share)]
                # The agent's reader lists little of these apps, so most of its runs end early.
                plays: dict[Reader, list[apps.Route]] = {"full": routes, "agent": routes[::4]}
                for reader, own in plays.items():
                    played = [(route, apps.play(browser, route, reader, folder, cache)) for route in own]
                    for record in multiplied(played, rng):
                        held_out = HELD_OUT[zlib.crc32(record["meta"]["task"].encode()) % 2]
                        yield _in_split(record, held_out if app == HELD_OUT_APP else "train")

    def public_steps(self) -> Records:
        steps = chain(read(self.sources / "mind2web.jsonl"), phone_steps.records(self.sources / "AutoDroid"))
        return thin(
            _in_split(record, HELD_OUT.get(zlib.crc32(record["meta"]["website"].encode()) % 12, "train"))
            for record in islice(steps, 0, None, round(1 / self.share))
        )

    def questions(self) -> Records:
        asked = chain(public_questions.records(self.sources), written_questions.records())
        return islice(asked, 0, None, round(1 / self.share))

    def shapes(self) -> Records:
        return self._shaped(practice=0.11, sketches=0.08, apps=0.03, walks=0.04)

    def rough_shapes(self) -> Records:
        return self._shaped(rough_sketches=0.11)

    def _shaped(self, **shares: float) -> Records:
        rng = Random(0)
        for name, share in shares.items():
            for record in read(self.folder / f"{name}.jsonl"):
                is_rare = record["gold"]["operation"] in ("BLOCKED", "WAIT")
                if rng.random() < share * (1 + is_rare) and (shaped := reshape(record, rng)):
                    yield shaped
