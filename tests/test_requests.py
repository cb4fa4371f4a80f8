"""What a request may look like, in every layout."""

import copy
import json

import pytest
from helpers import assert_agent_accepts, assert_same, example, probabilities, random_step
from hypothesis import given, settings
from hypothesis import strategies as st

from modeling_myjev import RequestError


def as_json_strings(request):
    for question in request["questions"].values():
        question["instructions"] = json.dumps(question["instructions"])
        criteria = question["criteria"]
        criteria |= {key: json.dumps(option) for key, option in criteria.items() if isinstance(option, dict)}


def numbers_as_indexes(request):
    for element in request["state"]["elements"]:
        element["index"] = int(element["index"])
    question = request["questions"]["click_target"]
    question["criteria"] = {int(key): option for key, option in question["criteria"].items()}


def nulls_for_absent_fields(request):
    request.update(model=None, assets=None)
    for element in request["state"]["elements"]:
        element.update(value=element["value"] or None, selected=None, options=element.get("options"))
    for option in request["questions"]["click_target"]["criteria"].values():
        option.update(current_value=option["current_value"] or None, expanded=None)
    request["questions"]["operation"]["instructions"].update(rules=None, operation=None)


def half_an_emoji(request):
    request["state"]["page"]["text"] += "\ud83d"
    request["questions"]["click_target"]["criteria"]["1"]["element"] += "\ud83d"
    request["questions"]["operation"]["instructions"]["goal"] += "\ud83d"


def questions_reversed(request):
    request["questions"] = dict(reversed(request["questions"].items()))


def inside_a_record(request):
    inner = dict(request)
    request.clear()
    request.update(request=inner, gold={"operation": "DONE"}, meta={"id": 7})


@pytest.mark.parametrize(
    "change",
    [as_json_strings, numbers_as_indexes, nulls_for_absent_fields, half_an_emoji, questions_reversed, inside_a_record],
)
def test_other_spellings_give_the_clean_answer(model, change):
    request = example("train_search")
    [clean] = model.answer([request])
    change(request)
    assert_same(model.answer([request])[0], clean)


@pytest.mark.parametrize("name", ["train_search", "support_ticket"])
def test_a_questions_id_does_not_change_its_answer(model, name):
    model.config.temperatures = {"operation": 3.0, "target": 0.3}
    request = example(name)
    renamed = request | {
        "questions": {f"問{number}": asked for number, asked in enumerate(request["questions"].values())}
    }
    assert list(model.answer([renamed])[0].values()) == list(model.answer([request])[0].values())


def test_other_questions_beside_a_step_change_neither_it_nor_each_other(model):
    step, extra = example("train_search"), example("support_ticket")["questions"]
    [together] = model.answer([step | {"questions": extra | step["questions"]}])
    apart = model.answer([step, *(step | {"questions": {name: asked}} for name, asked in extra.items())])
    assert_same(together, {name: answer for answers in apart for name, answer in answers.items()})


@pytest.mark.parametrize(
    "shape", [lambda text: text, lambda text: [text], lambda text: {"page": text}, lambda text: {"goal": [{"a": text}]}]
)
def test_every_part_of_another_request_is_read_to_its_end(model, shape):
    def ask(state="hotel", instructions="hotel", description="hotel"):
        state, instructions, description = (shape("map " * 300 + end) for end in (state, instructions, description))
        question = {"type": "choice", "instructions": instructions, "criteria": {"a": description, "b": None}}
        return probabilities(model.answer([{"state": state, "questions": {"q": question}}])[0])

    plain = ask()
    for part in ("state", "instructions", "description"):
        assert ask(**{part: "cart"}) != plain


@pytest.mark.parametrize("size", [1, 1024])
def test_one_option_up_to_1024(model, size):
    request = random_step(0, size)
    request["questions"]["operation"]["criteria"]["PRESS_ENTER"] = "Press Enter"
    [answers] = model.answer([request])
    assert_agent_accepts(request, answers)
    assert (answers["click_target"]["confidence"] == 1) == (size == 1)


def test_a_huge_label_costs_no_tokens(model):
    def with_label(label):
        request = example("help_centre")
        request["state"]["elements"][0]["label"] = request["questions"]["click_target"]["criteria"]["1"]["element"] = (
            label
        )
        return model.processor(request)["input_ids"].tolist()

    assert with_label("hotel " * 200_000) == with_label("hotel " * 50)


def nested(depth):
    return [nested(depth - 1)] if depth else "x"


def asking(question, state="text"):
    return {"state": state, "questions": {"q": question}}


NOUL = {"type": "noul"}
STEP = {"type": "choice", "instructions": {"goal": "go"}, "criteria": {"DONE": None}}


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("text", "request: expected an object"),
        ({"questions": {"q": NOUL}}, "state: Field required"),
        (asking(NOUL, state=3), "state: expected text, an object or an array"),
        ({"state": "text", "questions": {}}, "questions: .*at least 1"),
        ({"state": "text", "questions": dict.fromkeys(map(str, range(257)), NOUL)}, "questions: 257 .* 256"),
        (asking({"criteria": {"a": None}}), "questions.q.type: expected 'choice', 'noul' or 'score'"),
        (asking({"type": "box"}), "questions.q.type: box questions need images"),
        (asking({"type": "choice", "criteria": ["a"]}), "questions.q.criteria: expected an object"),
        (asking({"type": "choice", "criteria": dict.fromkeys(range(1025))}), "questions.q.criteria: .*at most 1024"),
        (asking({"type": "score", "criteria": {"0": "low"}}), "questions.q.criteria: .*list"),
        (asking({"type": "noul", "criteria": {"yes": "it is"}}), "questions.q.criteria.yes"),
        (asking(NOUL) | {"assets": {"a": {}}}, "assets: .*images"),
        (asking(NOUL, state=nested(65)), "state: nested more than 64"),
        (asking(NOUL, state="map " * 33_000), r"state: .* is \d+ tokens; the limit is 32768"),
        (asking(NOUL, state="map " * 1_000_000), r"\d+ characters of text; the limit is"),
        (asking(STEP, state={"elements": [{"label": "Go"}]}), "state.elements.0.index: Field required"),
        (
            asking(STEP, state={"elements": [{"index": 1, "options": [{}] * 40_000}] * 2}),
            "state.elements: .*80000 options",
        ),
        (asking(STEP, state={"page": {"text": ["a"]}}), "state.page.text: .*string"),
    ],
)
def test_an_invalid_request_names_its_place_and_field(model, request_, message):
    with pytest.raises(RequestError, match=r"requests\[1\]: .*" + message):
        model.answer([example("help_centre"), request_])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(exclude_categories=()), max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


def places(value):
    """Every (container, key) in a JSON value."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_any_value_in_any_place_is_answered_or_refused(model):
    original = random_step(3, size=2)
    original["questions"] |= example("support_ticket")["questions"]

    @settings(max_examples=150)
    @given(st.integers(0, len(list(places(original))) - 1), JSON)
    def check(place, value):
        request = copy.deepcopy(original)
        container, key = list(places(request))[place]
        container[key] = value
        try:
            [answers] = model.answer([request])
        except RequestError as error:
            assert error.problems[0].loc
        else:
            assert list(answers) == list(request["questions"])

    check()
