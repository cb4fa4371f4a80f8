"""Finds each element's place in the page's text. Both are in document order, but the agent sends them apart."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from .browser import Element
from .layouts import whole

LOOKAHEAD = 3


@dataclass
class Surroundings:
    """The lines of plain text between an element and its neighbours. `caption` is a nameless field's likely name."""

    before: range
    after: range
    caption: str = ""


def is_nameless(element: Element) -> bool:
    """The agent labels such a field with its role, and such a select with the text of all its options."""
    label = element.label.strip()
    if element.options:
        option = element.options[0].label.rpartition(" → ")[2].strip()
        return label == element.role or (len(label) > len(option) > 0 and option in label and element.value in label)
    return label in ("", element.role, element.value)


def locate(elements: list[Element], lines: list[str]) -> tuple[list[Surroundings], list[int]]:
    """Each element's surroundings, and the numbers of the lines that are no element's label."""
    spans = _label_spans(elements, lines)
    edges = [0, *(edge for span in spans if span for edge in span), len(lines)]
    gaps = [range(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    found, waiting, gap = [], defaultdict(list), 0
    for element, span in zip(elements, spans, strict=True):
        found.append(Surroundings(gaps[gap], gaps[gap + bool(span)]))
        gap += bool(span)
        if not span and element.role not in ("link", "button") and is_nameless(element):
            waiting[gap].append(found[-1])
    for gap, fields in waiting.items():
        # Headings come before captions, so the last lines go to the last fields.
        for field, line in zip(reversed(fields), reversed(gaps[gap]), strict=False):
            field.caption = lines[line]
    return found, [line for gap in gaps for line in gap]


def _label_spans(elements: list[Element], lines: list[str]) -> list[tuple[int, int] | None]:
    """For each element, the lines that spell its label, if any do. White space differs, so it is left out."""
    squeezed = ["".join(line.split()) for line in lines]
    joined, starts = "".join(squeezed), list(accumulate(map(len, squeezed), initial=0))
    line_at, places = {start: number for number, start in enumerate(starts)}, defaultdict(list)
    for number, line in enumerate(squeezed):
        places[line].append(number)
    labels = ["".join(whole(element.label[:400]).split()) for element in elements]

    def find(label: str, cursor: int) -> tuple[int, int] | None:
        own = places.get(label, [])
        if (at := bisect_left(own, cursor)) < len(own):
            return own[at], own[at] + 1
        start = joined.find(label, starts[cursor]) if label else -1
        if start in line_at and start + len(label) in line_at:
            return line_at[start], line_at[start + len(label)]
        return None

    spans, cursor = [], 0
    for number, label in enumerate(labels):
        span = find(label, cursor)
        if span and span[0] > cursor:  # an icon's label may also be a line further down, past the next elements
            following = (find(other, cursor) for other in labels[number + 1 : number + 1 + LOOKAHEAD])
            passed = [other[0] < span[0] for other in following if other]
            span = None if passed and passed[0] and 2 * sum(passed) > len(passed) else span
        spans.append(span)
        cursor = span[1] if span else cursor
    return spans
