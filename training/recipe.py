"""A recipe says what to train, on what, and how. It is a YAML file, with overrides from the command line."""

import dataclasses
import difflib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from modeling_myjev.configuration_myjev import MyJevConfig
from myjev.data.files import InputError
from myjev.training.trainer import MyJevTrainingArguments

RECIPES = Path(__file__).with_name("recipes")
Settings = dict[str, Any]


class Recipe(BaseModel):
    """docs/training.md describes each key."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    base: str | None = None
    checkpoint: str | None = None
    revision: str | None = None
    config: Settings = {}
    head_only: bool = False
    quantization: Literal["nf4", "int8"] | None = None
    rehearse: int = Field(0, ge=0)
    near_misses: int = Field(0, ge=0)
    compare: bool = False
    data: str = ""
    training: Settings = {}
    stages: list[Settings] = Field([{}], min_length=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.base is None) == (self.checkpoint is None):
            raise ValueError("give either base, a backbone to start on, or checkpoint, a myjev model to go on from")
        if not self.data:
            raise ValueError("give the records with --data")
        self.config = _typed(self.config, MyJevConfig, MyJevConfig.__annotations__, "config")
        arguments = {field.name for field in dataclasses.fields(MyJevTrainingArguments) if field.init} - {"output_dir"}
        self.training = _typed(self.training, MyJevTrainingArguments, arguments, "training")
        self.stages = [_typed(stage, MyJevTrainingArguments, arguments | {"data"}, "stages") for stage in self.stages]
        return self


def _typed(settings: Settings, owner: type, known: Iterable[str], section: str) -> Settings:
    """YAML reads 1e-4 as text and `no` as false, so each value is converted to the type of its field."""
    types: Settings = {field.name: field.type for field in dataclasses.fields(owner)}
    typed = {}
    for name, value in settings.items():
        if name not in known:
            close = difflib.get_close_matches(name, list(known), 1)
            raise ValueError(f"{section} has no key {name!r}" + (f"; did you mean {close[0]!r}?" if close else ""))
        if value is False and name.endswith("_strategy"):
            value = "no"
        try:
            typed[name] = TypeAdapter(types.get(name, str), config={"arbitrary_types_allowed": True}).validate_python(
                value
            )
        except ValidationError as error:
            raise ValueError(f"{section}.{name}: {error.errors()[0]['msg']}, not {value!r}") from None
    return typed


class _UniqueKeys(yaml.SafeLoader):
    """PyYAML would let a repeated key silently win."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_recipe(name: str, overrides: Iterable[str] = (), **given: str | None) -> Recipe:
    """`name` is a file, or one of the packaged recipes. An override is `key=value` or `section.key=value`."""
    path = Path(name) if Path(name).is_file() else RECIPES / f"{name.removesuffix('.yaml')}.yaml"
    if not path.is_file():
        packaged = ", ".join(sorted(file.stem for file in RECIPES.glob("*.yaml")))
        raise InputError(f"{name} is not a file, nor one of the packaged recipes: {packaged}.")
    try:
        content = yaml.load(path.read_bytes(), _UniqueKeys)
        if not isinstance(content, dict):
            raise InputError(f"{name}: expected keys such as base, data and training")
        content = {key: value for key, value in content.items() if value is not None}
        for override in sorted(overrides, key=lambda each: not each.startswith(("base=", "checkpoint="))):
            _override(content, override)
        for key, value in given.items():
            if value is not None:
                _set(content, key, value)
        return Recipe.model_validate(content)
    except yaml.YAMLError as error:
        raise InputError(f"{name}: invalid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise InputError(f"{name}: {where}{where and ': '}{problem['msg'].removeprefix('Value error, ')}") from None


def _override(content: Settings, override: str) -> None:
    key, equals, text = override.partition("=")
    section, dot, name = key.partition(".")
    if not equals:
        raise InputError(f"Expected an override such as training.max_steps=100, not {override!r}.")
    if not dot:
        _set(content, key, yaml.safe_load(text))
    elif section in ("training", "config") and isinstance(content.setdefault(section, {}), dict):
        content[section][name] = yaml.safe_load(text)
        for stage in content.get("stages", ()) if section == "training" else ():
            with suppress(AttributeError):  # a stage that is no mapping is reported by validation
                stage.pop(name, None)  # the command line beats every stage
    else:
        raise InputError(f"Cannot override {key}: only keys in training and config have a dot.")


def _set(content: Settings, key: str, value: Any) -> None:
    content.pop({"base": "checkpoint", "checkpoint": "base"}.get(key, ""), None)
    if key in ("base", "checkpoint") and content.get(key) != value:
        content.pop("revision", None)  # these belonged to the model that is being replaced
        if isinstance(content.get("config"), dict) and content.get(key):
            content["config"].pop("pooling", None)
    content[key] = value
