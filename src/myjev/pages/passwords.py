"""A task file has ${NAME} where a password would be, and the environment has the password."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, quote_plus

Passwords = Mapping[str, str]  # by the name of the environment variable
UNMISTAKABLE = 8  # characters, from which a password is replaced inside other words too
_NAME = re.compile(r"\$\{(\w+)\}")


def reveal(text: str, passwords: Passwords) -> str:
    return _NAME.sub(lambda match: passwords.get(match[1], match[0]), text)


def conceal(text: str, passwords: Passwords) -> str:
    """Also finds a password as a URL spells it."""
    names = {
        spelling: name
        for name, password in passwords.items()
        for spelling in (password, *(spell(password, safe="", errors="ignore") for spell in (quote, quote_plus)))
    }
    patterns = [
        re.escape(each) if len(each) >= UNMISTAKABLE else rf"(?<![^\W_]){re.escape(each)}(?![^\W_])"
        for each in sorted(names, key=len, reverse=True)
    ]
    return re.sub("|".join(patterns), lambda match: f"${{{names[match[0]]}}}", text) if names else text


def conceal_in_record(value: Any, passwords: Passwords, key: str = "") -> Any:
    """Keys and labels stay as they are, whatever a short password happens to spell."""
    if not passwords:
        return value
    if isinstance(value, dict):
        return {name: conceal_in_record(item, passwords, name) for name, item in value.items()}
    if isinstance(value, list):
        return [conceal_in_record(item, passwords, key) for item in value]
    is_content = isinstance(value, str) and key in ("url", "text", "value", "current_value", "typed")
    return conceal(value, passwords) if is_content else value
