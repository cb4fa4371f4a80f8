"""The rows of a question that is not the browser agent's own: its passages word by word, the state, and its options."""

import re
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from .layout_rows_table import ROLES, Goal, Row, goal_rows, stems, text_row
from .layout_sheets_json import PIECE_CHARACTERS, PLACE, Content, Item, as_items, spoken
from .layout_sheets_table import MAX_GOAL_ROWS, Passages
from .schema import Choice, Noul, Question, Score, clip

MAX_PASSAGES, PASSAGE_CHARACTERS, PAGE_LINES, MAX_COLUMNS = 6, 600, 4, 32
WORDS_WITH_CONTEXT, WORDS_OF_A_FIELD = 30, 40
_MARKS = {role: f"role_{role}" for role in ROLES} | {"true": "holds_true", "false": "holds_false"}
_CITATION = re.compile(r"[#@]?[^\W_]*\d+")


def question_rows(state: Content, question: Question) -> tuple[list[Row], list[int]]:
    """The rows, and each option's place among them."""
    asked = Content(question.instructions)
    ask = clip(" ".join(item.text for item in asked.items), PASSAGE_CHARACTERS)
    items = asked.items * bool(asked.items[1:]) + state.items
    options = _options(question, ask)
    cited = _citations(state, question.options) if isinstance(question, Choice) else {}

    goal, rows = _passages(ask, asked, state)
    places, by_item = {}, dict[int, list[str]]()
    for name in sorted(cited):
        by_item.setdefault(cited[name][0] + len(items) - len(state.items), []).append(name)
    for number, item in enumerate(items):
        for name in by_item.get(number, ()):
            places[name] = len(rows)
            rows.append(_row(goal, "click", _citing(item, name, cited[name][1], options[name]), cited=1))
        if number not in by_item:
            rows.append(_row(goal, "line", item))
    seen = reduce(or_, (row.links[0] for row in rows if "line" in row.features and row.features["item"]), 0)
    for place, row in enumerate(rows[:MAX_GOAL_ROWS]):
        if "word" in row.features:
            row.features["in_text"] = seen >> place & 1

    # In a fixed order, so that reordering a choice's options changes no answer.
    own = sorted(options.keys() - cited.keys(), key=lambda name: (len(name), name))
    for level, name in enumerate(own):
        places[name] = len(rows)
        rows.append(_row(goal, "click", options[name], described=bool(question.options[name])))
        if isinstance(question, Score):
            rows[-1].features |= {"level": level / len(own), "lowest": level == 0, "highest": name == own[-1]}
        elif isinstance(question, Noul):
            rows[-1].features |= {"highest": name == "true", "lowest": name == "false"}
    return rows, [places[name] for name in question.options]


def _passages(ask: str, asked: Content, state: Content) -> tuple[Passages, list[Row]]:
    """The instructions and what else could be a goal share the goal's rows. The head learns which to heed."""
    found = [(key, text) for key, text in state.passages if text.count("\n") < PAGE_LINES or not key]
    if state.summary and any(item.listed or item.key not in dict(found) for item in state.items):
        found.insert(0, ("", state.summary))  # so that options can link to a small state's fields
    found = sorted(
        sorted(found, key=lambda each: len(each[1]) > PASSAGE_CHARACTERS / 2)[:MAX_PASSAGES], key=found.index
    )
    own = asked.passages[:MAX_PASSAGES] if asked.passages[1:] else [("", ask)]
    passages = [(key, clip(text, PASSAGE_CHARACTERS if key else 3 * PASSAGE_CHARACTERS)) for key, text in own + found]

    room, sizes = (
        MAX_GOAL_ROWS - len(passages),
        [len(stems(text)[: WORDS_OF_A_FIELD if key else None]) for key, text in passages],
    )
    for done, number in enumerate(sorted(range(len(sizes)), key=sizes.__getitem__)):
        sizes[number] = min(sizes[number], room // (len(sizes) - done))
        room -= sizes[number]
    goals, rows = [Goal(text, size) for (_, text), size in zip(passages, sizes, strict=True)], []
    for number, (goal, (key, text)) in enumerate(zip(goals, passages, strict=True)):
        for row in goal_rows(goal, text):
            # Contexts cost most of the encoder's time, and a long passage is seldom the goal.
            is_bare = row.features.get("filler") or len(goal.words) + goal.dropped > WORDS_WITH_CONTEXT
            row.key, row.aside = key, "" if is_bare else row.aside
            row.features["instructions"] = number < len(own)
            rows.append(row)
    return Passages(goals), rows


def _options(question: Question, ask: str) -> dict[str, Item]:
    """An option whose name has a number in it most likely stands for a record, and is read as one."""
    options, described = {}, question.options
    names = sorted(described)
    for name, record in zip(names, as_items("", [described[name] for name in names]), strict=True):
        text = " ".join(f"{each.text} {each.aside}".strip() for each in Content(described[name]).items)
        if isinstance(question, Noul):
            options[name] = Item("", ask, text)
        elif isinstance(question, Score):
            options[name] = Item("", text)
        elif record.text and _CITATION.search(name[:80]) and len(text) <= PIECE_CHARACTERS:
            options[name] = Item(spoken(name), record.text, record.aside)
        else:
            options[name] = Item(spoken(name), text or spoken(name), spoken(name) * bool(text))
    return options


def _citations(state: Content, options: dict[str, Any]) -> dict[str, tuple[int, str]]:
    """The item that each option's name cites, and its id. All cite one list: the one that fits the most of them."""
    ids = {name: _ids_in_name(name) for name in options if _CITATION.search(name[:80])}
    best: dict[str, tuple[int, str]] = {}
    columns = state.by_id.items() if ids else ()
    # A place in a list is the last resort, as a record's own number may start from 1.
    for (_, field), column in sorted(columns, key=lambda each: (each[0][1] == PLACE, -len(each[1])))[:MAX_COLUMNS]:
        if field == PLACE and (best or any(options[name] for name in ids)):
            break
        found = {name: next((each for each in own if each in column), None) for name, own in ids.items()}
        best = max(best, {name: (column[each], each) for name, each in found.items() if each}, key=len)
    return best


def _ids_in_name(name: str) -> list[str]:
    """Its parts between separators, the longest first."""
    cuts = [cut.start() for cut in re.finditer(r"[\W_]", name[:80])][:6]
    parts = [name[start:end] for start in (0, *cuts, *(cut + 1 for cut in cuts)) for end in (*cuts, len(name))]
    return sorted(dict.fromkeys(part for part in parts if _CITATION.search(part[:80])), key=len, reverse=True)


def _citing(item: Item, name: str, cited: str, option: Item) -> Item:
    """The item, keyed by what the option adds to it, such as the verb in `click_e3`."""
    adds = "" if option.text == option.key or option.text in item.text or item.text in option.text else option.text
    aside = ", ".join(filter(None, [adds, item.aside or option.aside]))
    return replace(item, key=re.sub(r"[\W\d]+", " ", spoken(name.replace(cited, " "))).strip(), aside=aside)


def _row(goal: Passages, kind: str, item: Item, **features: float) -> Row:
    row = text_row(goal, kind, item.text, item.aside)
    said = re.findall(r"[a-z]+", item.aside) if item.listed else [item.text.rpartition(": ")[2]]
    row.features |= {_MARKS[word]: 1.0 for word in said if word in _MARKS}
    row.features |= {"item": item.listed, "place": item.place, "last": item.listed and item.place == 1, **features}
    row.key = item.key
    return row
