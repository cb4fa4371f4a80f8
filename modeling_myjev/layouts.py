"""What every layout shares. A layout turns questions into token trees and says where each option is read.

A layout's methods are generators that yield once: out go the texts that they need, and back comes a
mapping from text to token ids. That lets the processor tokenise a whole batch in one call.
"""

from collections.abc import Container, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from .browser import Step
from .schema import Question, as_text
from .sheets import Sheets
from .trees import Tree

# Text past this many characters a token is not tokenised when it is going to be cut anyway.
CHARACTERS_PER_TOKEN = 16


@dataclass
class Readout:
    """Where one question's options are read. The head may mix the options of a tree that share a `group`.

    In a tree with sheets, `group` is a sheet and `tokens` are rows of it.
    """

    kind: str
    tokens: list[int]
    group: int = 0
    features: list[list[float]] = field(default_factory=list)


@dataclass
class Rendered:
    """`longest_path` counts the tokens of the state plus the longest question."""

    tree: Tree
    readouts: dict[str, Readout]
    longest_path: int
    trimmed: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    sheets: Sheets | None = None

    def cut(self, **amounts: int) -> "Rendered":
        """Notes what the budget took."""
        self.trimmed = {name: amount for name, amount in amounts.items() if amount > 0}
        return self


TokenIds = Mapping[str, list[int]]
Rendering = Generator[list[str], TokenIds, Rendered]


class Layout(Protocol):
    causal: bool

    def render_step(self, step: Step, wanted: Container[str]) -> Rendering:
        """A browser step, trimmed to the budget. An unwanted question may be left out, if that changes no other."""

    def render_general(self, state: Any, questions: Mapping[str, Question]) -> Rendering:
        """Any other questions, with nothing clipped."""


def whole(text: str) -> str:
    """Text cut in the middle of an emoji ends in half a character, which no tokenizer or browser takes."""
    return text.encode(errors="ignore").decode()


def clip(text: str, limit: int) -> str:
    """One line of at most `limit` characters."""
    line = " ".join(text.split(maxsplit=limit)[:limit])
    return line if len(line) <= limit else line[: limit - 1] + "…"


def describe_options(question: Question) -> list[str]:
    return [key if text is None else f"{key}: {as_text(text)}" for key, text in question.options.items()]
