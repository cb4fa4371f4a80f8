"""What a request's answers decide: in words, and how surely."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import Any, NamedTuple

from modeling_myjev.browser import OPERATIONS, Step, Target, read_steps
from modeling_myjev.schema import Request, as_text, clip

ARROW = " → "  # between the label of a select and one of its values


class Decision(NamedTuple):
    """`choices` holds the option picked in the operation question and, if it has one, in its target question."""

    words: str
    choices: dict[str, str]


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def distribution(answer: Mapping[str, Any]) -> dict[str, float]:
    return answer.get("probabilities") or {"true": answer["noul"], "false": 1 - answer["noul"]}


def pick(answer: Mapping[str, Any]) -> str:
    """The option that an answer of any type stands for."""
    if answer.get("choice") is not None:
        return str(answer["choice"])
    probabilities = distribution(answer)
    return max(probabilities, key=probabilities.__getitem__)


def deciding_questions(request: Request, answers: Mapping[str, Any]) -> list[list[str]]:
    """The answered questions that a caller acts on, grouped by decision.

    A browser step's operation and that operation's target are one decision, and its other targets are none.
    Any other question is a decision by itself.
    """
    alone = dict.fromkeys(name for name in request.questions if answers.get(name))
    actions = []
    for step in read_steps(request):
        asked = {str(name): question for name, question in step.questions.items() if name in alone}
        targets = {name: question.operation for name, question in asked.items() if question.operation}
        operations = OPERATIONS.union(targets.values())
        for name in asked:
            if name not in targets and not operations.isdisjoint(asked[name].options):
                chosen = pick(answers[name])
                actions += [[name, target] for target in targets if targets[target] == chosen] or [[name]]
                alone = {other: None for other in alone if other != name and other not in targets}
    return actions + [[name] for name in alone]


def sureness(request: Request, answers: Mapping[str, Any]) -> float:
    """The probability of the least sure decision: for a browser step, its operation's times its target's."""
    return min(
        prod(distribution(answers[name])[pick(answers[name])] for name in names)
        for names in deciding_questions(request, answers)
    )


def clip_label(text: str, limit: int) -> str:
    """As `clip`, but the options of one select stay apart: its label gives way first, then the middle of the value."""
    label, arrow, value = " ".join(text.split()).partition(ARROW)
    if not arrow:
        return clip(label, limit)
    label = clip(label, max(limit - len(arrow + value), limit // 3))
    if len(value) > (room := limit - len(label + arrow)):
        value = f"{value[: (room - 1) // 2]}…{value[len(value) - room // 2 :]}"
    return label + arrow + value


def option_label(request: Request, step: Step | None, name: str, key: str, limit: int = 200) -> str:
    if step is None or name not in step.questions:
        return clip(f"{key} {as_text(request.questions[name].options[key])}", limit)
    question = step.questions[name]
    option = question.options[key]
    return clip_label(
        option.element if isinstance(option, Target) else f"[{key}] {option}" if question.operation else key, limit
    )


def all_decisions(request: Request, step: Step) -> Iterator[Decision]:
    asked = {question.operation: str(name) for name, question in step.questions.items()}
    for operation in step.questions[asked[""]].options if "" in asked else ():
        if not operation or operation not in asked:
            yield Decision(operation, {asked[""]: operation})
            continue
        verb = "TYPE_TEXT into" if operation == "TYPE_TEXT" else operation
        for key in step.questions[asked[operation]].options:
            label = option_label(request, step, asked[operation], key, 80)
            yield Decision(f"{verb} {label}", {asked[""]: operation, asked[operation]: key})


def chosen_decision(request: Request, step: Step, answers: Mapping[str, Any]) -> Decision | None:
    """What the agent would do with these answers."""
    picked = {name: answer.get("choice") for name, answer in answers.items() if isinstance(answer, Mapping)}
    return next((action for action in all_decisions(request, step) if action.choices.items() <= picked.items()), None)
