"""NanoJev's layout: each option ends a path of state, question and candidate, and is read at its EOS.

NanoJev runs every path alone. As a tree, the state and each question are read once, with the same result.
"""

import math
from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from .browser import Name, Step
from .layout_base import (
    CHARACTERS_PER_TOKEN,
    Layout,
    Readout,
    Rendered,
    ScoreLayer,
    TokenIds,
    Tokenize,
    describe_options,
    group_sizes,
)
from .layout_marker import action_row, option_row
from .schema import Choice, Noul, Question, as_text
from .tree import Tree

HISTORY_ROWS = 10
# What the head does with an option: whether it joins the set attention, and what its base logit is scaled by.
MIXED, ALONE, ZERO = [1.0, 1.0], [0.0, 1.0], [0.0, 0.0]


@dataclass
class Paths:
    """One question's pieces of text."""

    kind: str
    question: str
    candidates: list[str]

    @classmethod
    def of(cls, kind: str, type: str, instructions: str, candidates: list[str]) -> "Paths":
        pieces = [f"Candidate:\n{candidate}\nDecision:" for candidate in candidates]
        return cls(kind, f"Question type: {type}\nQuestion:\n{instructions}\n", pieces)

    def longest(self, ids: TokenIds) -> int:
        return len(ids[self.question]) + max(len(ids[candidate]) for candidate in self.candidates) + 1


class ScalarHead(nn.Module):
    """NanoJev's head without its set attention. `option_features` are (mixed, scale) pairs."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(hidden_size)
        self.scalar = nn.Linear(hidden_size, 1)
        nn.init.normal_(self.scalar.weight, std=0.02)
        nn.init.zeros_(self.scalar.bias)

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        assert option_features is not None
        normed, (mixed, scale) = self.norm(states), option_features.T
        return scale * self.scalar(normed).squeeze(-1) + mixed * self.correction(normed, option_groups)

    def correction(self, normed: Tensor, groups: Tensor) -> Tensor | float:
        return 0.0


class SetHead(ScalarHead):
    """NanoJev's head: the options of a choice attend to each other, knowing how many they are."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__(hidden_size, width)
        self.set_project = nn.Linear(hidden_size + 1, width)
        self.set_attention = nn.MultiheadAttention(width, 4, batch_first=True)
        self.set_output = ScoreLayer(width)

    def correction(self, normed: Tensor, groups: Tensor) -> Tensor:
        sizes = group_sizes(groups)
        log_counts = torch.tensor([math.log(size) for size in sizes for _ in range(size)]).to(normed)
        options = self.set_project(torch.cat([normed, log_counts[:, None]], dim=1))
        attended = [self.set_attention(group, group, group, need_weights=False)[0] for group in options.split(sizes)]
        return self.set_output(torch.tanh(options + torch.cat(attended))).squeeze(-1)


class PathsLayout(Layout):
    summary = "Each option ends a path of state, question and candidate, and is read at its last token."
    heads = {"set": SetHead, "scalar": ScalarHead}
    head_dim = 128

    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        root = f"State:\n{state}\n"  # Python's str, not JSON, as NanoJev has it
        paths: dict[Name, Paths] = {name: _general_paths(question) for name, question in questions.items()}
        ids = tokenize([root, *_texts(paths)])
        return self._grow(ids[root], paths, ids)

    def render_step(self, step: Step, wanted: Container[Name], tokenize: Tokenize) -> Rendered:
        """NanoJev has no form for a browser step, so this one is ours. The page text gives way to the budget."""
        page, actions = step.state.page, step.state.recent_actions[-HISTORY_ROWS:]
        history = "".join(map(action_row, actions)) or " none"
        heading = (
            f"State:\nGoal: {step.goal}\nRecent actions:{history}\nURL: {page.url}\nTitle: {page.title}\nPage text:\n"
        )
        text, paths = page.text[: self.config.max_len * CHARACTERS_PER_TOKEN], {}
        for name, question in step.questions.items():
            asked = f"Which element for {question.operation}?" if question.operation else "Which operation next?"
            rows = [option_row(key, option).lstrip("\n") for key, option in question.options.items()]
            paths[name] = Paths.of(question.kind, "choice", asked, rows)

        ids = tokenize([heading, text, "\n", *_texts(paths)])

        room = max(
            self.config.max_len
            - len(ids[heading])
            - len(ids["\n"])
            - max(each.longest(ids) for each in paths.values()),
            0,
        )
        root = [*ids[heading], *ids[text][:room], *ids["\n"]]
        rendered = self._grow(root, {name: paths[name] for name in paths if name in wanted}, ids)
        return rendered.cut(
            text_tokens=len(ids[text]) - room,
            text_characters=len(page.text) - len(text),
            history_rows=len(step.state.recent_actions) - len(actions),
        )

    def _grow(self, state: list[int], paths: Mapping[Name, Paths], ids: TokenIds) -> Rendered:
        tree, readouts, eos = Tree(), {}, self.tokenizer.eos_token_id
        root = tree.add(state)
        for group, (name, each) in enumerate(paths.items()):
            branch = tree.add(ids[each.question], root)
            ends = [tree.add([*ids[candidate], eos], branch).reach - 1 for candidate in each.candidates]
            if each.kind == "noul":  # one path, whose logit stands against 0
                readouts[name] = Readout(each.kind, ends * 2, group, [ALONE, ZERO])
            else:
                readouts[name] = Readout(each.kind, ends, group, [ALONE if each.kind == "score" else MIXED] * len(ends))
        rendered = Rendered(tree, readouts, max(node.next_position for node in tree.nodes))
        if rendered.longest_path > self.config.max_len:
            rendered.warnings["long path"] = (
                f"A path has {rendered.longest_path} tokens; the model is made for {self.config.max_len}."
            )
        return rendered


def _texts(paths: Mapping[Name, Paths]) -> list[str]:
    return [text for each in paths.values() for text in (each.question, *each.candidates)]


def _general_paths(question: Question) -> Paths:
    instructions = as_text(question.instructions)
    if isinstance(question, Choice):
        return Paths.of("choice", "choice", instructions, describe_options(question))
    if isinstance(question, Noul):
        criteria = {"False": question.criteria.false, "True": question.criteria.true}
        instructions += "".join(
            f"\n{side} criterion: {as_text(text)}" for side, text in criteria.items() if text is not None
        )
        return Paths.of("noul", "boolean", instructions, ["The proposition is true."])
    return Paths.of("score", "score", instructions, [as_text(level) for level in question.criteria])
