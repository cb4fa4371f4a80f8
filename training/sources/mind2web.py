"""Mind2Web, in either Hub form: one row a step (Multimodal-Mind2Web) or one row a task."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from myjev.pages.requests import ROLES
from myjev.training.sources.saved_pages import read_saved_page
from myjev.training.sources.source import Attempt, Source, Tools
from myjev.training.sources.steps import Act, Drop, Row, make_record, past

VIEWPORT = {"width": 1280, "height": 1000}
OPERATIONS = {"CLICK": "CLICK", "HOVER": "CLICK", "ENTER": "CLICK", "TYPE": "TYPE_TEXT", "SELECT": "SELECT"}
_PAST = re.compile(r"\[(.*?)\]\s*(.*?)\s*-> (CLICK|HOVER|ENTER|TYPE|SELECT)(?:: ?(.*))?", re.DOTALL)


class Mind2Web(Source):
    name, hub_id = "mind2web", "osunlp/Multimodal-Mind2Web"
    columns = ("annotation_id", "website", "confirmed_task", "action_reprs")
    skipped_columns = ("screenshot",)  # most of the bytes
    benchmark_splits = ("test_website", "test_domain")

    def units(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        for row in rows:
            task = {name: row[name] for name in self.columns}
            steps = (
                [task | step | {"target_action_index": at} for at, step in enumerate(row["actions"])]
                if "actions" in row
                else [row]
            )
            yield from ([step] for step in steps)

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        yield lambda: _convert(rows[0], tools)


def _decoded(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) else value


def _convert(row: Row, tools: Tools) -> Row:
    index, operation = int(row["target_action_index"]), _decoded(row["operation"])
    positives = sorted(map(_decoded, row["pos_candidates"]), key=lambda each: not each.get("is_original_target"))
    if not positives:
        raise Drop("no positive candidate")
    candidates = [*positives, *map(_decoded, row["neg_candidates"])]
    boxes = {each["backend_node_id"]: _decoded(each["attributes"]).get("bounding_box_rect") for each in candidates}
    id, ids = f"{row['annotation_id']}-{index}", [str(each["backend_node_id"]) for each in positives]
    page, gold, found = read_saved_page(
        tools.tab, row.get("raw_html") or row["cleaned_html"], VIEWPORT, id, ids=ids, boxes=boxes
    )
    page.url = ""  # the dataset has none
    history = [action for text in row["action_reprs"][:index] if (action := _past(text))]  # the later ones are answers
    act = Act(OPERATIONS[operation["op"]], gold, operation.get("value") or "", {"gold_match": found["match"]})
    meta = {"id": id, "website": row["website"], "trajectory": row["annotation_id"], "step": index}
    return make_record(
        page,
        row["confirmed_task"],
        history,
        act,
        meta | {"raw_action": operation.get("original_op") or operation["op"]},
    )


def _past(text: str) -> Row | None:
    if not (match := _PAST.fullmatch(text.strip())):
        return None
    tag, label, operation, value = match.groups("")
    # The agent names an element without a label by its role, and never by a tag such as svg.
    label = label or (tag if tag in ROLES else "link" if tag == "a" else "textbox" if operation == "TYPE" else "button")
    if operation == "SELECT":
        return past("select", f"{label} → {value}")
    return past("fill", label, value) if operation == "TYPE" else past("click", label)
