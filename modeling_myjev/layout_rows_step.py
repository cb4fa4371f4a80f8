"""The rows of a browser step. Their features only describe the page: what to do about them is learned."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import or_
from urllib.parse import unquote_plus

from .browser import OPERATIONS, Element, Name, Step, Target
from .layout_rows_table import FEATURES, Goal, Row, goal_rows, stems, text_row
from .schema import clip, whole

GOAL_CHARACTERS, LABEL_CHARACTERS, LINE_CHARACTERS, TEXT_CHARACTERS = 800, 120, 80, 8000
HISTORY_ROWS, FIRST_LINES, MATCHING_LINES, NEAR_LINES = 10, 8, 5, 8
LOOKAHEAD = 3
ACTION_KINDS = {"click": "clicked", "fill": "filled", "select": "chose"}
TARGET_KINDS = {"TYPE_TEXT": "type", "SELECT": "select"}
_KNOWN = frozenset(name for name in FEATURES if name.startswith(("role_", "checked_", "selected_", "expanded_"))) - {
    "role_rank"
}


@dataclass
class Surroundings:
    """The lines of plain text between an element and its neighbours. `caption` is a nameless field's likely name."""

    before: range
    after: range
    caption: str = ""


def _line(text: str, limit: int) -> str:
    return text and whole(clip(text, limit))


def _split_option(label: str) -> tuple[str, str]:
    """A select's name and its option. Any other label has no name before it."""
    name, _, option = label.rpartition(" → ")
    return _line(name, LABEL_CHARACTERS), _line(option, LABEL_CHARACTERS)


class StepRows:
    """`places` holds each question's rows. `everywhere` names the features that are true of the whole step."""

    row = staticmethod(text_row)
    last_lines = 0

    def __init__(self, step: Step) -> None:
        self.step, self.goal = step, Goal(_line(step.goal, GOAL_CHARACTERS))
        self.lines = [line for line in whole(step.state.page.text[:TEXT_CHARACTERS]).splitlines() if line.strip()]
        self.in_lines = [self.goal.words_in(line) for line in self.lines]
        self.surroundings, plain = locate(step.state.elements, self.lines)
        self.actions = step.state.recent_actions[-HISTORY_ROWS:]
        self.typed = {_line(action.text, LINE_CHARACTERS) for action in self.actions} - {""}
        self.title = _line(step.state.page.title, LABEL_CHARACTERS)
        self.everywhere: list[str] = []
        self.places: dict[Name, list[int]] = {name: [0] * len(each.options) for name, each in step.questions.items()}

        self.rows = goal_rows(self.goal, self.goal.text, self._words(range(len(self.lines))), self._words(plain))
        history = self._history()
        page = self._page(plain)
        self.rows += history + page
        operations = self._add_operations()
        self._relate_to_history(page + self._add_targets(operations))

    def _words(self, lines: range | list[int]) -> int:
        return reduce(or_, map(self.in_lines.__getitem__, lines), 0)

    def _history(self) -> list[Row]:
        rows = []
        for age, action in enumerate(reversed(self.actions)):
            kind = ACTION_KINDS.get(action.kind, "moved")
            name, label = (
                _split_option(action.action) if kind == "chose" else ("", _line(action.action, LABEL_CHARACTERS))
            )
            typed = _line(action.text, LINE_CHARACTERS)
            name = "" if label in name else name  # a nameless select is labelled with its options
            row = self.row(self.goal, kind, label, typed or name, typed)
            row.features |= {"recency": 1 / (age + 1), "last": age == 0, "no_change": action.page_changed is False}
            rows.append(row)
            if age == 0:
                self.everywhere += [f"last_{kind}", *["last_no_change"] * (action.page_changed is False)]
        return rows[::-1]

    def _page(self, plain: list[int]) -> list[Row]:
        """The title, the URL, the first lines of plain text, and those that repeat most of the goal."""
        goal, rows = self.goal, []
        if self.title:
            rows.append(text_row(goal, "title", self.title))
        if url := self.step.state.page.url[:600]:
            path, _, query = unquote_plus(url.partition("//")[2].partition("/")[2]).partition("?")
            rows.append(text_row(goal, "url", path, value=query))
        content = sum(1 << place for place, word in enumerate(goal.words, 1) if not word.marks[3])
        first = [line for rank, line in enumerate(plain) if rank < 3 or " " in self.lines[line].strip()][:FIRST_LINES]
        first += [line for line in plain[::-1][: self.last_lines] if line not in first]
        matching = [line for line in plain if self.in_lines[line] & content and line not in first]
        matching.sort(
            key=lambda line: -(self.in_lines[line] & content).bit_count() / (20 + len(self.lines[line])) ** 0.5
        )
        ranks = {line: rank for rank, line in enumerate(plain, 1)}
        for line in sorted(first + matching[:MATCHING_LINES]):
            row = text_row(goal, "line", _line(self.lines[line], LINE_CHARACTERS), around=(self.in_lines[line], 0))
            row.features |= {"first": 1 / ranks[line], "place": line / len(self.lines)}
            rows.append(row)
        return rows

    def _add_operations(self) -> dict[str, int]:
        """In a fixed order, as are the targets, so that reordering a request changes no answer."""
        offered = sorted(
            (key, place, name)
            for name, question in self.step.questions.items()
            for place, key in enumerate(question.options)
            if not question.operation
        )
        rows = {}
        for key, place, name in offered:
            rows[key] = self.places[name][place] = len(self.rows)
            known = key in OPERATIONS
            row = text_row(self.goal, "operation", "" if known else _line(key.replace("_", " "), 40))
            row.features |= {key: 1.0} if known else {}
            self.rows.append(row)
        self.everywhere += [f"can_{key.lower()}" for key in ("SCROLL_DOWN", "SCROLL_UP") if key in rows]
        return rows

    def _add_targets(self, operations: dict[str, int]) -> list[Row]:
        elements = self.step.state.elements
        numbers = {element.index: number for number, element in enumerate(elements)}
        offered = sorted(
            (numbers.get(key.partition(":")[0], len(elements)), question.operation, len(key), key, name, place)
            for name, question in self.step.questions.items()
            for place, key in enumerate(question.options)
            if question.operation
        )
        described, start = self._describe_elements(), len(self.rows)
        for number, operation, _, key, name, place in offered:
            option = self.step.questions[name].options[key]
            target = Target(option or key, "", "", {}) if isinstance(option, str) else option
            known = number < len(elements)
            around = self.surroundings[number] if known else Surroundings(range(0), range(0))
            row = self._target_row(operation, target, elements[number] if known else None, around)
            row.features |= described[number] if known else {}
            rank = self.goal.numbers.get(str(round(1 / row.features["role_rank"])), 0) if known else 0
            row.links = (*row.links[:-2], self.goal.match(target.role[:20]).words, rank)
            row.owner, self.places[name][place] = operations.get(operation, -1), len(self.rows)
            self.rows.append(row)
        return self.rows[start:]

    def _target_row(self, operation: str, target: Target, element: Element | None, around: Surroundings) -> Row:
        aside, label = (
            _split_option(target.label) if operation == "SELECT" else ("", _line(target.label, LABEL_CHARACTERS))
        )
        editable = element is not None and "TYPE_TEXT" in element.operations
        label = label.removeprefix("Open ") if editable and operation == "CLICK" else label
        nameless = is_nameless(element) if element else False
        aside = _line(around.caption, LINE_CHARACTERS) if nameless else aside
        value = "" if "checked" in target.details else _line(target.value, LINE_CHARACTERS)  # a checkbox's is "on"
        near = self._words(around.before[-NEAR_LINES:]), self._words(around.after[: NEAR_LINES // 2])
        row = self.row(self.goal, TARGET_KINDS.get(operation, "click"), label, aside, value, near)
        marks = {f"role_{target.role}", *(f"{flag}_{state.lower()}" for flag, state in target.details.items())}
        row.features |= dict.fromkeys(marks & _KNOWN, 1.0) | {"nameless": nameless, "editable": editable}
        row.features["value_was_typed"] = value in self.typed
        return row

    def _describe_elements(self) -> list[dict[str, float]]:
        """Where each element stands among the others, and whether the agent has acted on one of that label."""
        elements = self.step.state.elements
        acted = [action.action.partition(" → ")[0] for action in self.actions if action.kind in ACTION_KINDS]
        last = acted[-1] if acted else None
        last_places = [number for number, element in enumerate(elements) if element.label == last]
        anchor = next(
            (number for number in last_places if elements[number].value), last_places[0] if last_places else None
        )
        twins, labels, roles = Counter(element.label for element in elements), Counter[str](), Counter[str]()
        described, field, filled = [], -1000, -1000
        for number, element in enumerate(elements):
            labels[element.label] += 1
            roles[element.role] += 1
            from_anchor = 0 if anchor is None else number - anchor
            described.append(
                {
                    "place": number / len(elements),
                    "twins": 1 - 1 / twins[element.label],
                    "twin_rank": 1 / labels[element.label],
                    "role_rank": 1 / roles[element.role],
                    "acted_on": min(acted.count(element.label), 3) ** 0.5,
                    "acted_on_last": element.label == last,
                    "after_field": 1 / (number - field),
                    "after_filled": 1 / (number - filled),
                    "after_last_acted": from_anchor**-0.5 if from_anchor > 0 else 0,
                    "before_last_acted": (-from_anchor) ** -0.5 if from_anchor < 0 else 0,
                }
            )
            if element.role not in ("link", "button"):
                field = number
                filled = number if element.value and element.label in acted else filled
        return described

    def _relate_to_history(self, rows: list[Row]) -> None:
        last = next((action for action in reversed(self.actions) if action.kind in ACTION_KINDS), None)
        typed = next((action.text for action in reversed(self.actions) if action.text), "")
        label, text = set(stems(_split_option(last.action)[1] if last else "")), set(stems(typed[:LINE_CHARACTERS]))
        title = self.goal.match(self.title).stems
        for row in rows:
            if own := self.goal.match(row.text).stems:
                shared = len(own & label)
                row.features |= {
                    "has_last_label": shared and shared / len(label),
                    "in_last_label": shared / len(own),
                    "has_last_text": len(own & text) / max(len(text), 1),
                    "is_title": len(own & title) / len(own),
                }
            if "url" in row.features:
                row.text = ""  # its words are linked to the goal, but they are no sentence for the encoder


def is_nameless(element: Element) -> bool:
    """The agent labels such a field with its role, and such a select with the text of all its options."""
    label = element.label.strip()
    if element.options:
        option = element.options[0].label.rpartition(" → ")[2].strip()
        return label == element.role or (len(label) > len(option) > 0 and option in label and element.value in label)
    return label in ("", element.role, element.value)


def locate(elements: list[Element], lines: list[str]) -> tuple[list[Surroundings], list[int]]:
    """Each element's surroundings, and the numbers of the lines that are no element's label.

    Elements and text are both in document order, but the agent sends them apart.
    """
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
