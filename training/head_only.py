"""Training the head alone: the frozen body reads each record once, and its states are cached on disk."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file

from modeling_myjev import MyJevForChoiceScoring
from myjev.terminal import counter
from myjev.training.examples import Example, collate, each_example


def body_digest(model: MyJevForChoiceScoring) -> str:
    """Changes if any weight of the body or its adapter does, or any of their settings."""
    digest = hashlib.sha256(json.dumps([model.config.body_config, model.config.lora_alpha], sort_keys=True).encode())
    for name, tensor in model.state_dict().items():
        if name.startswith("body."):
            digest.update(name.encode())
            digest.update(tensor.cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def with_cached_states(model: MyJevForChoiceScoring, body: str, records: Sequence[Any], cache: Path) -> list[Example]:
    """`body` is the model's `body_digest`. The key also covers the packed tokens, and so the layout and the data."""
    examples, key = list(each_example(model.processor, records)), hashlib.sha256(body.encode())
    for example in examples:
        inputs = model.processor.collate([example.encoded])
        for name in ("input_ids", "position_ids", "token_type_ids", "first", "reach", "option_tokens"):
            key.update(inputs[name].numpy().tobytes() + b";")

    cache.mkdir(parents=True, exist_ok=True)
    path = cache / f"{key.hexdigest()[:32]}.safetensors"
    with FileLock(path.with_suffix(".lock")):  # the other processes wait for the first
        if not path.exists():
            states = []
            with counter("records read by the body") as advance, torch.no_grad():
                for example in examples:
                    states.append(model.eval().read_options(collate(model.processor, [example])).cpu())
                    advance(1)
            save_file({"states": torch.cat(states)}, path.with_suffix(".draft"))
            path.with_suffix(".draft").replace(path)
    sizes = [sum(len(readout.tokens) for readout in example.encoded.readouts.values()) for example in examples]
    return [
        example._replace(states=own)
        for example, own in zip(examples, load_file(path)["states"].split(sizes), strict=True)
    ]
