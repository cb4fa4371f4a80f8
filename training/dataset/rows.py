"""What a build or a check needs to know of each record, without holding its request."""

from dataclasses import dataclass

from modeling_myjev.browser import Target, read_step
from myjev.data.files import Entry, InputError
from myjev.data.records import fingerprint, parse_record
from myjev.data.sites import site_of, task_of
from myjev.eval_suite.jev_metrics.steps import Reference

ANNOTATION_MARKER = "data_pw_testid_buckeye"  # Mind2Web puts it on the right element


@dataclass(slots=True)
class Row:
    place: str
    id: str
    fingerprint: str
    site: str
    task: str
    source: str
    split: str | None
    operation: str | None
    elements: int
    # The gold target's label and value, and whether it can be typed into or selected from.
    label: str
    value: str
    is_field: bool
    gives_answer_away: bool
    meta: dict[str, object]
    offset: int = 0

    @classmethod
    def of(cls, entry: Entry) -> "Row":
        """Raises for a record that cannot be trained on or scored."""
        with entry.blamed():
            record = parse_record(entry.value)
            step = read_step(record.request)
        meta, digest, reference = record.meta.model_extra or {}, fingerprint(record.request), Reference(entry.value)
        if reference.unoffered:
            raise InputError(f"{entry.place}: {reference.unoffered[0]}")
        key = min(reference.targets, default="")
        question = step.questions.get(reference.target_question(reference.operation)) if step else None
        target = question.options.get(key) if question else None
        is_field = reference.operation != "CLICK" or key in reference.options.get(
            reference.target_question("TYPE_TEXT"), ()
        )
        label, value = (target.label, target.value) if isinstance(target, Target) else ("", "")
        kept = ("trajectory", "step", "raw_action", "typed", "labels", "proxy", "source_split", "bench_part")
        return cls(
            entry.place,
            str(digest if meta.get("id") is None else meta["id"]),
            digest,
            site_of(entry.value),
            task_of(entry.value) or digest,
            str(meta.get("source") or "unknown"),
            str(meta["split"]) if meta.get("split") else None,
            reference.operation,
            len(step.state.elements) if step else 0,
            (label.removeprefix("Open ") if is_field else label).partition(" → ")[0],
            value,
            bool(target) and is_field,
            ANNOTATION_MARKER in str(record.request).replace("-", "_"),
            {name: meta[name] for name in kept if meta.get(name) is not None},
        )
