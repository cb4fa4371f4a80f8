"""Keeps what a model knows of the kinds of question that the records lack.

Each batch also gets some generated questions, whose targets are the starting model's own probabilities.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from scipy.special import softmax
from torch.nn import Module

from modeling_myjev import MyJevForChoiceScoring
from myjev.training.examples import Batch, Example, Examples, SoftRecord
from myjev.training.nano import written_questions
from myjev.training.trainer import MyJevTrainer

KINDS = frozenset({"choice", "noul", "score"})
REHEARSED, CHECKED = 600, 150  # questions
SWAPPED_SHARE = 0.5
_MARK = "is_rehearsal"


def kinds_to_keep(model: MyJevForChoiceScoring, taught: Sequence[Examples]) -> set[str]:
    known = set(KINDS.intersection(model.config.trained_kinds))
    return known.difference(*(facts.kinds for examples in taught for facts in examples.facts))


def rehearsal_examples(model: MyJevForChoiceScoring, kinds: Collection[str]) -> tuple[Examples, Examples]:
    """Those to train on, and others to check by. The gold of each is the model's answer as it is now."""
    rng = Random(0)
    asked = [
        (record["request"]["state"], question, record["gold"][name])
        for record in written_questions.records()
        for name, question in record["request"]["questions"].items()
        if question["type"] in kinds
    ]
    drawn = rng.sample(asked, REHEARSED + CHECKED)
    records = []
    for number, (state, question, gold) in enumerate(drawn):
        # An answer that the model is sure of shows little drift until it is lost, so some get another's state.
        if number < REHEARSED * SWAPPED_SHARE:
            state = rng.choice(asked)[0]
        records.append({"request": {"state": state, "questions": {"asked": question}}, "gold": {"asked": gold}})
    examples = Examples.of(model.eval().processor, records, in_memory=True)
    scores = model.score_encoded([each.encoded for each in examples])
    stored = []
    for example, logits in zip(examples, scores, strict=True):
        request, targets = example.record.request, softmax(logits["asked"])
        answer = list(request.questions["asked"].options)[targets.argmax()]
        record = SoftRecord(request=request, gold={"asked": answer}, targets=targets.tolist())
        stored.append(example._replace(record=record))
    examples = replace(examples, stored=stored)
    return examples.select(range(REHEARSED)), examples.select(range(REHEARSED, len(examples)))


@dataclass
class _RehearsingCollator:
    """The batch alone decides what is added to it, so every process, and a resumed run, adds the same."""

    collate: Callable[[Sequence[Example]], Batch]
    rehearsed: Examples
    count: int

    def __call__(self, examples: Sequence[Example]) -> Batch:
        rng = Random(repr([each.encoded.parts[0].tree.ids for each in examples]))
        added = self.collate(rng.choices(self.rehearsed, k=self.count))["micro_batches"]
        return {"micro_batches": [*({**each, _MARK: True} for each in added), *self.collate(examples)["micro_batches"]]}


def _without_dropout(model: Module, arguments: Any, inputs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """With dropout, rehearsing would itself move the answers. The Trainer turns it on again for each micro-batch."""
    if _MARK in inputs:
        model.eval()
    return arguments, {name: value for name, value in inputs.items() if name != _MARK}


def rehearsing(trainer: MyJevTrainer, rehearsed: Examples, count: int) -> AbstractContextManager[Any]:
    """Adds `count` of these to each of the trainer's batches."""
    trainer.data_collator = _RehearsingCollator(trainer.data_collator, rehearsed, count)
    return trainer.model.register_forward_pre_hook(_without_dropout, with_kwargs=True)
