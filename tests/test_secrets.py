"""No secret reaches a file that is made for sharing, and a scrubbed record still trains."""

import json
from urllib.parse import quote_plus

import pytest
from helpers import example, example_records, read_lines, write_lines
from hypothesis import given
from hypothesis import strategies as st
from steps import answers, click, record

from myjev.data.records import parse_record
from myjev.data.secrets import scrub
from myjev.pages.requests import Node, Page, build_request

# Put together here, so that no scanner takes this file for a leak.
KEYS = [
    "sk-" + "proj-" + "Ab3" * 12,
    "hf" + "_" + "aB" * 17,
    "ghp" + "_" + "a1" * 18,
    "AKIA" + "B7" * 8,
    "sk_" + "live_" + "Z9" * 20,
    "xox" + "b-123456789012-1234567890123-" + "aB3d" * 6,
    "eyJ" + "hbGciOiJub25lIn0." + "eyJzdWIiOiJ4In0." + "c2ln" * 5,
]
SECRETS = ["tr0ub4dor&3", "4111 1111 1111 1111", "4111111111111111", KEYS[0], "t0k3n-in-the-url", "pat:", "pass-in-url"]


def leaky(id):
    goal = f"Sign in with the password tr0ub4dor&3, pay with 4111 1111 1111 1111 and save {KEYS[0]}"
    step = record(id, click("1"), goal=goal, task=goal)
    state = step["request"]["state"]
    state["page"] |= {"url": "https://pat:pass-in-url@shop.example.com/?access_token=t0k3n-in-the-url&q=hats"}
    state["recent_actions"] = [{"action": "Number", "kind": "fill", "text": "4111111111111111"}]
    step["request"]["questions"]["click_target"]["criteria"]["4"]["element"] = "[4] Copy t0k3n-in-the-url"
    return step


def assert_clean(*texts):
    assert [secret for secret in SECRETS for text in texts if secret in text.replace("&amp;", "&")] == []


def test_reports_hold_no_secret(cli, tmp_path):
    data = write_lines(tmp_path / "data", [leaky("a")])
    lines = write_lines(tmp_path / "lines", [{"id": "a", "answers": answers(("CLICK", 0.9))}])
    printed = cli("eval", data, "--pred", lines, "--html", tmp_path / "page.html", "--out", tmp_path / "report.json")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert_clean(printed.out, page, (tmp_path / "report.json").read_text())
    assert "Chose CLICK [4] Copy [key-2]" in page


def test_a_built_dataset_holds_none_and_one_that_does_is_not_pushed(cli, tmp_path):
    steps = [leaky("a"), *(record(number, click("4"), goal=f"Task {number}") for number in range(8))]
    cli("data", "build", write_lines(tmp_path / "in", steps), "--out", tmp_path / "built")
    files = [path for path in (tmp_path / "built").rglob("*") if path.is_file()]
    assert_clean(*(path.read_text(encoding="utf-8") for path in files))
    [kept] = [
        each for path in files if path.suffix == ".jsonl" for each in read_lines(path) if each["meta"]["id"] == "a"
    ]
    assert kept["meta"]["site_key"] == "example"
    assert kept["meta"]["task"] == "Sign in with the password [password], pay with [card] and save [key]"
    assert kept["request"]["state"]["recent_actions"][0]["text"] == "[card]"
    assert (
        kept["request"]["state"]["page"]["url"]
        == "https://[login]:[password-2]@shop.example.com/?access_token=[key-2]&q=hats"
    )

    cli("push", tmp_path / "built", "me/steps", "--dry-run")
    write_lines(tmp_path / "built" / "data" / "train.jsonl", [leaky("b")])
    assert "train.jsonl, line 1 holds" in cli("push", tmp_path / "built", "me/steps", "--dry-run", status=1).err


@pytest.mark.parametrize("key", KEYS)
def test_a_key_is_known_by_its_form(key):
    assert scrub({"state": f"It shows {key} here."}) == {"state": "It shows [key] here."}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ({"goal": 'Type "open sesame" into the password field'}, {"goal": 'Type "[password]" into the password field'}),
        ({"goal": "Set the PIN to 4821."}, {"goal": "Set the PIN to [password]."}),
        (
            {"inputs": {"newPassword": "swordfish", "cvv": 737}},
            {"inputs": {"newPassword": "[password]", "cvv": "[card]"}},
        ),
        ({"state": '{"api_key": "abc"}'}, {"state": '{"api_key": "[key]"}'}),
        ("Authorization: Bearer abcDEF123456789", "Authorization: Bearer [key]"),
        ("/back?code=a1b2c3d4e5f6g7&country_code=uk", "/back?code=[key]&country_code=uk"),
        ("Amex 3782-822463-10005", "Amex [card]"),
    ],
)
def test_other_places_and_forms(value, expected):
    assert scrub(value) == expected


@pytest.mark.parametrize(
    "value",
    [
        "Password:\nForgot your password? Your password is required. Order 4111111111111112 at 1767225600000.",
        {
            "goal": "Open the password reset page and pin the 2024 report",
            "url": "https://a.example/sk-telecom-phones-and-plans",
        },
        {"label": "Reset password", "role": "button", "value": "Reset password"},
        {"questions": {"topic": {"criteria": {"password": "Cannot sign in"}}}, "gold": {"password": "true"}},
        example("train_search"),
        example_records(),
    ],
)
def test_what_only_looks_like_a_secret_stays(value):
    assert scrub(value) == value


@given(
    st.sampled_from(["CLICK", "link", "choice", "password", "100"])
    | st.from_regex(r"[a-z]\d[a-z&+%/ é\\]{2,10}[a-z]", fullmatch=True)
)
def test_whatever_was_typed_as_a_password_goes_everywhere_and_the_record_stays_valid(secret):
    nodes = [
        *(Node(str(number), "link", "Go") for number in range(100)),
        Node("x", "textbox", "PIN", secret, editable=True),
    ]
    page = Page(f"https://a.example/?next={quote_plus(secret)}", "", f"You typed {secret}.", nodes)
    raw = {"request": build_request(page, f"Enter {secret}")[0], "gold": click("100")}
    cleaned = scrub(raw)
    state, questions = cleaned["request"]["state"], cleaned["request"]["questions"]
    assert (state["page"]["url"], state["page"]["text"]) == (
        "https://a.example/?next=[password]",
        "You typed [password].",
    )
    assert questions["type_text_target"]["criteria"]["101"]["current_value"] == "[password]"
    assert (
        questions["click_target"]["criteria"]["100"] == raw["request"]["questions"]["click_target"]["criteria"]["100"]
    )
    assert parse_record(cleaned).gold == click("100")
    assert json.dumps(scrub(cleaned)) == json.dumps(cleaned)
