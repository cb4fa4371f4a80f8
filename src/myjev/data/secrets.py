"""Replaces secrets in whatever is made for sharing: reports, datasets and cards.

It finds them by their form and by what they are called, and then replaces each wherever it shows.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus, unquote, unquote_plus

from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class

T = TypeVar("T")
SHORTEST = 3
UNMISTAKABLE = 12  # characters, from which a secret with a digit is replaced inside other words and in keys too
STRUCTURE = frozenset(
    {"type", "index", "role", "kind", "operation", "operations", "target", "gold", "checked", "split"}
)
GOALS = ("goal", "task")
LABELS = ("label", "action", "element", "target_label", "placeholder")  # of a field, whose content is in VALUES
VALUES = ("value", "text", "current_value", "typed")
FIELD_ROLES = (None, "", "textbox", "searchbox", "spinbutton")
_PLAIN_KEYS = STRUCTURE.union(LABELS, VALUES)
_PLACEHOLDER = re.compile(r"\[(?:password|key|card|login)(?:-\d+)?\]")

# What a secret is called, in a label, a key or a sentence.
_NAMES = {
    "password": r"pass(?:word|wd|code|phrase|wort)|pwd|pin|otp|mot de passe|contraseña|(?:one.time|recovery) code",
    "key": r"(?:api|access|secret|private|licen[cs]e)[ _-]?key|(?:access|auth|api|id|refresh|session)?token|secret",
    "card": r"(?:card|cc)[ _-]?(?:number|num|no)|cv[cv]2?|security code",
}
_NAME = "(?<![^\\W_])(?:" + "|".join(f"(?P<{kind}>{names})" for kind, names in _NAMES.items()) + ")"
_NAMED = re.compile(rf"{_NAME}(?![^\W_])(?![ _-]?(?:name|type|hint|expir|count|id\b))", re.IGNORECASE)
_HEADERS = ("authorization", "cookie", "set-cookie")
# A secret in a sentence: "password is hunter2", or "type 'open sesame' into the password field".
_QUOTED = r"""["“](?P<double>[^"”\n]{1,200})["”]|['‘](?P<single>[^'’\n]{1,200})['’]"""
_INTRODUCED = r"""["']?(?P<introduced>[ \t]*(?:\b(?:is|as|to)\b[ \t]*[:=]?|[:=]| - ))?[ \t]*"""
_VALUE = rf"(?![^\W_]){_INTRODUCED}(?:{_QUOTED}|(?<=[\s:=])(?P<bare>[^\s&\"]{{1,4096}}(?:&(?![\w-]+=)\S{{0,200}})?))"
_AFTER_NAME = re.compile(_NAME + _VALUE, re.IGNORECASE)
_BEFORE_NAME = re.compile(
    rf"(?:{_QUOTED}|(?<!\S)(?P<bare>\S{{1,200}})) (?:as|in|into|for) (?:(?:the|my|a|your|new) )*{_NAME}\b",
    re.IGNORECASE,
)
_LOGIN = re.compile(rf"\b(?:user ?name|user ?id|login ?id){_VALUE}", re.IGNORECASE)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
# In a URL. A parameter with a vaguer name counts only if its value looks random.
_USER_INFO = re.compile(r"://([^\s/:@?#]{0,200})(?::([^\s/?#]{0,400}))?@")
_PARAMETER = re.compile(r"[?&#;]([\w.-]{1,60})=([^\s&#;\"'<>]+)")
_OPAQUE_PARAMETER = re.compile(
    r"(?:.*[_-])?(?:key|code|auth|sig|signature|credential|sid|session|\w*sess(?:ion)?_?id|jwt|ticket)", re.IGNORECASE
)
# Known by their form.
_CARD = re.compile(r"(?<![\w.])(?:[2-6]\d{3}([ -]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ -]?)\d{6}\2\d{5})(?!\w)")
# Of detect-secrets' detectors, those that match a whole key and nothing but keys.
_VENDORS = ("AWS", "Azure", "Discord", "GitHub", "GitLab", "Mailchimp", "SendGrid", "Slack", "Square", "Telegram")
_DETECTORS: Any = get_mapping_from_secret_type_to_class()
_KEYS = (
    *(pattern for name, detector in _DETECTORS.items() if name.startswith(_VENDORS) for pattern in detector.denylist),
    # Those that detect-secrets lacks, or of which it matches only the start.
    re.compile(r"(?<![\w-])(?:sk-|[sr]k_(?:live|test)_)(?=[a-z_-]{0,40}[A-Z\d])[\w-]{16,}"),
    re.compile(r"(?<![\w-])(?:(?:hf|npm)_(?=[^\W_]{30})|AIza|github_pat_|pypi-Ag)[\w-]{16,}"),
    re.compile(r"(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"),
    re.compile(r"(?<=Bearer )(?=\S{0,40}\d)[\w.~+/=-]{12,}"),
    re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[^-]+(?:-----END[A-Z ]+-----)?"),
)
_LONG_WORD = re.compile(r"[\w+/=-]{20}|Bearer |PRIVATE KEY|eyJ|xox")  # every key above has one, and few pages do


def scrub(value: T) -> T:
    """A copy of any JSON value, with one placeholder for each secret. Without secrets, the value itself."""
    texts: dict[str, list[str]] = {"goal": [], "other": []}
    found = [*_labelled(value, "", texts), *_in_text("\n".join(dict.fromkeys(texts["other"])), in_goal=False)]
    goal = "\n".join(dict.fromkeys(texts["goal"]))
    found = [each for each in (*_in_text(goal, in_goal=True), *found) if _is_new(each[1])]
    if any(kind == "password" for kind, _ in found):  # with its password gone, a login would still say whose it was
        logins = [
            *(_value(match) for match in _LOGIN.finditer(goal) if match["introduced"] or not _value(match).isalpha()),
            *_EMAIL.findall(goal),
        ]
        found += [("login", login) for login in logins if _is_new(login)]
    if not found:
        return value

    counts, placeholders = Counter[str](), dict[str, str]()
    for kind, secret in found:
        plain = re.sub("[ -]", "", secret) if kind == "card" else unquote(secret)
        encoded = [spell(plain, safe="", errors="ignore") for spell in (quote, quote_plus)]
        spellings = [secret, plain, unquote_plus(secret), *encoded]
        placeholder = next(filter(None, map(placeholders.get, spellings)), None)
        if placeholder is None:
            counts[kind] += 1
            placeholder = f"[{kind}-{counts[kind]}]" if counts[kind] > 1 else f"[{kind}]"
        placeholders |= dict.fromkeys(filter(_is_new, spellings), placeholder)
    return _Replacer(placeholders).clean(value, in_structure=False)


def find_keys(text: str) -> list[str]:
    """The keys and tokens that their form alone gives away."""
    return [match[0] for pattern in _KEYS for match in pattern.finditer(text)] if _LONG_WORD.search(text) else []


def _is_new(secret: str) -> bool:
    return len(secret) >= SHORTEST and bool(secret.strip("*•●· ")) and not _PLACEHOLDER.search(secret)


def _is_opaque(text: str, length: int = UNMISTAKABLE) -> bool:
    return len(text) >= length and " " not in text and any(map(str.isdigit, text))


def _kind_named(name: Any) -> str | None:
    match = isinstance(name, str) and _NAMED.search(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", name[:200]))
    return match.lastgroup if match else None


def _as_object(text: str) -> dict[str, Any] | None:
    """Some clients send an object as JSON inside a string."""
    with suppress(ValueError, RecursionError):
        return json.loads(text) if text.lstrip().startswith("{") else None
    return None


def _labelled(value: Any, key: str, texts: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """The values of fields and keys that are named as secrets. Adds every text to `texts` on the way."""
    if isinstance(value, str):
        if (inner := _as_object(value)) is None:
            texts["goal" if key in GOALS else "other"].append(value)
            return
        value = inner
    if isinstance(value, list):
        for item in value:
            yield from _labelled(item, key, texts)
    elif isinstance(value, dict):
        held = [str(value[name]) for name in VALUES if isinstance(value.get(name), str | int) and value[name]]
        if (
            held
            and value.get("role") in FIELD_ROLES
            and (kind := next(filter(None, (_kind_named(value.get(name)) for name in LABELS)), None))
        ):
            yield from ((kind, text) for text in held)
        for name, item in value.items():
            texts["other"].append(str(name))
            is_option = key in ("criteria", "gold")  # an option called "password" is described, not given away
            if (
                type(item) in (str, int)
                and not is_option
                and name not in _PLAIN_KEYS
                and (kind := "key" if str(name).lower() in _HEADERS else _kind_named(name))
            ):
                yield kind, str(item)
            yield from _labelled(item, name, texts)


def _value(match: re.Match[str]) -> str:
    return match["double"] or match["single"] or match["bare"].rstrip(".,;")


def _in_text(text: str, in_goal: bool) -> Iterator[tuple[str, str]]:
    for match in _USER_INFO.finditer(text):
        if match[2] or _is_opaque(match[1]):
            yield from [("login", match[1]), ("password", match[2])] if match[2] else [("key", match[1])]
    for name, given in _PARAMETER.findall(text):
        if kind := _kind_named(name) or (_OPAQUE_PARAMETER.fullmatch(name) and _is_opaque(given) and "key"):
            yield kind, given
    for match in _CARD.finditer(text):
        digits = [int(digit) for digit in match[0] if digit.isdigit()][::-1]
        if (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0:  # Luhn's check
            yield "card", match[0]
    yield from (("key", key) for key in find_keys(text))
    for pattern in (_AFTER_NAME, _BEFORE_NAME)[: 1 + in_goal]:
        for match in pattern.finditer(text):
            kind, secret = next(kind for kind in _NAMES if match[kind]), _value(match)
            is_code = match[kind].lower().startswith(("cv", "sec"))
            if kind == "card" and not (secret.isdigit() and (is_code or len(secret) > 4)):
                continue  # the first group of a number, which is found whole above
            # A goal dictates plain words too. On a page, "password is required" gives nothing away.
            dictated = in_goal and (
                not match["bare"] or (match[kind].lower().startswith("pass") and match.groupdict().get("introduced"))
            )
            odd = re.search(r"[\d@#$%&*!]", secret) and len(secret) >= (8 if kind == "key" else 3)
            if dictated or odd:
                yield kind, secret


class _Replacer:
    def __init__(self, placeholders: dict[str, str]) -> None:
        self.placeholders = placeholders
        longest_first = sorted(placeholders, key=lambda secret: (-len(secret), secret))
        opaque = [re.escape(secret) for secret in longest_first if _is_opaque(secret)]
        # A short one must stand alone, and not be an element's own "[123]" or a placeholder's word.
        every = [
            re.escape(each) if _is_opaque(each) else rf"(?:(?<![^\W_])|(?<=%\w\w))(?<!^\[){re.escape(each)}(?![^\W_])"
            for each in longest_first
        ]
        self.in_structure, self.in_text = (
            re.compile("|".join([_PLACEHOLDER.pattern, *each])) for each in (opaque, every)
        )

    def clean(self, value: Any, in_structure: bool) -> Any:
        """Keys, roles and operations keep whatever a short secret happens to spell."""
        if isinstance(value, dict):
            plain = {key for key in STRUCTURE & value.keys() if key == "gold" or not isinstance(value[key], dict)}
            return {
                self.clean(key, True): self.clean(item, in_structure or key in plain) for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.clean(item, in_structure) for item in value]
        if type(value) is int and not in_structure:
            return self.placeholders.get(str(value), value)
        if not isinstance(value, str):
            return value
        if (inner := _as_object(value)) is not None:
            cleaned = self.clean(inner, in_structure)
            return value if cleaned == inner else json.dumps(cleaned, ensure_ascii=False)
        return (self.in_structure if in_structure else self.in_text).sub(
            lambda match: self.placeholders.get(match[0], match[0]), value
        )
