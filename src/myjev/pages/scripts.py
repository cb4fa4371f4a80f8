"""The readers as JavaScript, for a Playwright tab and for the agent itself."""

import json
import re
import shutil
from pathlib import Path
from typing import Literal

from myjev.data.files import InputError
from myjev.data.outputs import write_atomically
from myjev.pages.requests import DESCRIPTIONS, MAX_ACTIONS, MAX_TEXT, ROLES

Reader = Literal["agent", "full"]
WHEEL, SCROLL_STEP = (550, 650), 560  # where the agent turns the wheel, and how far
# All that a reading leaves in the window, under a key that no script of the page has.
KEPT = "(window[Symbol.for('myjev')] ??= { sheets: new WeakMap(), undo: [], listed: [] })"
_CONSTANTS = {
    "ROLES": ROLES,
    "DESCRIPTIONS": DESCRIPTIONS,
    "MAX_TEXT": MAX_TEXT,
    "MAX_ACTIONS": MAX_ACTIONS,
    "WHEEL": WHEEL,
    "SCROLL_STEP": SCROLL_STEP,
}
_FULL_PARTS = ("tree", "styles", "sight", "controls", "walk", "names", "labels", "handles", "page")
_BANNER = "// myjev's full page reader, under Apache-2.0. Written by `myjev live --install-reader`.\n"


def _joined(*names: str) -> str:
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in _CONSTANTS.items())
    return constants + "\n".join((Path(__file__).parent / f"{name}.js").read_text(encoding="ascii") for name in names)


# Each is a function that returns the page as plain data in `page`, and what to act on in `elements`.
READERS: dict[Reader, str] = {
    "agent": f"(view) => {{ {_joined('fields', 'reader')} return readPage(view); }}",
    "full": f"(wholePage) => {{ const kept = {KEPT};\n"
    f"{_joined('fields', *(f'full_reader/{part}' for part in _FULL_PARTS))} return readPage(); }}",
}


def with_script(name: str, body: str) -> str:
    """An expression that runs `body` with what a script beside this file defines."""
    return f"(() => {{\n{_joined(name)}\n{body}\n}})()"


def agent_script(cache: str) -> str:
    """The full reader as the agent's snapshot.js. `cache` names the global in which the agent looks for nodes."""
    reading = f"snapshot({READERS['full']}, (window.{cache} ??= {{}}))"
    return f"(() => {{\n{_BANNER}{_joined('agent_snapshot')}\nreturn document.body && {reading};\n}})()\n"


def install_reader(snapshot: Path) -> Path:
    """Replaces an agent's snapshot.js. Returns the file in which the agent's own script is kept."""
    script = snapshot.read_text(encoding="utf-8", errors="replace")
    cache = re.search(r"window\.(__\w+)", script)  # each fork has its own name for it
    if not cache or "page_key" not in script:
        raise InputError(f"{snapshot} is not the agent's page reader. Expected its snapshot.js.")
    original = snapshot.with_name(f"{snapshot.name}.original")
    if _BANNER not in script:
        shutil.copyfile(snapshot, original)
    write_atomically(snapshot, agent_script(cache[1]))
    return original
