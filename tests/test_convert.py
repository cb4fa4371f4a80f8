"""`myjev data convert`, on small files in each source's Hub layout."""

import json
import socket
from collections import Counter

import httpx2 as httpx
import pytest
import raw_rows as raw
from datasets import Dataset
from helpers import needs_browser, read_lines, write_lines
from stand_in_hub import Repo

from myjev.data.credits import CREDITS, public_source
from myjev.pages.reader import open_browser


@pytest.fixture
def convert(cli, tmp_path):
    """Returns the records, and the drops by reason."""

    def run(source, rows, *flags, out="out.jsonl"):
        location = write_lines(tmp_path / "rows.jsonl", rows) if isinstance(rows, list) else rows
        cli("data", "convert", source, "--from", location, "--out", tmp_path / out, "--workers", 1, *flags)
        cli("data", "check", tmp_path / out)
        return read_lines(tmp_path / out), json.loads((tmp_path / f"{out}.progress.json").read_text())["dropped"]

    return run


def action(record):
    """The gold in words."""
    operation = record["gold"]["operation"]
    name = f"{operation.lower()}_target"
    targets = [record["request"]["questions"][name]["criteria"][key]["element"] for key in record["gold"].get(name, [])]
    return " ".join([operation, *targets])


def history(record):
    return [(each["kind"], each["action"], each["text"]) for each in record["request"]["state"]["recent_actions"]]


def goal(record):
    return record["request"]["questions"]["operation"]["instructions"]["goal"]


def test_nnetnav(convert):
    past = [
        "type [3] [tins ] where [3] is searchbox 'Search' required: False",
        "goto [http://a.test]",
        "scroll [down]",
        "click [1] where [1] is Tools",
    ]
    actions = [
        "click [2]",
        "type [3] [a [big] tin] [1]",
        "click [6]",
        "type [4] [price]",
        "scroll [up]",
        "stop [It is [4]]",
        "stop [N/A]",
    ]
    dropped = ["stop []", "hover [1]", "click [8]", "click [9]", "click [77]", "click [4]"]
    rows = [
        raw.nnetnav(each, past, "_instruction: Buy a tin", id=f"trip{at}") for at, each in enumerate(actions + dropped)
    ]
    records, drops = convert("nnetnav-wa", [*rows, raw.nnetnav("click [1]") | {"output": "I give up"}])
    assert list(map(action, records)) == [
        "CLICK [1] Baker's tools",
        "TYPE_TEXT [2] Search",
        "SELECT [3:1] Sort → Price",
        "SELECT [3:1] Sort → Price",
        "SCROLL_UP",
        "DONE",
        "BLOCKED",
    ]
    assert (sum(drops.values()), drops["the agent cannot hover"], drops["malformed row"]) == (7, 1, 1)
    state = records[0]["request"]["state"]
    assert [(each["label"], each["value"], each.get("checked")) for each in state["elements"]] == [
        ("Baker's tools", "", None),
        ("Search", "tins", None),
        ("Sort", "Name", None),
        ("In stock", "", "true"),
    ]
    assert (goal(records[0]), state["page"]["title"], state["page"]["text"]) == ("Buy a tin", "Tools", "Two results")
    assert history(records[0]) == [
        ("fill", "Search", "tins"),
        ("scroll", "Scroll down", None),
        ("click", "Tools", None),
    ]
    assert (records[1]["meta"]["typed"], records[6]["meta"]["proxy"]) == ("a [big] tin", True)
    assert (records[0]["meta"]["site_key"], records[0]["meta"]["labels"]) == ("webarena-shopping", "model-labelled")


def test_go_browse(convert, tmp_path):
    ran = tmp_path / "ran"
    actions = [
        "click('1')",
        "fill('3', 'baker's tin')",
        "select_option(bid='4', options=['Price'])",
        "scroll(0, 300)",
        "noop(1000)",
    ]
    actions += [
        "click('1', button='right')",
        f"click(open({str(ran)!r}, 'w'))",
        "go_back()",
        "send_msg_to_user('It's 4')",
    ]
    rows = (
        raw.go_browse(actions)
        + raw.go_browse(["click('1')"], start=50, reward=0)
        + raw.go_browse(["click('1')"] * 2, start=60)[1:]
    )
    Dataset.from_list(rows).to_parquet(tmp_path / "hub" / "data" / "train-00000-of-00001.parquet")
    records, drops = convert("go-browse", tmp_path / "hub")
    assert list(map(action, records)) == [
        "CLICK [1] Baker's tools",
        "TYPE_TEXT [2] Search",
        "SELECT [3:1] Sort → Price",
        "SCROLL_DOWN",
        "WAIT",
        "DONE",
    ]
    # The link has another name in the later trees.
    assert history(records[3]) == [
        ("click", "Baker's tools", None),
        ("fill", "Search", "baker's tin"),
        ("select", "Sort → Price", None),
    ]
    assert (len(drops), sum(drops.values()), ran.exists()) == (5, 5, False)


def test_weblinx(convert):
    typed = 'click(uid="q") text_input(text="bees", uid="q") text_input(text="hunter2", uid="pw")'
    turns = [
        ('submit(uid="form")', typed),
        ('click(uid="word")', ""),
        ('text_input(text="bees", uid="q")', ""),
        ("scroll(x=0, y=400)", ""),
        ('submit(uid="form")', 'click(uid="go")'),
        ('text_input(text="hunter2", uid="pw")', ""),
        ('click(uid="low")', ""),
        ('click(uid="absent")', ""),
        ('say(speaker="navigator", utterance="Done")', ""),
    ]
    records, drops = convert(
        "weblinx", [raw.weblinx(turn, *each) for turn, each in reversed(list(enumerate(turns)))], "--split", "test_web"
    )
    assert list(map(action, records)) == [
        "CLICK [3] Find",
        "CLICK [1] News today",
        "TYPE_TEXT [2] Topic?",
        "SCROLL_DOWN",
    ]
    assert (len(drops), sum(drops.values())) == (5, 5)
    assert goal(records[0]) == 'Open the wiki.\nLook up "bees", please'
    assert history(records[0]) == [
        ("click", "Topic?", None),
        ("fill", "Topic?", "bees"),
        ("fill", "Password", "[password]"),
    ]
    assert (records[0]["meta"]["split"], records[0]["meta"]["site_key"]) == ("benchmark", "example")


@needs_browser
def test_weblinx_browsergym_from_the_hub_and_from_a_folder(convert, cli, hub, tmp_path):
    with open_browser(offline=True) as browser:
        page = raw.browsergym_page(browser.new_page(), raw.LIBRARY)
    turns = [
        ("say", {"speaker": "instructor", "utterance": "Hello"}, None),
        ("say", {"speaker": "instructor", "utterance": "Find a book on bees"}, None),
        ("say", {"speaker": "navigator", "utterance": "Sure"}, None),
        ("click", {"uid": "icon"}, 1),
        ("click", {"uid": "loan"}, 1),
        ("textinput", {"uid": "unseen", "value": "hunter2"}, None),
        ("textinput", {"uid": "pw", "value": "hunter2"}, 2),
        ("textinput", {"uid": "q", "value": "bees"}, 3),
        ("submit", {"uid": "form"}, 4),
        ("scroll", {"x": 0, "y": 300}, 4),
        ("say", {"speaker": "instructor", "utterance": "Go back up"}, 4),
        ("scroll", {"x": 0, "y": -300}, 4),
        ("click", {"uid": "low"}, 5),
        ("submit", {"uid": "form"}, 6),
        ("hover", {"uid": "news"}, 7),
    ]
    entry, archive = raw.browsergym_demo("abc", page, turns)
    index = {"test_web": {"abc": dict(sorted(entry.items())), "lost": {"3": entry["3"]}, "cut": {"3": entry["3"]}}}
    files = {"metadata.json": json.dumps(index).encode()}
    files |= {"demonstrations_zip/abc.zip": archive, "demonstrations_zip/cut.zip": archive[:99]}
    hub.repos["dataset", "me/gym"] = Repo(commits=[files])
    records, drops = convert("weblinx-browsergym", "me/gym", "--split", "test_web")

    expected = ["CLICK [1] News", "TYPE_TEXT [2] Title", "CLICK [5] Find", "SCROLL_DOWN", "SCROLL_UP"]
    assert list(map(action, records)) == expected
    assert drops == {
        "the agent cannot say": 4,
        "the agent cannot hover": 1,
        "the page is an earlier turn's": 1,
        "the page was not saved": 1,
        "password field": 1,
        "the target is off the screen": 1,
        "submit that follows its click": 1,
        "the demonstration's archive is missing or damaged": 2,
    }
    assert (goal(records[0]), goal(records[-1])) == ("Find a book on bees", "Find a book on bees\nGo back up")
    assert history(records[2]) == [
        ("click", "News", None),
        ("click", "On loan", None),
        ("fill", "", None),
        ("fill", "Password", "[password]"),
        ("fill", "Title", "bees"),
    ]
    state = records[0]["request"]["state"]
    assert [(each["label"], each["value"], each.get("checked")) for each in state["elements"]] == [
        ("News", "", None),
        ("Title", "moths", None),
        ("On loan", "", "true"),
        ("Clear", "", None),
        ("Find", "", None),
        ("Sort", "Newest", None),
    ]
    assert (state["page"]["title"], state["page"]["text"]) == ("Library", "Borrow a book\nNews\nClear\nFind\nRenew")
    meta = records[0]["meta"]
    assert (meta["split"], CREDITS[public_source(meta["source"])].licence) == ("benchmark", "cc-by-nc-sa-4.0")

    (tmp_path / "gym" / "demonstrations_zip").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "gym" / name).write_bytes(content)
    assert convert("weblinx-browsergym", "gym", "--split", "test_web", out="local.jsonl") == (records, drops)
    for location, message in [("gym", "one of test_web"), ("out.jsonl", "no metadata.json"), ("me/none", "Cannot")]:
        assert message in cli("data", "convert", "weblinx-browsergym", "--from", location, "--out", "x", status=1).err


@needs_browser
def test_mind2web_in_both_forms_with_scripts_and_network_off(convert, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as trap:
        steps = [
            ("CLICK", "11"),
            ("TYPE", "12", "York"),
            ("SELECT", "13", "9 30 am"),
            ("CLICK", "14"),
            ("CLICK", "17"),
            ("CLICK", "16"),
            ("CLICK", None),
        ]
        task = raw.mind2web_task(
            [raw.mind2web_step(*step, trap=f"http://127.0.0.1:{trap.getsockname()[1]}") for step in steps]
        )
        (tmp_path / "train_0.json").write_text(json.dumps([task]))
        records, drops = convert("mind2web", tmp_path / "train_0.json")
        trap.setblocking(False)
        with pytest.raises(BlockingIOError):
            trap.accept()
    assert list(map(action, records)) == [
        "CLICK [1] Fares",
        "TYPE_TEXT [2] From",
        "SELECT [3:2] Time → 9:30 AM",
        "CLICK [4] Direct",
        "CLICK [1] Far below",
    ]
    assert drops == {"the target is not an element that the agent lists": 1, "no positive candidate": 1}
    state = records[3]["request"]["state"]
    assert [each["value"] for each in state["elements"]] == ["", "Leeds", "9:00", "on"]
    assert (state["page"]["title"], state["elements"][3]["checked"], records[3]["meta"]["site_key"]) == (
        "Rail",
        "true",
        "yahoo",
    )
    assert history(records[3]) == [
        ("click", "button", None),
        ("fill", "From", "Leeds"),
        ("select", "Time → 9:00", None),
    ]
    assert "SCROLL_UP" in records[4]["request"]["questions"]["operation"]["criteria"]

    Dataset.from_list(raw.flattened(task)).to_parquet(tmp_path / "hub" / "data" / "train-00000-of-00001-abc.parquet")
    assert convert("mind2web", tmp_path / "hub", "--workers", 2, out="parallel.jsonl") == (records, drops)


@needs_browser
def test_webchain(convert, tmp_path, monkeypatch):
    links = "".join(f"<p><a href='/'>Item {number}</a>" for number in range(200))
    page = "<nav><a href='/'>Home</a></nav><label id='name'>Name <input></label>"
    page += "<input id='pw' type='password'>"
    page += f"<select aria-label='Size'><option>S<option id='m'>M</select><main>{links}</main>"
    asked = Counter()

    def answer(request):
        asked[str(request.url)] += 1
        replies = {
            "/flaky": httpx.Response(503 if asked[str(request.url)] < 3 else 200, text=page),
            "/gone": httpx.Response(404),
            "/huge": httpx.Response(200, content=b" " * (20 * 2**20 + 1)),
            "/moved": httpx.Response(302, headers={"location": "http://data.imean.tech/page"}),
        }
        return replies.get(request.url.path, httpx.Response(200, text=page))

    monkeypatch.setattr(
        "myjev.training.sources.source.Tools.client", httpx.Client(transport=httpx.MockTransport(answer))
    )
    monkeypatch.setattr("myjev.training.sources.downloads.BACKOFF_SECONDS", 0)
    actions = [
        raw.webchain(0, "click", "a", "body>nav>a", url="https://data.imean.tech/flaky"),
        raw.webchain(1, "type", "#name", typed="Ada"),
        raw.webchain(2, "type", "#pw", typed="hunter2"),
        raw.webchain(3, "select", "#m"),
        *(raw.webchain(step, "hover", "a:::", "body>main>p>a", value="Item 100") for step in (4, 4, 5, 6, 7)),
        raw.webchain(8, "drag", "a"),
        *(
            raw.webchain(9 + at, "click", "nav a", url=f"https://data.imean.tech/{path}")
            for at, path in enumerate(["gone", "huge", "moved"])
        ),
        raw.webchain(12, "click", "nav a", url="https://elsewhere.test/page"),
    ]
    folder = tmp_path / "hub" / "data" / "seed_sft" / "metadata"
    Dataset.from_list(actions[::-1]).to_parquet(folder / "actions.parquet")
    Dataset.from_list([{"uid": "trace", "query": "Task 4: Buy a hat", "primary_host": "shop.co.uk"}]).to_parquet(
        folder / "traces.parquet"
    )
    records, drops = convert("webchain", tmp_path / "hub")

    assert list(map(action, records[:3])) == ["CLICK [1] Home", "TYPE_TEXT [2] Name", "SELECT [3:1] Size → M"]
    assert all(action(record).endswith("] Item 100") for record in records[3:])
    assert len({action(record) for record in records[3:]}) > 2  # at different heights, so its index says nothing
    assert history(records[2]) == [("click", "Home", None), ("fill", "Name", "Ada"), ("fill", "textbox", None)]
    assert (goal(records[0]), records[0]["meta"]["site_key"], len(records), len(drops)) == ("Buy a hat", "shop", 7, 7)
    assert all(url.startswith("https://data.imean.tech/") for url in asked)


def test_a_killed_conversion_goes_on_where_it_stopped(cli, convert, tmp_path, monkeypatch):
    rows = [raw.nnetnav("click [1]" if number % 3 else "hover [1]", goal=f"Goal {number}") for number in range(9)]
    whole = convert("nnetnav-wa", rows, out="whole.jsonl")
    from myjev.training.sources import convert as module

    original, noted = module.write_atomically, []

    def die_before_the_fifth_note(*arguments):
        noted.append(1)
        if len(noted) == 5:
            raise OSError("killed")
        original(*arguments)

    monkeypatch.setattr(module, "write_atomically", die_before_the_fifth_note)
    command = [
        "data",
        "convert",
        "nnetnav-wa",
        "--from",
        tmp_path / "rows.jsonl",
        "--out",
        tmp_path / "out.jsonl",
        "--workers",
        1,
    ]
    cli(*command, status=1)
    assert "another conversion" in cli(*command, "--split", "test", status=1).err
    assert convert("nnetnav-wa", rows) == whole
    assert len(noted) == 5 + 5
    assert "exists" in cli(*command, status=1).err


def test_the_wrong_kind_of_file_is_named(cli, tmp_path):
    rows = write_lines(tmp_path / "rows.jsonl", [raw.nnetnav("click [1]")])
    (tmp_path / "broken.jsonl").write_text("{not json")
    for source, location, message in [
        ("go-browse", rows, "lacks the columns step_idx"),
        ("nnetnav-wa", tmp_path / "broken.jsonl", "Cannot read"),
        ("nnetnav-wa", tmp_path, "no file of the split 'train'"),
        ("nnetnav-wa", tmp_path / "absent.jsonl", "does not exist"),
        ("wikipedia", rows, "Unknown source"),
    ]:
        assert message in cli("data", "convert", source, "--from", location, "--out", tmp_path / "out", status=1).err
