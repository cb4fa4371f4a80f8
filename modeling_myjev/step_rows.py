"""The lines of a browser step's prompt, as myjev-decision-4b was trained on them. They are part of the format."""

from .browser import Element, PastAction, Target
from .layouts import clip

ROW_CHARACTERS = 2048  # far more than a row's tokens can hold
LISTED_SELECT_OPTIONS = 10


def action_row(action: PastAction) -> str:
    row = f"\n- {action.kind} '{clip(action.action, 120)}'"
    if action.text:
        row += f" text='{clip(action.text, 80)}'"
    if action.page_changed is not None:
        row += " (page changed)" if action.page_changed else " (page unchanged)"
    return row


def element_row(element: Element) -> str:
    row = f"\n[{element.index}] {element.role} '{clip(element.label, 200)}'"
    if element.value:
        row += f" value='{clip(element.value, 80)}'"
    for name in ("checked", "selected", "expanded"):
        if (flag := getattr(element, name)) is not None:
            row += f" {name}={flag}"
    if element.operations:
        row += f" ops={','.join(element.operations)}"
    if element.options:
        labels = [clip(option.label.rpartition(" → ")[2], 40) for option in element.options[:LISTED_SELECT_OPTIONS]]
        if len(element.options) > LISTED_SELECT_OPTIONS:
            labels.append("…")
        row += f" options=[{' | '.join(labels)}]"
    return row[:ROW_CHARACTERS]


def option_row(key: str, option: Target | str) -> str:
    if isinstance(option, str):
        return f"\n{key}: {clip(option, 200)}"[:ROW_CHARACTERS]
    row = f"\n{clip(option.element, 200)}"
    if option.role:
        row += f" ({option.role})"
    if option.value:
        row += f" value='{clip(option.value, 80)}'"
    row += "".join(f" {name}={clip(value, 40)}" for name, value in option.details.items())
    return row[:ROW_CHARACTERS]
