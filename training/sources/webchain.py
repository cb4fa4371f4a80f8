"""WebChain: tables of traces and actions. Each step's page is a download of its own."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from myjev.data.files import InputError
from myjev.data.sites import host_of
from myjev.training.sources.downloads import download_page
from myjev.training.sources.saved_pages import read_saved_page
from myjev.training.sources.source import Attempt, Source, Tools, group_by, stream
from myjev.training.sources.steps import Act, Drop, Row, make_record, past

STEPS_PER_HOST = 80
VIEWPORT = {"width": 1280, "height": 1000}
OPERATIONS = {"click": "CLICK", "hover": "CLICK", "type": "TYPE_TEXT", "select": "SELECT"}
ACTION_COLUMNS = (
    "trace_uid",
    "source_step_index",
    "action_type",
    "html_dom_url",
    "selector",
    "dom_path",
    "value",
    "input_text",
    "href",
    "viewport",
    "rect",
)


class WebChain(Source):
    name, hub_id = "webchain", "webagentlab/webchain"
    columns = (*ACTION_COLUMNS, "query")

    def rows(self, location: str, split: str) -> Iterator[Row]:
        """Actions, each with the query and host of its trace. Only the two small tables are read."""
        traces = {trace["uid"]: trace for trace in self._table(location, "traces")}
        for action in self._table(location, "actions"):
            trace = traces.get(action.get("trace_uid"), {})
            yield {name: action[name] for name in ACTION_COLUMNS if name in action} | {
                "query": trace.get("query"),
                "host": trace.get("primary_host"),
            }

    def _table(self, location: str, table: str) -> Iterator[Row]:
        if not Path(location).exists():
            return stream("parquet", data_files=f"hf://datasets/{location}/data/seed_sft/metadata/{table}.parquet")
        files = sorted(Path(location).rglob(f"{table}.parquet"))
        if not files:
            raise InputError(f"{location} must be a folder that holds traces.parquet and actions.parquet.")
        whole = [file for file in files if "parts" not in file.relative_to(location).parts]  # the parts repeat it
        return stream("parquet", data_files=list(map(str, whole or files)))

    def units(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        taken: Counter[str] = Counter()
        for trace in group_by(rows, "trace_uid", "source_step_index"):
            host = trace[0]["host"] or host_of(trace[0]["href"] or "")
            yield [row | {"host": host, "over_cap": taken[host] >= STEPS_PER_HOST} for row in trace]
            taken[host] += len(trace)

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        history: list[Row] = []
        for before, row in zip([None, *rows], rows, strict=False):
            repeated = before is not None and before["source_step_index"] == row["source_step_index"]
            yield partial(_convert, row, history, repeated, tools)


def _convert(row: Row, history: list[Row], repeated: bool, tools: Tools) -> Row:
    if repeated or row["over_cap"]:
        raise Drop("repeated row" if repeated else f"past the first {STEPS_PER_HOST} steps of its host")
    if not (operation := OPERATIONS.get(row["action_type"])):
        raise Drop(f"the agent cannot {row['action_type']}")
    typed = "" if row["input_text"] in (None, "no input text") else row["input_text"]
    before, text = list(history), " ".join((row["value"] or "").split())
    kind = {"CLICK": "click", "TYPE_TEXT": "fill", "SELECT": "select"}[operation]
    # The page improves on this below. Until it shows which field was typed into, the text may be a password.
    history.append(past(kind, "textbox") if operation == "TYPE_TEXT" else past(kind, text or "button"))

    size = json.loads(row["viewport"] or "{}") or {}
    viewport = (
        {side: min(round(size[side]), 4000) for side in VIEWPORT}
        if all((size.get(side) or 0) > 1 for side in VIEWPORT)
        else VIEWPORT
    )
    id, html = (
        f"{row['trace_uid']}-{row['source_step_index']}",
        download_page(row["html_dom_url"] or "", tools.client, tools.page_hosts),
    )
    target = {
        "selector": row["selector"] or "",
        "path": row["dom_path"] or "",
        "text": text,
        "rect": json.loads(row["rect"] or "null"),
    }
    page, gold, found = read_saved_page(tools.tab, html, viewport, id, **target)
    page.url, value = row["href"] or "", typed if operation == "TYPE_TEXT" else found["option"] or typed or text
    if label := next((node.label for node in page.nodes if node.id in gold), None):
        history[-1] = past(
            kind, f"{label} → {value}" if operation == "SELECT" else label, typed if operation == "TYPE_TEXT" else None
        )
    meta = {
        "id": id,
        "website": host_of(page.url) or row["host"],
        "trajectory": row["trace_uid"],
        "step": int(row["source_step_index"]),
    }
    goal = re.sub(r"^\s*Task ?\d+ ?[:：]", "", row["query"] or "")
    return make_record(
        page,
        goal,
        before,
        Act(operation, gold, value, {"gold_match": found["match"], "raw_action": row["action_type"]}),
        meta,
    )
