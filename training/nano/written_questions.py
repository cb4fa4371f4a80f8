"""Asks varied questions about the model-written, model-labelled states in data/questions."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from .wording import WORDS, Asked, as_records, capital, choice, load, noul, score, third_person

Topic = dict[str, Any]
Examples = Iterator[tuple[Any, list[Asked]]]


def parts(text: str) -> list[str]:
    return [part.strip() for part in text.split("|")]


def choices(rng: Random, topic: Topic) -> Examples:
    rows = {name: parts(row) for name, row in topic["options"].items()}
    foreign, asks = "foreign" in topic, parts(topic["asks"])
    options = {
        name: text if foreign else capital(text[6:] if text.startswith("about ") else third_person(text))
        for name, (text, *_) in rows.items()
    }
    for right, (_, *states) in rows.items():
        others = [name for name in rows if name != right]
        for state in states:
            few = {name: options[name] for name in [right, *rng.sample(others, rng.randint(1, len(others)))]}
            asked = [
                choice(rng, asks, options, right, bare=0.3, other=0),
                choice(rng, asks, few, right, bare=0.7, other=0 if foreign else 0.4),
            ]
            if not foreign:
                asked += [noul(rng, rows[name][0], name == right) for name in (right, rng.choice(others))]
            yield state, asked


def rubrics(rng: Random, topic: Topic) -> Examples:
    scales, asks = [parts(rubric) for rubric in topic["rubrics"]], parts(topic["asks"])
    size = len(topic["levels"])
    assert all(len(scale) == size for scale in scales), scales
    for level, states in enumerate(topic["levels"]):
        for state in parts(states):
            asked = [score(rng, asks, scale, level) for scale in rng.sample(scales, 2)]
            # Without some of the other levels, the same state stands at another place on the scale.
            others = [place for place in range(size) if place != level]
            kept = sorted([level, *rng.sample(others, rng.randint(2, max(2, size - 2)))])
            scale = rng.choice(scales)
            asked.append(score(rng, asks, [scale[place] for place in kept], kept.index(level)))
            if level in (0, size - 1):
                end = rng.choice(("high", "low"))
                asked.append(noul(rng, rng.choice(parts(topic[end])), (end == "high") == (level > 0)))
            else:
                options = dict(zip(scales[0], scales[1], strict=True))
                asked.append(choice(rng, asks, options, scales[0][level], other=0))
            yield state, asked


def pairs(rng: Random, topic: Topic) -> Examples:
    for truth in (True, False):
        for state in parts(topic[str(truth).lower()]):
            asked = [noul(rng, wording, truth) for wording in rng.sample(parts(topic["asks"]), 2)]
            asked.append(noul(rng, rng.choice(parts(topic["opposite"])), not truth))
            if "criteria" in topic:
                question, gold = noul(rng, rng.choice(parts(topic["asks"])), truth)
                yes, no = parts(topic["criteria"])[:: 1 if gold == truth else -1]
                if rng.random() < 0.7:
                    asked.append(({**question, "criteria": {"true": yes, "false": no}}, gold))
                else:
                    names = parts(rng.choice(WORDS["verdicts"]))
                    options = dict(zip(names, (yes, no), strict=True))
                    asked.append(choice(rng, [question["instructions"]], options, names[not gold], other=0))
            yield state, asked


def properties(rng: Random, topic: Topic) -> Examples:
    for message in topic["messages"]:
        marks, state = message.split(" ", 1)
        lacking = [mark for mark in topic["properties"] if mark not in marks]
        picked = [*marks.strip("-"), *rng.sample(lacking, 2)]
        yield state, [noul(rng, rng.choice(parts(topic["properties"][mark])), mark in marks) for mark in picked]


def objects(rng: Random, topic: Topic) -> Examples:
    def worded(kind: str, path: str, own: str, value: str = "") -> str:
        name = path.replace("_", " ").replace(".", " ")
        return (
            own if rng.random() < 0.65 else rng.choice(WORDS["fields"][kind]).format(path=path, name=name, value=value)
        )

    for _ in range(22 if "split" in topic else 50):
        fields: dict[str, Any] = {"id": rng.randrange(10, 9999)}
        about: dict[str, list[Asked]] = {}
        for path, wordings in topic["flags"].items():
            fields[path] = flag = rng.random() < 0.5
            on, off = parts(wordings)
            about[path] = [plain(worded("flag", path, on), flag), plain(off, not flag)][: rng.choice((1, 2))]
        for path, (ask, values) in topic["statuses"].items():
            fields[path], wrong = rng.sample(list(values), 2)
            value = rng.choice((fields[path], wrong))
            about[path] = [
                plain(worded("value", path, values[value], value), value != wrong),
                choice(rng, [worded("which", path, ask)], dict.fromkeys(values, ""), fields[path], other=0.1),
            ]
        for path, (ask, words) in topic.get("lists", {}).items():
            items, count = rng.sample(words.split(), len(words.split())), rng.randint(1, 3)
            fields[path], item = items[:count], rng.choice((rng.choice(items[:count]), items[-1]))
            options = dict.fromkeys(items[count - 1 :], "")
            about[path] = [
                plain(ask.format(item), item in fields[path]),
                choice(rng, [worded("list", path, f"{capital(path.replace('_', ' '))}?")], options, items[count - 1]),
            ]
        shown = rng.sample(list(about), rng.randint(2, 4))
        state: dict[str, Any] = {}
        for path in ["id", *shown]:
            outer, _, inner = path.rpartition(".")
            (state.setdefault(outer, {}) if outer else state)[inner] = fields[path]
        asked = [question for path in shown for question in about[path]]
        yield state, rng.sample(asked, min(3, len(asked)))


def plain(instructions: str, truth: bool) -> Asked:
    return {"type": "noul", "instructions": instructions}, truth


def unrelated(rng: Random, kind: str, topic: Topic, examples: list[tuple[Any, list[Asked]]]) -> Asked:
    """A question of `topic` for a state that has nothing to do with it."""
    if kind == "pairs":
        question = rng.choice([ask for ask in parts(topic["asks"]) if ask[0].isupper()])
        return {"type": "noul", "instructions": question}, [True, False]
    first = rng.choice(examples)[1][0][0]  # never has a catch-all, which would be right
    return first, list(first["criteria"] if kind == "choices" else range(len(first["criteria"])))


BUILDERS: dict[str, Callable[[Random, Topic], Examples]] = {
    build.__name__: build for build in (choices, rubrics, pairs, properties, objects)
}


def records() -> Iterator[dict[str, Any]]:
    rng = Random(0)
    topics = [
        (kind, name, topic, list(build(Random(name), topic)))
        for kind, build in BUILDERS.items()
        for name, topic in load(kind).items()
    ]
    for kind, name, topic, examples in topics:
        strangers = [
            (other_kind, other, samples)
            for other_kind, _, other, samples in topics
            if "field" in topic and "field" in other and other.get("split") == topic.get("split")
            if not any({topic["field"], other["field"]} <= set(group.split()) for group in WORDS["related"])
            if topic["field"] != other["field"]
        ]
        subjects = [
            subject
            for _, other, _ in strangers
            for row in other.get("options", {}).values()
            if (subject := parts(row)[0]).startswith("about ")
        ]
        for state, asked in examples:
            if strangers and rng.random() < 0.18:
                asked = [*asked, unrelated(rng, *rng.choice(strangers))]
            elif subjects and rng.random() < 0.2:
                asked = [*asked, noul(rng, rng.choice(subjects), False)]
            if isinstance(state, str) and rng.random() < 0.08:
                state = {rng.choice(WORDS["wrappers"]): state}
            yield from as_records(state, asked, "myjev-written", f"{kind}/{name}", topic.get("split", "train"))
