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
from torch import Tensor

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.layouts import layout_named
from modeling_myjev.modeling_myjev import BODY_INPUTS
from modeling_myjev.runtime import batch_budget, by_budget
from modeling_myjev.text_states import body_inputs
from myjev.terminal import counter
from myjev.training.examples import Example, Examples

SHARD_TEXTS = 20000  # an interrupted run loses no more
States = tuple[Tensor, Sequence[Tensor]]  # a table, and each example's rows in it
Advance = Callable[[int], object]


def body_digest(model: MyJevForChoiceScoring) -> str:
    """Changes if any weight of the body or its adapter does, or any of their settings."""
    settings = [model.config.body_config, model.config.lora_alpha, model.config.pooling]
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for name, tensor in model.state_dict().items():
        if name.startswith("body."):
            digest.update(name.encode())
            digest.update(tensor.cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def with_cached_states(model: MyJevForChoiceScoring, body: str, examples: Examples, cache: Path) -> Examples:
    """`body` is the model's `body_digest`. A state is found by that and by the tokens that it comes from."""
    folder = cache / body[:32]
    folder.mkdir(parents=True, exist_ok=True)
    read = _by_text if layout_named(model.config.layout).reads_texts_alone else _by_record
    with FileLock(folder / "lock"), counter("states read by the body") as advance, torch.no_grad():
        table, rows = read(model.eval(), examples, folder, advance)  # the other processes wait for the first
    stored = [each._replace(states=(table, own)) for each, own in zip(examples, rows, strict=True)]
    return replace(examples, stored=stored, spool=None)


def _store(path: Path, **tensors: Tensor) -> None:
    save_file(tensors, path.with_suffix(".draft"))
    path.with_suffix(".draft").replace(path)


def _by_record(model: MyJevForChoiceScoring, examples: Sequence[Example], folder: Path, advance: Advance) -> States:
    def batches() -> Iterator[Mapping[str, Tensor]]:
        return (model.processor.collate([example.encoded]) for example in examples)

    key = hashlib.sha256()
    for inputs in batches():
        for name in sorted(inputs.keys() & BODY_INPUTS):
            key.update(inputs[name].numpy().tobytes() + b";")
    if not (path := folder / f"{key.hexdigest()[:32]}.safetensors").exists():
        _store(path, states=_read(model, batches(), advance))
    sizes = [example.encoded.head_rows for example in examples]
    return load_file(path)["states"], torch.arange(sum(sizes)).split(sizes)


def _by_text(model: MyJevForChoiceScoring, examples: Sequence[Any], folder: Path, advance: Advance) -> States:
    """A text is read once, whichever records and runs have it."""
    places: dict[tuple[int, ...], int] = {}
    rows = [
        torch.tensor(
            [
                places.setdefault(tuple(part.tree.ids[start : start + length]), len(places))
                for part in example.encoded.parts
                for start, length in part.spans
            ]
        )
        for example in examples
    ]
    window, table = model.config.max_len, torch.empty(len(places), model.body.config.hidden_size)
    missing = {_key(text, window): text for text in places}
    for path in sorted(folder.glob("texts-*.safetensors")):
        shard = load_file(path)
        found = {at: places[missing.pop(key)] for at, key in enumerate(shard["keys"].tolist()) if key in missing}
        table[list(found.values())] = shard["states"][list(found)]
    for keys in by_budget(missing, lambda _: 1, SHARD_TEXTS):
        batches = by_budget((missing[key] for key in keys), len, batch_budget(model.device))
        states = _read(model, (body_inputs(batch, window) for batch in batches), advance)
        _store(folder / f"texts-{keys[0] % 2**64:016x}.safetensors", keys=torch.tensor(keys), states=states)
        table[[places[missing[key]] for key in keys]] = states
    return table, rows


def _key(text: tuple[int, ...], window: int) -> int:
    return int.from_bytes(hashlib.blake2b(repr((text, window)).encode(), digest_size=8).digest(), signed=True)


def _read(model: MyJevForChoiceScoring, batches: Iterator[Mapping[str, Tensor]], advance: Advance) -> Tensor:
    states = []
    for inputs in batches:
        states.append(model.read_options(inputs).cpu())
        advance(len(states[-1]))
    return torch.cat(states)
