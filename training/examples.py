"""From records to packed micro-batches."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import torch

from modeling_myjev import MyJevProcessor
from modeling_myjev.processing_myjev import Encoded, blaming
from modeling_myjev.runtime import by_budget
from modeling_myjev.schema import label_questions
from myjev.data.credits import public_source
from myjev.data.files import Entry, InputError, read_entries
from myjev.data.outputs import Spool
from myjev.data.records import Record, fingerprint, parse_record
from myjev.data.sites import task_of

Batch = dict[str, Any]
HOW_TO_LABEL = (
    "Mark its steps in the Label view of `myjev demo`, or let a stronger model answer with "
    "`myjev serve --fallback MODEL --record LOG`. Or show whole tasks with `myjev live --teach`, "
    "and make records of them with `myjev data replay`."
)


class SoftRecord(Record):
    """It has one question, which is trained towards these probabilities in place of its gold."""

    targets: list[float]


class Example(NamedTuple):
    """A tokenised record. If the body is frozen, `states` is a table of cached states and its rows in it."""

    record: Record
    encoded: Encoded
    states: tuple[torch.Tensor, torch.Tensor] | None = None


@dataclass
class RecordFile(Sequence[Any]):
    """Records that are read when asked for, and know the lines that they came from.

    `unlabelled` counts the lines of a log that were left out for having no gold.
    """

    spool: Spool
    rows: list[tuple[int, str]]  # offset and place
    unlabelled: int = 0

    @classmethod
    def read(cls, path: Path) -> "RecordFile":
        spool, rows, unlabelled, has_gold = Spool(), [], 0, False
        for entry in read_entries(path):
            keys = {key for key, item in entry.value.items() if item} if isinstance(entry.value, dict) else set()
            has_gold |= "gold" in keys or not keys & {"request", "questions"}  # what is no request fails later
            is_logged = "answers" in keys or keys - {"meta"} == {"request"}  # any other key may be a misspelt gold
            if is_logged and "gold" not in keys:
                unlabelled += 1
                continue
            meta = entry.value.get("meta") if isinstance(entry.value, dict) else None
            # In a dataset that others built, meta.split may name the source's own split. The file's name is surer.
            if isinstance(meta, dict) and path.name.startswith("calibration."):
                meta.pop("split", None)
            rows.append((spool.add(entry.value), entry.place))
        if not (has_gold and rows):
            raise InputError(f"{path} has no labels: no line has its right answers in `gold`. {HOW_TO_LABEL}")
        return cls(spool, rows, unlabelled)

    def select(self, indexes: Iterable[int]) -> "RecordFile":
        return RecordFile(self.spool, [self.rows[index] for index in indexes])

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> Any:
        return self.spool.get(self.rows[index][0])


class Facts(NamedTuple):
    """What is known of an example without reading it. `place` is its line, or else its index."""

    place: str | int
    fingerprint: str
    kinds: set[str]
    source: str
    task: str
    split: str | None


def blame(place: str | int) -> AbstractContextManager[None]:
    return Entry(None, 0, place).blamed() if isinstance(place, str) else blaming(place)


@dataclass
class Examples(Sequence[Example]):
    """Records that were validated and tokenised once. Each is in memory, or at an offset in the spool."""

    facts: list[Facts]
    stored: list[Any]
    spool: Spool | None

    @classmethod
    def of(cls, processor: MyJevProcessor, records: Any, in_memory: bool = False) -> "Examples":
        """Raises for the first bad record."""
        if isinstance(records, Examples):
            return records
        examples = cls([], [], None if in_memory else Spool(pickled=True))
        for index, value in enumerate(records):
            with blame(place := records.rows[index][1] if isinstance(records, RecordFile) else index):
                record = parse_record(value)
                labelled = label_questions(record.request, record.gold)
                [encoded] = processor.encode([record.request], wanted=[record.gold])
            readouts, meta, digest = encoded.readouts, record.meta.model_extra or {}, fingerprint(record.request)
            kinds, source = {readouts[name].kind for name in labelled}, public_source(meta.get("source"))
            examples.facts.append(Facts(place, digest, kinds, source, task_of(value) or digest, meta.get("split")))
            example = Example(record, encoded)
            examples.stored.append(examples.spool.add(example) if examples.spool else example)
        return examples

    @property
    def fingerprints(self) -> set[str]:
        return {each.fingerprint for each in self.facts}

    def without(self, fingerprints: set[str]) -> "Examples":
        return self.select([index for index, each in enumerate(self.facts) if each.fingerprint not in fingerprints])

    def select(self, kept: Sequence[int]) -> "Examples":
        return replace(self, facts=[self.facts[index] for index in kept], stored=[self.stored[index] for index in kept])

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, index: Any) -> Any:
        return self.spool.get(self.stored[index]) if self.spool else self.stored[index]


def collate(processor: MyJevProcessor, examples: Sequence[Example]) -> Batch:
    gold, weights = [each.record.gold for each in examples], [each.record.meta.weight for each in examples]
    batch = dict(processor.collate([each.encoded for each in examples], gold, weights))
    row = 0
    for each in examples:
        if isinstance(each.record, SoftRecord):
            batch["labels"][row, : len(each.record.targets)] = torch.tensor(each.record.targets)
        row += len(each.encoded.readouts)
    if states := [each.states for each in examples if each.states is not None]:
        batch["option_states"] = torch.cat([table[rows] for table, rows in states])
    return batch


def pack_examples(examples: Sequence[Example], budget: int) -> Iterator[list[Example]]:
    return by_budget(examples, lambda each: each.encoded.tokens if each.states is None else 0, budget)


@dataclass
class StepCollator:
    """Every process is handed the same records, and packs its share of them into micro-batches."""

    processor: MyJevProcessor
    budget: int
    rank: int
    processes: int

    def __call__(self, examples: Sequence[Example]) -> Batch:
        share = examples[self.rank :: self.processes]
        batches = [collate(self.processor, group) for group in pack_examples(share or examples[:1], self.budget)]
        if not share:  # a process with nothing to do must still join the others in summing gradients
            batches[0]["weights"].zero_()
        return {"micro_batches": batches}
