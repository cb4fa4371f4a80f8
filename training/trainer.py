"""The transformers Trainer, taught about records, packed micro-batches and the weighted loss."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import gather_object
from torch.utils.data import DataLoader
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import EvalLoopOutput

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.bodies import require_exact
from modeling_myjev.loading import body_is_base, is_trained_part
from modeling_myjev.processing_myjev import split_logits
from myjev.data.files import InputError
from myjev.eval_suite.jev_metrics.steps import Reference, StepScore
from myjev.eval_suite.jev_metrics.summary import mean, summarise
from myjev.training import checkpoints
from myjev.training.calibration import calibrate
from myjev.training.examples import (
    Batch,
    Example,
    StepCollator,
    check_records,
    collate,
    pack_examples,
    prepare,
)
from myjev.training.muon import MuonAdamW, suits_muon

MICRO_BATCH_TOKENS = 4096
ON_THE_CARD = (
    "batch_size",
    "learning_rate",
    "head_learning_rate",
    "head_muon",
    "lr_scheduler_type",
    "warmup_steps",
    "weight_decay",
    "seed",
)


@dataclass
class MyJevTrainingArguments(TrainingArguments):
    """The learning rates and schedule default to those of the published recipe's first stage."""

    learning_rate: float = field(default=2e-4, metadata={"help": "The adapter's peak learning rate."})
    head_learning_rate: float = field(default=1e-3, metadata={"help": "The head's peak learning rate."})
    head_muon: bool = field(default=False, metadata={"help": "Give the head's matrices Muon's update, not AdamW's."})
    batch_size: int | None = field(
        default=None, metadata={"help": "Records in a batch over all devices. Replaces per_device_train_batch_size."}
    )
    micro_batch_tokens: int = field(
        default=MICRO_BATCH_TOKENS, metadata={"help": "Tokens in a forward pass. It sets memory, not the result."}
    )
    lr_scheduler_type: str = "cosine"
    warmup_steps: float = 0.05

    def __post_init__(self) -> None:
        if self.batch_size is not None and self.batch_size < 1:
            raise ValueError(f"batch_size must be at least 1, not {self.batch_size}")
        super().__post_init__()


@dataclass
class Batches:
    """Shuffled batches of indexes. They depend on the seed and the step alone, so a resumed run sees the same."""

    trainer: Trainer
    records: int
    size: int

    def __len__(self) -> int:
        return ceil(self.records / self.size)

    def __iter__(self) -> Iterator[list[int]]:
        state, args = self.trainer.state, self.trainer.args
        # Resumed at its very end, the stock loop would take one more step.
        if 0 < state.max_steps <= state.global_step:
            return
        epoch = state.global_step // ceil(len(self) / args.gradient_accumulation_steps)
        seed = args.seed if args.data_seed is None else args.data_seed
        order = torch.randperm(self.records, generator=torch.Generator().manual_seed(seed + epoch))
        yield from (batch.tolist() for batch in order.split(self.size))


class MyJevTrainer(Trainer):
    """Trains on sequences of records: `{"request": ..., "gold": ..., "meta": ...}`, as mappings or JSON text.

    >>> trainer = MyJevTrainer(model, MyJevTrainingArguments("runs/mine"), train_dataset=records)
    >>> trainer.train()
    >>> trainer.calibrate(held_out_records)
    >>> trainer.save_model()
    """

    def __init__(self, model: MyJevForChoiceScoring, args: TrainingArguments | None = None, **kwargs: Any) -> None:
        args = args or MyJevTrainingArguments()
        if args.n_gpu > 1:  # DataParallel splits a batch by rows, and a packed batch is one row
            raise InputError("Several GPUs are visible. Start with torchrun, or choose one with CUDA_VISIBLE_DEVICES.")
        if kwargs.get("compute_metrics") or kwargs.get("data_collator"):
            raise ValueError("MyJevTrainer packs its own batches and reports the evaluation suite's metrics.")
        args.ddp_find_unused_parameters = False
        args.hub_private_repo = args.hub_private_repo is not False
        if body_is_base(model):  # every process has loaded it, and copying it would count as writing to it
            model._ddp_params_and_buffers_to_ignore = [
                name for name, _ in model.named_parameters() if not is_trained_part(name)
            ]
        if (processor := kwargs.pop("processing_class", None)) is not None:
            model.processor = processor
        self.budget = getattr(args, "micro_batch_tokens", MICRO_BATCH_TOKENS)
        kwargs["data_collator"] = StepCollator(model.processor, self.budget, args.process_index, args.world_size)
        super().__init__(model, args, **kwargs)  # the model saves its own processor

    def train(self, resume_from_checkpoint: str | bool | None = None, **kwargs: Any) -> Any:
        """`resume_from_checkpoint=True` goes on from the last complete checkpoint, or starts if there is none."""
        folder = Path(self.args.output_dir)
        if resume_from_checkpoint is True:
            resume_from_checkpoint = str(last) if (last := checkpoints.last_complete(folder)) else None
        elif not resume_from_checkpoint and checkpoints.has_checkpoints(folder):
            raise FileExistsError(f"{folder} holds a run. Pass resume_from_checkpoint=True, or choose another folder.")

        # One pass over the data first, so that a bad record fails now and not hours into the run.
        config, checked = self.model.config, check_records(self.model.processor, self.train_dataset or ())
        for records in self.eval_dataset.values() if isinstance(self.eval_dataset, dict) else [self.eval_dataset or ()]:
            check_records(self.model.processor, records)
        self.model.trained_on |= checked.fingerprints
        arguments = self.args.to_dict() | {"batch_size": self.get_total_train_batch_size(self.args)}
        length = "max_steps" if self.args.max_steps > 0 else "num_train_epochs"
        settings = {name: arguments[name] for name in (length, *ON_THE_CARD) if name in arguments}
        config.training_runs = [*config.training_runs, {"sources": dict(checked.sources), "settings": settings}]
        config.trained_kinds = sorted(checked.kinds.union(config.trained_kinds))
        config.temperatures, config.calibration = {}, None  # they were fitted to weights that are about to change
        # We prune checkpoints ourselves: the stock rotation deletes before the new one is marked complete.
        self.kept_checkpoints, self.args.save_total_limit = self.args.save_total_limit, None
        try:
            return super().train(resume_from_checkpoint, **kwargs)
        finally:
            self.args.save_total_limit = self.kept_checkpoints

    def calibrate(self, records: Iterable[Any]) -> dict[str, float]:
        """Fits the model's temperatures on held-out records. Save the model afterwards."""
        return calibrate(self.model, records)

    def push_to_hub(self, commit_message: str | None = None, blocking: bool = True, **kwargs: Any) -> Any:
        """Pushes a checked release of the model. The stock way uploads the output folder, arguments and all."""
        if not self.is_world_process_zero():
            return None
        args = self.args
        defaults = {"token": args.hub_token, "revision": args.hub_revision, "private": args.hub_private_repo}
        options = defaults | {name: value for name, value in kwargs.items() if value is not None}
        return self.model.push_to_hub(
            args.hub_model_id or Path(args.output_dir).resolve().name, commit_message=commit_message, **options
        )

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        """Only finished models are pushed."""

    def get_train_dataloader(self) -> DataLoader[Any]:
        # Not sharded by accelerate, which repeats records to fill the last batch and so would change the mean.
        return DataLoader(
            self.train_dataset,
            batch_sampler=Batches(self, len(self.train_dataset), self._batch_size()),
            collate_fn=self.data_collator,
            num_workers=self.args.dataloader_num_workers,
            generator=torch.Generator(),  # its own, so that starting an epoch draws nothing from dropout's
        )

    def _batch_size(self) -> int:
        return getattr(self.args, "batch_size", None) or self.args.per_device_train_batch_size * self.args.world_size

    def get_total_train_batch_size(self, args: TrainingArguments) -> int:
        return self._batch_size() * args.gradient_accumulation_steps

    def _get_num_items_in_batch(self, batch_samples: list[Batch], device: torch.device) -> torch.Tensor:
        """The weight of a whole optimiser step, so that its loss is one weighted mean however it is split."""
        total = sum(batch["weights"].sum().item() for step in batch_samples for batch in step["micro_batches"])
        return self.accelerator.reduce(torch.tensor(float(total), device=device), "sum")

    def training_step(self, model: Any, inputs: Batch, num_items_in_batch: Any = None) -> torch.Tensor:
        losses, batches = [], inputs["micro_batches"]
        for batch in batches:
            # Processes may have different numbers of micro-batches, so they meet only on their last.
            syncing = nullcontext() if batch is batches[-1] else self.accelerator.no_sync(model)
            with syncing, self.model.train().compiled_training(batch):
                losses.append(super().training_step(model, batch, num_items_in_batch))
        return torch.stack(losses).sum()

    def compute_loss(
        self, model: Any, inputs: Batch, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        output = model(**inputs, num_items_in_batch=num_items_in_batch)
        loss = output.loss * self.args.world_size  # gradients are averaged over processes, and we need their sum
        return (loss, output) if return_outputs else loss

    def evaluation_loop(self, dataloader: Any, description: str, *args: Any, **kwargs: Any) -> EvalLoopOutput:
        """The weighted loss and the evaluation suite's metrics, with the adapter unmerged."""
        self.model.eval()
        records, size = dataloader.dataset, self.args.per_device_eval_batch_size
        mine, scored = range(self.args.process_index, len(records), self.args.world_size), []
        for start in range(0, len(mine), size):
            examples = prepare(self.model.processor, [records[place] for place in mine[start : start + size]])
            scored += [self._score(group) for group in pack_examples(examples, self.budget)]
            self.callback_handler.on_prediction_step(self.args, self.state, self.control)
        losses, weights, groups = zip(*gather_object(scored), strict=True)
        steps = [step for group in groups for step in group]
        metrics = {"loss": sum(losses) / (sum(weights) or 1)} | summarise(steps)
        metrics["accuracy"] = mean(question.correct for step in steps for question in step.questions)
        metrics["accuracy_then_loss"] = metrics["accuracy"] - 1e-9 * metrics["loss"]  # the loss only breaks ties
        prefix = kwargs.get("metric_key_prefix", "eval")
        named = {f"{prefix}_{name}": value for name, value in metrics.items() if value is not None}
        return EvalLoopOutput(None, None, named, len(records))

    @torch.no_grad()
    def _score(self, examples: list[Example]) -> tuple[float, float, list[StepScore]]:
        """A batch's summed loss, its weight, and the score of each of its steps."""
        inputs, encoded = collate(self.model.processor, examples), [each.encoded for each in examples]
        with self.accelerator.autocast():
            output = self.model(**inputs, num_items_in_batch=1)
        answers = self.model.read_answers(encoded, split_logits(encoded, output.logits))
        steps = [
            Reference(each.record.model_dump()).score(given) for each, given in zip(examples, answers, strict=True)
        ]
        return output.loss.item(), inputs["weights"].sum().item(), steps

    def create_optimizer(self, *args: Any, **kwargs: Any) -> torch.optim.Optimizer:
        if self.optimizer is not None:
            return self.optimizer
        if muon := getattr(self.args, "head_muon", False):
            self.optimizer_cls_and_kwargs = MuonAdamW, self.get_optimizer_cls_and_kwargs(self.args)[1]
        optimizer = super().create_optimizer(*args, **kwargs)
        head = {id(weight) for weight in self.model.head.parameters()}
        head_rate = getattr(self.args, "head_learning_rate", self.args.learning_rate)
        for group in list(optimizer.param_groups):
            in_head = [weight for weight in group["params"] if id(weight) in head]
            group["params"] = [weight for weight in group["params"] if id(weight) not in head]
            for orthogonal in (False, True):
                own = [weight for weight in in_head if (muon and suits_muon(weight)) == orthogonal]
                optimizer.add_param_group(group | {"params": own, "lr": head_rate, "muon": orthogonal})
        optimizer.param_groups[:] = [group for group in optimizer.param_groups if group["params"]]
        return optimizer

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        super()._save_checkpoint(model, trial)
        self.accelerator.wait_for_everyone()  # each process writes its own random state
        if self.args.should_save:
            folder = Path(self._get_output_dir(trial))
            checkpoints.mark_complete(folder / f"checkpoint-{self.state.global_step}")
            if self.kept_checkpoints:
                checkpoints.prune(folder, self.kept_checkpoints, self.state.best_model_checkpoint)

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        """A checkpoint holds only what is trained, even where a saved model would need its body too."""
        if self.is_in_train:
            state_dict = {
                name: weight.detach()
                for name, weight in self.model.named_parameters()
                if weight.requires_grad or is_trained_part(name)
            }
        if self.args.should_save:
            self.model.save_pretrained(output_dir or self.args.output_dir, state_dict=state_dict)

    def _issue_warnings_after_load(self, load_result: Any) -> None:
        trained = {name for name, weight in self.model.named_parameters() if weight.requires_grad}
        require_exact(
            "the checkpoint", list(trained.intersection(load_result.missing_keys)), load_result.unexpected_keys
        )
