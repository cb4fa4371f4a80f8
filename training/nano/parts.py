"""The parts of the bundled model's data. Each gives records that name their split, and holds out whole sites."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random

from myjev.data.files import read_entries
from myjev.pages.loop import Answer
from myjev.pages.reader import open_browser
from myjev.pages.records import Record
from myjev.pages.scripts import Reader
from myjev.training.nano import apps, phone_steps, public_questions, written_questions
from myjev.training.nano.app_records import multiplied
from myjev.training.nano.shapes import reshape
from myjev.training.nano.simulated_runs import runs
from myjev.training.nano.sketches import HELD_OUT, sketches
from myjev.training.nano.thinning import thinned

HELD_OUT_APP = "superhuman-general"
MOST_ELEMENTS = (24, 24, 36, 36, 72)
SHAPED_SHARES = {"practice": 0.11, "sketches": 0.08, "apps": 0.03, "walks": 0.04}


def read(path: Path) -> Iterator[Record]:
    return (entry.value for entry in read_entries(path))


def _in_split(record: Record, split: str) -> Record:
    return record | {"meta": record["meta"] | {"split": split}}


def thin(records: Iterable[Record]) -> Iterator[Record]:
    rng = Random(0)
    for record in records:
        yield thinned(record, rng.choice(MOST_ELEMENTS), rng) if record["meta"]["split"] == "train" else record


@dataclass
class Parts:
    """`sources` holds the public sources, and `folder` what has been made so far. `share` scales a trial run down."""

    sources: Path
    folder: Path
    share: float = 1.0

    def _collected(self, name: str) -> Iterator[Record]:
        files = (self.folder / name / f"{split}.jsonl" for split in ("train", *HELD_OUT.values()))
        return thin(chain.from_iterable(read(file) for file in files if file.exists()))

    def practice(self) -> Iterator[Record]:
        return self._collected("practice")

    def walks(self) -> Iterator[Record]:
        return self._collected("walks")

    def sketches(self, seed: int = 0, answer: Answer | None = None) -> Iterator[Record]:
        chosen = [each for each in sketches() if each.split == "train" or not answer]
        return thin(record for sketch in chosen for record in runs(sketch, seed, self.share, answer))

    def apps(self) -> Iterator[Record]:
        rng, folder = Random(0), self.sources / "webarena-infinity" / "apps"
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

    def public_steps(self) -> Iterator[Record]:
        for record in chain(read(self.sources / "mind2web.jsonl"), phone_steps.records(self.sources / "AutoDroid")):
            site = zlib.crc32(record["meta"]["website"].encode()) % 12
            yield from thin([_in_split(record, HELD_OUT.get(site, "train"))])

    def questions(self) -> Iterator[Record]:
        return chain(public_questions.records(self.sources), written_questions.records())

    def shapes(self) -> Iterator[Record]:
        rng = Random(0)
        for name, share in SHAPED_SHARES.items():
            for record in read(self.folder / f"{name}.jsonl"):
                is_rare = record["gold"]["operation"] in ("BLOCKED", "WAIT")
                if rng.random() < share * (1 + is_rare) and (shaped := reshape(record, rng)):
                    yield shaped

    def makers(self) -> list[Callable[[], Iterator[Record]]]:
        return [self.practice, self.walks, self.sketches, self.apps, self.public_steps, self.questions, self.shapes]
