"""NNetNav: one chat a step, with the tree in the user's message and the action at the end of the reply."""

import hashlib
import re
from collections.abc import Iterator

from myjev.data.sites import host_of, webarena_site
from myjev.training.sources.source import Attempt, Source, Tools
from myjev.training.sources.steps import Act, Drop, Row, make_record, past, scrolled
from myjev.training.sources.trees import AccessibilityTree

_ACTION = re.compile(r"(\w+)(?: ?\[(.*?)\])?(?: ?\[(.*?)\])?(?: ?\[[01]\])?", re.DOTALL)
_WHERE = re.compile(r" where \[\w+\] is ?")
_ROLE_AND_NAME = re.compile(r"""\w+ (['"])(.*)\1(?: \w+: \S+)*""")


class NNetNav(Source):
    columns = ("id", "messages", "output")

    def __init__(self, name: str) -> None:
        self.name, self.hub_id = name, f"stanfordnlp/{name}"

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        yield lambda: self._convert(rows[0])

    def _convert(self, row: Row) -> Row:
        text = next(message["content"] for message in row["messages"] if message["role"] == "user")
        text, has_history, earlier = text.rpartition("PREVIOUS ACTIONS:")
        text, has_goal, goal = text.rpartition("OBJECTIVE:")
        text, has_url, url = text.rpartition("URL:")
        blocks = re.findall(r"```(.*?)```", row["output"], re.DOTALL)
        if not (has_history and has_goal and has_url and blocks):
            raise Drop("malformed row")
        url, entries = url.strip(), re.split(r"^\d+: ", earlier, flags=re.MULTILINE)[1:]
        website = webarena_site(url) if self.name.endswith("-wa") else host_of(url)
        if not website or not url.startswith("http"):
            raise Drop("not on a known website")

        tree = AccessibilityTree(re.sub(r"^(OBSERVATION:|Tab \d+\b).*", "", text, flags=re.MULTILINE))
        history = [action for entry in entries if (action := _past(entry.strip()))]
        page = tree.page(url, scrolled(down=True) in history)
        # The id names the trajectory, and the length of the history the step.
        digest = hashlib.sha256((text + earlier + goal).encode(errors="replace")).hexdigest()[:8]
        meta = {
            "id": f"{row['id']}-{len(entries)}-{digest}",
            "website": website,
            "trajectory": row["id"],
            "step": len(entries),
        }
        return make_record(
            page, goal.strip().removeprefix("_instruction").lstrip(": "), history, _act(blocks[-1].strip(), tree), meta
        )


def _act(text: str, tree: AccessibilityTree) -> Act:
    if stop := re.fullmatch(r"stop\s*(?:\[(.*)\])?", text, re.DOTALL):
        if not (answer := (stop[1] or "").strip()):
            raise Drop("stop without an answer")
        return Act("BLOCKED", meta={"proxy": True}) if answer.upper() == "N/A" else Act("DONE")
    if not (match := _ACTION.fullmatch(text)):
        raise Drop("unreadable action")
    verb, first, second = match.groups("")
    if verb == "scroll" and first in ("down", "up"):
        return Act(f"SCROLL_{first.upper()}")
    if verb not in ("click", "type"):
        raise Drop(f"the agent cannot {verb[:20]}")
    return tree.act("CLICK" if verb == "click" else "TYPE_TEXT", first, second.strip())


def _past(entry: str) -> Row | None:
    action, label, *_ = *_WHERE.split(entry, maxsplit=1), ""
    verb, first, second = match.groups("") if (match := _ACTION.fullmatch(action)) else ("", "", "")
    label = named[2] if (named := _ROLE_AND_NAME.fullmatch(label)) else label
    if verb == "scroll":
        return scrolled(first == "down")
    return {"click": past("click", label), "type": past("fill", label, second.strip())}.get(verb)
