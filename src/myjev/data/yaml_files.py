"""YAML files that people write, read so that each mistake can be given its line."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from myjev.data.files import InputError

MAX_BYTES, MAX_VALUES = 2**20, 200_000
Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]
_QUOTES = "Put text in quotes if it starts with a symbol, or has ': ' or ' #' in it."
_SIGNS = {
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "Replace the no-break spaces near it with plain ones.",
    "```": "Remove the ``` lines around the file.",
}
_EXPECTED = {
    "string_type": "text",
    "list_type": "a list, with '- ' before each item",
    "dict_type": "lines of 'key: value'",
    "model_type": "lines of 'key: value'",
}


class YamlFile:
    """Refuses what PyYAML would silently lose: a repeated key, and text taken for a tag or a comment."""

    def __init__(self, path: Path) -> None:
        self.path, self._values = path, 0
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise InputError(f"{path} is over the limit of {MAX_BYTES >> 20} MB.")
            self.root: yaml.Node | None = yaml.compose(data, yaml.SafeLoader)
            # Every scalar as it was typed, so that `no`, `007` and `1.10` stay what they are. None where it is empty.
            self.texts = self._as_text(self.root) if self.root else None
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            mark, start = error.problem_mark, error.context_mark
            began = f", {error.context} from line {start.line + 1}" if start else ""
            line = mark.line if mark else 0
            near = b"\n".join(data.splitlines()[max(line - 1, 0) : line + 1])
            advice = next((advice for sign, advice in _SIGNS.items() if sign.encode() in near), _QUOTES)
            raise self._error(mark, f"invalid YAML: {error.problem}{began}. {advice}") from None
        except yaml.reader.ReaderError as error:
            line = data.count(b"\n", 0, error.position) + 1
            raise InputError(f"{path}, line {line}: {error.reason}. Save the file as plain text in UTF-8.") from None
        except RecursionError:
            raise InputError(f"{path} is nested too deeply, or an alias refers to itself.") from None

    def _error(self, mark: Any, message: str) -> InputError:
        return InputError(f"{self.path}, line {mark.line + 1 if mark else 1}: {message}")

    def _as_text(self, node: yaml.Node) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise InputError(f"{self.path} has over {MAX_VALUES:,} values, counting those that aliases repeat.")
        if not node.tag.startswith("tag:yaml.org"):
            raise self._error(node.start_mark, f"YAML takes {node.tag} for a tag. {_QUOTES}")
        if isinstance(node, yaml.SequenceNode):
            return [self._as_text(item) for item in node.value]
        if isinstance(node, yaml.ScalarNode):
            end: Any = node.end_mark
            if not node.style and (lost := re.match(r" +(#[^\s#\0]+)", end.buffer[end.pointer : end.pointer + 80])):
                advice = "Put the whole text in quotes, or a space after the # of a comment."
                raise self._error(end, f"YAML takes {lost[1]} for a comment. {advice}")
            if not node.style and re.fullmatch("[“‘][^“‘]*[”’]", node.value):
                raise self._error(end, "curly quotes are part of the text in YAML. Use straight ones.")
            # An anchor that nothing refers to was meant as text.
            anchor = re.match(r"&([\w-]+)", end.buffer[node.start_mark.pointer : end.pointer])  # type: ignore[attr-defined]
            if anchor and f"*{anchor[1]}" not in end.buffer:
                raise self._error(node.start_mark, f"YAML takes {anchor[0]} for an anchor. {_QUOTES}")
            return node.value if node.value or node.style else None
        mapping = {}
        for key, value in node.value:
            if not isinstance(name := self._as_text(key), str):
                raise self._error(key.start_mark, f"expected text as a key. {_QUOTES}")
            if name in mapping:
                raise self._error(key.start_mark, f"{name} is given twice.")
            mapping[name] = self._as_text(value)
        return mapping

    def place(self, location: Location) -> str:
        """The file and line of a value, or of the nearest thing around it that is there."""
        node, line = self.root, self.root.start_mark.line if self.root else 0
        for part in location:
            if isinstance(node, yaml.MappingNode):
                key, node = next((pair for pair in node.value if pair[0].value == part), (None, node))
                line = key.start_mark.line if key else line
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                node = node.value[part]
                line = node.start_mark.line
        return f"{self.path}, line {line + 1}"

    def validate(self, model: type[Model], keys: Sequence[str]) -> Model:
        """`keys` are those to suggest for a misspelt one."""
        try:
            return model.model_validate(self.texts)
        except ValidationError as error:
            # A misspelt key also causes a missing one, and is the better thing to say.
            problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        kind, location = problem["type"], problem["loc"]
        key = next((part for part in reversed(location) if isinstance(part, str)), "the file")
        if kind == "extra_forbidden":
            close = difflib.get_close_matches(key.lower(), [each for each in keys if each != key], 1)
            advice = f"Did you mean {close[0]!r}?" if close else "Check its indentation, and quote text with a comma."
            message = f"there is no key {key!r} here. {advice}"
        elif kind == "missing":
            message = f"{key} is missing."
        elif problem["input"] is None or kind in ("too_short", "string_too_short"):
            message = f"{key} is empty."
        elif kind in _EXPECTED:
            message = f"{key}: expected {_EXPECTED[kind]}." + f" {_QUOTES}" * (kind == "string_type")
        else:
            message = f"{key}: {problem['msg'].removeprefix('Value error, ')}."
        raise InputError(f"{self.place(location)}: {message}")
