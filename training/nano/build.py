"""`myjev rebuild`: from the project's files and public sources to the bundled model. It goes on where it stopped."""

from pathlib import Path
from random import Random

import torch
from transformers import set_seed

from modeling_myjev import MyJevForChoiceScoring
from myjev.data.outputs import new_folder
from myjev.training.nano.encoder import question_matches, sketch_matches, tune_encoder
from myjev.training.nano.parts import Parts, read
from myjev.training.nano.sketches import sketches
from myjev.training.recipe import load_recipe

ADAPTER_RANK, QUESTION_SHARE = 16, 0.55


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
