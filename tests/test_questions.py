"""A question's answer depends on its own goal and the state, and not on what else is asked."""

import copy

import pytest
from helpers import assert_same, example, probabilities
from hypothesis import given
from hypothesis import strategies as st

from modeling_myjev import RequestError
from modeling_myjev.browser import read_step
from modeling_myjev.schema import parse_request
from myjev import Predictor
from myjev.eval_suite.jev_metrics.steps import Reference
from myjev.pages.requests import Node, Page, build_request

NODES = [
    Node("a", "link", "Pricing"),
    Node("b", "link", "Contact"),
    Node("c", "textbox", "City", "York", editable=True),
    Node("d", "combobox", "Room", "Single", options=[("Double", "2"), ("Twin", "t")]),
    Node("e", "checkbox", "Terms", "on", {"checked": "false"}),
]
PAGE = Page("https://inn.example/", "Inn", "Pricing\nContact\nTerms", NODES)
GOALS = ("Open Pricing", "Open Contact")
STATE = build_request(PAGE, "")[0]["state"]


def pool():
    """The agent's questions under two goals, and others that are like them or not."""
    questions = {
        f"{name} {goal}": each for goal in GOALS for name, each in build_request(PAGE, goal)[0]["questions"].items()
    }
    fewer = copy.deepcopy(questions["click_target Open Pricing"])
    del fewer["criteria"]["1"]
    colours = {"type": "choice", "criteria": {"red": None, "blue": None}}
    return (
        questions
        | example("support_ticket")["questions"]
        | {
            "twin": questions["click_target Open Pricing"],
            "fewer": fewer,
            "unrelated": colours | {"instructions": {"goal": "Pick a colour"}},
            "same goal": colours | {"instructions": {"goal": GOALS[0]}},
        }
    )


POOL = pool()


def test_adding_removing_renaming_or_reordering_questions_changes_no_other_answer(model):
    alone = {name: model.answer([{"state": STATE, "questions": {"q": each}}])[0]["q"] for name, each in POOL.items()}
    for name in ("operation", "click_target"):
        assert len({str(alone[f"{name} {goal}"]) for goal in GOALS}) == 2

    @given(st.lists(st.sampled_from(list(POOL)), min_size=2, unique=True), st.permutations(list(POOL)))
    def check(names, ids):
        renamed = dict(zip(ids, names, strict=False))
        [answers] = model.answer([{"state": STATE, "questions": {id: POOL[name] for id, name in renamed.items()}}])
        # A head that relates a decision's questions reads the one that is asked about an operation, if only one is.
        narrowed = "fewer" in names and not {"twin", "click_target Open Pricing"} & set(names)
        kept = [
            id for id, name in renamed.items() if not (narrowed and name != "fewer" and GOALS[0] in str(POOL[name]))
        ]
        assert_same({id: answers[id] for id in kept}, {id: alone[renamed[id]] for id in kept})

    check()


def test_the_bundled_model_clicks_for_each_goal_its_own_link():
    request = {"state": STATE, "questions": {goal: POOL[f"click_target {goal}"] for goal in GOALS}}
    assert [answer["choice"] for answer in Predictor().answer([request])[0].values()] == ["1", "2"]


def test_a_question_without_a_goal_takes_the_agents_unless_there_are_several(model):
    request = build_request(PAGE, GOALS[0])[0]
    [expected] = model.answer([request])
    del request["questions"]["click_target"]["instructions"]["goal"]
    request["questions"] = {"unrelated": POOL["unrelated"]} | request["questions"]
    assert probabilities(expected) == pytest.approx(
        {key: value for key, value in probabilities(model.answer([request])[0]).items() if key[0] != "unrelated"},
        abs=1e-5,
    )
    request["questions"]["other"] = POOL["click_target Open Contact"]
    with pytest.raises(RequestError, match=r"click_target.instructions.goal: .*different goals"):
        model.answer([request])


@given(st.permutations([name for name in POOL if "Contact" not in name and name not in ("twin", "fewer")]))
def test_scoring_and_the_model_agree_on_which_question_is_which(names):
    """The metric's folder and a model's code must each stand alone, so neither can import the other's rule."""
    request = {"state": STATE, "questions": {f"q{number}": POOL[name] for number, name in enumerate(names)}}
    step = read_step(parse_request(request))
    agents = {name: each for name, each in step.questions.items() if "red" not in each.options}
    reference = Reference(
        {"request": request, "gold": {name: next(iter(each.options)) for name, each in agents.items()}}
    )
    assert len(agents) == 4
    for name, question in agents.items():
        assert (reference.target_question(question.operation), reference.kind(name)) == (name, question.kind)
