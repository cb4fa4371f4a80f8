"""The records of a run: the splits of a folder or Hub dataset, or one file from which two are held out."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from modeling_myjev import MyJevProcessor
from myjev.data.files import InputError
from myjev.data.sites import choose_groups, site_of, task_of
from myjev.data.splits import find_split
from myjev.training.dataset.splitting import HELD_OUT_SHARE, hold_out
from myjev.training.examples import HOW_TO_LABEL, Examples, RecordFile, blame


@dataclass
class RunData:
    source: str
    train: RecordFile
    validation: RecordFile
    calibration: RecordFile
    unlabelled: int
    sha256: str = field(default="", init=False)

    @classmethod
    def open(cls, source: str) -> "RunData":
        if Path(source).expanduser().is_file():
            files = [RecordFile.read(Path(source).expanduser())]
        else:
            files = [RecordFile.read(find_split(source, split)[0]) for split in ("train", "validation", "calibration")]
        train, validation, calibration = files if len(files) > 1 else _split(files[0], source)
        data = cls(source, train, validation, calibration, sum(file.unlabelled for file in files))
        digest = hashlib.sha256()
        for records in (data.train, data.validation, data.calibration):
            digest.update(str([offset for offset, _ in records.rows]).encode())
            with open(records.spool.path, "rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        data.sha256 = digest.hexdigest()
        return data

    def tokenise(self, processor: MyJevProcessor, in_memory: bool) -> list[Examples]:
        """The three splits. Held out from one file, a request that is also trained on is dropped."""
        train, *held_out = (
            Examples.of(processor, part, in_memory) for part in (self.train, self.validation, self.calibration)
        )
        if self.train.spool is self.validation.spool:
            held_out = [part.without(train.fingerprints) for part in held_out]
        if not all([train, *held_out]):
            problem = "has too few tasks to hold out validation and calibration. It needs at least three."
            advice = f" Lines with no label: {self.unlabelled}. {HOW_TO_LABEL}" if self.unlabelled else ""
            raise InputError(f"{self.source} {problem}{advice}")
        return [train, *held_out]


def _split(records: RecordFile, source: str) -> list[RecordFile]:
    sites, tasks = [], []
    for value, (_, place) in zip(records, records.rows, strict=True):
        if isinstance(value, dict) and isinstance(value.get("meta"), dict) and value["meta"].get("split"):
            raise InputError(
                f"The records in {source} are already split. Give --data the folder that holds the splits."
            )
        with blame(place):
            sites.append(site_of(value))
            tasks.append(task_of(value) or hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest())
    _, groups = choose_groups(sites, tasks)
    held = hold_out(groups, ("validation", "calibration"), HELD_OUT_SHARE * len(records))
    parts: dict[str, list[int]] = {"train": [], "validation": [], "calibration": []}
    for index, group in enumerate(groups):
        parts[held.get(group, "train")].append(index)
    return list(map(records.select, parts.values()))
