"""The layout for sentence encoders: each short text is read alone, and the head relates them as the rows of a sheet.

A text's state does not depend on its request, so training the head needs the encoder only once for each distinct text.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .browser import Step
from .errors import RequestError
from .layouts import Readout, Rendered, Rendering, TokenIds, clip, describe_options
from .matching import Goal
from .schema import Question, as_text
from .sheets import Row, Sheet, Sheets, goal_rows, text_row
from .step_sheet import GOAL_CHARACTERS, HISTORY_ROWS, TEXT_CHARACTERS, StepSheet
from .trees import Tree

GOAL_CAP, TEXT_CAP = 160, 24
MAX_OPTIONS = 16384  # equal texts share their tokens, so the limit on tokens does not bound the rows


@dataclass
class RowsLayout:
    cls: int
    sep: int
    window: int  # how many positions the encoder has
    causal: bool = False

    def render_step(self, step: Step, wanted: Container[str]) -> Rendering:
        """Every question stays, wanted or not: the head relates them."""
        _check_size(step.questions.values())
        built = StepSheet(step)
        texts, goal = _texts(built.rows), built.goal.text

        ids = yield texts

        tree, table, spans = self._read({text: ids[text][: GOAL_CAP if text == goal else TEXT_CAP] for text in texts})
        table.sheets.append(Sheet.of(built.rows, spans, built.everywhere))
        readouts = {name: Readout(step.questions[name].kind, rows) for name, rows in built.places.items()}
        return Rendered(tree, readouts, GOAL_CAP + TEXT_CAP, sheets=table).cut(
            goal_words=built.goal.dropped,
            goal_characters=len(step.goal) - GOAL_CHARACTERS,
            history_rows=len(step.state.recent_actions) - HISTORY_ROWS,
            text_characters=len(step.state.page.text) - TEXT_CHARACTERS,
        )

    def render_general(self, state: Any, questions: Mapping[str, Question]) -> Rendering:
        """A sheet for each question. The start of its instructions and of the state take the goal's place."""
        _check_size(questions.values())
        state = as_text(state)
        asked = {name: [as_text(each.instructions), *describe_options(each)] for name, each in questions.items()}

        ids = yield [state, *(text for texts in asked.values() for text in texts)]

        # Goal words would need a second round of tokenising, so here they have links and features but no text.
        tree, table, spans = self._read({text: ids[text] for texts in ([state], *asked.values()) for text in texts})
        readouts = {}
        for group, (name, (instructions, *options)) in enumerate(asked.items()):
            goal = Goal(clip(f"{instructions[:GOAL_CHARACTERS]} {state[:GOAL_CHARACTERS]}", GOAL_CHARACTERS))
            rows = goal_rows(goal, instructions)
            for row in rows[1:]:
                row.text = row.aside = ""
            rows.append(Row(state, "", rows[0].links, {"line": 1.0}))
            readouts[name] = Readout(questions[name].type, list(range(len(rows), len(rows) + len(options))), group)
            table.sheets.append(Sheet.of(rows + [text_row(goal, "click", option) for option in options], spans))
        longest = len(ids[state]) + max(sum(len(ids[text]) for text in texts) for texts in asked.values())
        return Rendered(tree, readouts, longest, sheets=table)

    def _read(self, ids: TokenIds) -> tuple[Tree, Sheets, dict[str, int]]:
        """Each text is a root of its own, or several if it is longer than the encoder's positions."""
        tree, table, room = Tree(), Sheets(), self.window - 2
        for tokens in ids.values():
            start = len(tree.ids)
            for at in range(0, len(tokens) or 1, room):
                tree.add([self.cls, *tokens[at : at + room], self.sep])
            table.spans.append((start, len(tree.ids) - start))
        return tree, table, {text: place for place, text in enumerate(ids) if text}


def _texts(rows: list[Row]) -> list[str]:
    """The goal comes first even if it is empty, so that the tree never is."""
    return list(dict.fromkeys([rows[0].text, *(text for row in rows for text in (row.text, row.aside) if text)]))


def _check_size(questions: Iterable[Any]) -> None:
    if (count := sum(len(question.options) for question in questions)) > MAX_OPTIONS:
        raise RequestError.at(("questions",), f"{count} options in all; the limit is {MAX_OPTIONS}", "too_long")
