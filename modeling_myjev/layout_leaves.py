"""The layout for small encoders: the goal and history are read once, and each option is a leaf that attends to them.

To a cross-encoder each root-to-leaf path looks like a query and a passage. A leaf is read at its own [CLS].
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from .browser import PastAction, Step, StepQuestion, Target
from .layouts import CHARACTERS_PER_TOKEN, Readout, Rendered, Rendering, clip, describe_options
from .overlap import Overlap
from .schema import Question, as_text
from .trees import Node, Tree

GOAL_CAP, ACTION_CAP, OPTION_CAP = 160, 24, 40
HISTORY_ROWS = 10


@dataclass
class LeavesLayout:
    cls: int
    sep: int
    window: int  # how many positions the encoder has
    causal: bool = False

    def render_step(self, step: Step, wanted: Container[str]) -> Rendering:
        """Every question stays, wanted or not: the head mixes them."""
        goal = step.goal[: GOAL_CAP * CHARACTERS_PER_TOKEN]
        actions = [_clip_action(action) for action in step.state.recent_actions[-HISTORY_ROWS:]]
        # Newest first, so that the last action always stands right after the goal.
        history = [f"{action.kind} {action.action} {action.text};" for action in reversed(actions)]
        options = {name: _read_options(question) for name, question in step.questions.items()}

        ids = yield [goal, *history, *(text for rows in options.values() for text, _, _ in rows)]

        tree, readouts, overlap = Tree(), {}, Overlap(goal, actions)
        history_ids = chain.from_iterable(ids[row][:ACTION_CAP] for row in history)
        root = self._add(tree, [self.cls, *ids[goal][:GOAL_CAP], self.sep, *history_ids, self.sep])
        for name, rows in options.items():
            leaves = [self._add_leaf(tree, ids[text][:OPTION_CAP], root) for text, _, _ in rows]
            features = [overlap.features(label, value) for _, label, value in rows]
            readouts[name] = Readout(step.questions[name].kind, leaves, features=features)
        return Rendered(tree, readouts, root.length + OPTION_CAP).cut(
            goal_tokens=len(ids[goal]) - GOAL_CAP,
            goal_characters=len(step.goal) - len(goal),
            history_rows=len(step.state.recent_actions) - len(actions),
        )

    def render_general(self, state: Any, questions: Mapping[str, Question]) -> Rendering:
        state = as_text(state)
        instructions = {name: as_text(question.instructions) for name, question in questions.items()}
        options = {name: describe_options(question) for name, question in questions.items()}

        ids = yield [state, *instructions.values(), *chain.from_iterable(options.values())]

        tree, readouts, overlap, longest = Tree(), {}, Overlap(state), 0
        root = self._add(tree, [self.cls, *ids[state], self.sep])
        state_length = len(tree.ids)
        for group, (name, question) in enumerate(questions.items()):
            start = len(tree.ids)
            branch = self._add(tree, [*ids[instructions[name]], self.sep], root)
            leaves = [self._add_leaf(tree, ids[text], branch) for text in options[name]]
            features = [overlap.features(text) for text in options[name]]
            readouts[name] = Readout(question.type, leaves, group, features)
            longest = max(longest, len(tree.ids) - start)
        return Rendered(tree, readouts, state_length + longest)

    def _add(self, tree: Tree, ids: list[int], parent: Node | None = None, segment: int = 0) -> Node:
        """Adds a chain of nodes that each fit the encoder's positions, and returns the last."""
        for start in range(0, len(ids), self.window):
            chunk = ids[start : start + self.window]
            fits = parent is not None and parent.next_position + len(chunk) <= self.window
            parent = tree.add(chunk, parent, None if fits else 0, segment)
        assert parent is not None
        return parent

    def _add_leaf(self, tree: Tree, ids: list[int], parent: Node) -> int:
        # Of a chain, only the last node sees all the text, so [CLS] opens that one.
        split = max(len(ids) + 1 - self.window, 0)
        if split:
            parent = self._add(tree, ids[:split], parent, segment=1)
        return self._add(tree, [self.cls, *ids[split:]], parent, segment=1).start


def _clip_action(action: PastAction) -> PastAction:
    return PastAction.model_construct(
        kind=clip(action.kind, 20), action=clip(action.action, 120), text=clip(action.text, 80)
    )


def _read_options(question: StepQuestion) -> list[tuple[str, str, str]]:
    """For each option: the text that the encoder reads, and the label and value that the features compare."""
    operation = clip(question.operation, 40).lower().removesuffix("_text")
    return [_read_option(operation, key, option) for key, option in question.options.items()]


def _read_option(operation: str, key: str, option: Target | str) -> tuple[str, str, str]:
    if not operation:
        return f"operation {clip(key, 40).lower().replace('_', ' ')}", "", ""
    if isinstance(option, str):
        option = Target(option or key, "", "", {})
    label, value = clip(option.label, 200), clip(option.value, 80)
    details = clip(" ".join(f"{name} {detail}" for name, detail in option.details.items()), 80)
    text = f"{operation} {clip(option.role, 40)} {details}: {label}"
    return (f"{text} = {value}" if value else text), label, value
