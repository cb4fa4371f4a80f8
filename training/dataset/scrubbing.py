"""Removes logins and passwords that people typed or dictated. It goes by patterns, so it can miss one."""

import re
from typing import Any

from modeling_myjev.browser import read_step
from modeling_myjev.records import Record

_WORD = r"pass(?:word|wd|code|phrase)|pwd"
_PASSWORD_FIELD = re.compile(rf"\b(?:{_WORD}|pin)\b", re.IGNORECASE)
# After the keyword: anything that is introduced or quoted, or else a word with a digit or symbol in it.
_QUOTED = r"""(?:"([^"\n]+)"|'([^'\n]+)')"""
_INTRODUCED = r"\s*(?:(?:is|as|to)\b\s*[:=-]?|[:=-])\s*"
_VALUE = rf"\b(?:{_INTRODUCED}(?:{_QUOTED}|(\S+))|\s+(?:{_QUOTED}|([a-z]*[\d@#$%&*_!]\S*)))"
_PASSWORD = re.compile(rf"\b(?:{_WORD}){_VALUE}", re.IGNORECASE)
_LOGIN = re.compile(rf"\b(?:user ?name|user ?id|login ?id){_VALUE}", re.IGNORECASE)
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
# Fields that hold page or user text. Keys, roles and operations are left alone, whatever they spell.
_TEXT_FIELDS = {"goal", "url", "title", "text", "label", "value", "action", "element", "current_value", "typed", "task"}
SHORTEST_SECRET = 3


def scrub(value: dict[str, Any], record: Record) -> dict[str, Any] | None:
    """A copy of a record's JSON without its secrets, or None if it has none."""
    step = read_step(record.request)
    if step is None:
        return None
    fields = [(action.action, action.text) for action in step.state.recent_actions]
    fields += [(element.label, element.value) for element in step.state.elements if "TYPE_TEXT" in element.operations]
    fields.append((str(getattr(record.meta, "target_label", "")), str(getattr(record.meta, "typed", ""))))
    passwords = _values(_PASSWORD, step.goal) | {text for label, text in fields if _PASSWORD_FIELD.search(label)}
    logins = _values(_LOGIN, step.goal) | set(_EMAIL.findall(step.goal))
    stand_ins = {secret: "[password]" for secret in passwords if len(secret) >= SHORTEST_SECRET}
    if not stand_ins:
        return None
    stand_ins = {login: "[login]" for login in logins if len(login) >= SHORTEST_SECRET} | stand_ins
    secrets = "|".join(map(re.escape, sorted(stand_ins, key=lambda secret: (-len(secret), secret))))
    pattern = re.compile(rf"(?<!\w)(?<!^\[)(?:{secrets})(?!\w)")  # not an element's own "[123]"

    def clean(item: Any, field: str) -> Any:
        if isinstance(item, dict):
            return {key: clean(inner, key) for key, inner in item.items()}
        if isinstance(item, list):
            return [clean(inner, field) for inner in item]
        if isinstance(item, str) and (field in _TEXT_FIELDS or item.startswith("{")):  # the second is JSON in a string
            return pattern.sub(lambda match: stand_ins[match[0]], item)
        return item

    cleaned = clean(value, "")
    return None if cleaned == value else cleaned


def _values(pattern: re.Pattern[str], text: str) -> set[str]:
    found = {next(group for group in match.groups() if group).rstrip(".,;") for match in pattern.finditer(text)}
    return found - {"[password]", "[login]"}
