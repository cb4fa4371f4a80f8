"""The rows layout: what the encoder reads, what the head is told about a page, and training on cached states."""

import copy
import random

import pytest
import torch
from helpers import assert_agent_accepts, assert_same, example, random_record, random_step, write_lines
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel

from modeling_myjev import MyJevForChoiceScoring, RequestError
from modeling_myjev.layout_rows_table import FEATURES, LINKS
from myjev.pages.requests import Node, Page, build_request
from myjev.training.examples import Examples, collate
from myjev.training.head_only import with_cached_states
from myjev.training.muon import MuonAdamW


@pytest.fixture(scope="module")
def rows(make_model):
    return make_model("bert", layout="rows", lora_r=0)


def step(goal, text, *nodes, history=()):
    nodes = [Node(str(number), role, label, editable=role == "textbox") for number, (role, label) in enumerate(nodes)]
    return build_request(Page("https://shop.example/", "Shop", text, nodes), goal, history)[0]


def linked(model, request, question, link):
    """For each option, the goal's words that it is linked to."""
    inputs, words = model.processor(request), ["", *request["questions"]["operation"]["instructions"]["goal"].split()]
    places = inputs["option_index"][list(request["questions"]).index(question)]
    sets = inputs["row_links"][places[places >= 0], LINKS.index(link)].tolist()
    return [" ".join(word for place, word in enumerate(words) if found >> place & 1) for found in sets]


def test_each_texts_state_is_the_stock_encoders_mean_over_it_alone(rows):
    stock, inputs = AutoModel.from_pretrained(rows.config.base_model), rows.processor([random_step(0), random_step(1)])
    spans = zip(inputs["option_tokens"].tolist(), inputs["option_lengths"].tolist(), strict=True)
    expected = [
        stock(inputs["input_ids"][:, start : start + length]).last_hidden_state[0].mean(0) for start, length in spans
    ]
    torch.testing.assert_close(rows.read_options(inputs), torch.stack(expected), atol=1e-4, rtol=1e-4)


def test_labels_link_to_goal_words_despite_case_accents_and_endings(rows):
    labels = ["CAFÉS", "Opening hour", "hours of opening", "Map"]
    request = step("find the cafe opening hours on the second link", "", *(("link", label) for label in labels))
    assert linked(rows, request, "click_target", "text") == ["cafe", "opening hours", "opening hours", ""]
    assert linked(rows, request, "click_target", "phrase") == ["cafe", "opening hours", "", ""]
    assert linked(rows, request, "click_target", "rank") == ["", "second", "", ""]


def test_nameless_fields_and_twin_buttons_are_told_apart_by_the_text_around_them(rows):
    text = "Search\nSign up\nPhone\nCity\nSend\nAda\nEdit\nBo\nEdit"
    nodes = [
        ("link", "Search"),
        ("textbox", "textbox"),
        ("textbox", "textbox"),
        ("button", "Send"),
        *[("link", "Edit")] * 2,
    ]
    request = step("change the city and phone of Bo", text, *nodes)
    assert linked(rows, request, "type_text_target", "aside") == ["phone", "city"]
    assert linked(rows, request, "click_target", "before")[-2:] == ["", "Bo"]


def test_the_head_is_told_what_was_acted_on(rows):
    history = [{"action": "Help", "kind": "click"}, {"action": "Cart", "kind": "click"}]
    inputs = rows.processor(step("Pay", "", ("link", "Help"), ("link", "Cart"), ("link", "Map"), history=history))
    features = inputs["row_features"][inputs["option_index"][1, :3]]
    assert features[:, [FEATURES.index("acted_on"), FEATURES.index("acted_on_last")]].tolist() == [
        [1, 0],
        [1, 1],
        [0, 0],
    ]


def test_reordering_questions_or_operations_changes_no_answer(rows):
    request = example("train_search")
    shuffled = copy.deepcopy(request)
    shuffled["questions"] = dict(reversed(shuffled["questions"].items()))
    for question in shuffled["questions"].values():
        question["criteria"] = dict(
            random.Random(0).sample(list(question["criteria"].items()), len(question["criteria"]))
        )
    assert_same(rows.answer([shuffled])[0], rows.answer([request])[0])


@given(
    st.text(),
    st.text(),
    st.lists(st.tuples(st.sampled_from(["link", "textbox", "rank", ""]), st.text(max_size=12)), max_size=6),
)
def test_any_text_gets_an_answer_that_the_agent_accepts(rows, goal, text, nodes):
    text = "\n".join([text, *(label for _, label in nodes)])
    request = step(goal, text, *nodes, history=[{"action": goal, "kind": "select", "text": text}])
    assert_agent_accepts(request, rows.answer([request])[0])


def test_what_is_cut_is_reported_and_too_many_options_are_refused(rows):
    request = step("map " * 70, "", ("link", "Map"))
    request["state"]["page"]["text"] = "page\n" * 1700
    assert rows.processor.encode([request])[0].trimmed == {"goal_words": 8, "text_characters": 500}
    question = {"type": "choice", "criteria": dict.fromkeys(map(str, range(1000)))}
    with pytest.raises(RequestError, match="17000 options in all; the limit is 16384"):
        rows.answer([{"state": "", "questions": dict.fromkeys(map(str, range(17)), question)}])


def test_states_cached_by_text_give_the_bodys_own_logits(rows, tmp_path):
    long = example("support_ticket") | {"state": "map " * 300}  # more than the encoder has positions for
    records = [*map(random_record, range(6)), {"request": long, "gold": {"refund": True}}]
    checked = Examples.of(rows.processor, records)
    cached = with_cached_states(rows, "a body", checked, tmp_path)
    assert len(cached[0].states[0]) < sum(len(example.states[1]) for example in cached)
    torch.testing.assert_close(
        rows(**collate(rows.processor, cached)).logits, rows(**collate(rows.processor, checked)).logits
    )


def test_muon_takes_torchs_step_on_matrices_and_adamws_on_the_rest():
    torch.manual_seed(0)
    start, settings = [torch.randn(40, 64), torch.randn(64)], {"lr": 0.01, "weight_decay": 0.1}
    ours, theirs = ([torch.nn.Parameter(weight.clone()) for weight in start] for _ in range(2))
    optimizers = [
        MuonAdamW([{"params": ours[:1], "muon": True}, {"params": ours[1:]}], **settings),
        torch.optim.Muon(theirs[:1], adjust_lr_fn="match_rms_adamw", **settings),
        torch.optim.AdamW(theirs[1:], **settings),
    ]
    for _ in range(3):
        for own, other in zip(ours, theirs, strict=True):
            own.grad = torch.randn_like(own)
            other.grad = own.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
        optimizers[0].load_state_dict(optimizers[0].state_dict())
    assert (ours[0] - start[0]).abs().max() > 0.01
    torch.testing.assert_close(ours, theirs, atol=5e-4, rtol=0)  # torch's rounds to bf16


def test_the_nano_recipe_learns_to_pick_the_label_that_the_goal_names(cli, bases, tmp_path):
    def record(seed):
        rng = random.Random(seed)
        labels = [f"{rng.choice('abcdefgh')}{rng.choice('aeiou')}{letter}" for letter in "klmnp"]
        place = rng.randrange(5)
        request = step(f"open {labels[place]}", "", *(("link", label) for label in labels))
        return {"request": request, "gold": {"operation": "CLICK", "click_target": [str(place + 1)]}}

    data = write_lines(tmp_path / "data", map(record, range(150)))
    settings = [f"base={bases['bert']}", "config.head_dim=32", "training.batch_size=16", "training.num_train_epochs=5"]
    cli("train", "nano", *settings, "--data", data, "--out", tmp_path / "model", "--feature-cache", tmp_path / "cache")
    unseen = [record(seed) for seed in range(1000, 1020)]
    answers = MyJevForChoiceScoring.from_pretrained(tmp_path / "model").answer(unseen)
    assert [[each["click_target"]["choice"]] for each in answers] == [each["gold"]["click_target"] for each in unseen]
