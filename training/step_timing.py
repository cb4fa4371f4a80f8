"""The training part of `myjev bench`."""

import time
import warnings
from itertools import pairwise
from statistics import median
from typing import Any

import torch
from transformers import PrinterCallback, TrainerCallback

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.runtime import best_dtype
from myjev.eval_suite.bench.answering import Setup, Timed
from myjev.eval_suite.bench.baseline import Baseline
from myjev.eval_suite.bench.timing import median_seconds, peak_bytes
from myjev.eval_suite.bench.workloads import as_record
from myjev.model.predictor import locate_model
from myjev.training.trainer import MICRO_BATCH_TOKENS, MyJevTrainer, MyJevTrainingArguments

MOST_STEPS = 20


class _Clock(TrainerCallback):
    """Notes when each step ends, and stops training once the budget is spent. On a GPU the first step compiles."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.marks = setup, list[float]()

    def on_train_begin(self, *args: Any, **kwargs: Any) -> None:
        self.marks += [time.perf_counter()] * (self.setup.device.type != "cuda")

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if self.setup.device.type != "cpu":
            torch.accelerator.synchronize()
        self.marks.append(time.perf_counter())
        control.should_training_stop |= self.marks[-1] - self.marks[0] > self.setup.budget


def training_step(count: int, setup: Setup, way: str) -> Timed:
    """One optimiser step on `count` copies of the median request. `way` is published, plain or checkpointing."""
    records, checkpoint, device = (
        [as_record(setup.workload.sized["median"])] * count,
        locate_model(setup.checkpoint),
        setup.device,
    )
    warnings.filterwarnings("ignore", "`gradient_checkpointing")  # transformers 5.17 has no other name for it
    if way == "published":
        published = Baseline(checkpoint, device)
        published.start_training()
        if device.type == "cuda":
            published.training_step(records)
        seconds = median_seconds(lambda: published.training_step(records), setup.budget)
    else:
        dtype, clock = torch.bfloat16 if best_dtype(device) == torch.bfloat16 else torch.float32, _Clock(setup)
        model = MyJevForChoiceScoring.from_pretrained(checkpoint, dtype=dtype, device_map=str(device))
        arguments = MyJevTrainingArguments(
            str(setup.folder / way),
            batch_size=count,
            max_steps=MOST_STEPS,
            bf16=dtype == torch.bfloat16,
            use_cpu=device.type == "cpu",
            gradient_checkpointing=way == "checkpointing",
            # As in the 4B's recipe, or else the Trainer's default.
            micro_batch_tokens=16384 if way == "checkpointing" and device.type == "cuda" else MICRO_BATCH_TOKENS,
            save_strategy="no",
            disable_tqdm=True,
        )
        trainer = MyJevTrainer(model, arguments, train_dataset=records, callbacks=[clock])
        trainer.remove_callback(PrinterCallback)
        trainer.train()
        seconds = median(end - start for start, end in pairwise(clock.marks))
    return Timed({f"{count} median requests": seconds}, peak_bytes=peak_bytes(device))
