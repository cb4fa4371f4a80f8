"""Draws a site's words and a goal's wording from the vocabulary files."""

import random
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

T = TypeVar("T")


def _load(name: str) -> dict[str, Any]:
    # BaseLoader keeps Yes, No and 10 as text.
    return yaml.load((Path(__file__).parent / "vocabulary" / f"{name}.yaml").read_bytes(), yaml.BaseLoader)


FAMILIES, SECTIONS = _load("families"), _load("sections")
RULES = {name: text.splitlines() for name, text in _load("pages").items()}
RULES |= {f"goal_{name}": re.sub(r"<(\w+)>", r"<goal_\1>", text).splitlines() for name, text in _load("goals").items()}
_CHOICE = re.compile(r"\(([^()]*)\)")


class Term(NamedTuple):
    """What the site shows, and what else a goal may call it."""

    label: str
    synonyms: tuple[str, ...] = ()


class Words(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def some(self, items: Sequence[T], least: int, most: int) -> list[T]:
        return self.sample(items, min(self.randint(least, most), len(items)))

    def distinct(self, draw: Callable[[], str], count: int) -> list[str]:
        """Up to `count`. Texts that differ only in case or after a / or ~ count as the same."""
        found = {re.split("[/~]", text.lower())[0]: text for text in (draw() for _ in range(3 * count))}
        return list(found.values())[:count]

    def expand(self, pattern: str) -> str:
        pattern, changes = f"({pattern})", 1
        while changes:
            pattern, changes = _CHOICE.subn(lambda group: self.choice(group[1].split("|")), pattern)
        pattern = re.sub(r"<(\w+)>", lambda rule: self.expand(self.choice(RULES[rule[1]])), pattern)
        return re.sub("%", lambda _: str(self.randrange(10)), pattern)

    def say(self, rule: str, **slots: object) -> str:
        """Slots are filled last, so their text is never read as a pattern."""
        return self.expand(f"<{rule}>").format(**slots).strip()

    def ask(self, rule: str, **slots: object) -> str:
        return self.say(f"goal_{rule}", **slots)

    def term(self, synonyms: str, labels: int = 3) -> Term:
        """The label is one of the first `labels` synonyms."""
        names = synonyms.split("/")
        label = self.choice(names[:labels])
        return Term(label[:1].upper() + label[1:], tuple(name for name in names if name != label))

    def call(self, term: Term) -> str:
        """A goal's word for a term: its label or a synonym."""
        name = self.choice(term.synonyms) if term.synonyms and (self.chance(0.35) or not term.label) else term.label
        return name.lower() if self.chance(0.6) else name

    def quote(self, text: str, probability: float = 0.4) -> str:
        return self.choice(['"{}"', '"{}"', "'{}'", "“{}”"]).format(text) if self.chance(probability) else text

    def mention(self, name: str, rivals: Collection[str] = ()) -> str:
        """A name as people recall it: whole, or some of its words, reordered and inflected, if they single it out."""
        parts = re.findall(r"\w{3,}", name)
        kept = [part.lower() for part in parts if self.chance(0.7)][:6]
        shared = any(rival != name and all(part in rival.lower() for part in kept) for rival in rivals)
        if len(parts) < 2 or not kept or shared or self.chance(0.55 if len(parts) < 8 else 0.2):
            return self.quote(name if self.chance(0.7) else name.lower())
        if self.chance(0.3):
            kept = [kept[-1], self.choice(["of", "for", "with", "and", "in the"]), *kept[:-1]][: 2 * len(kept) - 1]
        return " ".join(
            re.sub("(?<=....)(ing|ed|s|)$", "s", part, count=1) if self.chance(0.1) else part for part in kept
        )

    def join(self, parts: Sequence[str]) -> str:
        last = self.choice([" and ", " and ", ", ", ", and "])
        return last.join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))

    def topics(self) -> str:
        """Things that a wordy goal mentions in passing, and that other links may be named after."""
        pages = self.some(self.choice(list(SECTIONS.values())), 1, 3)
        return self.join([self.choice(page.split("/")).lower() for page in pages])

    def goal(self, task: str, site: str) -> str:
        is_sentence = task[0].isupper() or task.startswith(("wh", "we "))  # which no "Please" can stand before
        text = f"{task}." if is_sentence else self.ask("goal", task=task, site=site)
        return re.sub(r"(^|[.!] )([a-z])", lambda start: start[0].upper(), text) if self.chance(0.9) else text
