"""A user's tasks for their own app. docs/live.md describes each key."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import quote, unquote, urljoin, urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)

from myjev.data.files import InputError, read_entries
from myjev.data.yaml_files import YamlFile
from myjev.pages.hosts import parse_host
from myjev.pages.passwords import reveal

LOCAL_APP = "http://app.localhost/"  # where the browser finds an app that is a folder of files
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _short_form(expand: Callable[[str], Any]) -> BeforeValidator:
    return BeforeValidator(lambda value: expand(value) if isinstance(value, str) else value)


one_or_more = _short_form(lambda text: [text])


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @field_validator("*", mode="before")
    @classmethod
    def _not_empty(cls, value: Any) -> Any:
        if value is None:
            raise ValueError("it is empty")
        return value


class Step(Keys):
    """One right action. Without an operation, it is a wait."""

    click: Words | None = None
    type: Words | None = None
    select: Words | None = None
    text: str | None = None
    within: Words | None = Field(None, alias="in")
    _place: str = ""

    @model_validator(mode="wrap")
    @classmethod
    def _check(cls, given: Any, validate: Callable[[Any], Self]) -> Self:
        expected = "expected `wait`, or one of click, type and select with a label, as in `- click: Save`"
        if given == "wait":
            return validate({})
        if not isinstance(given, dict):
            raise ValueError(expected)
        step = validate(given)
        if [step.click, step.type, step.select].count(None) != 2:
            raise ValueError(expected)
        if (step.text is None) != bool(step.click):
            raise ValueError("click takes no text" if step.click else "type and select need a text")
        return step

    @property
    def operation(self) -> str:
        return "CLICK" if self.click else "TYPE_TEXT" if self.type else "SELECT" if self.select else "WAIT"

    @property
    def label(self) -> str:
        return self.click or self.type or self.select or ""

    @property
    def place(self) -> str:
        return self._place


class Check(Keys):
    url: Words | None = None
    text: Annotated[list[Words], one_or_more] = []
    no_text: Annotated[list[Words], one_or_more] = []
    values: dict[Words, str] = {}
    js: Words | None = None
    command: Words | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not any(value for _, value in self):
            raise ValueError(f"expected at least one of {', '.join(Check.model_fields)}")
        return self


class Setting(Keys):
    """What the file gives for all of its tasks, and a task for itself."""

    start: Words | None = None
    reset: Words | None = None
    login: Words | None = None
    hosts: Annotated[list[Annotated[Words, AfterValidator(parse_host)]], one_or_more] = []


class OwnTask(Setting):
    goal: Words
    name: Words = ""
    texts: Annotated[dict[Words, str], _short_form(lambda text: {"*": text})] = {}
    check: Check | None = None
    steps: list[Step] | None = None
    secrets: Annotated[list[Words], one_or_more] = []
    _passwords: dict[str, str] = {}
    _place: str = ""
    _folder: Path = Path()
    _files: Path | None = None

    @property
    def place(self) -> str:
        return self._place

    @property
    def folder(self) -> Path:
        """Where its commands run and its paths start."""
        return self._folder

    @property
    def files(self) -> Path | None:
        """The folder to serve as `LOCAL_APP`, if the app has no server."""
        return self._files

    @property
    def passwords(self) -> dict[str, str]:
        """The values of its `secrets`, by name."""
        return self._passwords

    def reveal(self, environment: Mapping[str, str]) -> None:
        """Puts each secret in the place of its ${NAME}, but not in the goal, which the model is told."""
        if missing := [name for name in self.secrets if not environment.get(name)]:
            raise InputError(f"{self.place}: the task needs a secret. Set the environment variable {missing[0]}.")
        known = self._passwords = {name: environment[name] for name in self.secrets}
        self.start = reveal(str(self.start), {name: quote(value, safe="") for name, value in known.items()})
        self.texts = {label: reveal(text, known) for label, text in self.texts.items()}
        for step in self.steps or ():
            for key, text in list(step):
                setattr(step, key, text and reveal(text, known))


class TaskFile(Setting):
    tasks: list[OwnTask] = Field(min_length=1)

    def resolve(self, folder: Path, place: Callable[..., str]) -> Self:
        """Completes each task with the file's settings. `place` names a location in the file for a message."""
        names = set()
        for number, task in enumerate(self.tasks):
            at = ("tasks", number)
            start_place, login_place = (
                place(*at, key) if getattr(task, key) else place(key) for key in ("start", "login")
            )
            task.name, task._place, task._folder = task.name or str(number + 1), place(*at), folder
            if task.name in names:
                raise InputError(f"{place(*at, 'name')}: another task is named {task.name!r} too.")
            names.add(task.name)
            if not (task.start or self.start):
                raise InputError(f"{task.place}: start is missing. Give it here, or at the top for every task.")
            try:
                task.start, task._files = _start_of(self.start, task.start, folder)
                self.hosts += [] if task.files else [parse_host(task.start)]
                self.hosts += task.hosts
            except ValueError as error:
                raise InputError(f"{start_place}: start: {error}.") from None
            task.reset, task.login = task.reset or self.reset, task.login or self.login
            if task.login:
                task.login = str(_login_file(folder / Path(task.login).expanduser(), login_place))
            for index, step in enumerate(task.steps or ()):
                step._place = place(*at, "steps", index)
        self.hosts = list(dict.fromkeys(self.hosts))
        return self


def _start_of(shared: str | None, own: str | None, folder: Path) -> tuple[str, Path | None]:
    """A task's URL, and the folder to serve if it has no server. Its own start is a link from the file's."""
    if shared and own and not urlsplit(own).scheme:
        base, files = _start_of(None, shared, folder)
        return urljoin(base, own), files
    start = own or shared or ""
    parts = urlsplit(start)
    if parts.scheme in ("http", "https"):
        return start, None
    path = (
        folder
        / Path(
            unquote(parts.path) if parts.scheme == "file" else start.partition("#")[0].partition("?")[0]
        ).expanduser()
    )
    path = path / "index.html" if path.is_dir() else path
    if not path.is_file():
        raise ValueError(
            f"expected a URL that begins with http:// or https://, or an HTML file, and {path} is not a file"
        )
    url = urlsplit(LOCAL_APP + quote(path.name))
    return url._replace(query=parts.query, fragment=parts.fragment).geturl(), path.parent.resolve()


def _login_file(path: Path, place: str) -> Path:
    try:
        state = next(read_entries(path)).value
    except InputError as error:
        raise InputError(f"{place}: login: {error}") from None
    if not (isinstance(state, dict) and state.keys() & {"cookies", "origins"}):
        raise InputError(f"{place}: login: {path} is not a storage state as Playwright saves it.")
    return path


def parse_tasks(source: YamlFile) -> TaskFile:
    keys = [
        field.alias or name for model in (TaskFile, OwnTask, Check, Step) for name, field in model.model_fields.items()
    ]
    return source.validate(TaskFile, keys).resolve(source.path.parent, lambda *location: source.place(location))


def read_tasks(path: Path, only: list[str] | None = None, environment: Mapping[str, str] = os.environ) -> TaskFile:
    """`only` names the tasks to keep. Their secrets come from `environment`."""
    file = parse_tasks(YamlFile(path))
    if unchecked := [task for task in file.tasks if task.check is None]:
        raise InputError(f"{unchecked[0].place}: check is missing, so nothing would tell success from failure.")
    names = [task.name for task in file.tasks]
    if unknown := [name for name in only or () if name not in names]:
        raise InputError(f"{path} has no task named {unknown[0]!r}. It has: {', '.join(names)}.")
    file.tasks = [task for task in file.tasks if not only or task.name in only]
    for task in file.tasks:
        task.reveal(environment)
    return file


def one_goal(start: str, goal: str, texts: Sequence[str], hosts: Sequence[str], login: Path | None) -> TaskFile:
    """A task from the command line. Each of `texts` is LABEL=TEXT, or a text for any field."""
    quoted = re.findall(r'["“]([^"”]+)["”]|(?<!\w)\'(.+?)\'(?!\w)', goal)
    typed = {"*": "".join(quoted[0])} if len(quoted) == 1 and not texts else {}
    for text in texts:
        label, _, value = (text if "=" in text else f"*={text}").partition("=")
        typed[label] = value
    task = {"name": "goal", "start": start, "goal": goal, "texts": typed} | ({"login": str(login)} if login else {})
    try:
        return TaskFile.model_validate({"hosts": hosts, "tasks": [task]}).resolve(Path(), lambda *_: "The command line")
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f"{problem['input']!r}: {problem['msg'].removeprefix('Value error, ')}.") from None
