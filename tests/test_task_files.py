"""Task files as people write them."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from myjev.data.files import InputError
from myjev.pages.task_files import read_tasks

HEAD = "start: http://localhost:3000/app/\ntasks:\n  - goal: Save\n    check: {text: Saved}\n"


def read(folder, text, encoding="utf-8"):
    (folder / "tasks.yaml").write_bytes(text.encode(encoding))
    return read_tasks(folder / "tasks.yaml")


@pytest.mark.parametrize("text", ["no", "007", "1.10", "null", "12:30", "2026-01-02", "1e3", "+44 113", "Zoë"])
def test_a_value_stays_as_it_was_typed(tmp_path, text):
    task = read(tmp_path, f"{HEAD}    name: {text}\n    texts:\n      {text}: {text}\n").tasks[0]
    assert (task.name, task.texts) == (text, {text: text})


@given(st.text())
def test_any_text_survives_when_quoted(tmp_path_factory, text):
    quoted = yaml.safe_dump(text, default_style='"', width=10**6)
    assert read(tmp_path_factory.getbasetemp(), f"{HEAD}    texts: {quoted}").tasks[0].texts == {"*": text}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows(tmp_path, encoding):
    text = HEAD.replace("Save\n", "Café # a comment\n")
    assert read(tmp_path, text.replace("\n", "\r\n"), encoding) == read(tmp_path, text)


def test_settings_at_the_top_serve_every_task(tmp_path):
    more = (
        "  - {goal: B, start: '../b?x=1', reset: own, check: {url: b}}\nreset: shared\nhosts: [https://CDN.example/x]"
    )
    file = read(tmp_path, HEAD + more)
    assert [(task.name, task.start, task.reset) for task in file.tasks] == [
        ("1", "http://localhost:3000/app/", "shared"),
        ("2", "http://localhost:3000/b?x=1", "own"),
    ]
    assert file.hosts == ["cdn.example", "localhost:3000"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the file is empty"),
        ("- goal: x", "line 1: the file: expected lines of 'key: value'"),
        (HEAD + "    stpes: []", "line 5: there is no key 'stpes' here. Did you mean 'steps'?"),
        (HEAD + "    goal: Again", "line 5: goal is given twice"),
        (HEAD + "  - check: {url: x}", "line 5: goal is missing"),
        (HEAD + "  - goal: x", "line 5: check is missing"),
        (HEAD + "  - goal: x\n    check: {}", "line 6: check: expected at least one of"),
        (HEAD + "  - goal: x\n    check:\n      url: a\n      text:", "line 8: text is empty"),
        (HEAD + "  - goal: Close issue #12", "line 5: YAML takes #12 for a comment"),
        (HEAD + "    texts:\n      Colour: #2D1B69", "line 6: YAML takes #2D1B69 for a comment"),
        (HEAD + "  - goal: x\n    check:\n      js: !document.forms.length", "line 7: YAML takes !document"),
        (HEAD + "    name: &co Ltd", "line 5: YAML takes &co for an anchor"),
        (HEAD + "  - goal: Note: this", "line 5: invalid YAML"),
        (HEAD + "    texts: “Ada”", "line 5: curly quotes"),
        (HEAD + "    name:\xa0x\n    texts: y", "no-break spaces"),
        (HEAD + "\tname: x", "line 5: invalid YAML"),
        (HEAD + "    texts: {Name: Smith, John}", "line 5: John is empty"),
        (HEAD + "    steps:\n      - wait\n      - Save", "line 7: steps: expected `wait`, or one of click"),
        (HEAD + "    steps:\n      - type: Name", "line 6: steps: type and select need a text"),
        (HEAD + "    steps:\n      - click: [Save]", "line 6: click: expected text"),
        (HEAD + "  - {goal: x, name: '1', check: {url: x}}", "line 5: another task is named '1'"),
        (HEAD + "hosts: ['a, EXCLUDE *']", "line 5: hosts: expected a host"),
        (HEAD + "login: gone.json", "line 5: login: Cannot read"),
        (HEAD + "    start: localhost:3000", "line 5: start: expected a URL that begins with http://"),
        (HEAD.replace("http://", "http://me:secret@"), "line 1: start: expected a host"),
        (HEAD.partition("\n")[2], "line 2: start is missing"),
        ("a: &a [*a]", "refers to itself"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "over 200,000 values",
        ),
        pytest.param("#" * 2**21, "over the limit of 1 MB", id="large"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(InputError) as raised:
        read(tmp_path, text)
    assert message in str(raised.value)
    assert "secret" not in str(raised.value)


def test_another_encoding_is_named(tmp_path):
    with pytest.raises(InputError, match=r"line 5.*UTF-8"):
        read(tmp_path, HEAD + "    name: Café au lait", "cp1252")
