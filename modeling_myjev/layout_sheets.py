"""The bundled model's layout. It extends `rows`, to read labels with context and any state as a table."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import log1p
from typing import Any

from .browser import OPERATIONS, Step, StepQuestion
from .errors import RequestError
from .layout_base import CHARACTERS_PER_TOKEN, Readout, Rendered, Tokenize
from .layout_rows import RowsLayout, check_size
from .layout_rows_step import ACTION_KINDS, StepRows
from .layout_rows_table import Goal, Row, text_row
from .layout_sheets_head import SheetHead
from .layout_sheets_json import Content
from .layout_sheets_question import question_rows
from .layout_sheets_table import Sheet
from .schema import Question, as_text

MAX_ROWS = 65536
_BRACKETS = re.compile(r"(.+?) \((.{2,}?)(?:\)(?: \d+ of \d+)?|…)")


def _labelled_row(
    goal: Goal, kind: str, text: str, aside: str = "", value: str = "", around: tuple[int, int] = (0, 0)
) -> Row:
    """In `Delete (Invoice 7)`, what is done and what it is done to are matched apart."""
    if parts := _BRACKETS.fullmatch(text):
        text, aside = parts[1], aside or parts[2]
    row = text_row(goal, kind, text, aside, value, around)
    row.features["in_brackets"] = bool(parts)
    return row


class SheetStep(StepRows):
    """Every operation has a row, offered or not, so that no target's answer depends on what is offered."""

    row = staticmethod(_labelled_row)
    last_lines = 3  # where dialogs and toasts are

    def __init__(self, step: Step) -> None:
        offered = {key for question in step.questions.values() if not question.operation for key in question.options}
        others = StepQuestion("", dict.fromkeys(OPERATIONS - offered, ""))
        super().__init__(replace(step, questions=step.questions | {-1: others}))
        del self.places[-1]
        self.everywhere = [name for name in self.everywhere if not name.startswith("can_")]
        for row in self.rows:
            if row.features.get("filler"):
                row.aside = ""  # its neighbours' contexts say the same, and each text costs encoder time
            elif row.owner >= 0 or "operation" in row.features:
                row.features["crowd"] = log1p(len(step.state.elements)) / 3

    def _history(self) -> list[Row]:
        """With what has become of each action's element."""
        rows, elements = super()._history(), {element.label: element for element in self.step.state.elements}
        for row, action in zip(rows, self.actions, strict=True):
            element = elements.get(action.action.partition(" → ")[0])
            row.features["gone"] = element is None and action.kind in ACTION_KINDS
            if element and (checked := str(element.checked).lower()) in ("true", "false"):
                row.features[f"checked_{checked}"] = 1.0
        return rows


class SheetsLayout(RowsLayout):
    summary = "The encoder reads each word, action, line, record and option alone. The head relates them."
    heads = {"links": SheetHead}
    head_dim = 128
    step_rows, table = SheetStep, Sheet

    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        """A table for each question, with all of the state."""
        check_size(questions.values())
        for text in (as_text(state), *(as_text([each.instructions, each.options]) for each in questions.values())):
            if len(text) > self.config.max_tokens * CHARACTERS_PER_TOKEN:
                tokenize([text])  # which refuses it, before it is taken apart
        content = Content(state)
        if (count := len(content.items) * len(questions)) > MAX_ROWS:
            message = f"the state's rows times the questions are {count}; the limit is {MAX_ROWS}"
            raise RequestError.at(("questions",), message, "too_long")
        tables = {name: question_rows(content, question) for name, question in questions.items()}
        distinct = dict.fromkeys(
            ["", *(text for rows, _ in tables.values() for row in rows for text in Sheet.texts_of(row))]
        )

        ids = tokenize(distinct)

        part, spans = self._read({text: ids[text] for text in distinct})
        for group, (name, (rows, places)) in enumerate(tables.items()):
            part.readouts[name] = Readout(questions[name].type, places, group)
            part.tables.append(Sheet.of(rows, spans, [f"asks_{questions[name].type}"]))
        part.longest_path = max(
            sum(len(ids[row.text]) for row in rows[table.goal_rows :])
            for (rows, _), table in zip(tables.values(), part.tables, strict=True)
        )
        return part
