"""Scores one step's answers against its record."""

import json
import math
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

SMALLEST_PROBABILITY = 1e-12  # keeps NLL finite where an endpoint rounds to 0
SUM_TOLERANCE = 0.02  # the agent's own
OPERATIONS = frozenset({"CLICK", "TYPE_TEXT", "SELECT", "SCROLL_DOWN", "SCROLL_UP", "WAIT", "DONE", "BLOCKED"})
OTHER_KINDS = ("choice", "noul", "score")  # than a browser step's operation and target


class QuestionScore(NamedTuple):
    kind: str
    confidence: float
    correct: float
    nll: float
    brier: float


@dataclass(slots=True)
class StepScore:
    """1 is right, 0 is wrong, and None does not apply. Only the chance baseline scores in between."""

    gold_operation: str | None
    right_operations: tuple[str, ...]
    chosen_operations: dict[str, float]
    questions: list[QuestionScore]
    operation_accuracy: float | None = None
    element_accuracy: float | None = None
    step_success: float | None = None
    lenient_operation_accuracy: float | None = None
    lenient_element_accuracy: float | None = None
    lenient_step_success: float | None = None
    choice_accuracy: float | None = None
    noul_accuracy: float | None = None
    score_accuracy: float | None = None
    all_right: float = 0.0  # a browser step's success; for another record, whether every labelled answer is right


def _expect(value: Any, kind: Any, where: str, what: str) -> Any:
    if not isinstance(value, kind):
        raise ValueError(f"{where}: expected {what}")
    return value


def as_keys(value: Any) -> list[str]:
    """Option keys from one value or several. Numbers and booleans stand for their JSON spelling."""
    values = value if isinstance(value, list) else [] if value is None else [value]
    return [str(key).lower() if isinstance(key, bool) else str(key) for key in values]


class Reference:
    """A record, checked, with every action that counts as right."""

    def __init__(self, record: Any) -> None:
        _expect(record, Mapping, "record", "an object with request and gold")
        request = _expect(record.get("request"), Mapping, "request", "an object")
        self.questions = _expect(request.get("questions"), Mapping, "request.questions", "an object")
        self.options = {name: _options(name, question) for name, question in self.questions.items()}
        self.unoffered: list[str] = []  # right answers that no system can give
        given = _expect(record.get("gold"), Mapping, "gold", "an object")
        listed = {name: keys for name in given if (keys := as_keys(given[name]))}
        self.gold = {name: self._right(name, keys, f"gold.{name}") for name, keys in listed.items()}
        if not self.gold:
            raise ValueError("gold: expected the right answer to at least one question")
        self._roles = _roles(self.questions, self.options, self.gold)
        self.operation_question = self.target_question("")
        self.operation = next(iter(listed.get(self.operation_question, ())), None)
        self.targets = self.gold.get(self.target_question(self.operation), set()) if self.operation else set()

        # Right targets by operation. None means that the operation is right whatever its target.
        self.actions: dict[str, set[str] | None] = {
            operation: self.gold.get(self.target_question(operation))
            for operation in listed.get(self.operation_question, ())
        }
        meta = _expect(record.get("meta") or {}, Mapping, "meta", "an object")
        for action in _expect(meta.get("also_ok") or [], list, "meta.also_ok", "a list"):
            operation = _expect(action, Mapping, "meta.also_ok", "objects").get("operation")
            self._note_unoffered(
                self.operation_question,
                [_expect(operation, str, "meta.also_ok", "an operation in each")],
                "meta.also_ok",
            )
            keys = as_keys(action.get("target"))
            self._note_unoffered(self.target_question(operation), keys, "meta.also_ok")
            _accept(self.actions, operation, set(keys) or None)

        self._looks: dict[str, dict[str, tuple[str, str]]] = {}
        self.lenient_actions, self.typed_into = dict(self.actions), set()
        if self.operation and self.targets:
            alike = _lookalikes(self.looks(self.target_question(self.operation)), self.targets)
            _accept(self.lenient_actions, self.operation, alike)
            if self.operation == "CLICK":
                self.typed_into = alike & self.options.get(self.target_question("TYPE_TEXT"), {}).keys()
                _accept(self.lenient_actions, "TYPE_TEXT", self.typed_into)

    def target_question(self, operation: str | None) -> str:
        """The id of an operation's target question, whether or not the request has it. "" gives the operation's own."""
        return self._roles.get(operation or "", _usual_id(operation or ""))

    def _right(self, name: str, keys: list[str], where: str) -> set[str]:
        if name not in self.options:
            raise ValueError(f"{where}: the request has no question {name!r}")
        self._note_unoffered(name, keys, where)
        return set(keys)

    def _note_unoffered(self, name: str, keys: list[str], where: str) -> None:
        offered = self.options.get(name, ())
        self.unoffered += [
            f"{where}: {key[:80]!r} is not among the options of {name}" for key in keys if key not in offered
        ]

    def looks(self, name: str) -> dict[str, tuple[str, str]]:
        """The label and value of each option of a question."""
        if name not in self._looks:
            self._looks[name] = {key: _label_and_value(key, option) for key, option in self.options[name].items()}
        return self._looks[name]

    def kind(self, name: str) -> str:
        if name == self.operation_question:
            return "operation"
        is_target = name in self._roles.values() or (self.operation and name.endswith("_target"))
        return "target" if is_target else self.questions[name].get("type", "choice")

    def read_answer(self, name: str, answer: Any) -> tuple[str, dict[str, float] | None]:
        """The choice, and the probabilities if the system gave any."""
        where, options = f"answers.{name}", self.options[name]
        probabilities = _expect(answer, Mapping, where, "an object").get("probabilities")
        if answer.get("noul") is not None:
            yes = _expect(answer["noul"], int | float, f"{where}.noul", "a number")
            probabilities = {"true": yes, "false": 1 - yes}
        if probabilities is not None:
            if _expect(probabilities, Mapping, f"{where}.probabilities", "an object").keys() != options.keys():
                raise ValueError(f"{where}.probabilities: the keys are not this record's options")
            values = probabilities.values()
            if not (set(map(type, values)) <= {int, float} and min(values) >= 0 and max(values) <= 1):
                raise ValueError(f"{where}.probabilities: expected numbers from 0 to 1")
            # The second term allows for probabilities that were rounded to two decimals.
            if not abs(sum(values) - 1) <= SUM_TOLERANCE + 0.005 * len(options):
                raise ValueError(f"{where}.probabilities: expected a sum of 1")
        choice = answer.get("choice")
        if choice is None and probabilities:
            choice = max(probabilities, key=probabilities.__getitem__)
        if str(choice) not in options:
            raise ValueError(f"{where}.choice: {str(choice)[:80]!r} is not among this record's options")
        return str(choice), probabilities

    def score(self, answers: Any) -> StepScore:
        """`answers` is a reply's answers, or None for a step that was missed or refused: all wrong."""
        _expect(answers, Mapping | None, "answers", "an object")
        picks, distributions = {}, {}
        for name, answer in (answers or {}).items():
            if name in self.options and answer is not None:
                choice, distributions[name] = self.read_answer(name, answer)
                picks[name] = {choice: 1.0}
        return self._score(picks, distributions)

    def score_chance(self) -> StepScore:
        """The exact expectation for a system that picks every option equally often."""
        uniform = {name: dict.fromkeys(options, 1 / len(options)) for name, options in self.options.items()}
        return self._score(uniform, uniform)

    def _score(self, picks: Mapping[str, dict[str, float]], distributions: Mapping[str, Any]) -> StepScore:
        def share(name: str, right: set[str] | None) -> float:
            return 1.0 if right is None else sum(picks.get(name, {}).get(key, 0.0) for key in sorted(right))

        def success(actions: Mapping[str, set[str] | None]) -> float:
            return sum(chosen.get(op, 0.0) * share(self.target_question(op), right) for op, right in actions.items())

        chosen, right = picks.get(self.operation_question, {}), dict(self.gold)
        step = StepScore(self.operation, tuple(self.actions), chosen, [])
        if self.operation:
            typed = success({"TYPE_TEXT": self.typed_into})
            step.operation_accuracy = chosen.get(self.operation, 0.0)
            step.lenient_operation_accuracy = step.operation_accuracy + typed
            step.step_success, step.lenient_step_success = success(self.actions), success(self.lenient_actions)
            if self.targets:
                name = self.target_question(self.operation)
                right[name] = self.actions[self.operation] or self.targets
                step.element_accuracy = share(name, right[name])
                alike = share(name, self.lenient_actions[self.operation] or self.targets)
                step.lenient_element_accuracy = alike + (1 - alike) * typed
        shares = {name: share(name, right[name]) for name in self.gold}
        step.all_right = math.prod(shares.values()) if step.step_success is None else step.step_success
        for kind in OTHER_KINDS:
            if own := [shares[name] for name in shares if self.kind(name) == kind]:
                setattr(step, f"{kind}_accuracy", sum(own) / len(own))
        for name, gold in self.gold.items():
            if distributions.get(name) and (offered := gold & self.options[name].keys()):
                step.questions.append(score_question(self.kind(name), distributions[name], offered, shares[name]))
        return step


def _usual_id(operation: str) -> str:
    return f"{operation.lower()}_target" if operation else "operation"


def _roles(questions: Mapping[str, Any], options: Mapping[str, Any], gold: Container[str]) -> dict[str, str]:
    """Question ids by the operation that they find a target for, with "" for the choice among operations.

    What a question asks decides, as it does for the model. Of several, a labelled one under the step's goal counts.
    """
    asked = {}
    for name, question in questions.items():
        instructions = _unwrap(question.get("instructions"))
        if question.get("type", "choice") == "choice":
            asked[name] = instructions if isinstance(instructions, dict) else {}
    named = {name: str(instructions.get("operation") or "") for name, instructions in asked.items()}
    operations = OPERATIONS.union(named.values())
    choosing = [name for name in asked if not named[name] and not operations.isdisjoint(options[name])]
    roles = {"": max(choosing, key=lambda name: (name in gold, name == "operation"))} if choosing else {}
    goal = asked[roles[""]].get("goal") if roles else None
    for name in sorted(asked, key=lambda name: (asked[name].get("goal") not in (goal, None), name not in gold)):
        if named[name]:
            roles.setdefault(named[name], name)
    return roles


def _unwrap(content: Any) -> Any:
    if isinstance(content, str) and content.lstrip().startswith("{"):
        with suppress(ValueError):  # some forks of the agent send an object inside a string
            return json.loads(content)
    return content


def score_question(kind: str, probabilities: Mapping[Any, float], gold: set[Any], correct: float) -> QuestionScore:
    """NLL and Brier are against targets uniform over the gold options, as in training."""
    target, on_gold = 1 / len(gold), [probabilities[key] for key in sorted(gold)]
    nll = -target * sum(math.log(max(p, SMALLEST_PROBABILITY)) for p in on_gold)
    brier = math.hypot(*probabilities.values()) ** 2 - 2 * target * sum(on_gold) + target
    return QuestionScore(kind, max(probabilities.values()), correct, nll, brier)


def _accept(actions: dict[str, set[str] | None], operation: str, targets: set[str] | None) -> None:
    known = actions.get(operation, set())
    actions[operation] = None if known is None or targets is None else known | targets


def _options(name: str, question: Any) -> Mapping[str, Any]:
    where = f"request.questions.{name}"
    criteria = _expect(question, Mapping, where, "an object").get("criteria")
    if question.get("type") == "noul":
        return {"true": None, "false": None}
    if question.get("type") == "score" and isinstance(criteria, list):
        criteria = dict(enumerate(criteria))
    return {
        str(key): option for key, option in _expect(criteria or None, Mapping, f"{where}.criteria", "options").items()
    }


def _label_and_value(key: str, option: Any) -> tuple[str, str]:
    """An option's label, without its index, case or spacing, and its current value."""
    option = _unwrap(option)
    label, value = (option.get("element"), option.get("current_value")) if isinstance(option, dict) else (option, None)
    return _plain(str(label or "").removeprefix(f"[{key}]")), "" if value is None else str(value)


@lru_cache(4096)  # a site's steps repeat its navigation
def _plain(label: str) -> str:
    return " ".join(normalize("NFKC", label).casefold().split())


def _lookalikes(looks: Mapping[str, tuple[str, str]], gold: set[str]) -> set[str]:
    wanted = {looks[key] for key in gold & looks.keys() if looks[key][0]}  # two missing labels are not alike
    return gold | {key for key, look in looks.items() if look in wanted}
