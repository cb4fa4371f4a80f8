"""`myjev rebuild`: from the project's files and public sources to the bundled model. It goes on where it stopped."""

import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import torch
import yaml
from transformers import set_seed

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.schema import parse_request
from myjev.data.files import InputError
from myjev.data.outputs import new_folder
from myjev.data.records import fingerprint
from myjev.model.predictor import Predictor
from myjev.pages.records import Record
from myjev.training.examples import RecordFile
from myjev.training.nano.encoder import question_matches, sketch_matches, tune_encoder
from myjev.training.nano.parts import Parts, read
from myjev.training.nano.sketches import DATA, sketches
from myjev.training.nano.sources import gather
from myjev.training.recipe import load_recipe
from myjev.training.run import calibrate_checkpoint, train

ADAPTER_RANK, QUESTION_SHARE = 16, 0.55
PLAN = DATA / "plan.yaml"
ONE_PASS = ("training.num_train_epochs=1", "training.load_best_model_at_end=false")
BUNDLED_FILES = ("config.json", "model.safetensors", "trained_on.txt")


def rebuild(out: Path, sources: Path, share: float, workers: int) -> Path:
    """Returns the finished model's folder."""
    if out.exists() and any(out.iterdir()) and not (out / f"share-{share}").exists():
        raise InputError(f"{out} holds something else than a rebuild with this --share. Choose another --out.")
    gather(sources, workers)
    parts, plan = Parts(sources, out / "data", share, workers), yaml.safe_load(PLAN.read_bytes())
    parts.folder.mkdir(parents=True, exist_ok=True)
    (out / f"share-{share}").touch()
    _make(parts, ["questions"])
    if not (model := out / "encoder").joinpath("config.json").exists():
        build_encoder(parts, model)
    for number, stage in enumerate(plan["stages"], 1):
        parts.model = model
        _make(parts, [*stage["parts"], *plan["held_out"]])
        data, model = out / f"splits-{number}", out / f"stage-{number}"
        if not (data / "train.jsonl").exists():
            _mix(parts.folder, stage["parts"], plan["held_out"], data)
        settings = [*ONE_PASS, f"training.head_learning_rate={stage['rate']}"]
        train(load_recipe("nano", settings, data=str(data), checkpoint=str(parts.model)), model, True, out / "states")
        if stage.get("average"):
            model = _averaged(model, parts.model, out / f"averaged-{number}")
    if stage.get("average"):  # training has calibrated only its own model
        calibrate_checkpoint(Predictor(model), str(model), RecordFile.read(data / "calibration.jsonl"), None)
    (out / "nano").mkdir(exist_ok=True)
    for name in BUNDLED_FILES:
        shutil.copy(model / name, out / "nano")
    return out / "nano"


def _averaged(new: Path, old: Path, out: Path) -> Path:
    """Halfway back to where a stage began. That keeps most of what it learned, and does better on unseen apps."""
    if not (out / "config.json").exists():
        model, start = (MyJevForChoiceScoring.from_pretrained(each, dtype=torch.float32) for each in (new, old))
        with torch.no_grad():
            for weight, earlier in zip(model.head.parameters(), start.head.parameters(), strict=True):
                weight.lerp_(earlier, 0.5)
        with new_folder(out) as draft:
            model.save_pretrained(draft)
    return out


def _write(path: Path, records: Iterable[Record]) -> None:
    with open(draft := path.with_suffix(".draft"), "w", encoding="utf-8") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
    draft.replace(path)


def _make(parts: Parts, names: Iterable[str]) -> None:
    for name in names:
        if not (path := parts.folder / f"{name}.jsonl").exists():
            print(f"Making {path}", file=sys.stderr)
            _write(path, getattr(parts, name)())


def drawn(folder: Path, weights: dict[str, float], split: str) -> Iterator[Record]:
    """Each part's records of that split, as many times over as its weight says."""
    for name, weight in weights.items():
        rng = Random(name)
        for record in read(folder / f"{name}.jsonl"):
            yield from [record] * (int(weight) + (rng.random() < weight % 1)) * (record["meta"]["split"] == split)


def _mix(folder: Path, weights: dict[str, float], held_out: dict[str, float], out: Path) -> None:
    def digest(record: Any) -> str:
        return fingerprint(parse_request(record))

    made = dict.fromkeys((file.stem for file in folder.glob("*.jsonl")), 1.0)  # earlier stages' parts too
    trained = set(map(digest, drawn(folder, made, "train")))
    with new_folder(out) as draft:
        _write(draft / "train.jsonl", drawn(folder, weights, "train"))
        for split in ("validation", "calibration"):
            own = drawn(folder, held_out, split)
            _write(draft / f"{split}.jsonl", (record for record in own if digest(record) not in trained))


def build_encoder(parts: Parts, out: Path) -> None:
    recipe, rng = load_recipe("nano", data=str(parts.folder)), Random(0)
    set_seed(0)
    config = recipe.config | {"lora_r": ADAPTER_RANK}
    model = MyJevForChoiceScoring.from_base(str(recipe.base), revision=recipe.revision, dtype=torch.float32, **config)
    asked = [record for record in read(parts.folder / "questions.jsonl") if record["meta"]["split"] == "train"]
    chunks = [chunk for each in sketches() if each.split == "train" for chunk in sketch_matches(each, rng)]
    chunks += [chunk for chunk in question_matches(asked, rng) if rng.random() < QUESTION_SHARE]
    tune_encoder(model, rng.sample(chunks, round(len(chunks) * parts.share)), rng)
    with new_folder(out) as draft:
        model.save_pretrained(draft)
