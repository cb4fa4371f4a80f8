"""Trains the bundled model: `python -m myjev.training.nano RECORDS OUTPUT`.

Validation and calibration use websites that training never sees. Run it again to resume.
"""

import shutil
import zlib
from collections import defaultdict
from pathlib import Path

import typer
from transformers import set_seed
from transformers.trainer_utils import get_last_checkpoint

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.records import Record
from myjev.files import read_records
from myjev.training import MyJevTrainer, MyJevTrainingArguments

BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
HELD_OUT_SHARE = 0.08  # of the steps, once for validation and once for calibration
SEED = 0


def split_by_website(records: list[Record]) -> tuple[list[Record], list[Record], list[Record]]:
    """Training, validation and calibration records."""
    sites = defaultdict(list)
    for record in records:
        sites[str(getattr(record.meta, "website", ""))].append(record)
    train: list[Record] = []
    held_out: tuple[list[Record], ...] = ([], [])
    for site in sorted(sites, key=lambda name: zlib.crc32(name.encode())):
        unfilled = [part for part in held_out if len(part) < HELD_OUT_SHARE * len(records)]
        (unfilled[0] if unfilled else train).extend(sites[site])
    return train, held_out[0], held_out[1]


def main(records: Path, output: Path, epochs: float = 3) -> None:
    """Writes checkpoints to OUTPUT, and the two files that the package bundles to OUTPUT/bundle."""
    train, validation, calibration = split_by_website(list(read_records(records)))
    print(f"{len(train)} training, {len(validation)} validation and {len(calibration)} calibration steps")
    set_seed(SEED)
    model = MyJevForChoiceScoring.from_base(BASE, dtype="float32", head_dim=192, lora_dropout=0.0)
    for name, module in model.body.named_modules():
        if name.endswith("attention.self.dropout"):
            module.p = 0.0  # a CPU has no fused attention with dropout
    arguments = MyJevTrainingArguments(
        str(output),
        num_train_epochs=epochs,
        per_device_train_batch_size=4,
        gradient_accumulation_steps=4,
        learning_rate=5e-4,
        eval_strategy="steps",
        eval_steps=100,
        save_steps=100,
        save_total_limit=2,
        load_best_model_at_end=True,
        logging_steps=20,
        seed=SEED,
    )
    trainer = MyJevTrainer(model, arguments, train_dataset=train, eval_dataset=validation)
    trainer.train(resume_from_checkpoint=get_last_checkpoint(output))
    print("Temperatures:", trainer.calibrate(calibration))
    trainer.save_model()
    (output / "bundle").mkdir(exist_ok=True)
    for name in ("config.json", "model.safetensors"):
        shutil.copy(output / name, output / "bundle")


if __name__ == "__main__":
    typer.run(main)
