"""Words one labelled state as many different questions, from the templates in data/questions/wording.yaml."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml

DATA = Path(__file__).with_name("data") / "questions"
Asked = tuple[dict[str, Any], Any]  # a question and its right answer


def load(name: str) -> Any:
    # Every scalar stays text, since "yes" and "no" are labels here.
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.BaseLoader)


WORDS = load("wording")


def third_person(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")
    return f"{WORDS['irregular'].get(verb, regular)} {rest}".strip()


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def describe(rng: Random, predicates: Mapping[str, str]) -> dict[str, str]:
    form = rng.choice(WORDS["descriptions"])
    return {name: capital(form.format(does=third_person(text))) for name, text in predicates.items()}


def choice(
    rng: Random, asks: Sequence[str], options: Mapping[str, str], right: str, bare: float = 0.5, other: float = 0.2
) -> Asked:
    """`bare` is the chance of no descriptions and `other` that of a catch-all, which is right if `right` is absent."""
    offered = dict(options)
    if right not in offered or rng.random() < other:
        name = rng.choice(WORDS["other"])
        if right in offered and len(offered) > 2 and rng.random() < 0.25:
            del offered[right]
        right = right if right in offered else name
        offered[name] = rng.choice(WORDS["other_descriptions"])
    names = rng.sample(list(offered), len(offered))
    joint, case = rng.choice(WORDS["styles"])
    keys = [getattr(str, case)(name.replace("_", " ")).replace(" ", joint) for name in names]
    described = rng.random() >= bare and all(offered.values())
    if described and len(names) <= 26 and rng.random() < 0.12:
        keys = [chr(ord("A") + place) for place in range(len(names))]
    criteria = {key: offered[name] if described else None for key, name in zip(keys, names, strict=True)}
    return {"type": "choice", "instructions": rng.choice(asks), "criteria": criteria}, keys[names.index(right)]


def noul(rng: Random, wording: str, truth: bool) -> Asked:
    """`wording` is a whole question or statement, "about" and a subject, or what the writer does ("ask for help")."""
    question: dict[str, Any] = {"type": "noul", "instructions": wording}
    if wording[0].isupper() or wording[-1] in "?.":
        if rng.random() < 0.1:
            question["criteria"] = rng.choice(WORDS["plain_criteria"])
        return question, truth
    kind = "about" if wording.startswith("about ") else "does"
    who = WORDS["texts"] if kind == "about" else WORDS["people"]
    who = who + WORDS["texts"] * (wording.split()[0] in WORDS["verbs_of_texts"])
    slots = {"who": rng.choice(who), "do": wording, "does": third_person(wording), "it": wording.removeprefix("about ")}
    negated = rng.random() < 0.06
    question["instructions"] = capital(rng.choice(WORDS[kind]["negated" if negated else "plain"]).format(**slots))
    if not negated and rng.random() < 0.25:
        pair = rng.choice(WORDS[kind]["criteria"])
        question["criteria"] = {key: capital(text.format(**slots)) for key, text in pair.items()}
    return question, truth != negated


def score(rng: Random, asks: Sequence[str], levels: Sequence[str], level: int, reverse: float = 0.1) -> Asked:
    if rng.random() < reverse:
        levels, level = levels[::-1], len(levels) - 1 - level
    return {"type": "score", "instructions": rng.choice(asks), "criteria": list(levels)}, level


def as_records(state: Any, asked: Iterable[Asked], source: str, group: str, split: str) -> Iterator[dict[str, Any]]:
    task = hashlib.sha256(json.dumps(state).encode()).hexdigest()[:12]
    for question, gold in {json.dumps(pair[0]): pair for pair in asked}.values():
        meta = {"source": source, "website": group, "task": task, "split": split}
        yield {"request": {"state": state, "questions": {"q": question}}, "gold": {"q": gold}, "meta": meta}
