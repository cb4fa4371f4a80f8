"""A user's task, open in their app: reset, logged in, and in a browser profile of its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Dialog, Error, Request, Route
from playwright.sync_api import Page as Tab

from myjev.data.files import InputError
from myjev.pages.acting import Action
from myjev.pages.checks import run_command, unmet
from myjev.pages.finding import fitting, survey, unmet_value
from myjev.pages.hosts import unnamed_host
from myjev.pages.reader import VIEWPORT, read_page
from myjev.pages.requests import Node, Page
from myjev.pages.scripts import Reader
from myjev.pages.settling import Settler
from myjev.pages.task_files import LOCAL_APP, OwnTask

# How long a page must stay still. Search boxes commonly wait 300 ms for more keys.
QUIET_MS, LONG_QUIET_MS = 60, 400


class OpenTask:
    """`notes` holds what its user should know about the run."""

    page: Page

    def __init__(self, tab: Tab, task: OwnTask, hosts: Sequence[str], reader: Reader) -> None:
        self.tab, self.task, self.hosts, self.reader = tab, task, hosts, reader
        self.kind, self.goal, self.notes, self.settler = task.name, task.goal, list[str](), Settler(tab)
        self._typed: list[tuple[str, str]] = []
        tab.on("dialog", self._dismiss)
        tab.on("popup", self._close)
        tab.context.on("requestfailed", self._note_refusal)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def _dismiss(self, dialog: Dialog) -> None:
        if dialog.type == "beforeunload":
            return dialog.accept()
        self.note(f"The page's {dialog.type}() was dismissed, as the agent cannot answer one.")
        dialog.dismiss()

    def _close(self, popup: Tab) -> None:
        self.note("A new tab was closed, as the agent stays in its own.")
        popup.close()

    def _note_refusal(self, request: Request) -> None:
        if "NAME_NOT_RESOLVED" in (request.failure or "") and (host := unnamed_host(request.url, self.hosts)):
            self.note(f"The browser was kept from {host}, which is not among the hosts.")

    def start(self) -> None:
        try:
            response = self.tab.goto(str(self.task.start))
        except Error as error:
            cause = error.message.partition("\n")[0].removeprefix("Page.goto: ")
            raise InputError(" ".join([f"{self.task.place}: cannot open its start: {cause}.", *self.notes])) from None
        if response and not response.ok:
            self.note(f"The start page answered HTTP {response.status}.")
        self.follow(None)
        if self.task.check and self.task.steps != [] and not self.unmet():
            self.note("The check passes before any action. Is it too weak, or does the app need a reset?")

    def follow(self, action: Action | None) -> None:
        is_slow = action and action.operation in ("TYPE_TEXT", "WAIT")
        self.settler.settle(LONG_QUIET_MS if is_slow else QUIET_MS)
        self.page = self.settler.steadily(lambda: read_page(self.tab, self.reader))

    def text_for(self, node: Node) -> str | None:
        place = self.page.nodes.index(node)
        same = [control for control in self.settler.steadily(lambda: survey(self.tab))[1] if control.place == place]
        wordings = [node.label, *(wording for control in same for wording in (control.node.label, control.name))]
        given = [*self.task.texts.items()] + [
            (step.label, step.text or "")
            for step in self.task.steps or ()
            if step.type and all(control.is_in(step.within) for control in same)
        ]
        fits = [each for each in given if fitting(each[0], [wordings])]
        if not fits:
            self.note(f"The task has no text for the field {node.label!r}.")
            return None
        # The most exact label wins. Steps that type in one field twice take turns.
        best = min(fits, key=lambda each: ("*" in each[0], -len(each[0]), self._typed.count(each)))
        self._typed.append(best)
        return best[1]

    def unmet(self) -> str | None:
        values = self.task.check and self.task.check.values
        problem = values and unmet_value(values, self.settler.steadily(lambda: survey(self.tab))[1])
        return problem or self.settler.steadily(lambda: unmet(self.tab, self.task))

    def verdict(self, ending: str | None) -> bool | None:
        if self.page.url.startswith("chrome-error:"):  # the agent has no Back button
            self.note("The run left the app for a page that did not load.")
            return False
        if ending != "DONE":
            return None
        if not (self.task.check and self.unmet()):
            return True
        self.settler.settle(LONG_QUIET_MS)  # an app may save a moment later
        if problem := self.unmet():
            self.note(f"At DONE, {problem}.")
        return not problem


def _send_file(route: Route, folder: Path) -> None:
    path = folder / unquote(urlsplit(route.request.url).path).lstrip("/")
    path = (path / "index.html" if path.is_dir() else path).resolve()
    is_public = path.is_relative_to(folder) and not any(part[0] == "." for part in path.relative_to(folder).parts)
    route.fulfill(path=path) if is_public and path.is_file() else route.fulfill(status=404)


@contextmanager
def open_task(browser: Browser, task: OwnTask, hosts: Sequence[str], reader: Reader) -> Iterator[OpenTask]:
    status, last = run_command(task, task.reset) if task.reset else (0, "")
    if status:
        raise InputError(f"{task.place}: the reset `{task.reset}` exited with {status}. {last}")
    try:
        with browser.new_context(viewport=VIEWPORT, storage_state=task.login, accept_downloads=False) as context:
            if files := task.files:
                context.route(f"{LOCAL_APP}**", lambda route: _send_file(route, files))
            opened = OpenTask(context.new_page(), task, hosts, reader)
            opened.start()
            yield opened
    except Error as error:
        raise InputError(f"{task.place}: the browser failed: {error.message.splitlines()[0]}") from None
