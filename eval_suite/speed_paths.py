"""Times NanoJev's layout as a tree beside one padded row a path: `python -m myjev.eval_suite.speed_paths FILE`."""

import copy
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import torch
import typer
from torch.nn.utils.rnn import pad_sequence

from myjev.data.files import read_entries
from myjev.eval_suite.bench.random_models import random_model


def click_questions(file: str, options: int) -> Iterator[dict[str, Any]]:
    """Steps that offer enough clicks, cut down to that one question."""
    for entry in read_entries(file):
        request = entry.value.get("request", entry.value)
        question = request["questions"].get("click_target", {"criteria": {}})
        if len(question["criteria"]) >= options:
            criteria = dict(islice(question["criteria"].items(), options))
            yield request | {"questions": {"click": question | {"criteria": criteria}}}


@torch.inference_mode()
def separate_paths(body: Any, model: Any, request: Any) -> list[float]:
    inputs = model.processor(request).to(body.device)
    ids, ends = inputs["input_ids"][0], inputs["option_tokens"]
    paths = [ids[(inputs["first"][0] <= end) & (end < inputs["reach"][0])] for end in ends]
    mask = pad_sequence([torch.ones_like(path) for path in paths], batch_first=True)
    states = body(pad_sequence(paths, batch_first=True), mask, use_cache=False).last_hidden_state
    at_eos = states[torch.arange(len(paths)), mask.sum(1) - 1].float()
    return model.head.score(at_eos, inputs["option_groups"], inputs["option_features"]).softmax(0).tolist()


def main(file: str, base: str = "HuggingFaceTB/SmolLM2-135M", options: int = 34, limit: int = 3) -> None:
    """Paths are capped at 768 tokens, as NanoJev-Web's are said to be. Both ways run in fp32."""
    model = random_model(base, "float32", layout="paths", lora_r=0, max_len=768)
    stock = copy.deepcopy(model.body)
    stock.set_attn_implementation("sdpa")
    model.warm_up()
    for request in islice(click_questions(file, options), limit):
        start = time.perf_counter()
        expected = separate_paths(stock, model, request)
        middle = time.perf_counter()
        probabilities = list(model.answer([request])[0]["click"]["probabilities"].values())
        separate, tree = middle - start, time.perf_counter() - middle
        length, drift = (
            model.processor.encode([request])[0].parts[0].longest_path,
            abs(np.subtract(probabilities, expected)).max(),
        )
        print(
            f"{length} tokens, {separate:.2f} s apart, {tree:.2f} s joined, {separate / tree:.1f}x, drift {drift:.0e}"
        )


if __name__ == "__main__":
    typer.run(main)
