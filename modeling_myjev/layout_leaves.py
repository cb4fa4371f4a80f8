"""The layout for small encoders: the goal and history are read once, and each option is a leaf that attends to them.

To a cross-encoder each root-to-leaf path looks like a query and a passage. A leaf is read at its own [CLS].
"""

import math
import re
from collections.abc import Container, Mapping, Sequence
from itertools import chain
from typing import Any
from unicodedata import normalize

import torch
from torch import Tensor, nn

from .browser import Name, PastAction, Step, StepQuestion, Target
from .layout_base import (
    CHARACTERS_PER_TOKEN,
    EncoderLayout,
    MlpHead,
    Readout,
    Rendered,
    ScoreLayer,
    Tokenize,
    describe_options,
    group_sizes,
)
from .schema import Question, as_text, clip
from .tree import Node, Tree

GOAL_CAP, ACTION_CAP, OPTION_CAP = 160, 24, 40
HISTORY_ROWS = 10
FEATURE_COUNT = 12
_WORD = re.compile(r"[^\W\d_]+|\d+")


class MixingHead(nn.Module):
    """Lets the options of a group attend to each other, since leaves cannot: an operation sees its best target."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(hidden_size, width)
        self.overlap = nn.Sequential(nn.Linear(FEATURE_COUNT, width), nn.GELU(), nn.Linear(width, width))
        self.mix = nn.TransformerEncoderLayer(width, 4, 2 * width, 0.0, "gelu", batch_first=True, norm_first=True)
        self.norm = nn.LayerNorm(width)
        self.out = ScoreLayer(width)

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        options = self.project(states) + self.overlap(option_features)  # [options, width]
        mixed = torch.cat([self.mix(group) for group in options.split(group_sizes(option_groups))])
        return self.out(self.norm(mixed)).squeeze(-1)


class LeavesLayout(EncoderLayout):
    summary = "Each option is a leaf that attends to the goal and history. Page text is not read."
    heads = {"mixing": MixingHead, "mlp": MlpHead}

    def render_step(self, step: Step, wanted: Container[Name], tokenize: Tokenize) -> Rendered:
        """Every question stays, wanted or not: the head mixes them."""
        goal = step.goal[: GOAL_CAP * CHARACTERS_PER_TOKEN]
        actions = [_clip_action(action) for action in step.state.recent_actions[-HISTORY_ROWS:]]
        # Newest first, so that the last action always stands right after the goal.
        history = [f"{action.kind} {action.action} {action.text};" for action in reversed(actions)]
        options = {name: _read_options(question) for name, question in step.questions.items()}

        ids = tokenize([goal, *history, *(text for rows in options.values() for text, _, _ in rows)])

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

    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        state = as_text(state)
        instructions = {name: as_text(question.instructions) for name, question in questions.items()}
        options = {name: describe_options(question) for name, question in questions.items()}

        ids = tokenize([state, *instructions.values(), *chain.from_iterable(options.values())])

        tree, readouts, overlap, longest = Tree(), dict[Name, Readout](), Overlap(state), 0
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


def words(text: str) -> list[str]:
    """Lower-case words and numbers. Five letters are kept, as a stand-in for stemming."""
    return [word[:5] for word in _WORD.findall(normalize("NFKC", text).casefold())]


class Overlap:
    """Compares labels with the goal and the history, which a small encoder is slow to learn from few steps."""

    def __init__(self, goal: str, actions: Sequence[PastAction] = ()) -> None:
        self.goal = words(goal)
        self.goal_phrase = f" {' '.join(self.goal)} "
        self.goal_places = {word: place for place, word in reversed(list(enumerate(self.goal)))}
        self.labels = [words(action.action) for action in actions]
        typed = [words(action.text) for action in actions]
        self.done = {word for group in self.labels + typed for word in group}
        self.last_label, self.last_typed = (self.labels[-1], set(typed[-1])) if actions else ([], set())

    def features(self, label: str, value: str = "") -> list[float]:
        label_words, value_words = words(label), set(words(value))
        distinct = set(label_words)
        wanted = distinct & self.goal_places.keys()
        pending = wanted - self.done
        size = max(len(distinct), 1)
        return [
            len(wanted) / size,
            math.log1p(len(wanted)),
            len(pending) / size,
            math.log1p(len(pending)),
            len(distinct & self.done) / size,
            float(bool(wanted) and f" {' '.join(label_words)} " in self.goal_phrase),
            1 - min(self.goal_places[word] for word in pending) / len(self.goal) if pending else 0.0,
            float(bool(label_words) and label_words in self.labels),
            len(distinct.intersection(self.last_label)) / size,
            len(distinct & self.last_typed) / max(len(self.last_typed), 1),
            len(value_words & self.goal_places.keys()) / max(len(value_words), 1),
            math.log1p(len(label_words)) / 2,
        ]
