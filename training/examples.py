"""From records to packed micro-batches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import torch

from modeling_myjev import MyJevProcessor
from modeling_myjev.credits import public_source
from modeling_myjev.errors import RequestError
from modeling_myjev.inference import by_budget
from modeling_myjev.processing_myjev import Encoded, blaming
from modeling_myjev.records import Record, fingerprint, label_questions, parse_record
from myjev.data.files import Entry, read_entries
from myjev.data.outputs import Spool
from myjev.eval_suite.jev_metrics.steps import Reference

Batch = dict[str, Any]


class Example(NamedTuple):
    """A tokenised record. If the body is frozen, `states` is a table of cached states and its rows in it."""

    record: Record
    encoded: Encoded
    states: tuple[torch.Tensor, torch.Tensor] | None = None


@dataclass
class RecordFile(Sequence[Any]):
    """Records that are read when asked for, and know the lines that they came from."""

    spool: Spool
    rows: list[tuple[int, str]]  # offset and place

    @classmethod
    def read(cls, path: Path) -> "RecordFile":
        spool, rows = Spool(), []
        for entry in read_entries(path):
            meta = entry.value.get("meta") if isinstance(entry.value, dict) else None
            # In a dataset that others built, meta.split may name the source's own split. The file's name is surer.
            if isinstance(meta, dict) and path.name.startswith("calibration."):
                meta.pop("split", None)
            rows.append((spool.add(entry.value), entry.place))
        return cls(spool, rows)

    def select(self, indexes: Iterable[int]) -> "RecordFile":
        return RecordFile(self.spool, [self.rows[index] for index in indexes])

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> Any:
        return self.spool.get(self.rows[index][0])


def blame(records: Any, index: int) -> AbstractContextManager[None]:
    """Names a bad record by its line if that is known, else by its index."""
    return Entry(None, index, records.rows[index][1]).blamed() if isinstance(records, RecordFile) else blaming(index)


def prepare(processor: MyJevProcessor, values: Sequence[Any]) -> list[Example]:
    if all(isinstance(value, Example) for value in values):
        return list(values)
    records = [parse_record(value) for value in values]
    encoded = processor.encode([record.request for record in records], wanted=[record.gold for record in records])
    return [Example(record, item) for record, item in zip(records, encoded, strict=True)]


def each_example(processor: MyJevProcessor, records: Any) -> Iterator[Example]:
    for index, value in enumerate(records):
        with blame(records, index):
            [example] = prepare(processor, [value])
            try:
                Reference(example.record.model_dump())  # what only evaluation would trip over, hours later
            except ValueError as error:
                where, _, message = str(error).partition(": ")
                raise RequestError.at((where,), message) from None
        yield example


@dataclass
class Checked(Sequence[Any]):
    """Records that can all be trained on and scored, and what a checkpoint notes about them."""

    records: Sequence[Any]
    kinds: set[str] = field(default_factory=set)
    fingerprints: set[str] = field(default_factory=set)
    sources: Counter[str] = field(default_factory=Counter)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: Any) -> Any:
        return self.records[index]


def check_records(processor: MyJevProcessor, records: Any, keep_tokens: bool = False) -> Checked:
    """Raises for the first bad record. With `keep_tokens` the result holds examples, and nothing is tokenised again."""
    if isinstance(records, Checked):
        return records
    examples: list[Example] = []
    checked = Checked(examples if keep_tokens else records)
    for example in each_example(processor, records):
        record, readouts = example.record, example.encoded.readouts
        checked.kinds |= {readouts[name].kind for name in label_questions(record.request, record.gold)}
        checked.fingerprints.add(fingerprint(record.request))
        checked.sources[public_source(getattr(record.meta, "source", None))] += 1
        examples += [example] * keep_tokens
    return checked


def collate(processor: MyJevProcessor, examples: Sequence[Example]) -> Batch:
    gold, weights = [each.record.gold for each in examples], [each.record.meta.weight for each in examples]
    batch = dict(processor.collate([each.encoded for each in examples], gold, weights))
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

    def __call__(self, values: Sequence[Any]) -> Batch:
        share = values[self.rank :: self.processes]
        examples = prepare(self.processor, share or values[:1])
        batches = [collate(self.processor, group) for group in pack_examples(examples, self.budget)]
        if not share:  # a process with nothing to do must still join the others in summing gradients
            batches[0]["weights"].zero_()
        return {"micro_batches": batches}
