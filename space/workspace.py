"""One visitor's steps, labels and last result. Nothing here is shared between visitors or written to disk."""

import copy
import io
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from modeling_myjev.browser import Step, read_step, unwrap
from modeling_myjev.errors import RequestError
from modeling_myjev.processing_myjev import Encoded
from modeling_myjev.schema import MAX_BODY_BYTES, Answers, is_record, label_questions, parse_request, read_out, whole
from myjev.data.files import Entry, InputError, Warn, read_stream
from myjev.data.records import fingerprint, parse_record
from myjev.decisions import Decision, all_decisions
from myjev.model.predictor import Predictor

MAX_STEPS = 2000
MAX_FILE_BYTES = 32 * 2**20


@dataclass
class Result:
    encoded: Encoded
    step: Step | None
    reply: dict[str, Any]
    raw_answers: Answers
    gold: dict[str, set[str]]
    latency_ms: float

    @property
    def actions(self) -> list[Decision]:
        return list(all_decisions(self.encoded.request, self.step)) if self.step else []


@dataclass
class Workspace:
    entries: list[Entry] = field(default_factory=list)
    place: int = 0
    labelled: dict[str, dict[str, Any]] = field(default_factory=dict)  # records, by their request's fingerprint
    result: Result | None = None

    @property
    def value(self) -> Any:
        return self.entries[self.place].value

    @property
    def request(self) -> Any:
        return self.value["request"] if is_record(self.value) else self.value

    @property
    def text(self) -> str:
        return json.dumps(self.value, indent=1, ensure_ascii=False).encode(errors="backslashreplace").decode()

    @property
    def goal(self) -> str:
        return whole(self.result.step.goal) if self.result and self.result.step else ""

    def load(self, entries: Iterable[Entry]) -> None:
        loaded: list[Entry] = []
        size = 0
        for entry in entries:
            entry_size = len(entry.text or json.dumps(entry.value, ensure_ascii=False))
            if entry_size > MAX_BODY_BYTES or (size := size + entry_size) > MAX_FILE_BYTES or len(loaded) == MAX_STEPS:
                limits = (
                    f"{MAX_BODY_BYTES >> 20} MB a request, and {MAX_FILE_BYTES >> 20} MB or {MAX_STEPS} steps in all"
                )
                raise InputError(f"{entry.place}: past the limits of {limits}.")
            loaded.append(Entry(entry.value, entry.index, entry.place))
        self.entries, self.place = loaded, 0

    def edit(self, text: str, goal: str, warn: Warn) -> None:
        """Applies whichever of the two boxes the visitor has changed."""
        new_goal = self.result is not None and self.result.step is not None and goal.split() != self.goal.split()
        if not self.entries or text != self.text:
            if len(data := text.encode(errors="ignore")) > MAX_BODY_BYTES:
                raise InputError(f"The text is over the limit of {MAX_BODY_BYTES >> 20} MB.")
            before, place = self.entries, self.place
            self.load(read_stream(io.BytesIO(data), "Request", warn=warn))
            if len(self.entries) == 1 and len(before) > 1:  # one step of a file was edited
                self.entries, self.place = [*before[:place], *self.entries, *before[place + 1 :]], place
        if new_goal:
            with self.entries[self.place].blamed():
                self._replace_goal(goal)

    def _replace_goal(self, goal: str) -> None:
        """The gold and any logged answer were for the old goal, so they go."""
        request = copy.deepcopy(self.request)
        step = read_step(parse_request(request))
        for name in step.questions if step else ():
            question = request["questions"][name]
            question["instructions"] = (unwrap(question.get("instructions"), ()) or {}) | {"goal": goal}
        self.entries[self.place].value = request

    def run(self, predictor: Predictor) -> None:
        self.result, model = None, predictor.model
        with self.entries[self.place].blamed():
            start = time.perf_counter()
            [encoded] = model.processor.encode([self.value])
            [logits] = model.score_encoded([encoded])
            reply = predictor.envelope(encoded, model.read_answers([encoded], [logits])[0])
            latency = 1e3 * (time.perf_counter() - start)
            request = encoded.request
            record = self.labelled.get(fingerprint(request), self.value)
            right = (
                label_questions(request, parse_record(record).gold) if is_record(record) and record.get("gold") else {}
            )
        gold = {name: {list(request.questions[name].options)[at] for at in places} for name, places in right.items()}
        raw = {name: read_out(request.questions[name], row) for name, row in logits.items()}
        self.result = Result(encoded, read_step(request), reply, raw, gold, latency)

    def label(self, action: Decision) -> None:
        assert self.result is not None
        (name, operation), *targets = action.choices.items()
        gold = {name: operation} | {question: [key] for question, key in targets}
        meta = self.value.get("meta") if is_record(self.value) else None
        record = {"request": self.request, "gold": gold, "meta": meta if isinstance(meta, dict) else {}}
        self.labelled[fingerprint(self.result.encoded.request)] = record
        self.result.gold = {question: {key} for question, key in action.choices.items()}

    def records(self) -> str:
        """JSON Lines of what was marked here, and of the loaded steps that already had gold."""
        found = {}
        for entry in self.entries:
            if is_record(entry.value) and entry.value.get("gold"):
                with suppress(RequestError):  # a faulty one shows its error when the visitor steps onto it
                    found[fingerprint(parse_record(entry.value).request)] = entry.value
        return "".join(json.dumps(record) + "\n" for record in (found | self.labelled).values())
