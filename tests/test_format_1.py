"""What releases made of these checkpoints and requests. They stand for users' own, so never regenerate them."""

import numpy as np
import pytest
import torch
from helpers import ROOT, assert_same, read_lines

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.schema import parse_request
from myjev.data.records import fingerprint

PINNED = ROOT / "tests" / "format_1"
STORED = read_lines(PINNED / "requests.jsonl")
REQUESTS = {line["name"]: line["request"] for line in STORED}
BATCH = ("beside_a_step", "after_selecting", "every_type_on_text")
TRIMMING = {
    "marker": {"text_tokens", "text_characters", "element_rows", "history_rows", "row_cap"},
    "paths": {"text_tokens", "text_characters", "history_rows"},
    "leaves": {"goal_tokens", "goal_characters", "history_rows"},
    "rows": {"goal_words", "goal_characters", "history_rows", "text_characters"},
}


def pinned_inputs(folder, case):
    with np.load(folder / "pinned_inputs.npz") as arrays:
        names = [name for name in arrays if name.startswith(f"{case}/")]
        return {name.partition("/")[2]: torch.from_numpy(arrays[name]) for name in names}


@pytest.mark.parametrize("name", [*TRIMMING, "sheets", "tuned_nano"])
def test_tensors_logits_and_answers_are_as_released(name):
    folder = PINNED / name
    stored = MyJevForChoiceScoring.from_pretrained(folder)
    batch = stored.processor([REQUESTS[each] for each in BATCH])
    torch.testing.assert_close(dict(batch), pinned_inputs(folder, "batch"), atol=0, rtol=0)
    for number, case in enumerate(read_lines(folder / "pinned_answers.jsonl")):
        model = MyJevForChoiceScoring.from_pretrained(folder, **case["settings"]) if case["settings"] else stored
        request, expected = REQUESTS[case["request"]], pinned_inputs(folder, number)
        inputs = model.processor(request)
        torch.testing.assert_close(model(**inputs).logits, expected.pop("logits"), atol=1e-4, rtol=1e-4)
        torch.testing.assert_close(dict(inputs), expected, atol=0, rtol=0)
        assert model.processor.encode([request])[0].trimmed == case["trimmed"]
        # The tuned model's temperatures of 0.05 magnify rounding twenty times.
        assert_same(model.answer([request])[0], case["answers"], 1e-3 if name == "tuned_nano" else 1e-5)


@pytest.mark.parametrize("layout", TRIMMING)
def test_whole_pages_get_their_stored_answers(layout):
    model = MyJevForChoiceScoring.from_pretrained(PINNED / layout)
    for line in read_lines(PINNED / layout / "expected.jsonl"):
        assert_same(model.answer([line["request"]])[0], line["answers"], 1e-4)


def test_the_requests_reach_every_feature_trimming_stage_and_question_type():
    for layout, stages in TRIMMING.items():
        cases = read_lines(PINNED / layout / "pinned_answers.jsonl")
        assert {stage for case in cases for stage in case["trimmed"]} == stages
        assert {answer["type"] for case in cases for answer in case["answers"].values()} == {"choice", "noul", "score"}
    tables = [("rows", "row_features", 83), ("rows", "row_links", 8), ("leaves", "option_features", 12)]
    for layout, tensor, columns in tables:
        rows = torch.cat([pinned_inputs(PINNED / layout, case)[tensor] for case in range(len(REQUESTS))])
        assert (rows != 0).any(0).tolist() == [True] * columns


def test_requests_keep_the_fingerprints_that_checkpoints_list():
    assert [fingerprint(parse_request(line["request"])) for line in STORED] == [line["fingerprint"] for line in STORED]
