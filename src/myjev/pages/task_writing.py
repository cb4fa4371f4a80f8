"""Adds a task to a task file, and leaves every other byte of it as it is."""

import codecs
import shutil
import textwrap
from pathlib import Path
from typing import Any

import yaml

from myjev.data.files import InputError
from myjev.data.yaml_files import YamlFile
from myjev.pages.task_files import parse_tasks

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        is_plain = text.isprintable() and not text.startswith(("“", "‘"))  # bare curly quotes are refused
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def _dump(value: Any, **style: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**20, **style)


def has_content(path: Path) -> bool:
    return path.exists() and YamlFile(path).root is not None


def add_task(path: Path, task: dict[str, Any]) -> None:
    """Writes nothing unless the result reads as the old file with one more task."""
    old = path.read_bytes() if path.exists() else b""
    encoding = _UTF_16.get(old[:2], "utf-8")
    expected: Any = {"tasks": []}
    if has_content(path):
        parse_tasks(source := YamlFile(path))
        expected = source.texts
    text = old.decode(encoding)
    place, addition = _insertion(text, task)
    addition = addition.replace("\n", "\r\n") if "\r\n" in text else addition
    draft = path.with_name(f"{path.name}.draft")
    try:
        draft.write_bytes((text[:place] + addition + text[place:]).encode(encoding))
        if YamlFile(draft).texts != expected | {"tasks": [*expected["tasks"], task]}:
            raise InputError(f"{path} is laid out in a way that a task cannot be added to.")
        if old:
            shutil.copymode(path, draft)
        shutil.move(draft, path.resolve())
    finally:
        draft.unlink(missing_ok=True)


def _insertion(text: str, task: dict[str, Any]) -> tuple[int, str]:
    root = yaml.compose(text, yaml.SafeLoader)
    if root is None:
        return len(text), "\n" * bool(text) + _dump({"tasks": [task]})
    tasks = next(value for key, value in root.value if key.value == "tasks")
    if tasks.flow_style:
        return tasks.value[-1].end_mark.index, ", " + _dump(task, default_flow_style=True, default_style='"').strip()
    # A block list ends where the next key begins, or else with the file.
    place = tasks.end_mark.index
    if text[place:].strip():
        place = text.rfind("\n", 0, place) + 1
    indented = textwrap.indent(_dump([task]), " " * tasks.start_mark.column)
    return place, "\n" + indented
