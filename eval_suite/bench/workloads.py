"""The requests that are timed: the user's own, or generated ones of varied lengths."""

import random
from dataclasses import dataclass
from itertools import islice
from typing import Any

from modeling_myjev.schema import is_record, parse_request
from myjev.data.files import read_entries
from myjev.pages.requests import Node, Page, build_request

WORDS = """about account address archive basket booking browse calendar cancel change checkout city compare contact
country course customer date delivery details download edit email event filter flight follow gallery garden guide help
history home hotel invoice join language latest library list local manage map member message music news next offer
online order page payment people plan policy price print privacy product profile rating recipe report return review
room save school search select service settings share shop size sport store support table team terms ticket today
travel update video view weather week winter your""".split()  # noqa: SIM905
# Links, fields, selects, options in each select, and words of page text. On the 4B's shape these come to about
# 1,000, 2,800 and 5,900 tokens. The last has the agent's limit of 250 actions.
SIZES = {"small": (11, 2, 0, 0, 330), "median": (52, 3, 1, 4, 800), "250 options": (120, 10, 5, 22, 800)}


@dataclass
class Workload:
    """`sized` has one request of each size, and `stream` many of mixed sizes."""

    source: str
    sized: dict[str, Any]
    stream: list[Any]


def _request(rng: random.Random, links: int, fields: int, selects: int, options: int, text: int) -> Any:
    def words(least: int, most: int) -> str:
        return " ".join(rng.choices(WORDS, k=rng.randint(least, most))).capitalize()

    nodes = [Node("", "link", words(1, 4)) for _ in range(links)]
    nodes += [Node("", "textbox", words(1, 2), editable=True) for _ in range(fields)]
    for _ in range(selects):
        nodes.append(
            Node("", "combobox", words(1, 1), words(1, 1), options=[(words(1, 2), "") for _ in range(options)])
        )
    rng.shuffle(nodes)
    for number, node in enumerate(nodes):
        node.id = str(number)
    page = Page("https://shop.example/", words(2, 5), "\n".join(words(3, 9) for _ in range(text // 6)), nodes, True)
    history = [{"action": words(1, 3), "kind": "click", "page_changed": True} for _ in range(3)]
    return build_request(page, words(10, 16), history)[0]


def generated(count: int) -> Workload:
    rng = random.Random(0)
    sized = {name: _request(rng, *size) for name, size in SIZES.items()}
    scales = [rng.lognormvariate(-0.3, 0.5) for _ in range(count)]
    stream = [_request(rng, *(max(round(part * scale), 1) for part in SIZES["median"])) for scale in scales]
    return Workload("generated requests", sized, stream)


def from_file(file: str, count: int) -> Workload:
    stream = []
    for entry in islice(read_entries(file), count):
        with entry.blamed():
            parse_request(entry.value)
        stream.append(entry.value["request"] if is_record(entry.value) else entry.value)
    ordered = sorted(stream, key=lambda request: len(str(request)))
    sized = {"smallest": ordered[0], "median": ordered[len(ordered) // 2], "largest": ordered[-1]}
    return Workload(file, sized if len(stream) > 1 else {"median": stream[0]}, stream)


def as_record(request: Any) -> dict[str, Any]:
    """With gold for every question, as the published code always runs them all. Which option is gold costs nothing."""
    gold = {name: next(iter(question.options)) for name, question in parse_request(request).questions.items()}
    return {"request": request, "gold": gold}
