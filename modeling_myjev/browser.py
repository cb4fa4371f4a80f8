"""Recognises the browser agent's questions in a request and reads the page that they are about."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from .errors import Location
from .schema import Choice, Model, Question, Request, as_text, check_nesting, null_as, validate

MAX_ELEMENTS = 4096
MAX_ACTIONS = 1024
OPERATIONS = frozenset({"CLICK", "TYPE_TEXT", "SELECT", "SCROLL_DOWN", "SCROLL_UP", "WAIT", "DONE", "BLOCKED"})
INSTRUCTION_FIELDS = frozenset({"goal", "operation", "rules"})

Text = Annotated[str, null_as("")]
Printed = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]


class Page(Model):
    url: Text = ""
    title: Text = ""
    text: Text = ""


class SelectOption(Model):
    label: Text = ""


class Element(Model):
    index: str
    role: Text = ""
    label: Text = ""
    value: Printed = ""
    checked: Any = None
    selected: Any = None
    expanded: Any = None
    operations: Annotated[list[str], null_as([])] = Field([], fail_fast=True)
    options: Annotated[list[SelectOption], null_as([])] = Field([], fail_fast=True)


class PastAction(Model):
    action: Text = ""
    kind: Text = ""
    text: Printed = ""
    page_changed: bool | None = None


class State(Model):
    model_config = ConfigDict(extra="allow")

    page: Annotated[Page, null_as({})] = Page()
    elements: Annotated[list[Element], Field(max_length=MAX_ELEMENTS, fail_fast=True), null_as([])] = []
    recent_actions: Annotated[list[PastAction], Field(max_length=MAX_ACTIONS, fail_fast=True), null_as([])] = []


@dataclass
class Target:
    """An option that names an element."""

    element: str
    role: str
    value: str
    details: dict[str, str]

    @property
    def label(self) -> str:
        index, bracket, label = self.element.partition("]")
        return label.strip() if bracket and index.startswith("[") else self.element


@dataclass
class StepQuestion:
    """The operation question (`operation` is empty), or the target question of one operation."""

    operation: str
    options: dict[str, Target | str]

    @property
    def kind(self) -> str:
        return "target" if self.operation else "operation"


@dataclass
class Step:
    """One decision of the browser agent. `unread` names the fields that no layout shows to the model."""

    goal: str
    rules: list[str]
    state: State
    questions: dict[str, StepQuestion]
    unread: list[str]


def read_step(request: Request) -> Step | None:
    """The browser step in a request, or None if it holds none. The step may cover only some of its questions."""
    state = unwrap(request.state, ("state",))
    if not isinstance(state, dict):
        return None
    if not (isinstance(state.get("page"), dict) or isinstance(state.get("elements"), list)):
        return None

    goal, rules, questions, unread = "", [], {}, []
    for name, question in request.questions.items():
        instructions = unwrap(question.instructions, ("questions", name, "instructions")) or {}
        if not _is_step_question(question, instructions):
            continue
        goal = goal or as_text(instructions.get("goal"))
        listed = instructions.get("rules")
        rules += [as_text(rule) for rule in (listed if isinstance(listed, list) else [listed]) if rule]
        at = ("questions", name, "criteria")
        options = {key: _read_option(key, unwrap(option, (*at, key))) for key, option in question.options.items()}
        questions[name] = StepQuestion(as_text(instructions.get("operation")), options)
        unread += [f"questions.{name}.instructions.{key}" for key in instructions if key not in INSTRUCTION_FIELDS]
    if not questions:
        return None
    page = validate(State, state, at=("state",))
    unread += [f"state.{key}" for key in page.model_extra or ()]
    return Step(goal, list(dict.fromkeys(rules)), page, questions, unread)


def _is_step_question(question: Question, instructions: Any) -> bool:
    if not isinstance(question, Choice) or not isinstance(instructions, dict):
        return False
    if instructions.get("operation") or not OPERATIONS.isdisjoint(question.criteria):
        return True
    return "goal" in instructions and instructions.keys() <= INSTRUCTION_FIELDS


def unwrap(content: Any, at: Location) -> Any:
    """Some forks of the agent send an object as JSON inside a string."""
    if not (isinstance(content, str) and content.lstrip().startswith("{")):
        return content
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        return content
    check_nesting(parsed, at)
    return parsed


def _read_option(key: str, description: Any) -> Target | str:
    if not isinstance(description, dict):
        return "" if description is None else str(description)
    fields = {str(name): str(value) for name, value in description.items() if value is not None}
    return Target(fields.pop("element", f"[{key}]"), fields.pop("role", ""), fields.pop("current_value", ""), fields)
