"""The layout for sentence encoders: each short text is read alone, and the head relates them as the rows of a table.

A text's state does not depend on its request, so training the head needs the encoder only once for each distinct text.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from .browser import Name, Step
from .errors import RequestError
from .layout_base import EncoderLayout, Places, Readout, Rendered, TokenIds, Tokenize, describe_options
from .layout_rows_head import LinkHead
from .layout_rows_step import GOAL_CHARACTERS, HISTORY_ROWS, TEXT_CHARACTERS, StepRows
from .layout_rows_table import Goal, Row, RowTable, goal_rows, text_row
from .schema import Question, as_text, clip
from .tree import Tree

GOAL_CAP, TEXT_CAP = 160, 24
MAX_OPTIONS = 16384  # equal texts share their tokens, so the limit on tokens does not bound the rows


@dataclass
class RenderedRows(Rendered):
    """`spans` are each text's start and length in the tree. A readout's `group` is a table, and its `tokens` rows."""

    spans: list[tuple[int, int]] = field(default_factory=list)
    tables: list[RowTable] = field(default_factory=list)

    @property
    def head_rows(self) -> int:
        return sum(len(table.owners) for table in self.tables)


class RowsLayout(EncoderLayout):
    summary = "The encoder reads each goal word, action, line of text and option alone. The head relates them."
    heads: ClassVar[dict[str, Any]] = {"links": LinkHead}
    reads_texts_alone = True
    step_rows: ClassVar[type[StepRows]] = StepRows
    table: ClassVar[type[RowTable]] = RowTable

    def render_step(self, step: Step, wanted: Container[Name], tokenize: Tokenize) -> Rendered:
        """Every question stays, wanted or not: the head relates them."""
        check_size(step.questions.values())
        built = self.step_rows(step)
        texts, goal = _texts(built.rows), built.goal.text

        ids = tokenize(texts)

        part, spans = self._read({text: ids[text][: GOAL_CAP if text == goal else TEXT_CAP] for text in texts})
        part.tables.append(self.table.of(built.rows, spans, built.everywhere))
        part.readouts = {name: Readout(step.questions[name].kind, rows) for name, rows in built.places.items()}
        return part.cut(
            goal_words=built.goal.dropped,
            goal_characters=len(step.goal) - GOAL_CHARACTERS,
            history_rows=len(step.state.recent_actions) - HISTORY_ROWS,
            text_characters=len(step.state.page.text) - TEXT_CHARACTERS,
        )

    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        """A table for each question. The start of its instructions and of the state take the goal's place."""
        check_size(questions.values())
        state = as_text(state)
        asked = {name: [as_text(each.instructions), *describe_options(each)] for name, each in questions.items()}

        ids = tokenize([state, *(text for texts in asked.values() for text in texts)])

        # Goal words would need a second round of tokenising, so here they have links and features but no text.
        part, spans = self._read({text: ids[text] for texts in ([state], *asked.values()) for text in texts})
        for group, (name, (instructions, *options)) in enumerate(asked.items()):
            goal = Goal(clip(f"{instructions[:GOAL_CHARACTERS]} {state[:GOAL_CHARACTERS]}", GOAL_CHARACTERS))
            rows = goal_rows(goal, instructions)
            for row in rows[1:]:
                row.text = row.aside = ""
            rows.append(Row(state, "", rows[0].links, {"line": 1.0}))
            part.readouts[name] = Readout(questions[name].type, list(range(len(rows), len(rows) + len(options))), group)
            part.tables.append(RowTable.of(rows + [text_row(goal, "click", option) for option in options], spans))
        part.longest_path = len(ids[state]) + max(sum(len(ids[text]) for text in texts) for texts in asked.values())
        return part

    def _read(self, ids: TokenIds) -> tuple[RenderedRows, dict[str, int]]:
        """Each text is a root of its own, or several if it is longer than the encoder's positions."""
        part, room = RenderedRows(Tree(), {}, GOAL_CAP + TEXT_CAP), self.window - 2
        for tokens in ids.values():
            start = len(part.tree.ids)
            for at in range(0, len(tokens) or 1, room):
                part.tree.add([self.cls, *tokens[at : at + room], self.sep])
            part.spans.append((start, len(part.tree.ids) - start))
        return part, {text: place for place, text in enumerate(ids) if text}

    def head_inputs(self, parts: Sequence[Any]) -> tuple[dict[str, Any], list[Places]]:
        spans, texts, owners, places = [], [], [], []
        tokens = span_count = rows = 0
        for part in parts:
            spans.append(np.array(part.spans, np.int64) + np.array([tokens, 0]))
            first_rows = []
            for table in part.tables:
                texts.append(np.where(table.texts < 0, -1, table.texts + span_count))
                owners.append(np.where(table.owners < 0, -1, table.owners + rows))
                first_rows.append(rows)
                rows += len(table.owners)
            places.append({name: np.add(each.tokens, first_rows[each.group]) for name, each in part.readouts.items()})
            tokens, span_count = tokens + len(part.tree.ids), span_count + len(part.spans)
        tables = [table for part in parts for table in part.tables]
        starts, lengths = np.concatenate(spans).T.copy()
        return {
            "option_tokens": starts,
            "option_lengths": lengths,
            "row_texts": np.concatenate(texts, dtype=np.int64),
            "row_owners": np.concatenate(owners, dtype=np.int64),
            "row_links": np.concatenate([table.links for table in tables]),
            "row_features": np.concatenate([table.features for table in tables]),
            "sheet_sizes": np.array([(len(table.owners), table.goal_rows) for table in tables], np.int64),
        }, places


def _texts(rows: list[Row]) -> list[str]:
    """The goal comes first even if it is empty, so that the tree never is."""
    return list(dict.fromkeys([rows[0].text, *(text for row in rows for text in (row.text, row.aside) if text)]))


def check_size(questions: Iterable[Any]) -> None:
    if (count := sum(len(question.options) for question in questions)) > MAX_OPTIONS:
        raise RequestError.at(("questions",), f"{count} options in all; the limit is {MAX_OPTIONS}", "too_long")
