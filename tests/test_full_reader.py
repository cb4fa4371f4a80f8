"""The full reader. What it lists is checked against the events that the page itself receives."""

import json
import random

import pytest
from helpers import needs_browser

from myjev.pages.acting import Action, perform
from myjev.pages.reader import VIEWPORT, open_browser, read_page
from myjev.pages.requests import build_request

pytestmark = needs_browser
# An element with an id reports the clicks that reach it first.
LOG = """<!doctype html><body style="margin: 0"><script>
  top.clicked = [];
  var log = (event) => top.clicked.push(event.composedPath().find((each) => each.id)?.id);
  addEventListener("click", log);
</script>"""
SWITCH = """<style>.s { width: 40px; height: 20px; position: relative; cursor: pointer; border-radius: 10px }
  .s::after { content: ""; position: absolute; left: 2px; width: 16px; height: 16px; border-radius: 50% }
  .s.x::after { transform: translateX(20px) }</style>"""
HOVER = "<div class=r style='height: 60px'>Invoice 7 <span class=t><button id=it>Pay</button></span></div>"
SHADOW = "<div><template shadowrootmode=open>{}</template>{}</div>"
FRAME = """<iframe style="margin: 90px; border: 9px solid; padding: 7px; height: 200px"
  srcdoc="<body onclick='top.log(event)'>{}"></iframe>"""
SPACE = "<p style='height: 2000px'></p>"
REACHED = {
    "pointer": ("<div id=it style='cursor: pointer'><b>Open</b> <i>it</i></div>", "Open it"),
    "pointer on hover": ("<style>p:hover { cursor: pointer }</style><p id=it>Open</p>", "Open"),
    "onclick": ("<table><tr id=it onclick=''><td>Ada<td>Leeds</table>", "Ada Leeds"),
    "tabindex": ("<span id=it tabindex=0>Open</span>", "Open"),
    "link without href": ("<a id=it>Inbox</a>", "Inbox"),
    "tree item": ("<div role=treeitem id=it>Inbox</div>", "Inbox"),
    "star in a row": ("<style>p, i { cursor: pointer }</style><p>Mail <i id=it title=Star>☆</i></p>", "Star"),
    "row with a button in its middle": (
        "<div id=it style='cursor: pointer; position: relative'>Ada"
        "<button id=no style='position: absolute; left: 20%; width: 60%; height: 100%'>Delete</button></div>",
        "Ada",
    ),
    "wrapped link": (
        f"<p style='width: 300px; line-height: 4'>{'word ' * 7}<a id=it href=#>two lines</a></p>",
        "two lines",
    ),
    "icon": ("<button id=it><i class='fa fa-trash'></i></button>", "trash"),
    "icon with a count": ("<p>Post</p><button id=it class=like-button><svg></svg>12</button>", "like 12 (Post)"),
    "hover by display": ("<style>.t { display: none } .r:hover .t { display: inline }</style>" + HOVER, "Pay"),
    "hover by visibility": (
        "<style>.t { visibility: hidden; transition: all 2s 1s } .r:hover > .t { visibility: visible }</style>" + HOVER,
        "Pay",
    ),
    "hover by opacity, nested": (
        "<style>.t { opacity: 0; pointer-events: none; &:is(.r:hover *) { @media (min-width: 1px) {"
        "opacity: 100%; pointer-events: auto } } }</style>" + HOVER,
        "Pay",
    ),
    "submenu": (
        "<style>li ul { display: none; position: absolute } li:hover > ul { display: block }</style>"
        "<ul><li>File<ul><li>Export<ul><li><a id=it href=#>PDF</a></ul></ul></ul>",
        "PDF",
    ),
    "shadow root": (SHADOW.format("<button id=it>Save</button>", ""), "Save"),
    "slot": (SHADOW.format("<button id=it><slot></slot></button>", "Save"), "Save"),
    "hover in a shadow root": (
        SHADOW.format("<style>.t { display: none } .r:hover .t { display: inline }</style>" + HOVER, ""),
        "Pay",
    ),
    "frame": (FRAME.format("<p>Text</p><button id=it>Save</button>"), "Save"),
    "far down a frame": (FRAME.format(SPACE + "<button id=it>Save</button>"), "Save"),
    "side pane": (f"<nav style='width: 200px; height: 300px; overflow: auto'>{SPACE}<a id=it>Last</a></nav>", "Last"),
    "wide table": (
        "<div style='overflow: auto'><p style='width: 3000px; text-align: right'><a id=it>Far</a></div>",
        "Far",
    ),
    "menu that escapes its clip": (
        "<div style='overflow: hidden; height: 9px'><a id=it style='position: absolute; top: 99px'>Out</a></div>",
        "Out",
    ),
    "fixed, in a parent out of sight": (f"{SPACE}<p><a id=it style='position: fixed; top: 0'>Up</a>x</p>", "Up"),
    "in a modal dialog": (
        "<button>Save</button><dialog><button id=it>Save</button></dialog>"
        "<script>document.querySelector('dialog').showModal()</script>",
        "Save",
    ),
    "in a popover from a hidden overflow": (
        "<div style='overflow: hidden; height: 0'><p popover><a id=it>Pop</a></p></div>"
        "<script>document.querySelector('p').showPopover()</script>",
        "Pop",
    ),
}
LEFT_OUT = {
    "hidden": "<div hidden><a>No</a></div><a style='visibility: hidden'>No</a><a style='opacity: 0'>No</a>",
    "disabled": "<button disabled>x</button><p aria-disabled=true><a>x</a></p><fieldset disabled><input></fieldset>",
    "inert": "<div inert><a>No</a></div><div aria-hidden=true><a>No</a></div>",
    "secret": "<label style='cursor: pointer'>x <input type=password value=No></label><input type=hidden value=No>",
    "clipped": "<div style='height: 0; overflow: hidden'><a>No</a></div>",
    "closed drawer": "<div style='position: fixed; right: 0; transform: translateX(100%)'><a>No</a></div>",
    "closed details": "<details><summary hidden></summary><a>No</a></details>",
    "backdrop": "<a>No</a><input><div style='position: fixed; inset: 0; background: #0008'></div>",
    "pane under a backdrop": "<p style='height: 99px; overflow: auto'><a style='display: block; margin-top: 900px'>No"
    "</a></p><div style='position: fixed; inset: 0'></div>",
    "hover under a backdrop": "<style>a { display: none } p:hover a { display: inline }</style><p>No<a>No</a></p>"
    "<div style='position: fixed; inset: 0'></div>",
    "anchor": "<a name=top>x</a>",
    "below the fold": f"{SPACE}<a>No</a>",
    "another origin": "<iframe sandbox srcdoc='<button>No</button>'></iframe>",
}


@pytest.fixture(scope="module")
def browser():
    with open_browser(offline=True) as browser:
        yield browser


@pytest.fixture
def tab(browser):
    tab = browser.new_page(viewport=VIEWPORT)
    yield tab
    tab.close()


def read(tab, html):
    tab.set_content(LOG + html)
    return read_page(tab, "full")


def labels(page):
    return [node.label for node in page.nodes]


def click(tab, page, label):
    assert perform(tab, page, Action("CLICK", page.nodes[labels(page).index(label)]), None)
    return read_page(tab, "full")


@pytest.mark.parametrize("case", REACHED)
def test_a_listed_control_gets_the_click(tab, case):
    html, label = REACHED[case]
    page = read(tab, html)
    assert labels(page).count(label) == 1, labels(page)
    click(tab, page, label)
    assert tab.evaluate("clicked") == ["it"]


@pytest.mark.parametrize("case", LEFT_OUT)
def test_what_a_person_could_not_use_is_left_out(tab, case):
    page = read(tab, LEFT_OUT[case])
    assert page.nodes == []
    assert "No" not in page.text


@pytest.mark.parametrize(
    "html",
    [
        "<label><input type=checkbox hidden> Alerts</label>",
        "<input type=checkbox id=c style='position: absolute; left: -9999px'><label for=c>Alerts</label>",
        "<input type=checkbox id=c style='position: absolute; width: 1px'><label for=c>Alerts</label>",
        "<p>Alerts <label><input type=checkbox style='opacity: 0; width: 0'><b style='padding: 9px'></b></label></p>",
        "<p><input type=checkbox style='opacity: 0'> Alerts</p>",
        "<label style='cursor: pointer'><input type=checkbox><b style='cursor: pointer'>Alerts</b></label>",
    ],
)
def test_a_styled_checkbox_is_one_option_with_its_state(tab, html):
    page = read(tab, html)
    assert [(node.role, node.label, node.flags) for node in page.nodes] == [
        ("checkbox", "Alerts", {"checked": "false"})
    ]
    assert click(tab, page, "Alerts").nodes[0].flags == {"checked": "true"}
    assert tab.locator("input").is_checked()


def test_a_drawn_switch_has_the_state_of_its_knob(tab):
    page = read(tab, SWITCH + "<div>Sound<div class=s onclick='classList.toggle(`x`)'></div></div>")
    assert [(node.role, node.label, node.flags) for node in page.nodes] == [("switch", "Sound", {"checked": "false"})]
    assert click(tab, page, "Sound").nodes[0].flags == {"checked": "true"}


@pytest.mark.parametrize(
    ("row", "label"),
    [
        ("<li><b>{}</b><p><button>Acknowledge</button><button>Snooze</button></p></li>", "Acknowledge ({})"),
        ("<h3>{}</h3><button>Acknowledge</button>", "Acknowledge ({})"),
        ("<section><h3>{}</h3><div style='height: 9px'></div><p><a>Acknowledge</a></p></section>", "Acknowledge ({})"),
        ("<section><h3>{}</h3><p>Same <a>Acknowledge</a></p></section>", "Acknowledge ({} Same)"),
        ("<li>" + "long " * 30 + "{} <a>Acknowledge</a></li>", "Acknowledge (…{})"),
    ],
)
def test_look_alikes_get_the_text_of_their_row(tab, row, label):
    names = ["Flu shot", "Lab result", "Refill", "Referral"]
    found = labels(read(tab, "".join(map(row.format, names))))
    assert [each for each in found if each.startswith("Ack")] == [label.format(name) for name in names]


def test_the_icons_of_a_tall_card_get_that_card_s_text(tab):
    card = """<article style="height: 300px"><h3>{}</h3><div><button class="tool like"><i></i>{}</button>
      <button class="tool bookmark"><i></i></button></div></article>"""
    found = labels(read(tab, card.format("Ada", 3) + card.format("Bo", 41)))
    assert found == ["like 3 (Ada)", "bookmark (Ada)", "like 41 (Bo)", "bookmark (Bo)"]


def test_a_look_alike_keeps_its_row_when_the_others_are_out_of_sight_and_equal_rows_are_numbered(tab):
    assert labels(read(tab, f"<p>Ada <button>Call</button></p>{SPACE}<p>Bo <button>Call</button></p>")) == [
        "Call (Ada)"
    ]
    assert labels(read(tab, "<p>Ada <button>Call</button></p>" * 2)) == ["Call (Ada) 1 of 2", "Call (Ada) 2 of 2"]


@pytest.mark.parametrize("seed", range(6))
def test_scrolling_by_the_wheel_lists_every_row_of_any_pane_and_ends(tab, seed):
    rng = random.Random(seed)
    height, width, rows = rng.choice([150, 400, 780]), rng.choice([300, 1100]), rng.randint(20, 45)
    items = "".join(
        f"<a id={row} style='display: block; height: {rng.randint(30, 70)}px'>Row {row}</a>" for row in range(rows)
    )
    page = read(
        tab,
        f"<div style='position: fixed; bottom: 0; overflow: auto; height: {height}px; width: {width}px'>{items}</div>",
    )
    seen, scrolls = set(labels(page)), 0
    assert page.can_scroll_down == (width == 1100) and not page.can_scroll_up
    while page.can_scroll_down:
        perform(tab, page, Action("SCROLL_DOWN"), None)
        page, scrolls = read_page(tab, "full"), scrolls + 1
        seen |= set(labels(page))
        assert page.can_scroll_up and scrolls < 10
    assert seen == {f"Row {row}" for row in range(rows)}
    click(tab, page, f"Row {rows - 1}")
    assert tab.evaluate("clicked") == [str(rows - 1)]


def test_the_wheel_moves_the_pane_under_it_whichever_reader_offered_it(tab):
    tab.set_content(f"{LOG}<main style='height: 760px; overflow: auto'>{SPACE}</main>{SPACE}")
    perform(tab, read_page(tab), Action("SCROLL_DOWN"), None)
    assert tab.evaluate("[document.querySelector('main').scrollTop, scrollY]") == [560, 0]


@pytest.mark.parametrize(
    "html",
    [
        SPACE,
        f"<!doctype html><html style='height: 100%'><body style='height: 100%; overflow-x: hidden'>{SPACE}",
        f"<!doctype html><html style='overflow: hidden'><body style='height: 100vh; overflow: auto'>{SPACE}",
        f"<!doctype html><html style='overflow: hidden'>{SPACE}",
        f"<!doctype html><body style='overflow: hidden'>{SPACE}",
        f'<!doctype html><iframe style="width: 900px; height: 700px" srcdoc="{SPACE}"></iframe>',
        f"<!doctype html><div style='height: 700px; overflow: hidden'>{SPACE}</div>",
        f"<!doctype html><div style='height: 300px; overflow: auto'>{SPACE}</div>",
    ],
)
def test_scrolling_is_offered_exactly_where_the_wheel_moves_something(tab, html):
    tab.set_content(html)
    page, before = read_page(tab, "full"), tab.frames[-1].locator("p").bounding_box()
    perform(tab, page, Action("SCROLL_DOWN"), None)
    moved = tab.frames[-1].locator("p").bounding_box() != before
    assert (page.can_scroll_down, read_page(tab, "full").can_scroll_up) == (moved, moved)


def test_the_page_behind_a_dialog_is_not_offered_for_scrolling_but_behind_a_banner_it_is(tab):
    assert not read(tab, f"{SPACE}<div style='position: fixed; inset: 0'></div>").can_scroll_down
    assert read(tab, f"{SPACE}<div style='position: fixed; inset: 600px 0 0'></div>").can_scroll_down


def test_controls_in_sight_come_before_the_limit(tab):
    panes = f"<nav style='height: 40px; width: 99px; overflow: auto'>{'<p><a>x</a></p>' * 200}</nav>" * 4
    request, _ = build_request(read(tab, panes + "<button>Save</button>"), "")
    assert len(request["state"]["elements"]) == 250
    assert request["state"]["elements"][-1]["label"] == "Save"


def test_reading_changes_nothing_and_acting_leaves_nothing(tab):
    tab.set_content(LOG + "".join(REACHED[case][0] for case in ("hover by display", "side pane", "frame", "slot")))
    state = """JSON.stringify([document.documentElement.outerHTML, Object.keys(window),
      document.adoptedStyleSheets.length, document.querySelector("nav").scrollTop, String(getSelection())])"""
    tab.evaluate("""() => {
      new MutationObserver(() => clicked.push("changed"))
        .observe(document, { subtree: true, attributes: true, childList: true });
      for (const type of ["mouseover", "scroll", "focusin"]) addEventListener(type, () => clicked.push(type), true);
    }""")
    before = tab.evaluate(state)
    page = read_page(tab, "full")
    assert (tab.evaluate(state), tab.evaluate("clicked")) == (before, [])
    click(tab, page, "Pay")
    assert tab.evaluate(state) == before


def test_on_plain_controls_it_agrees_with_the_agent_s_reader(tab):
    page = read(
        tab,
        """<title>Trip</title><h1>Trains</h1><a href=/>Home</a> <label>From <input value=Leeds></label>
        <label>Class <select><option>Standard<option value=1>First<option disabled>Crew</select></label>
        <label><input type=radio checked> Direct</label> <textarea aria-label=Notes>Aisle</textarea>
        <input type=submit value=Go> <div role=tab aria-selected=true>Fares</div>""",
    )
    assert (page.nodes, page) == (read_page(tab).nodes, read_page(tab))


def test_fields_whose_names_shadow_their_form_s_properties(tab):
    html = """<form><input name=style aria-label=A><input name=name aria-label=B><input name=host aria-label=C>
      <input name=children aria-label=D><input name=control aria-label=E><input name=attributes aria-label=F></form>"""
    assert labels(read(tab, html)) == list("ABCDEF")


class TestInTheAgent:
    """The installed script, used as the agent does: through a cache of nodes and the top document's hit test."""

    AIM = """(number) => {
      const node = window.__someFast.nodes.get(number);
      if (!node.isConnected || node.matches(":disabled") || !node.checkVisibility({ checkOpacity: true })) return null;
      const { x, y, width, height } = node.getBoundingClientRect(), point = { x: x + width / 2, y: y + height / 2 };
      return width && node.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
    }"""
    FRESH = "(number) => [__someFast.pageKey(), __someFast.guard(__someFast.nodes.get(number))]"

    @pytest.fixture
    def script(self, cli, tmp_path):
        file, own = tmp_path / "snapshot.js", "(() => { window.__someFast ||= {}; return { page_key: 1 }; })()"
        file.write_text(own)
        for _ in range(2):
            cli("live", "--install-reader", file)
        assert (tmp_path / "snapshot.js.original").read_text() == own
        return file.read_text(encoding="ascii")

    def test_a_press_with_no_mouse_move_reaches_each_control(self, browser, script):
        for case, (html, label) in REACHED.items():
            tab = browser.new_page(viewport=VIEWPORT)
            tab.set_content(LOG + html)
            state = tab.evaluate(script)
            assert json.dumps(tab.evaluate(script)["marker"]) == json.dumps(state["marker"])
            number = next(action["node"] for action in state["actions"] if action["label"] == label)
            assert tab.evaluate(self.FRESH, number) == [state["page_key"], state["guards"][str(number)]]
            point, session = tab.evaluate(self.AIM, number), tab.context.new_cdp_session(tab)
            for kind in ("mousePressed", "mouseReleased"):
                session.send("Input.dispatchMouseEvent", {"type": kind, "button": "left", "clickCount": 1, **point})
            assert (case, tab.evaluate("clicked")) == (case, ["it"])
            tab.close()

    def test_a_row_that_now_shows_another_record_is_stale(self, tab, script):
        tab.set_content("<p><b>Ada</b> <button>Delete</button></p><p>Bo <button>Delete</button></p>")
        state = tab.evaluate(script)
        number = state["actions"][0]["node"]
        tab.evaluate("document.querySelector('b').textContent = 'Cy'")
        assert tab.evaluate(self.FRESH, number)[1] != state["guards"][str(number)]

    def test_another_file_is_not_overwritten(self, cli, tmp_path):
        (file := tmp_path / "app.js").write_text("mine")
        assert "not the agent's page reader" in cli("live", "--install-reader", file, status=1).err
        assert file.read_text() == "mine"
