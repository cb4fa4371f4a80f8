"""What every layout shares. A layout turns questions into token trees, and says where each option is read.

Its head turns the hidden states there into one logit an option, in fp32.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor, nn
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from .backbone import is_encoder, position_offset
from .browser import Name, Step, split_decisions
from .configuration_myjev import MyJevConfig
from .schema import Question, as_text
from .tree import Tree

# Text past this many characters a token is not tokenised when it is going to be cut anyway.
CHARACTERS_PER_TOKEN = 16
TokenIds = Mapping[str, list[int]]
Tokenize = Callable[[Iterable[str]], TokenIds]
Places = dict[Name, Any]  # for each question, where its options are among the head's logits


@dataclass
class Readout:
    """Where one question's options are read. The head may mix the options of a tree that share a `group`."""

    kind: str
    tokens: list[int]
    group: int = 0
    features: list[list[float]] = field(default_factory=list)


@dataclass
class Rendered:
    """`longest_path` counts the tokens of the state plus the longest question. `warnings` are by their kind."""

    tree: Tree
    readouts: dict[Name, Readout]
    longest_path: int
    trimmed: dict[str, int] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)

    @property
    def head_rows(self) -> int:
        """How many logits the head computes."""
        return sum(len(readout.tokens) for readout in self.readouts.values())

    def cut(self, **amounts: int) -> "Rendered":
        """Notes what the budget took."""
        self.trimmed = {name: amount for name, amount in amounts.items() if amount > 0}
        return self


class Layout(ABC):
    """For a causal body. `heads` has the default first, and `summary` goes on the model card."""

    summary: ClassVar[str]
    heads: ClassVar[dict[str, Any]]
    head_dim: ClassVar[int] = 256
    causal: ClassVar[bool] = True
    reads_texts_alone: ClassVar[bool] = False  # then a text's state can be kept for later requests

    def __init__(self, config: MyJevConfig, tokenizer: PreTrainedTokenizerBase) -> None:
        self.config, self.tokenizer = config, tokenizer

    @classmethod
    def suits(cls, body: PreTrainedModel) -> bool:
        return cls.causal != is_encoder(body.config)

    @classmethod
    def defaults(cls, body: PreTrainedModel) -> dict[str, Any]:
        """The settings of a new model."""
        return {"head": next(iter(cls.heads)), "head_dim": cls.head_dim}

    @classmethod
    def fit(cls, config: MyJevConfig, body: PreTrainedModel) -> None:
        """Keeps the limits within the body's positions."""
        config.max_tokens = min(config.max_tokens, body.config.max_position_embeddings)
        config.max_len = min(config.max_len, config.max_tokens)

    def split(self, step: Step) -> Iterable[Step]:
        """The parts of a step that need a tree each."""
        return [step]

    @abstractmethod
    def render_step(self, step: Step, wanted: Container[Name], tokenize: Tokenize) -> Rendered:
        """A browser step, trimmed to the budget. An unwanted question may be left out, if that changes no other."""

    @abstractmethod
    def render_general(self, state: Any, questions: Mapping[str, Question], tokenize: Tokenize) -> Rendered:
        """Any other questions, with nothing clipped."""

    def head_inputs(self, parts: Sequence[Rendered]) -> tuple[dict[str, Any], list[Places]]:
        """The arrays that the head takes for trees laid end to end, and each tree's places."""
        tokens, groups, features, places, offset = list[int](), list[int](), list[list[float]](), [], 0
        for part in parts:
            places.append(Places())
            for name, readout in part.readouts.items():
                places[-1][name] = range(len(tokens), len(tokens) + len(readout.tokens))
                tokens += [offset + token for token in readout.tokens]
                groups += [offset + readout.group] * len(readout.tokens)  # unique: a tree has more tokens than groups
                features += readout.features
            offset += len(part.tree.ids)
        arrays = {"option_tokens": np.array(tokens, np.int64), "option_groups": np.array(groups, np.int64)}
        return arrays | ({"option_features": np.array(features, np.float32)} if features else {}), places


class EncoderLayout(Layout):
    """`max_len` is the longest node, and the head relates the questions of a decision."""

    causal = False

    def __init__(self, config: MyJevConfig, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__(config, tokenizer)
        self.cls, self.sep, self.window = tokenizer.cls_token_id, tokenizer.sep_token_id, config.max_len

    @classmethod
    def defaults(cls, body: PreTrainedModel) -> dict[str, Any]:
        return super().defaults(body) | {"max_len": body.config.max_position_embeddings - position_offset(body)}

    @classmethod
    def fit(cls, config: MyJevConfig, body: PreTrainedModel) -> None:
        config.max_len = min(config.max_len, cls.defaults(body)["max_len"])

    def split(self, step: Step) -> Iterable[Step]:
        return split_decisions(step)


class ScoreLayer(nn.Linear):
    """The last layer, which starts at zero. A class of its own lets initialisation find it."""

    def __init__(self, width: int) -> None:
        super().__init__(width, 1)


class MlpHead(nn.Sequential):
    """Scores each option alone. A Sequential, as in the published `head.pt`."""

    def __init__(self, hidden_size: int, width: int) -> None:
        super().__init__(nn.Linear(hidden_size, width), nn.GELU(), ScoreLayer(width))

    def score(self, states: Tensor, option_groups: Tensor, option_features: Tensor | None = None) -> Tensor:
        return self(states).squeeze(-1)


def group_sizes(groups: Tensor) -> list[int]:
    return torch.unique_consecutive(groups.cpu(), return_counts=True)[1].tolist()


def describe_options(question: Question) -> list[str]:
    return [key if text is None else f"{key}: {as_text(text)}" for key, text in question.options.items()]
