"""The page reader and request builder, on a page with one of everything."""

import pytest
from helpers import needs_browser

from myjev.pages.reader import VIEWPORT, open_browser, read_page
from myjev.pages.requests import build_request

pytestmark = needs_browser
PAGE = """<!doctype html><title>Trip</title>
<a href="/">Home <b>page</b><span aria-hidden="true">icon</span></a> <a>No href</a>
<span id="hint">Depart</span><input aria-labelledby="hint" aria-label="ignored" value="Leeds">
<label>Class <select><option>Standard<option value="1">First<option disabled>Crew<option>Sleeper</select></label>
<label><input type="checkbox" checked> Direct</label>
<input readonly placeholder="Code"> <input type="submit" value="Go"> <button aria-expanded="false"></button>
<div role="tab" aria-selected="true">One → Two</div> <div contenteditable="true">Notes</div>
<div role="gridcell"><button>14</button></div>
<input type="password"><input type="date"><input type="file"><button disabled>Off</button>
<div aria-disabled="true"><button>Greyed</button></div><div inert><button>Inert</button></div>
<button style="opacity: 0">Clear</button><button style="position: absolute; top: 2000px">Far</button>
<script>"Not text"</script>"""


@pytest.fixture(scope="module")
def tab():
    with open_browser() as browser:
        yield browser.new_page(viewport=VIEWPORT)


def request_for(tab, html, history=()):
    tab.set_content(html)
    return build_request(read_page(tab), "Book", history)[0]


def test_what_is_listed_and_how(tab):
    request = request_for(tab, PAGE, [{"action": str(number), "extra": 1} for number in range(12)])
    state, questions = request["state"], request["questions"]
    assert [(each["role"], each["label"], each["value"], each["operations"]) for each in state["elements"]] == [
        ("link", "Home  page", "", ["CLICK"]),
        ("textbox", "Depart", "Leeds", ["TYPE_TEXT", "CLICK"]),
        ("combobox", "Class", "Standard", ["SELECT"]),
        ("checkbox", "Direct", "on", ["CLICK"]),
        ("textbox", "Code", "", ["CLICK"]),
        ("button", "Go", "Go", ["CLICK"]),
        ("button", "button", "", ["CLICK"]),
        ("tab", "One", "", ["CLICK"]),
        ("textbox", "Notes", "Notes", ["TYPE_TEXT", "CLICK"]),
        ("button", "14", "", ["CLICK"]),
    ]
    assert state["elements"][2]["options"] == [
        {"index": "3:1", "label": "Class → First", "value": "1"},
        {"index": "3:2", "label": "Class → Sleeper", "value": "Sleeper"},
    ]
    clicks = questions["click_target"]["criteria"]
    assert clicks["2"] == {"element": "[2] Open Depart", "current_value": "Leeds", "role": "textbox"}
    assert (clicks["4"]["checked"], clicks["7"]["expanded"], clicks["8"]["element"]) == (
        "true",
        "false",
        "[8] One → Two",
    )
    assert list(questions) == ["operation", "click_target", "type_text_target", "select_target"]
    assert list(questions["operation"]["criteria"]) == [
        "CLICK",
        "TYPE_TEXT",
        "SELECT",
        "SCROLL_DOWN",
        "WAIT",
        "DONE",
        "BLOCKED",
    ]
    assert state["page"]["text"].split("\n") == [
        "Home",
        "page",
        "No href",
        "Depart",
        "Class",
        "Direct",
        "One → Two",
        "Notes",
        "14",
        "Off",
        "Greyed",
    ]
    assert state["recent_actions"][0] == {"action": "2", "kind": None, "text": None, "page_changed": None}


def test_scrolling_changes_what_is_seen_and_offered(tab):
    tab.set_content(PAGE)
    tab.evaluate("scrollTo(0, 5000)")
    request, _ = build_request(read_page(tab), "Book")
    assert [each["label"] for each in request["state"]["elements"]] == ["Far"]
    assert list(request["questions"]["operation"]["criteria"])[:3] == ["CLICK", "SCROLL_UP", "WAIT"]


def test_the_limits_on_actions_and_text(tab):
    request = request_for(
        tab,
        f"<select>{'<option>x' * 250}</select><input><button>Next</button><p style='font-size: 2px'>{'word ' * 2000}",
    )
    assert [each["operations"] for each in request["state"]["elements"]] == [["SELECT"], ["TYPE_TEXT"]]  # 249 and 1
    assert len(request["state"]["page"]["text"]) == 6000
