"""What a build or a check needs to know of each record, without holding its request."""

from dataclasses import dataclass

from modeling_myjev.browser import Target, read_step
from modeling_myjev.records import Record, fingerprint, parse_record
from myjev.data.files import Entry, InputError
from myjev.eval_suite.jev_metrics.steps import Reference, target_question
from myjev.training.dataset.splitting import task_of
from myjev.training.sites import site_of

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
    def of(cls, record: Record, place: str) -> "Row":
        meta, step, digest = record.meta.model_extra or {}, read_step(record.request), fingerprint(record.request)
        reference = Reference(record.model_dump())
        key = min(reference.targets, default="")
        question = step.questions.get(target_question(reference.operation or "")) if step else None
        target = question.options.get(key) if question else None
        is_field = reference.operation != "CLICK" or key in reference.options.get("type_text_target", ())
        label, value = (target.label, target.value) if isinstance(target, Target) else ("", "")
        kept = ("trajectory", "step", "raw_action", "typed", "labels", "proxy", "source_split", "bench_part")
        return cls(
            place,
            str(digest if meta.get("id") is None else meta["id"]),
            digest,
            site_of(record),
            task_of(record),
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


def check_entry(entry: Entry) -> tuple[Record, Row]:
    try:
        with entry.blamed():
            record = parse_record(entry.value)
            return record, Row.of(record, entry.place)
    except InputError:
        raise
    except ValueError as error:  # what only scoring checks, such as meta.also_ok
        raise InputError(f"{entry.place}: {error}") from None
