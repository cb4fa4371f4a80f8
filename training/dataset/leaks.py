"""What would let a model see its test."""

from collections.abc import Iterable

from myjev.training.dataset.rows import ANNOTATION_MARKER, Row


def find_leaks(rows: Iterable[Row], unit: str) -> list[str]:
    """Websites (or tasks) and requests that are in two splits, and requests that show their own answer."""
    leaks: dict[tuple[str, str], str] = {}
    first: dict[tuple[str, str], Row] = {}
    for row in rows:
        if row.gives_answer_away:
            leaks["marker", row.id] = f"{row.place}: the request shows the annotation marker {ANNOTATION_MARKER}"
        group = ("website", row.site) if unit == "website" and row.site else ("task", row.task)
        for kind, name in (("request", row.fingerprint), group) if row.split else ():
            other = first.setdefault((kind, name), row)
            if other.split != row.split:
                message = f"the {kind} {name[:60]!r} is in {other.split} ({other.place}) and {row.split} ({row.place})"
                leaks.setdefault((kind, name), message)
    return list(leaks.values())
