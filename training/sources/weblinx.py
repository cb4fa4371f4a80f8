"""WebLINX's chat form: dialogues in which an instructor guides a navigator, with ten candidates a turn."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from myjev.data.sites import host_of
from myjev.pages.requests import ROLES, Node, Page
from myjev.training.sources.source import Attempt, Source, Tools, group_by
from myjev.training.sources.steps import Act, Drop, Row, make_record, past, scroll_by, scrolled

GOAL_CHARACTERS = 2000
TAG_ROLES = {"a": "link", "button": "button", "summary": "button", "textarea": "textbox", "select": "combobox"}
INPUT_ROLES = dict.fromkeys(("submit", "button", "reset", "image"), "button") | {
    "checkbox": "checkbox",
    "radio": "radio",
    "search": "searchbox",
    "number": "spinbutton",
    **dict.fromkeys(("text", "email", "url", "tel"), "textbox"),
}
_VERBS = "say|click|text_input|submit|change|scroll|load|paste|copy|hover|tab\\w+"
_CALL = re.compile(rf"\b({_VERBS})\((.*?)\)(?=\s*(?:</s>|$|(?:{_VERBS})\())", re.DOTALL)
_ARGUMENT = re.compile(r'(\w+)=(?:"(.*?)"|(-?[\d.]+))(?=, \w+=|$)', re.DOTALL)  # quotes inside a value are not escaped
_GREETING = re.compile(r"(hi|hello|hey|good (morning|afternoon|evening))( there)?\W*", re.IGNORECASE)


class Candidate(NamedTuple):
    uid: str
    node: Node | None
    text: str
    type: str
    box: tuple[float, ...]  # x, y, width, height

    def holds(self, other: "Candidate") -> bool:
        (x, y, width, height), (left, top, across, down) = self.box, other.box
        return x - 1 <= left and y - 1 <= top and left + across <= x + width + 1 and top + down <= y + height + 1


@dataclass
class Dialogue:
    """What the turns so far have shown. A row itself repeats only the last few."""

    url: str = ""
    messages: dict[str, None] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)

    def hear(self, message: str) -> None:
        message = re.sub(r"^to Everyone: ?", "", " ".join(re.sub(r"\\[nt]", " ", message).split()))
        if message and not _GREETING.fullmatch(message) and message.replace(" ", "") != "Noinstructorutterance":
            self.messages[message] = None

    @property
    def goal(self) -> str:
        return "\n".join(self.messages)[-GOAL_CHARACTERS:]


class WebLINX(Source):
    name, hub_id, hub_config = "weblinx", "McGill-NLP/WebLINX", "chat"
    columns = ("demo", "turn", "action", "action_history", "utterances", "candidates", "viewport")
    benchmark_splits = ("test_web",)

    def units(self, rows: Iterable[Row]) -> Iterator[list[Row]]:
        return group_by(({name: row[name] for name in self.columns} for row in rows), "demo", "turn")

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        dialogue = Dialogue()
        for row in rows:
            yield partial(_convert, row, dialogue)


def _calls(text: str | None) -> list[tuple[str, dict[str, str]]]:
    return [
        (verb, {name: text or number for name, text, number in _ARGUMENT.findall(arguments)})
        for verb, arguments in _CALL.findall(text or "")
    ]


def _convert(row: Row, dialogue: Dialogue) -> Row:
    earlier, candidates = _calls(row["action_history"]), _candidates(row["candidates"] or "")
    said = re.split(r"\[-?\d+:\d+\]", (row["utterances"] or "").strip().removesuffix(";"))
    said += [
        given.get("utterance", "") for verb, given in earlier if verb == "say" and given.get("speaker") == "instructor"
    ]
    for message in said:
        dialogue.hear(message)
    dialogue.labels |= {each.uid: each.node.label if each.node else each.text for each in candidates}
    verb, given = next(iter(_calls(row["action"])), ("", {}))
    for call, arguments in [*earlier, (verb, given)]:
        dialogue.url = arguments.get("url", dialogue.url) if call == "load" else dialogue.url
    if verb not in ("click", "text_input", "submit", "scroll"):
        raise Drop(f"the agent cannot {verb}" if verb else "unreadable action")
    if not (website := host_of(dialogue.url)):
        raise Drop("not on a known website")

    height, width = map(int, re.findall(r"-?\d+", row["viewport"] or "")[:2]) if row["viewport"] else (0, 0)
    on_screen = [
        each
        for each in candidates
        if height <= 0 or (0 <= each.box[0] + each.box[2] / 2 < width and 0 <= each.box[1] + each.box[3] / 2 < height)
    ]
    on_screen.sort(
        key=lambda each: (each.box[1], each.box[0], each.uid)
    )  # they come ranked, mostly with the answer first
    history = [action for call, arguments in earlier if (action := past_action(call, arguments, dialogue.labels))]
    nodes, text = (
        [each.node for each in on_screen if each.node],
        "\n".join(each.text for each in on_screen if each.text),
    )
    page = Page(
        "", "", text, nodes, True, any(each.box[1] < 0 for each in candidates) or scrolled(down=True) in history
    )
    act = _act(verb, given, candidates, on_screen, after_click=bool(earlier) and earlier[-1][0] == "click")
    meta = {
        "id": f"{row['demo']}-{row['turn']}",
        "website": website,
        "trajectory": row["demo"],
        "step": int(row["turn"]),
        "raw_action": verb,
    }
    return make_record(page, dialogue.goal, history, act, meta)


def _act(
    verb: str, given: dict[str, str], candidates: list[Candidate], on_screen: list[Candidate], after_click: bool
) -> Act:
    if verb == "scroll":
        return scroll_by(float(given["y"]))
    target = next((each for each in candidates if each.uid == given.get("uid")), None)
    if target is None:
        raise Drop("the target is not among the candidates")
    if target.type == "password":
        raise Drop("password field")
    listed = [each for each in on_screen if each.node]
    if verb == "submit":
        if after_click:
            raise Drop("submit that follows its click")
        buttons = [each for each in listed if each.node and each.node.role == "button" and target.holds(each)]
        if len(buttons) != 1:
            raise Drop("the form has no single submit button")
        return Act("CLICK", [buttons[0].uid], meta={"gold_match": "submit button"})
    if target not in on_screen:
        raise Drop("the target is off the screen")
    if verb == "text_input":
        return Act("TYPE_TEXT", [target.uid], given.get("text", ""), {"gold_match": "exact"})
    around = min(
        (each for each in listed if each.holds(target)), key=lambda each: each.box[2] * each.box[3], default=target
    )
    return Act(
        "CLICK", [(target if target.node else around).uid], meta={"gold_match": "exact" if target.node else "ancestor"}
    )


def past_action(verb: str, given: dict[str, str], labels: dict[str, str]) -> Row | None:
    if verb == "scroll":
        return scrolled(float(given.get("y") or 0) >= 0)
    label = labels.get(given.get("uid", ""), "")
    return {
        "click": past("click", label),
        "text_input": past("fill", label, "[password]" if label == "Password" else given.get("text")),
    }.get(verb)


def _candidates(text: str) -> list[Candidate]:
    found = []
    for entry in text.split("(uid = ")[1:]:
        uid, _, rest = entry.partition(")")
        pieces = re.split(r"\[\[(\w+)\]\]", rest)
        parts = {name: " ".join(value.split()) for name, value in zip(pieces[1::2], pieces[2::2], strict=True)}
        box = tuple(map(float, re.findall(r"=(-?\d+(?:\.\d+)?)", parts.get("bbox", ""))))
        if len(box) == 4:
            found.append(_candidate(uid, parts, box))
    return found


def _candidate(uid: str, parts: dict[str, str], box: tuple[float, ...]) -> Candidate:
    # The middle of the attributes is cut out, so a value may run from one attribute into the end of another.
    attributes = dict(re.findall(r"([\w-]+)='([^']*)'", parts.get("attributes", "")))
    whole = {name: value.partition("...")[0] for name, value in attributes.items()}
    tag, text, type_ = parts.get("tag", ""), parts.get("text", ""), whole.get("type", "text")
    role = (
        whole["role"]
        if whole.get("role") in ROLES
        else INPUT_ROLES.get(type_)
        if tag == "input"
        else TAG_ROLES.get(tag)
    )
    if role is None:
        return Candidate(uid, None, "Password" if type_ == "password" else text, type_, box)
    editable = role in ("textbox", "searchbox", "spinbutton") or (role == "combobox" and tag == "input")
    names = [
        whole.get("aria-label"),
        role == "button" and whole.get("value"),
        text,
        *map(whole.get, ("alt", "title", "placeholder")),
    ]
    tails = re.findall(r"\.\.\. ?([^'=]+)'$", parts.get("attributes", "")) if editable else []  # often the placeholder
    label = next((name for name in (*names, *tails) if name), role)
    return Candidate(
        uid,
        Node(uid, role, label, whole.get("value", "") if tag == "input" else "", editable=editable),
        text,
        type_,
        box,
    )
