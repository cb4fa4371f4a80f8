"""The transformers Trainer, taught about records, the weighted loss and the head's learning rate."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import torch
from accelerate.utils import gather_object
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import EvalLoopOutput

from modeling_myjev import MyJevForChoiceScoring, MyJevProcessor
from modeling_myjev.loading import is_trained_part
from modeling_myjev.processing_myjev import blaming, split_logits
from modeling_myjev.records import label_questions, parse_record
from myjev.eval_suite.jev_metrics.steps import Reference, StepScore
from myjev.eval_suite.jev_metrics.summary import summarise
from myjev.training.calibration import calibrate


@dataclass
class MyJevTrainingArguments(TrainingArguments):
    """The defaults are those of the published recipe's first stage."""

    learning_rate: float = field(default=2e-4, metadata={"help": "The adapter's peak learning rate."})
    head_learning_rate: float = field(default=1e-3, metadata={"help": "The head's peak learning rate."})
    lr_scheduler_type: str = "cosine"
    warmup_steps: float = 0.05


@dataclass
class RecordCollator:
    processor: MyJevProcessor

    def __call__(self, values: Sequence[Any]) -> dict[str, torch.Tensor]:
        records = [parse_record(value) for value in values]
        gold, weights = [record.gold for record in records], [record.meta.weight for record in records]
        return dict(self.processor([record.request for record in records], gold, weights))


class MyJevTrainer(Trainer):
    """Trains on sequences of records: `{"request": ..., "gold": ..., "meta": ...}`.

    >>> trainer = MyJevTrainer(model, MyJevTrainingArguments("runs/mine"), train_dataset=records)
    >>> trainer.train()
    >>> trainer.calibrate(held_out_records)
    >>> trainer.save_model()
    """

    def __init__(self, model: MyJevForChoiceScoring, args: TrainingArguments | None = None, **kwargs: Any) -> None:
        args = args or MyJevTrainingArguments()
        if args.n_gpu > 1:  # DataParallel splits a batch by rows, and a packed batch is one row
            raise ValueError("Several GPUs are visible. Start with torchrun, or choose one with CUDA_VISIBLE_DEVICES.")
        args.remove_unused_columns = False  # a record's keys are not the arguments of `forward`
        args.label_names = ["labels"]
        args.dataloader_pin_memory &= args.device.type == "cuda"
        if (processor := kwargs.pop("processing_class", None)) is not None:
            model.processor = processor
        kwargs.setdefault("data_collator", RecordCollator(model.processor))
        super().__init__(model, args, processing_class=model.processor, **kwargs)

    def train(self, *args: Any, **kwargs: Any) -> Any:
        config = self.model.config
        config.trained_kinds = sorted({*config.trained_kinds, *self._check_records(self.train_dataset or ())})
        config.temperatures, config.calibration = {}, None  # they were fitted to the weights that are about to change
        return super().train(*args, **kwargs)

    def calibrate(self, records: Iterable[Any]) -> dict[str, float]:
        """Fits the model's temperatures on held-out records. Save the model afterwards."""
        return calibrate(self.model, records)

    def _check_records(self, values: Iterable[Any]) -> set[str]:
        """Fails on a bad record now, not hours into the run. Returns the kinds of question that have gold."""
        kinds = set()
        for index, value in enumerate(values):
            with blaming(index):
                record = parse_record(value)
                readouts = self.model.processor.encode([record.request])[0].readouts
            kinds |= {readouts[name].kind for name in label_questions(record.request, record.gold)}
        return kinds

    def evaluation_loop(self, dataloader: Any, description: str, *args: Any, **kwargs: Any) -> EvalLoopOutput:
        """The weighted loss and the evaluation suite's metrics, with the adapter unmerged."""
        if description != "Evaluation" or self.compute_metrics is not None:
            return super().evaluation_loop(dataloader, description, *args, **kwargs)
        self.model.eval()
        records, size = dataloader.dataset, self.args.per_device_eval_batch_size
        mine = range(self.args.process_index, len(records), self.args.world_size)
        with torch.no_grad(), self.accelerator.autocast():
            scored = [
                self._score([records[place] for place in mine[at : at + size]]) for at in range(0, len(mine), size)
            ]
        losses, weights, steps = zip(*gather_object(scored), strict=True)
        metrics = {"loss": sum(losses) / (sum(weights) or 1)} | summarise(list(chain.from_iterable(steps)))
        prefix = kwargs.get("metric_key_prefix", "eval")
        named = {f"{prefix}_{name}": value for name, value in metrics.items() if value is not None}
        return EvalLoopOutput(None, None, named, len(records))

    def _score(self, values: list[Any]) -> tuple[float, float, list[StepScore]]:
        """A batch's summed loss, its weight, and the score of each of its steps."""
        records = [parse_record(value) for value in values]
        encoded = self.model.processor.encode([record.request for record in records])
        gold, weights = [record.gold for record in records], [record.meta.weight for record in records]
        inputs = self.model.processor.collate(encoded, gold, weights).to(self.args.device)
        output = self.model(**inputs, num_items_in_batch=1)
        answers = self.model.read_answers(encoded, split_logits(encoded, output.logits))
        steps = [Reference(record.model_dump()).score(each) for record, each in zip(records, answers, strict=True)]
        return output.loss.item(), inputs["weights"].sum().item(), steps

    def create_optimizer(self, *args: Any, **kwargs: Any) -> torch.optim.Optimizer:
        if self.optimizer is not None:  # type: ignore[has-type]
            return self.optimizer  # type: ignore[has-type]
        optimizer = super().create_optimizer(*args, **kwargs)
        head = {id(weight) for weight in self.model.head.parameters()}
        head_rate = getattr(self.args, "head_learning_rate", self.args.learning_rate)
        for group in list(optimizer.param_groups):
            in_head = [weight for weight in group["params"] if id(weight) in head]
            group["params"] = [weight for weight in group["params"] if id(weight) not in head]
            optimizer.add_param_group(group | {"params": in_head, "lr": head_rate})
        return optimizer

    def _get_num_items_in_batch(self, batch_samples: list[Any], device: torch.device) -> torch.Tensor | None:
        """The weight of a whole optimiser step, so that its loss is one weighted mean however it is split."""
        if not batch_samples:
            return None
        total = torch.stack([batch["weights"].sum() for batch in batch_samples]).sum().to(device)
        return self.accelerator.reduce(total, "sum") if self.args.average_tokens_across_devices else total

    def _issue_warnings_after_load(self, load_result: Any) -> None:
        # A checkpoint leaves the frozen body out on purpose.
        missing = [name for name in load_result.missing_keys if is_trained_part(name)]
        super()._issue_warnings_after_load(load_result._replace(missing_keys=missing))
