"""The records of a run: the splits of a folder or Hub dataset, or one file from which two are held out."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from modeling_myjev.records import fingerprint, parse_record
from myjev.data.files import InputError
from myjev.data.splits import find_split
from myjev.training.calibration import refuse_if_trained_on
from myjev.training.dataset.splitting import HELD_OUT_SHARE, choose_groups, hold_out, task_of
from myjev.training.examples import RecordFile, blame
from myjev.training.sites import site_of


@dataclass
class RunData:
    train: RecordFile
    validation: RecordFile
    calibration: RecordFile
    sha256: str = field(default="", init=False)

    @classmethod
    def open(cls, source: str) -> "RunData":
        if Path(source).expanduser().is_file():
            data = cls(*_split(RecordFile.read(Path(source).expanduser()), source))
        else:
            files = [find_split(source, split)[0] for split in ("train", "validation", "calibration")]
            data = cls(*map(RecordFile.read, files))
        digest = hashlib.sha256()
        for records in (data.train, data.validation, data.calibration):
            digest.update(str([offset for offset, _ in records.rows]).encode())
            with open(records.spool.path, "rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        data.sha256 = digest.hexdigest()
        return data

    def __str__(self) -> str:
        return f"{len(self.train)} training, {len(self.validation)} validation, {len(self.calibration)} calibration"

    def check_calibration(self, trained_on: set[str]) -> None:
        for index, value in enumerate(self.calibration):
            with blame(self.calibration, index):
                refuse_if_trained_on(parse_record(value), trained_on)


def _split(records: RecordFile, source: str) -> tuple[RecordFile, RecordFile, RecordFile]:
    sites, tasks, requests, marked = [], [], [], []
    for index, value in enumerate(records):
        with blame(records, index):
            record = parse_record(value)
        sites.append(site_of(record))
        tasks.append(task_of(record))
        requests.append(fingerprint(record.request))
        marked.append(getattr(record.meta, "split", None))
    if any(marked):
        raise InputError(f"The records in {source} are already split. Give --data the folder that holds the splits.")
    unit, groups = choose_groups(sites, tasks)
    held = hold_out(groups, ("validation", "calibration"), HELD_OUT_SHARE * len(records))
    parts: dict[str, list[int]] = {"train": [], "validation": [], "calibration": []}
    for index, group in enumerate(groups):
        parts[held.get(group, "train")].append(index)
    trained = {requests[index] for index in parts["train"]}
    for name in ("validation", "calibration"):
        parts[name] = [index for index in parts[name] if requests[index] not in trained]
    if not all(parts.values()):
        raise InputError(
            f"{source} has too few {unit}s to hold out validation and calibration. It needs at least three."
        )
    return records.select(parts["train"]), records.select(parts["validation"]), records.select(parts["calibration"])
