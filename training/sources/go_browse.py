"""Go-Browse: one prompt a step. A trajectory's rows follow each other, and actions are Python calls, never run."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from myjev.data.sites import webarena_site
from myjev.training.sources.source import Attempt, Source, Tools
from myjev.training.sources.steps import Act, Drop, Row, make_record, past, scroll_by, scrolled
from myjev.training.sources.trees import AccessibilityTree

PARAMETERS = {
    "click": ("bid", "button", "modifiers"),
    "fill": ("bid", "value"),
    "select_option": ("bid", "options"),
    "scroll": ("delta_x", "delta_y"),
}
WITHOUT_ARGUMENTS = {"noop": "WAIT", "send_msg_to_user": "DONE", "report_infeasible": "BLOCKED"}
TREE = "# Current page Accessibility Tree"


class GoBrowse(Source):
    name, hub_id = "go-browse", "apurvaga/go-browse-wa"
    columns = ("step_idx", "step_number", "next_step_idx", "traj_reward", "step_data")

    def units(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        trajectory: list[Row] = []
        for row in rows:
            if trajectory and trajectory[-1]["next_step_idx"] != row["step_idx"]:
                yield trajectory
                trajectory = []
            trajectory.append(row)
        if trajectory:
            yield trajectory

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        history: list[Row] = []  # grows as steps are converted, so that each id is read in the tree of its own step
        for row in rows:
            yield partial(self._convert, row, history, rows[0])

    def _convert(self, row: Row, history: list[Row], first: Row) -> Row:
        if row["traj_reward"] != 1:
            raise Drop("the trajectory failed")
        if _earlier_actions(_prompt(first)):
            raise Drop("the trajectory's earlier rows are missing")
        prompt = _prompt(row)
        goal, _, rest = prompt.partition("# Goal")[2].partition(TREE)
        tree = AccessibilityTree(rest.rpartition("# Action Space")[0])
        act, before = _act(_action_text(row), tree), list(history)
        if done := _past(act, tree):
            history.append(done)
        if not (website := webarena_site(tree.url)):
            raise Drop("not on a known website")
        meta = {"id": row["step_idx"], "website": website, "trajectory": first["step_idx"], "step": row["step_number"]}
        return make_record(tree.page(tree.url, scrolled(down=True) in before), goal, before, act, meta)


def _prompt(row: Row) -> str:
    return "\n".join(message["content"] for message in row["step_data"]["prompt"] if message["role"] == "user")


def _earlier_actions(prompt: str) -> bool:
    return (
        '"action"' in prompt.rpartition("# History of past actions")[2].partition("\n# ")[0]
        and "# History of past actions" in prompt
    )


def _action_text(row: Row) -> str:
    reply = row["step_data"]["completion"][0]["content"]
    try:
        return str(json.loads(reply[reply.index("{") : reply.rindex("}") + 1], strict=False)["action"]).strip()
    except ValueError:
        raise Drop("unreadable action") from None


def _arguments(text: str, names: tuple[str, ...]) -> dict[str, Any]:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        if isinstance(call := ast.parse(text, mode="eval").body, ast.Call):
            named = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
            return dict(zip(names, map(ast.literal_eval, call.args), strict=False)) | named
    if broken := re.fullmatch(r"""\w+\(['"](\w+)['"],\s*['"](.*)['"]\)""", text, re.DOTALL):  # an unescaped quote
        return dict(zip(names, broken.groups(), strict=False))
    raise Drop("unreadable action")


def _act(text: str, tree: AccessibilityTree) -> Act:
    verb = text.partition("(")[0]
    if verb in WITHOUT_ARGUMENTS:
        return Act(WITHOUT_ARGUMENTS[verb], meta={"proxy": True} if verb == "report_infeasible" else {})
    if verb not in PARAMETERS:
        raise Drop(f"the agent cannot {verb[:20]}" if verb.isidentifier() else "unreadable action")
    given = _arguments(text, PARAMETERS[verb])
    if verb == "scroll":
        return scroll_by(given["delta_y"])
    if verb == "click":
        if given.get("button", "left") != "left" or given.get("modifiers"):
            raise Drop("not a plain click")
        return tree.act("CLICK", str(given["bid"]))
    if verb == "fill":
        return tree.act("TYPE_TEXT", str(given["bid"]), str(given["value"]))
    options = given["options"] if isinstance(given["options"], list) else [given["options"]]
    if len(options) != 1:
        raise Drop("several options at once")
    return tree.act("SELECT", str(given["bid"]), str(options[0]))


def _past(act: Act, tree: AccessibilityTree) -> Row | None:
    node = tree.nodes.get(act.nodes[0]) if act.nodes else None
    label = node.label if node else ""
    return {
        "CLICK": past("click", f"Open {label}" if node and node.editable else label),
        "TYPE_TEXT": past("fill", label, act.value),
        "SELECT": past("select", f"{label} → {act.value}"),
        "SCROLL_DOWN": scrolled(down=True),
        "SCROLL_UP": scrolled(down=False),
        "WAIT": past("wait", "Wait for the page to update"),
    }.get(act.operation)
