"""A task's commands, and its check of the end state."""

import os
import re
import signal
import subprocess
import tempfile
import unicodedata
from contextlib import suppress
from urllib.parse import unquote

from playwright.sync_api import Error
from playwright.sync_api import Page as Tab

from myjev.data.files import InputError
from myjev.pages.task_files import OwnTask

COMMAND_SECONDS = 120
SHELL_CANNOT_RUN = (126, 127)
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
# innerText knows nothing of shadow roots or frames, and runs the words of neighbouring spans together.
# So each root gives its text twice: as innerText has it, and piece by piece.
PAGE_TEXT = """() => {
  const range = new Range();
  const isShown = (node) => {
    range.selectNodeContents(node);
    return range.getClientRects().length && node.parentElement?.checkVisibility({ visibilityProperty: true }) !== false;
  };
  const textOf = (root) => {
    const pieces = [], inner = [], nodes = document.createNodeIterator(root.body ?? root);
    for (let node; (node = nodes.nextNode()); ) {
      if (node.nodeType === Node.TEXT_NODE && isShown(node)) pieces.push(node.data);
      if (node.shadowRoot ?? node.contentDocument) inner.push(textOf(node.shadowRoot ?? node.contentDocument));
    }
    const shown = (root.body ? [root.body] : [...root.children]).filter((element) => element.checkVisibility());
    return [shown.map((element) => element.innerText).join(" "), pieces.join(" "), ...inner].join("\\0");
  };
  return textOf(document);
}"""
_WITHIN_TIME = f"""(pending) => Promise.race([
  pending.then(Boolean),
  new Promise((_, reject) => setTimeout(reject, {COMMAND_SECONDS * 1000}, new Error("it took too long"))),
])"""


def plain(text: str) -> str:
    """Case, spacing and typography aside."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_STRAIGHT_QUOTES).casefold().split())


def contains(whole: str, part: str) -> bool:
    """Not within a word or a number: "Unsaved" does not contain "saved", nor /orders/12 /orders/1."""
    edge = "(?:(?<![a-z0-9])|(?![a-z0-9]))"  # other scripts may have no spaces between words
    return re.search(edge + re.escape(plain(part)) + edge, plain(whole)) is not None


def run_command(task: OwnTask, command: str, url: str = "") -> tuple[int, str]:
    """Its exit status and its last line. What comes from the page reaches it only as environment variables."""
    variables = os.environ | task.passwords | {"MYJEV_TASK": task.name, "MYJEV_URL": url}
    # Into a file: a pipe would stay open for as long as any server that the command starts.
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=task.folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            status = process.wait(COMMAND_SECONDS)
        except subprocess.TimeoutExpired:
            raise InputError(f"{task.place}: `{command}` ran for over {COMMAND_SECONDS} s.") from None
        finally:
            if process.poll() is None:
                with suppress(AttributeError):  # Windows has no process groups
                    os.killpg(process.pid, signal.SIGKILL)
                process.kill()
                process.wait()
        output.seek(0)
        last = output.read().strip().rpartition("\n")[2][:200]
    if status in SHELL_CANNOT_RUN:
        raise InputError(f"{task.place}: cannot run `{command}`: {last}")
    return status, last


def unmet(tab: Tab, task: OwnTask) -> str | None:
    """The first part of the task's check that does not hold, in words. None if all do."""
    check = task.check
    assert check is not None
    if check.url and not contains(unquote(tab.url), unquote(check.url)):
        return f"the URL lacks {check.url!r}"
    shown = tab.evaluate(PAGE_TEXT) if check.text or check.no_text else ""
    if missing := [text for text in check.text if not contains(shown, text)]:
        return f"the page lacks {missing[0]!r}"
    if present := [text for text in check.no_text if contains(shown, text)]:
        return f"the page has {present[0]!r}"
    if check.js and (problem := _unmet_expression(tab, task, check.js)):
        return problem
    status, last = run_command(task, check.command, tab.url) if check.command else (0, "")
    return f"the command exited with {status}{last and ': '}{last}" if status else None


def _unmet_expression(tab: Tab, task: OwnTask, expression: str) -> str | None:
    # A function is called, since it would otherwise count as true.
    value = f"(async () => (\n{expression.rstrip('; ')}\n))().then((it) => (typeof it === 'function' ? it() : it))"
    try:
        return None if tab.evaluate(f"({_WITHIN_TIME})({value})") else "the expression is false"
    except Error as error:
        cause = error.message.partition("\n")[0].removeprefix("Page.evaluate: ")
        if cause.startswith("SyntaxError") and "JSON" not in cause:
            raise InputError(f"{task.place}: its check's js is not an expression. ({cause})") from None
        return f"the expression threw {cause}"
