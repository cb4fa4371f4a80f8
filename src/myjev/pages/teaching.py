"""`myjev live --teach`: from what a person does in a window to a task with a demonstration."""

import os
import re
import signal
import threading
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote, unquote_plus, urlsplit

from pydantic import ValidationError

from myjev.data.files import InputError
from myjev.data.outputs import check_output
from myjev.data.secrets import find_keys, scrub
from myjev.data.yaml_files import YamlFile
from myjev.pages.demonstrations import Demonstration, StepError
from myjev.pages.guessed_checks import guess_check
from myjev.pages.own_app import open_task
from myjev.pages.passwords import Passwords, conceal
from myjev.pages.reader import open_browser
from myjev.pages.scripts import Reader
from myjev.pages.task_files import LOCAL_APP, OwnTask, TaskFile, one_goal, parse_tasks, read_tasks
from myjev.pages.task_writing import add_task, has_content
from myjev.pages.watching import Watcher
from myjev.terminal import printable

NAME_WORDS = 5
# With the word after it, unless that is a quotation.
_PASSWORD = re.compile(
    r"(?i)(?:pass(?:word|wd|code|phrase|wort)|pwd|mot de passe|contraseña)(?: (\w[\w.-]+\w)(?!\S\S))?"
)
_SCRUBBED = re.compile(r"\[(password|key|card|login)(?:-\d+)?\]")


def _say(line: str) -> None:
    print(printable(line), flush=True)


@dataclass
class Lesson:
    """One task to be shown, and the file that it goes into. What is not given here comes from that file."""

    path: Path
    goal: str
    start: str | None = None
    hosts: Sequence[str] = ()
    login: Path | None = None
    reset: str | None = None

    def teach(self, reader: Reader) -> None:
        check_output(self.path)
        if not os.access(self.path.parent, os.W_OK):
            raise InputError(f"Cannot write in the folder of {self.path}.")
        keys, task, hosts, others = self._prepare()
        with (
            open_browser(offline=True, hosts=hosts, show=True, outlives_ctrl_c=True) as browser,
            open_task(browser, task, hosts, reader) as opened,
            _noting_ctrl_c() as interrupted,
        ):
            watcher = Watcher(opened, _say)
            _say("Do the task in the window. Then close it, or press Ctrl-C here.")
            watcher.watch(interrupted.is_set)
            if not watcher.taken:
                raise InputError("No step was taken, so nothing was written.")
            name, passwords = self._save(keys, watcher, others)
        if watcher.may_have_saved and not (task.reset or task.files):
            _say("It was not replayed, as that would repeat what you sent to the app. Give the file a `reset`,")
            return _say(f"and check it with: myjev data replay {self.path} --only {name} --out steps.jsonl")
        return _replay(read_tasks(self.path, [name], passwords), reader)

    def _prepare(self) -> tuple[dict[str, Any], OwnTask, list[str], list[OwnTask]]:
        """The task as keys to write and as one to open, the hosts that it may reach, and the file's other tasks."""
        file = parse_tasks(YamlFile(self.path)) if has_content(self.path) else None
        shared = file.model_dump(include={"start", "reset", "login"}, exclude_none=True) if file else {}
        if not (self.start or "start" in shared):
            raise InputError(f"--teach needs --start, unless {self.path} has a start for all of its tasks.")
        own: dict[str, Any] = {"goal": self.goal, "hosts": list(self.hosts), "reset": self.reset}
        if self.start:
            [alone] = one_goal(self.start, self.goal, [], self.hosts, self.login).tasks
            own["start"] = self._start_in_file(alone, shared.get("start"))
        if self.login:
            own["login"] = os.path.relpath(self.login.expanduser(), self.path.parent)
        keys = {key: value for key, value in own.items() if value and value != shared.get(key)}
        try:
            new = TaskFile.model_validate(shared | {"tasks": [keys]})
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"--{problem['loc'][2]}: {problem['msg'].removeprefix('Value error, ')}.") from None
        new.resolve(self.path.parent, lambda *_: "The command line")
        return keys, new.tasks[0], new.hosts + (file.hosts if file else []), file.tasks if file else []

    def _start_in_file(self, task: OwnTask, shared: str | None) -> str:
        """A path on the command line begins in the working folder, and one in the file begins beside it."""
        if task.files is None:
            return str(task.start)
        rest = str(task.start).removeprefix(LOCAL_APP)
        name = urlsplit(rest).path
        page = task.files / unquote(name)
        relative = Path(os.path.relpath(page, self.path.parent.resolve())).as_posix()
        # Under the file's own start, a relative one would be a link from that.
        is_link = shared not in (None, relative + rest.removeprefix(name))
        return (page.as_uri() if is_link else relative) + rest.removeprefix(name)

    def _save(self, keys: dict[str, Any], watcher: Watcher, others: list[OwnTask]) -> tuple[str, Passwords]:
        typed = [each.step["text"] for each in watcher.taken if each.is_secret]
        passwords = _name_passwords([*typed, *_secrets_in(self.goal, keys.get("start", ""))], others)
        goal = conceal(self.goal, passwords)
        words = re.findall(r"[^\W_]+", re.sub(r"\$\{\w+\}", "", goal).lower())
        name = _unused("-".join(words[:NAME_WORDS]) or "task", "-", {other.name for other in others})
        entry = {"name": name} | keys | {"goal": goal}
        for key, hide in (("start", _conceal_in_start), ("reset", conceal)):
            entry |= {key: hide(entry[key], passwords)} if key in entry else {}
        steps = [{key: conceal(text, passwords) for key, text in each.step.items()} for each in watcher.taken]
        played = str([entry.get("start"), entry.get("reset"), steps])
        needed = [variable for variable in passwords if f"${{{variable}}}" in played]
        entry |= {"secrets": needed} if needed else {}
        entry["check"] = guess_check(self.goal, watcher.first, watcher.taken, watcher.last, passwords)
        entry["steps"] = steps
        try:
            add_task(self.path, entry)
        except InputError as error:  # it may have been edited meanwhile, and the demonstration must not be lost
            spare = _unused(self.path.stem, "-", {path.stem for path in self.path.parent.iterdir()})
            add_task(spare_path := self.path.with_stem(spare), entry)
            raise InputError(f"{error} The task is in {spare_path} instead: copy it from there.") from None
        _say(f"Added {name!r} to {self.path}, with {len(steps)} steps.")
        _say(f"Its check is a guess from how the page changed, so read it: {entry['check']}")
        if needed:
            _say(f"The file has no password. To play the task again, set {' and '.join(needed)}.")
        return name, passwords


@contextmanager
def _noting_ctrl_c() -> Iterator[threading.Event]:
    """A KeyboardInterrupt inside a call would leave Playwright unusable."""
    pressed = threading.Event()
    earlier = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, earlier)


def _unused(name: str, joint: str, taken: Container[str]) -> str:
    return next(each for number in count(1) if (each := f"{name}{joint}{number}" if number > 1 else name) not in taken)


def _conceal_in_start(start: str, passwords: Passwords) -> str:
    """The host, or the file's path, is needed before any password is."""
    _, head, tail = re.split(r"^(https?://[^/?#]*|[^?#]*)", start, maxsplit=1, flags=re.IGNORECASE)
    for spelled in re.findall(r"(?<==)[^&#;]+", tail):  # a URL has many ways to spell one password
        if unquote_plus(spelled) in passwords.values():
            tail = tail.replace(f"={spelled}", f"={unquote_plus(spelled)}")
    return head + conceal(tail, passwords)


def _secrets_in(goal: str, start: str) -> Iterator[str]:
    """In a goal, quoted words after "pin" or "key" are mostly a name that the model needs."""
    yield from find_keys(goal)
    if _PASSWORD.search(goal):
        yield from (secret for kind, secret in _scrubbed(goal, "goal") if kind == "password")
        yield from (word for word in _PASSWORD.findall(goal) if word and not (word.isalpha() and word[1:].islower()))
    yield from (unquote_plus(secret) for kind, secret in _scrubbed(start, "url") if kind != "login")


def _scrubbed(text: str, key: str) -> list[tuple[str, str]]:
    """The kind and the text of each thing that `scrub` replaces."""
    pieces = _SCRUBBED.split(scrub({key: text})[key])
    found = re.fullmatch("(.+?)".join(map(re.escape, pieces[::2])), text, re.DOTALL)
    return list(zip(pieces[1::2], found.groups(), strict=True)) if found else []


def _name_passwords(secrets: Sequence[str], others: Sequence[OwnTask]) -> dict[str, str]:
    """Another task's variable is shared only if it is set to the same password."""
    used = {name for other in others for name in other.secrets}
    passwords: dict[str, str] = {}
    for secret in dict.fromkeys(secrets):
        same = [name for name in sorted(used) if os.environ.get(name) == secret]
        passwords[same[0] if same else _unused("MYJEV_PASSWORD", "_", {*used, *passwords})] = secret
    return passwords


def _replay(file: TaskFile, reader: Reader) -> None:
    [task] = file.tasks
    advice = "The task is in the file all the same: correct it there, or delete it and show it again."
    with (
        open_browser(offline=True, hosts=file.hosts) as browser,
        open_task(browser, task, file.hosts, reader) as opened,
    ):
        try:
            played = Demonstration(opened).play()
        except StepError as error:
            raise InputError(
                f"It does not replay. {conceal(' '.join(str(error).split()), task.passwords)} {advice}"
            ) from None
    if not played.passed:
        raise InputError(f"It does not replay. {task.place}: {opened.notes[-1]} {advice}")
    for note in opened.notes:
        _say(note)
    _say(f"It replays, and passes its check. `myjev data replay` will make {len(played.records)} records of it.")
