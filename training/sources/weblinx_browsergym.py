"""WebLINX's BrowserGym form: one index of every turn, and an archive of whole pages for each demonstration."""

import json
import re
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import RemoteEntryNotFoundError

from myjev.data.files import InputError
from myjev.data.sites import host_of
from myjev.training.sources.snapshots import Snapshot, Viewport
from myjev.training.sources.source import Attempt, Source, Tools
from myjev.training.sources.steps import Act, Drop, Row, make_record, scroll_by, scrolled
from myjev.training.sources.trees import ANCESTORS_TRIED
from myjev.training.sources.weblinx import Dialogue, past_action

INDEX = "metadata.json"
SPLIT_NAMES = {"validation": "valid", "test": "test_iid"}  # the chat form's names for them


class WebLINXBrowserGym(Source):
    name, hub_id = "weblinx-browsergym", "McGill-NLP/weblinx-browsergym"
    columns = ("location", "demo", "turns")
    benchmark_splits = ("test_web",)

    def rows(self, location: str, split: str) -> Iterator[Row]:
        """One for each demonstration. A worker fetches its archive, so that a run that goes on fetches none twice."""
        index = Path(location) if Path(location).is_file() else _fetch(location, INDEX)
        try:
            splits = dict(json.loads(index.read_bytes()))
            demos = dict(splits.get(SPLIT_NAMES.get(split, split), {}))
            turns = {demo: sorted((int(at), turn) for at, turn in dict(each).items()) for demo, each in demos.items()}
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"{location} has no {INDEX} of {self.name}'s form: {error}") from error
        if not turns:
            raise InputError(f"{location} has no split {split!r}: expected one of {', '.join(splits)}.")
        folder = str(index.parent) if Path(location).exists() else location
        return ({"location": folder, "demo": demo, "turns": each} for demo, each in turns.items())

    def attempts(self, rows: list[Row], tools: Tools) -> Iterator[Attempt]:
        [row] = rows
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory())  # they hold screenshots, so none is kept
            archive = None
            if re.fullmatch(r"[\w-]+", row["demo"]):
                with suppress(FileNotFoundError, BadZipFile):
                    name = f"demonstrations_zip/{row['demo']}.zip"
                    archive = stack.enter_context(ZipFile(_fetch(row["location"], name, scratch)))
            demonstration = Demonstration(row["demo"], archive)
            for number, turn in row["turns"]:
                yield partial(demonstration.convert, number, turn)


def _fetch(location: str, name: str, scratch: str | None = None) -> Path:
    """Where the file is, if the dataset has it. Any other failure stops the run, which can then go on."""
    if Path(location).is_dir():
        return Path(location, name)
    try:
        return Path(hf_hub_download(location, name, repo_type="dataset", local_dir=scratch))
    except Exception as error:  # the Hub client and its HTTP library each have errors of their own
        if scratch and isinstance(error, RemoteEntryNotFoundError):
            return Path(scratch, name)
        cause = str(error).strip().partition("\n")[0][:300]
        raise InputError(f"Cannot download {name} from {location}: {cause}") from error


class Demonstration:
    """Takes its turns in order. One that is dropped still counts in the goal and the history."""

    def __init__(self, name: str, archive: ZipFile | None) -> None:
        self.name, self.archive, self.dialogue = name, archive, Dialogue()
        self.history: list[Row] = []
        self.previous: Row = {}
        self.viewport: Viewport | None = None
        self.replay: list[Row] = []

    def convert(self, number: int, turn: Row) -> Row:
        verb, given = turn["intent"].replace("textinput", "text_input"), turn["args"]
        if verb == "say":
            if given["speaker"] == "instructor":
                self.dialogue.hear(given["utterance"])
            raise Drop("the agent cannot say")
        previous, self.previous, history = self.previous, turn, list(self.history)
        if verb not in ("click", "text_input", "submit", "scroll"):
            raise Drop(f"the agent cannot {verb}")
        try:
            snapshot = self._snapshot(number, turn)
            act = self._act(verb, given, snapshot, after_click=previous.get("intent") == "click")
        finally:
            # Text that went into an unknown field may be a password.
            typed = given.get("value") if given.get("uid") in self.dialogue.labels else None
            if done := past_action(verb, given | {"text": typed}, self.dialogue.labels):
                self.history.append(done)
        if verb != "scroll" and turn["axtree_path"] == previous.get("axtree_path"):
            raise Drop("the page is an earlier turn's")
        if not (website := host_of(url := turn["tab"]["url"] or "")) or not url.startswith("http"):
            raise Drop("not on a known website")
        page = snapshot.tree.page(url, snapshot.is_scrolled or scrolled(down=True) in history)
        meta = {"id": f"{self.name}-{number}", "website": website, "trajectory": self.name, "step": number}
        return make_record(page, self.dialogue.goal, history, act, meta | {"raw_action": verb})

    def _read(self, path: str) -> Any:
        if self.archive:
            with suppress(KeyError, BadZipFile, zlib.error):
                return json.loads(self.archive.read(path.removeprefix(f"{self.name}/")))
        raise Drop("the demonstration's archive is missing or damaged")

    def _snapshot(self, number: int, turn: Row) -> Snapshot:
        if not turn["has_full_snapshot"]:
            raise Drop("the page was not saved")
        self.replay = self.replay or self._read("replay.json")["data"]
        about = self.replay[number]["action"]["arguments"].get("metadata") or {}
        size = about.get("viewportWidth") or -1, about.get("viewportHeight") or -1
        self.viewport = size if min(size) > 0 else self.viewport
        tree, dom, boxes = (self._read(turn[f"{part}_path"]) for part in ("axtree", "dom_object", "extra_props"))
        return Snapshot(tree, dom, boxes, self.viewport)

    def _act(self, verb: str, given: Row, snapshot: Snapshot, after_click: bool) -> Act:
        if verb == "scroll":
            return scroll_by(given["y"])
        uid, tree = given["uid"], snapshot.tree
        if uid not in snapshot.elements:
            raise Drop("the target is not in the page")
        if snapshot.is_password(uid):
            self.dialogue.labels[uid] = "Password"
            raise Drop("password field")
        if verb == "submit":
            if after_click:
                raise Drop("submit that follows its click")
            inside = (bid for bid in tree.nodes if uid in snapshot.lineage(bid))
            buttons = [bid for bid in inside if snapshot.elements[bid].submits]
            if len(buttons) != 1:
                raise Drop("the form has no single submit button")
            return Act("CLICK", buttons, meta={"gold_match": "submit button"})
        tried = snapshot.lineage(uid)[: 1 + ANCESTORS_TRIED * (verb == "click")]
        target = next((bid for bid in tried if bid in tree.nodes), uid)
        line, node = tree.by_id.get(target), tree.nodes.get(target)
        self.dialogue.labels[uid] = node.label if node else line.name.strip() if line else ""
        if not node and not snapshot.in_view(uid, is_control=True):
            raise Drop("the target is off the screen")
        match = {"gold_match": "exact" if target == uid else "ancestor"}
        return Act("CLICK" if verb == "click" else "TYPE_TEXT", [target], given.get("value", ""), match)
