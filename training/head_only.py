"""Training the head alone: the frozen body reads each record once, and its states are cached on disk."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.modeling_myjev import BODY_INPUTS
from modeling_myjev.runtime import batch_budget, by_budget
from modeling_myjev.tree import Tree, pack
from myjev.terminal import counter
from myjev.training.examples import Example, Examples

# The body's inputs, batch by batch, and each example's rows among the states that they give.
Plan = tuple[Callable[[], Iterator[Mapping[str, torch.Tensor]]], Sequence[torch.Tensor]]


def body_digest(model: MyJevForChoiceScoring) -> str:
    """Changes if any weight of the body or its adapter does, or any of their settings."""
    digest = hashlib.sha256(json.dumps([model.config.body_config, model.config.lora_alpha], sort_keys=True).encode())
    for name, tensor in model.state_dict().items():
        if name.startswith("body."):
            digest.update(name.encode())
            digest.update(tensor.cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def with_cached_states(model: MyJevForChoiceScoring, body: str, examples: Examples, cache: Path) -> Examples:
    """`body` is the model's `body_digest`. The key also covers the packed tokens, and so the layout and the data."""
    batches, rows = (_by_text if hasattr(examples[0].encoded.parts[0], "spans") else _by_record)(model, examples)
    key = hashlib.sha256(body.encode())
    for inputs in batches():
        for name in sorted(inputs.keys() & BODY_INPUTS):
            key.update(inputs[name].numpy().tobytes() + b";")

    cache.mkdir(parents=True, exist_ok=True)
    path = cache / f"{key.hexdigest()[:32]}.safetensors"
    with FileLock(path.with_suffix(".lock")):  # the other processes wait for the first
        if not path.exists():
            states = []
            with counter("states read by the body") as advance, torch.no_grad():
                for inputs in batches():
                    states.append(model.eval().read_options(inputs).cpu())
                    advance(len(states[-1]))
            save_file({"states": torch.cat(states)}, path.with_suffix(".draft"))
            path.with_suffix(".draft").replace(path)
    table = load_file(path)["states"]
    stored = [each._replace(states=(table, own)) for each, own in zip(examples, rows, strict=True)]
    return replace(examples, stored=stored, spool=None)


def _by_record(model: MyJevForChoiceScoring, examples: Sequence[Example]) -> Plan:
    sizes = [example.encoded.head_rows for example in examples]
    rows = torch.arange(sum(sizes)).split(sizes)
    return lambda: (model.processor.collate([example.encoded]) for example in examples), rows


def _by_text(model: MyJevForChoiceScoring, examples: Sequence[Any]) -> Plan:
    """Where a layout reads each span of text alone, one that many records share is read once."""
    texts: dict[tuple[int, ...], int] = {}
    rows = [
        torch.tensor(
            [
                texts.setdefault(tuple(part.tree.ids[start : start + length]), len(texts))
                for part in example.encoded.parts
                for start, length in part.spans
            ]
        )
        for example in examples
    ]

    def batches() -> Iterator[Mapping[str, torch.Tensor]]:
        window = model.config.max_len
        for batch in by_budget(texts, len, batch_budget(model.device)):
            tree = Tree()
            for text in batch:
                for start in range(0, len(text), window):
                    tree.add(text[start : start + window])
            inputs = {name: torch.from_numpy(array) for name, array in pack([tree], causal=False).items()}
            yield inputs | {"option_lengths": torch.tensor(list(map(len, batch)))}

    return batches, rows
