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
from myjev.model.predictor import Predictor
from myjev.pages.acting import KINDS
from myjev.pages.loop import Answer
from myjev.pages.reader import open_browser
from myjev.pages.records import Record
from myjev.pages.requests import DESCRIPTIONS, MAX_HISTORY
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

    def _rough(self, seed: int, share: float, answer: Answer | None = None) -> Records:
        for sketch in sketches():
            kin = [
                each
                for each in sketches()
                if (each.split, each.given["language"]) == (sketch.split, sketch.given["language"])
            ]
            if sketch.split == "train" or not answer:
                yield from thin(runs(sketch, seed, share * self.share, answer, kin))

    def rough_sketches(self) -> Records:
        return self._rough(2, 0.85)

    def sketch_corrections(self) -> Records:
        predictor = Predictor(self.model)
        return self._rough(4, 0.16, lambda request: predictor.answer([request])[0])

    def setbacks(self) -> Records:
        """Steps after a click that changed nothing, and steps with a needless wait or scroll added before them."""
        rng = Random(0)
        for record in chain(read(self.folder / "rough_sketches.jsonl"), read(self.folder / "apps_again.jsonl")):
            state, operation = record["request"]["state"], record["gold"]["operation"]
            history = state["recent_actions"]
            if operation == "CLICK" and history and history[-1]["page_changed"] is False:
                yield record
            elif operation in ("CLICK", "TYPE_TEXT", "DONE") and rng.random() < (0.08 if history else 0.15):
                idle = rng.choice(["WAIT", "SCROLL_DOWN"])
                entry = {
                    "action": DESCRIPTIONS[idle],
                    "kind": KINDS[idle],
                    "text": None,
                    "page_changed": idle != "WAIT",
                }
                state["recent_actions"] = [*history, *[entry] * rng.choice([1, 1, 2, 3])][-MAX_HISTORY:]
                yield record

    def apps_again(self) -> Records:
        return self.apps(1)

    def apps(self, seed: int = 0) -> Records:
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
                        yield from thin([_in_split(record, held_out if app == HELD_OUT_APP else "train")])

    def public_steps(self) -> Records:
        steps = chain(read(self.sources / "mind2web.jsonl"), phone_steps.records(self.sources / "AutoDroid"))
        for record in islice(steps, 0, None, round(1 / self.share)):
            site = zlib.crc32(record["meta"]["website"].encode()) % 12
            yield from thin([_in_split(record, HELD_OUT.get(site, "train"))])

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
