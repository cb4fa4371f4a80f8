"""The layout of myjev-decision-4b: a question's options stand in a row on its branch, each ending in a marker.

The published weights work on exactly these token ids, so every string here is part of the checkpoint format.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from transformers import PreTrainedTokenizerBase

from .browser import FLAGS, Element, Name, PastAction, Step, StepQuestion, Target
from .configuration_myjev import MyJevConfig
from .errors import CheckpointError
from .layout_base import CHARACTERS_PER_TOKEN, Layout, MlpHead, Readout, Rendered, TokenIds, Tokenize, describe_options
from .schema import Question, as_text, clip
from .tree import Tree

MARKERS = ("<|box_end|>", "<|quad_end|>", "<|object_ref_end|>", "<|endoftext|>")
ROW_CHARACTERS = 2048  # far more than a row's tokens can hold
LISTED_SELECT_OPTIONS = 10
ROW_CAP = 48
ELEMENTS_HEADING = "\n\nElements:"


@dataclass
class Branch:
    kind: str
    heading: str
    rows: list[str]

    def length(self, ids: TokenIds, row_cap: int) -> int:
        return len(ids[self.heading]) + sum(min(len(ids[row]), row_cap) + 1 for row in self.rows)


class MarkerLayout(Layout):
    summary = "A question's options stand in a row after the state, and each is read at a marker token."
    heads = {"mlp": MlpHead}

    def __init__(self, config: MyJevConfig, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__(config, tokenizer)
        id_of = tokenizer.backend_tokenizer.token_to_id
        config.marker = config.marker or next(
            (name for name in MARKERS if id_of(name) is not None), tokenizer.eos_token
        )
        self.marker = id_of(config.marker or "")
        if self.marker is None:
            raise CheckpointError(f"The marker {config.marker!r} is not in the tokenizer's vocabulary.")
        self.bos = [] if tokenizer.bos_token_id is None else [tokenizer.bos_token_id]

    def render_step(self, step: Step, wanted: Container[Name], tokenize: Tokenize) -> Rendered:
        page, actions = step.state.page, step.state.recent_actions
        goal = f"Goal: {step.goal}\n"
        if self.config.include_rules:
            goal += "\nRules:\n" + "\n\n".join(step.rules) + "\n"
        history_heading = "\nRecent actions:" if actions else "\nRecent actions: none"
        page_heading = f"\nURL: {page.url}\nTitle: {page.title}\nPage text:\n"
        headings = [goal, history_heading, page_heading, ELEMENTS_HEADING]
        page_text = page.text[: self.config.max_len * CHARACTERS_PER_TOKEN]
        history = [action_row(action) for action in actions]
        elements = [element_row(element) for element in step.state.elements]
        branches = {name: _step_branch(question) for name, question in step.questions.items()}

        ids = tokenize([*headings, page_text, *history, *elements, *_texts(branches.values())])

        def longest_branch(row_cap: int) -> int:
            return max(branch.length(ids, row_cap) for branch in branches.values())

        history_ids = [ids[row] for row in history]
        element_ids = [ids[row][:ROW_CAP] for row in elements]
        pieces = [self.bos, *(ids[heading] for heading in headings), ids[page_text], *history_ids, *element_ids]
        excess = sum(map(len, pieces)) + longest_branch(ROW_CAP) - self.config.max_len

        text_cut = min(max(excess, 0), len(ids[page_text]))
        excess -= text_cut
        elements_cut, excess = _drop_rows(element_ids, _least_needed_first(step), excess)
        history_cut, excess = _drop_rows(history_ids, range(len(history)), excess)
        row_cap = ROW_CAP
        while excess > 0 and row_cap > 4:
            excess -= longest_branch(row_cap) - longest_branch(row_cap // 2)
            row_cap //= 2

        prefix = [
            *self.bos,
            *ids[goal],
            *ids[history_heading],
            *chain.from_iterable(history_ids),
            *ids[page_heading],
            *ids[page_text][: len(ids[page_text]) - text_cut],
            *ids[ELEMENTS_HEADING],
            *chain.from_iterable(element_ids),
        ]
        # Every question counted toward the budget, so a question trains on the prefix that it is answered on.
        rendered = self._grow(prefix, {name: branches[name] for name in branches if name in wanted}, ids, row_cap)
        return rendered.cut(
            text_tokens=text_cut,
            text_characters=len(page.text) - len(page_text),
            element_rows=elements_cut,
            history_rows=history_cut,
            row_cap=row_cap if row_cap < ROW_CAP else 0,
        )

    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        prefix = f"State:\n{as_text(state)}"
        branches: dict[Name, Branch] = {
            name: Branch(
                question.type,
                f"\n\nQuestion: {as_text(question.instructions)}\nOptions:",
                [f"\n{option}" for option in describe_options(question)],
            )
            for name, question in questions.items()
        }
        ids = tokenize([prefix, *_texts(branches.values())])
        return self._grow(self.bos + ids[prefix], branches, ids, row_cap=None)

    def _grow(self, prefix: list[int], branches: Mapping[Name, Branch], ids: TokenIds, row_cap: int | None) -> Rendered:
        tree, readouts = Tree(), {}
        root = tree.add(prefix)
        for name, branch in branches.items():
            tokens, markers = list(ids[branch.heading]), []
            for row in branch.rows:
                tokens += [*ids[row][:row_cap], self.marker]
                markers.append(len(tree.ids) + len(tokens) - 1)  # recorded, as the marker's id may also be BOS
            tree.add(tokens, root)
            readouts[name] = Readout(branch.kind, markers)
        return Rendered(tree, readouts, max(node.next_position for node in tree.nodes))


def _texts(branches: Iterable[Branch]) -> list[str]:
    return [text for branch in branches for text in (branch.heading, *branch.rows)]


def _drop_rows(rows: list[list[int]], order: Iterable[int], excess: int) -> tuple[int, int]:
    """Empties rows in the given order while there is an excess. Returns how many, and the excess left."""
    dropped = 0
    for index in order:
        if excess <= 0:
            break
        excess, rows[index], dropped = excess - len(rows[index]), [], dropped + 1
    return dropped, excess


def _least_needed_first(step: Step) -> list[int]:
    """Element rows that no target question offers, then the others; each from the last."""
    targets = (question for question in step.questions.values() if question.operation)
    offered = {key.split(":")[0] for question in targets for key in question.options}
    elements = step.state.elements
    return sorted(range(len(elements)), key=lambda row: (elements[row].index in offered, -row))


def _step_branch(question: StepQuestion) -> Branch:
    operation = question.operation
    name = f"{operation.lower()}_target (operation {operation})" if operation else "operation"
    rows = [option_row(key, option) for key, option in question.options.items()]
    return Branch(question.kind, f"\n\nQuestion: {name}\nOptions:", rows)


def action_row(action: PastAction) -> str:
    row = f"\n- {action.kind} '{clip(action.action, 120)}'"
    if action.text:
        row += f" text='{clip(action.text, 80)}'"
    if action.page_changed is not None:
        row += " (page changed)" if action.page_changed else " (page unchanged)"
    return row


def element_row(element: Element) -> str:
    row = f"\n[{element.index}] {element.role} '{clip(element.label, 200)}'"
    if element.value:
        row += f" value='{clip(element.value, 80)}'"
    for name in FLAGS:
        if (flag := getattr(element, name)) is not None:
            row += f" {name}={flag}"
    if element.operations:
        row += f" ops={','.join(element.operations)}"
    if element.options:
        labels = [clip(option.label.rpartition(" → ")[2], 40) for option in element.options[:LISTED_SELECT_OPTIONS]]
        if len(element.options) > LISTED_SELECT_OPTIONS:
            labels.append("…")
        row += f" options=[{' | '.join(labels)}]"
    return row[:ROW_CHARACTERS]


def option_row(key: str, option: Target | str) -> str:
    if isinstance(option, str):
        return f"\n{key}: {clip(option, 200)}"[:ROW_CHARACTERS]
    row = f"\n{clip(option.element, 200)}"
    if option.role:
        row += f" ({option.role})"
    if option.value:
        row += f" value='{clip(option.value, 80)}'"
    row += "".join(f" {name}={clip(value, 40)}" for name, value in option.details.items())
    return row[:ROW_CHARACTERS]
