"""Times the tuned path beside the published way: `python -m myjev.eval_suite.speed FILE --base MODEL`.

The published way is stock PEFT and transformers: the adapter unmerged, SDPA with a dense mask built for each
request, bf16 on a GPU and fp32 on a CPU. Both are timed from request to probabilities, turn about.
"""

import copy
import time
from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
import torch
import typer

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.inference import best_device, best_dtype
from myjev.files import read_entries

Probabilities = list[list[float]]


def published_way(model: MyJevForChoiceScoring) -> Callable[[Any], Probabilities]:
    """Call this before the model has answered, while its adapter is still apart."""
    body = copy.deepcopy(model.body).to(torch.bfloat16 if model.device.type == "cuda" else torch.float32)
    body.set_attn_implementation("sdpa")
    body.load_state_dict(
        {name: w for name, w in model.body.state_dict().items() if ".lora_" in name}, strict=False, assign=True
    )

    @torch.inference_mode()
    def answer(request: Any) -> Probabilities:
        inputs = model.processor(request).to(body.device)
        queries = torch.arange(inputs["input_ids"].shape[1], device=body.device)[:, None]
        hidden = (queries < inputs["first"]) | (queries >= inputs["reach"])
        mask = torch.zeros_like(hidden, dtype=body.dtype).masked_fill(hidden, torch.finfo(body.dtype).min)[None, None]
        states = body(inputs["input_ids"], mask, position_ids=inputs["position_ids"], use_cache=False).last_hidden_state
        scores = model.head.score(states[0, inputs["option_tokens"]].float(), inputs["option_groups"], None)
        return [scores[row[row >= 0]].softmax(0).tolist() for row in inputs["option_index"]]

    return answer


def random_model(base: str, dtype: str | None, **config: Any) -> MyJevForChoiceScoring:
    """A real backbone. What would start at zero is random, so that the two ways have something to disagree on."""
    device = best_device()
    torch.manual_seed(0)
    model = MyJevForChoiceScoring.from_base(base, dtype=dtype or best_dtype(device), device_map=str(device), **config)
    for weight in model.parameters():
        if weight.requires_grad and not weight.any():
            torch.nn.init.normal_(weight, std=0.02)
    return model


def main(
    file: str, base: str = "HuggingFaceTB/SmolLM2-135M", dtype: str | None = None, limit: int | None = None
) -> None:
    """Puts a random adapter and head on a causal base and answers each request in FILE both ways."""
    model = random_model(base, dtype)

    def tuned(request: Any) -> Probabilities:
        return [list(answer["probabilities"].values()) for answer in model.answer([request])[0].values()]

    ways = {"published": published_way(model), "tuned": tuned}
    requests = [entry.value for entry in islice(read_entries(file), limit)]
    model.warm_up()
    seconds: dict[str, list[float]] = {name: [] for name in ways}
    drift = 0.0
    for request in [requests[0], *requests]:  # the first pass is a warm-up
        results = []
        for name, way in ways.items():
            start = time.perf_counter()
            results.append(np.concatenate(way(request)))
            seconds[name].append(time.perf_counter() - start)
        drift = max(drift, abs(results[0] - results[1]).max())

    tokens = np.median([item.tokens for item in model.processor.encode(requests)])
    print(f"{base} on {model.device} in {model.dtype}: {len(requests)} requests, median {tokens:.0f} tokens")
    for name, times in seconds.items():
        print(f"{name:>9}: median {1e3 * np.median(times[1:]):.0f} ms, total {sum(times[1:]):.1f} s")
    ratio = sum(seconds["published"][1:]) / sum(seconds["tuned"][1:])
    print(f"{ratio:.2f}x as fast; probabilities differ by at most {drift:.1e}")


if __name__ == "__main__":
    typer.run(main)
