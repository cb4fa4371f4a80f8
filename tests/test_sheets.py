"""The sheets layout: what it makes of any client's JSON, and the states that it keeps between requests."""

import copy
import random

import pytest
import torch
from helpers import assert_same, example, random_step
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel

from modeling_myjev import RequestError
from modeling_myjev.layout_sheets_table import SHEET_FEATURES
from myjev.pages.requests import Node, Page, build_request

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["e1", '[2] a "b"', "3 x"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3) | st.just("e1"), inner, max_size=4),
    max_leaves=12,
)
CONTENT = st.text() | st.lists(JSON, max_size=3) | st.dictionaries(st.text(max_size=3), JSON, max_size=3)


@pytest.fixture(scope="module")
def sheets(make_model):
    return make_model("bert", layout="sheets")


def choice(state, options):
    return {"state": state, "questions": {"q": {"type": "choice", "instructions": "Which?", "criteria": options}}}


def option_texts(model, request, question=0, column=0):
    """What the encoder reads for each option, without its spaces."""
    inputs = model.processor(request)
    places = inputs["option_index"][question]
    spans = inputs["row_texts"][places[places >= 0], column]
    starts, lengths = inputs["option_tokens"][spans].tolist(), inputs["option_lengths"][spans].tolist()
    tokens = [inputs["input_ids"][0, start : start + length] for start, length in zip(starts, lengths, strict=True)]
    return [model.processor.tokenizer.decode(each, skip_special_tokens=True).replace(" ", "") for each in tokens]


@pytest.mark.parametrize(
    ("state", "names"),
    [
        ({"a": [{"n": 1, "t": "link", "x": "Map"}, {"n": 2, "t": "link", "x": "Help"}]}, ["2", "1"]),
        ({"b": {"c": [{"ref": "e7", "d": 'link "Map"'}, {"ref": "e8", "d": 'link "Help"'}]}}, ["tap_e8", "tap_e7"]),
        ({"d": {"@1": "Map", "@2": "Help"}}, ["@2.press", "@1.press"]),
        ({"e": ["[4] Map", "[5] Help"]}, ["click:5", "click:4"]),
        ({"f": ["Map", "Help"]}, ["1", "0"]),
        ({"past": [{"n": 1, "x": "Went on"}], "now": [{"n": 0, "x": "Map"}, {"n": 1, "x": "Help"}]}, ["1", "0"]),
    ],
)
def test_an_option_reads_the_row_whose_id_it_cites(sheets, state, names):
    assert option_texts(sheets, choice(state, dict.fromkeys(names))) == ["help", "map"]


def test_options_that_only_look_like_ids_keep_their_own_words(sheets):
    request = choice({"notes": ["Map", "Help"]}, {"0": "cheap", "1": "dear", "other": None})
    assert option_texts(sheets, request) == ["cheap", "dear", "other"]


def test_a_labels_context_is_read_apart_from_its_name(sheets):
    nodes = [Node("a", "button", "Delete (Invoice 7)"), Node("b", "button", "Call (Ada) 1 of 2")]
    request = build_request(Page("", "", "", nodes), "Go")[0]
    assert option_texts(sheets, request, 1) == ["delete", "call"]
    assert option_texts(sheets, request, 1, column=1) == ["invoice7", "ada"]


def test_a_past_action_says_what_became_of_its_element(sheets):
    history = [{"action": "Next", "kind": "click"}, {"action": "Terms", "kind": "click"}]
    page = Page("", "", "", [Node("a", "checkbox", "Terms", "on", {"checked": "true"})])
    features = sheets.processor(build_request(page, "Go", history)[0])["row_features"]
    past = features[features[:, SHEET_FEATURES.index("clicked")] == 1]
    assert past[:, [SHEET_FEATURES.index("gone"), SHEET_FEATURES.index("checked_true")]].tolist() == [[1, 0], [0, 1]]


def test_whether_a_page_scrolls_changes_no_targets_answer(sheets):
    nodes = [Node("a", "link", "Map"), Node("b", "link", "Help")]
    requests = [build_request(Page("", "", "", nodes, scrolls, scrolls), "Help")[0] for scrolls in (False, True)]
    still, scrolling = ({"q": answers["click_target"]} for answers in sheets.answer(requests))
    assert_same(still, scrolling)


@given(CONTENT, CONTENT, st.dictionaries(st.text(max_size=4) | st.sampled_from(["e1", "2"]), JSON, min_size=1))
def test_any_json_gets_a_distribution_that_the_options_order_does_not_change(sheets, state, instructions, options):
    request = {
        "state": state,
        "questions": {"q": {"type": "choice", "instructions": instructions, "criteria": options}},
    }
    turned = copy.deepcopy(request)
    turned["questions"]["q"]["criteria"] = dict(reversed(options.items()))
    first, second = sheets.answer([request, turned])
    assert sum(first["q"]["probabilities"].values()) == pytest.approx(1)
    assert first["q"]["probabilities"] == pytest.approx(second["q"]["probabilities"], abs=1e-5)


def test_too_many_rows_are_refused(sheets):
    questions = {str(number): {"type": "noul"} for number in range(100)}
    with pytest.raises(RequestError, match="are 70000; the limit is 65536"):
        sheets.answer([{"state": [1] * 700, "questions": questions}])


def test_first_token_pooling_is_the_stock_encoders(make_model):
    model = make_model("roberta", layout="sheets", lora_r=0, pooling="first")
    stock, inputs = AutoModel.from_pretrained(model.config.base_model), model.processor(random_step(0))
    spans = zip(inputs["option_tokens"].tolist(), inputs["option_lengths"].tolist(), strict=True)
    expected = [stock(inputs["input_ids"][:, start : start + length])[0][0, 0] for start, length in spans]
    torch.testing.assert_close(model.read_options(inputs), torch.stack(expected), atol=1e-4, rtol=1e-4)


def tokens_read(model, request):
    counts = []
    with model.get_input_embeddings().register_forward_hook(lambda _, ids, __: counts.append(ids[0].numel())):
        model.answer([request])
    return sum(counts)


@torch.no_grad()
def test_kept_states_change_no_answer_and_are_bounded(make_model):
    model, rng = make_model("bert", layout="sheets"), random.Random(0)
    requests = [*map(random_step, range(4)), example("support_ticket") | {"state": "map " * 300}]
    assert tokens_read(model, requests[0]) > 0 == tokens_read(model, requests[0])
    model.config.kept_texts = 5
    for request in rng.choices(requests, k=12):
        [kept] = model.score_encoded(model.processor.encode([request]))
        for found, row in zip(kept.values(), model(**model.processor(request)).logits.tolist(), strict=True):
            assert found.tolist() == pytest.approx(row[: len(found)], abs=1e-4)
    assert tokens_read(model, requests[1]) and tokens_read(model, requests[1])


@pytest.mark.parametrize("part", ["lora_B", "word_embeddings"])
def test_writing_to_a_weight_drops_the_kept_states(make_model, part):
    models, request = [make_model("bert", layout="sheets") for _ in range(2)], random_step(0)
    [before] = models[0].answer([request])
    with torch.no_grad():
        for model in models:
            next(weight for name, weight in model.named_parameters() if part in name).mul_(-3)
    assert models[0].answer([request]) == models[1].answer([request]) != [before]
