"""The request that one visitor is trying, and its last result. Nothing here is shared or written to disk."""

import json
import time
from dataclasses import dataclass, field
from typing import Any

from modeling_myjev.browser import Step, read_step
from modeling_myjev.processing_myjev import Encoded
from modeling_myjev.schema import Answers, is_record, label_questions, parse_request, read_out, whole
from myjev.data.files import Entry, Warn
from myjev.data.records import parse_record
from myjev.decisions import Decision, all_decisions
from myjev.model.predictor import Predictor
from myjev.space.hardware import Score
from myjev.space.inputs import read_text, request_of, with_goal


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
    draft: Entry | None = None  # what was typed or pasted, which never replaces a step of the open file
    result: Result | None = None

    @property
    def entry(self) -> Entry:
        return self.draft or self.entries[self.place]

    @property
    def request(self) -> Any:
        return request_of(self.entry.value)

    @property
    def text(self) -> str:
        return json.dumps(self.entry.value, indent=1, ensure_ascii=False).encode(errors="backslashreplace").decode()

    @property
    def goal(self) -> str:
        """On one line, as its box has no more."""
        return " ".join(whole(self.result.step.goal).split()) if self.result and self.result.step else ""

    def load(self, entries: list[Entry]) -> None:
        self.entries, self.place, self.draft = entries, 0, None

    def move(self, by: int) -> None:
        """From a draft, either way leads back to the step that it covers."""
        self.place = min(max(self.place + (0 if self.draft else by), 0), len(self.entries) - 1)
        self.draft = None

    def edit(self, text: str, new_goal: str | None, warn: Warn) -> None:
        if not (self.entries or self.draft) or text != self.text:
            first, *others = entries = read_text(text, "Request", warn)
            if others:
                self.load(entries)
            else:
                self.draft = first
        if new_goal is not None:
            with self.entry.blamed():
                step = read_step(parse_request(self.request))
            if step:  # the gold and any logged answer were for the old goal, so they go
                self.draft = Entry(with_goal(self.request, step, new_goal), 0, "Request")

    def run(self, predictor: Predictor, score: Score) -> None:
        self.result, model, value = None, predictor.model, self.entry.value
        with self.entry.blamed():
            start = time.perf_counter()
            [encoded] = model.processor.encode([value])
            logits = score(encoded)
            reply = predictor.envelope(encoded, model.read_answers([encoded], [logits])[0])
            latency = 1e3 * (time.perf_counter() - start)
            request = encoded.request
            right = label_questions(request, parse_record(value).gold) if is_record(value) and value.get("gold") else {}
        gold = {name: {list(request.questions[name].options)[at] for at in places} for name, places in right.items()}
        raw = {name: read_out(request.questions[name], row) for name, row in logits.items()}
        self.result = Result(encoded, read_step(request), reply, raw, gold, latency)
