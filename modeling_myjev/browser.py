"""Recognises the browser agent's questions in a request and reads the page that they are about."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, field_validator

from .errors import Location, RequestError
from .schema import Choice, Model, Question, Request, as_text, check_nesting, null_as, validate, whole

MAX_ELEMENTS = 4096
MAX_ACTIONS = 1024
MAX_SELECT_OPTIONS = 65536
AGENT_TARGETS = 250  # the agent offers no more
FLAGS = ("checked", "selected", "expanded")
OPERATIONS = frozenset({"CLICK", "TYPE_TEXT", "SELECT", "SCROLL_DOWN", "SCROLL_UP", "WAIT", "DONE", "BLOCKED"})
INSTRUCTION_FIELDS = frozenset({"goal", "operation", "rules"})

Name = str | int  # a question's id, or a number for one that only gives context to others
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

    @field_validator("elements", mode="before")
    @classmethod
    def _count_options(cls, elements: Any) -> Any:
        """First, as no other thread runs while pydantic validates them."""
        listed = (
            (each.get("options") for each in elements if isinstance(each, dict)) if isinstance(elements, list) else ()
        )
        if (count := sum(len(options) for options in listed if isinstance(options, list))) > MAX_SELECT_OPTIONS:
            raise ValueError(f"the selects have {count} options in all; the limit is {MAX_SELECT_OPTIONS}")
        return elements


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
    instructions: dict[str, Any] = field(default_factory=dict, compare=False)

    @property
    def kind(self) -> str:
        return "target" if self.operation else "operation"


@dataclass
class Step:
    """The browser questions that share a goal."""

    goal: str
    state: State
    questions: dict[Name, StepQuestion]

    @property
    def rules(self) -> list[str]:
        """The distinct ones, in an order that the questions' own does not change."""
        given = (each.instructions.get("rules") for each in sorted(self.questions.values(), key=lambda q: q.operation))
        listed = (rule for rules in given for rule in (rules if isinstance(rules, list) else [rules]))
        return list(dict.fromkeys(as_text(rule) for rule in listed if rule))


def read_steps(request: Request) -> list[Step]:
    """A step for each goal, the agent's own first. They may cover only some of the request's questions, or none."""
    state = unwrap(request.state, ("state",))
    if not isinstance(state, dict):
        return []
    if not (isinstance(state.get("page"), dict) or isinstance(state.get("elements"), list)):
        return []
    questions = {}
    for name, question in request.questions.items():
        instructions = unwrap(question.instructions, ("questions", name, "instructions")) or {}
        if _is_step_question(question, instructions):
            at = ("questions", name, "criteria")
            options = {key: _read_option(key, unwrap(each, (*at, key))) for key, each in question.options.items()}
            questions[name] = StepQuestion(as_text(instructions.get("operation")), options, instructions)
    if not questions:
        return []

    page, steps = validate(State, state, at=("state",)), dict[str, Step]()
    for name, goal in _goals(questions).items():
        steps.setdefault(goal, Step(goal, page, {})).questions[name] = questions[name]
    return sorted(
        steps.values(), key=lambda step: all(OPERATIONS.isdisjoint(q.options) for q in step.questions.values())
    )


def read_step(request: Request) -> Step | None:
    """The step that the agent would act on."""
    return next(iter(read_steps(request)), None)


def unread_fields(steps: list[Step]) -> list[str]:
    """Those of a request that no layout shows to the model."""
    given = ((name, key) for step in steps for name, each in step.questions.items() for key in each.instructions)
    unread = [f"questions.{name}.instructions.{key}" for name, key in given if key not in INSTRUCTION_FIELDS]
    return unread + [f"state.{key}" for step in steps[:1] for key in step.state.model_extra or ()]


def _goals(questions: dict[str, StepQuestion]) -> dict[str, str]:
    """Each question's own. One that has none takes that of the agent's other questions, if they agree."""
    given = {name: as_text(each.instructions.get("goal")) for name, each in questions.items()}
    spelled = {whole(goal): goal for goal in sorted(given.values(), reverse=True)}  # half an emoji makes no new goal
    goals = {name: spelled[whole(goal)] for name, goal in given.items()}
    operations = OPERATIONS | {each.operation for each in questions.values()}
    agents = [name for name, each in questions.items() if each.operation or operations & each.options.keys()]
    shared = {goals[name] for name in agents} - {""}
    if len(shared) > 1 and (name := next((name for name in goals if not goals[name]), None)) is not None:
        message = "the other questions have different goals, so this one needs its own"
        raise RequestError.at(("questions", name, "instructions", "goal"), message, "missing")
    return {name: goal or next(iter(shared), "") for name, goal in goals.items()}


def split_decisions(step: Step) -> Iterator[Step]:
    """For a head that weighs operations against their targets: parts with one question for each operation.

    What the page offers stands in for a question that was not asked, and a second question about one operation is
    answered apart. So an answer does not depend on what else is asked.
    """
    offered, asked = _offered_by(step.state), defaultdict(list)
    for name, question in step.questions.items():
        asked[question.operation].append(name)

    def likeness(name: Name) -> tuple[Any, ...]:
        question = step.questions[name]
        own = offered.get(question.operation)
        known = own.options.keys() if own and question.operation else OPERATIONS | asked.keys()
        shared = len(question.options.keys() & known)
        return question == own, shared, -len(question.options), str(sorted(question.options.items()))

    chosen = {operation: max(names, key=likeness) if names[1:] else names[0] for operation, names in asked.items()}
    if "" in chosen and step.questions[chosen[""]].options.keys().isdisjoint(OPERATIONS | asked.keys()):
        del chosen[""]  # a choice under the same goal, but not among operations
    context = offered | {operation: step.questions[name] for operation, name in chosen.items()}

    def part(names: list[Name]) -> Step:
        own = {name: step.questions[name] for name in names}
        taken = {question.operation for question in own.values()}
        others = (question for operation, question in context.items() if operation not in taken)
        return replace(step, questions=own | dict(enumerate(others)))

    if chosen:
        yield part([name for name in step.questions if name in chosen.values()])
    yield from (part([name]) for name in step.questions if name not in chosen.values())


def _offered_by(state: State) -> dict[str, StepQuestion]:
    """What the agent would ask, by operation, as far as the elements say: not whether it scrolls."""

    def targets() -> Iterator[tuple[str, str, str, Element]]:
        for element in state.elements:
            for operation in element.operations:
                if operation == "SELECT":
                    for number, option in enumerate(element.options, 1):
                        yield operation, f"{element.index}:{number}", option.label, element
                elif operation in ("CLICK", "TYPE_TEXT"):
                    opens = operation == "CLICK" and "TYPE_TEXT" in element.operations
                    yield operation, element.index, "Open " * opens + element.label, element

    options: dict[str, dict[str, Target | str]] = defaultdict(dict)
    for operation, key, label, element in islice(targets(), AGENT_TARGETS):
        flags = {name: str(flag) for name in FLAGS if (flag := getattr(element, name)) is not None}
        options[operation][key] = Target(f"[{key}] {label}", element.role, element.value, flags)
    if options:
        options[""] = dict.fromkeys([*options, "WAIT", "DONE", "BLOCKED"], "")
    return {operation: StepQuestion(operation, each) for operation, each in options.items()}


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
