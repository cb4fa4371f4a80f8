"""The model before and after tuning, on tasks that it was not tuned on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scipy.stats import binomtest

from modeling_myjev import MyJevForChoiceScoring
from myjev.eval_suite.jev_metrics.steps import Reference, StepScore
from myjev.eval_suite.tables import Table
from myjev.training.examples import Examples

CHANCE = 0.05
_OF_A_STEP = ("operation", "target")
Scores = list[tuple[str, StepScore]]  # with each record's task


class Count(NamedTuple):
    part: int
    whole: int

    @classmethod
    def of(cls, values: Sequence[float | None]) -> "Count":
        present = [value for value in values if value is not None]
        return cls(round(sum(present)), len(present))

    def __str__(self) -> str:
        return f"{self.part} of {self.whole} ({self.part / self.whole:.0%})"


def score(model: MyJevForChoiceScoring, parts: Sequence[Examples]) -> Scores:
    model.eval()
    return [
        (facts.task, Reference(each.record.model_dump()).score(model.answer_encoded([each.encoded])[0]))
        for examples in parts
        for each, facts in zip(examples, examples.facts, strict=True)
    ]


def _is_right(step: StepScore) -> bool:
    others = (each.correct for each in step.questions if not step.gold_operation or each.kind not in _OF_A_STEP)
    return step.step_success != 0 and all(others)


def _counts(scores: Scores) -> Iterator[tuple[str, Count]]:
    steps, tasks = [step for _, step in scores if step.gold_operation], defaultdict(list)
    for task, step in scores:
        if step.gold_operation:
            tasks[task].append(_is_right(step))
    yield "Tasks with every step right", Count.of(list(map(all, tasks.values())))
    yield "Steps right", Count.of([step.step_success for step in steps])
    yield "Operations right", Count.of([step.operation_accuracy for step in steps])
    yield "Elements right", Count.of([step.element_accuracy for step in steps])
    unfinished = [step for step in steps if "DONE" not in step.right_operations]
    yield "DONE too early", Count.of([step.chosen_operations.get("DONE", 0) for step in unfinished])
    questions = [each for _, step in scores for each in step.questions if each.kind not in _OF_A_STEP]
    for kind in sorted({each.kind for each in questions}):
        yield (
            f"{kind.capitalize()} questions right",
            Count.of([each.correct for each in questions if each.kind == kind]),
        )


def before_and_after(before: Scores, after: Scores, rehearsal: Scores) -> Table:
    """`rehearsal` scores the tuned model against the starting model's answers."""
    rows = [
        [name, str(old), str(new)]
        for (name, old), (_, new) in zip(_counts(before), _counts(after), strict=True)
        if old.whole
    ]
    kept = Count.of([_is_right(step) for _, step in rehearsal])
    note = f"On generated questions of other types, {kept} answers are unchanged." if kept.whole else ""
    tasks = len({task for task, _ in before})
    return Table(f"Held out: {len(before)} records of {tasks} tasks", ["", "Before", "After"], rows, note)


def verdict(before: Scores, after: Scores) -> str:
    """A task's steps are alike, so chance is judged by task."""
    changes: dict[str, int] = defaultdict(int)
    for (task, old), (_, new) in zip(before, after, strict=True):
        changes[task] += _is_right(new) - _is_right(old)
    old_right, new_right = (sum(_is_right(step) for _, step in scores) for scores in (before, after))
    figures = f"it gets {new_right} of {len(after)} held-out records right, and the starting model {old_right}."
    if new_right <= old_right:
        advice = "Tuning on more tasks may help." if old_right < len(before) else "They leave nothing to gain."
        return f"The tuned model is {'worse' if new_right < old_right else 'no better'}: {figures} {advice}"
    gains, moved = sum(change > 0 for change in changes.values()), sum(map(bool, changes.values()))
    if binomtest(gains, moved, alternative="greater").pvalue > CHANCE:
        return f"The tuned model may be better: {figures} On so few tasks, that could be chance."
    return f"The tuned model is better: {figures}"
