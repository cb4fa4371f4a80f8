"""Answers in words, for the terminal and the Space."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from modeling_myjev.browser import Step, Target
from modeling_myjev.schema import Request, as_text, clip


class Decision(NamedTuple):
    """`choices` holds the option picked in the operation question and, if it has one, in its target question."""

    words: str
    choices: dict[str, str]


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def distribution(answer: Mapping[str, Any]) -> dict[str, float]:
    return answer.get("probabilities") or {"true": answer["noul"], "false": 1 - answer["noul"]}


def option_label(request: Request, step: Step | None, name: str, key: str, limit: int = 200) -> str:
    if step is None or name not in step.questions:
        return clip(f"{key} {as_text(request.questions[name].options[key])}", limit)
    question = step.questions[name]
    option = question.options[key]
    return clip(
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
