"""The transformers Trainer, taught about records, packed micro-batches and the weighted loss."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import gather_object
from safetensors import safe_open
from torch.utils.data import DataLoader
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import EvalLoopOutput, HubStrategy

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.backbone import is_trained_part, require_exact
from modeling_myjev.checkpoint_loading import muted
from modeling_myjev.processing_myjev import split_logits
from myjev.data.files import InputError
from myjev.eval_suite.jev_metrics.steps import Reference, StepScore
from myjev.eval_suite.jev_metrics.summary import mean, summarise
from myjev.training import checkpoints
from myjev.training.calibration import calibrate, starting_temperature
from myjev.training.examples import Batch, Example, Examples, StepCollator, collate, pack_examples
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
        args.ddp_find_unused_parameters = args.remove_unused_columns = False
        args.average_tokens_across_devices = True  # the loss is divided by the whole step's weight, so gradients add up
        args.hub_strategy = HubStrategy.END  # only finished models are pushed
        args.hub_private_repo = args.hub_private_repo is not False
        if model.body_is_base:  # every process has loaded it, and copying it would count as writing to it
            model._ddp_params_and_buffers_to_ignore = [
                name for name, _ in model.named_parameters() if not is_trained_part(name)
            ]
        if (processor := kwargs.pop("processing_class", None)) is not None:
            model.processor = processor
        self.batch_size = getattr(args, "batch_size", None) or args.per_device_train_batch_size * args.world_size
        args.per_device_train_batch_size = ceil(self.batch_size / args.world_size)  # for the stock logs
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

        # Now, so that a bad record does not fail hours into the run, and no epoch tokenises again.
        self.train_dataset: Any = Examples.of(self.model.processor, self.train_dataset or ())
        self.eval_dataset: Any = self._tokenised(self.eval_dataset)
        self._note_run()
        if resume_from_checkpoint:
            with safe_open(Path(resume_from_checkpoint, "model.safetensors"), "pt") as file:
                stored, trained = set(file.keys()), self._trained_weights().keys()
            require_exact("the checkpoint", list(trained - stored), list(stored - trained))

        rotation = checkpoints.KeepCompleteCheckpoints(self.args.save_total_limit)
        self.args.save_total_limit = None
        self.add_callback(rotation)
        try:
            # The keys that it would warn of are the frozen body's, which no checkpoint holds.
            with muted("transformers.trainer", lambda message: "missing keys" in message):
                return super().train(resume_from_checkpoint, **kwargs)
        finally:
            self.remove_callback(rotation)
            self.args.save_total_limit = rotation.keep

    def _tokenised(self, records: Any) -> Any:
        if isinstance(records, dict):
            return {name: self._tokenised(each) for name, each in records.items()}
        return None if records is None else Examples.of(self.model.processor, records)

    def _note_run(self) -> None:
        config, facts = self.model.config, self.train_dataset.facts
        self.model.trained_on |= self.train_dataset.fingerprints
        arguments = self.args.to_dict() | {"batch_size": self.batch_size * self.args.gradient_accumulation_steps}
        length = "max_steps" if self.args.max_steps > 0 else "num_train_epochs"
        settings = {name: arguments[name] for name in (length, *ON_THE_CARD) if name in arguments}
        sources = dict(Counter(each.source for each in facts))
        config.training_runs = [*config.training_runs, {"sources": sources, "settings": settings}]
        config.trained_kinds = sorted(set(config.trained_kinds).union(*(each.kinds for each in facts)))
        # The temperatures stay as the best guess, but what was measured of them is about to lapse.
        fits, config.calibration = config.calibration or {}, None
        config.temperatures = {
            kind: starting_temperature(value, fits.get(kind)) for kind, value in config.temperatures.items()
        }

    def _trained_weights(self) -> dict[str, torch.Tensor]:
        named = self.model.named_parameters()
        return {name: weight.detach() for name, weight in named if weight.requires_grad or is_trained_part(name)}

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """Without the stock pickle of the arguments, token and all. A checkpoint holds only what is trained."""
        if self.args.should_save:
            weights = self._trained_weights() if _internal_call else None
            self.model.save_pretrained(output_dir or self.args.output_dir, state_dict=weights)
        if self.args.push_to_hub and not _internal_call:
            self.push_to_hub()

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

    def get_train_dataloader(self) -> DataLoader[Any]:
        # Not sharded by accelerate, which repeats records to fill the last batch and so would change the mean.
        return DataLoader(
            self.train_dataset,
            batch_sampler=Batches(self, len(self.train_dataset), self.batch_size),
            collate_fn=self.data_collator,
            num_workers=self.args.dataloader_num_workers,
            generator=torch.Generator(),  # its own, so that starting an epoch draws nothing from dropout's
        )

    def get_batch_samples(self, epoch_iterator: Iterator[Batch], num_batches: int, device: torch.device) -> Any:
        """With the weight of the whole optimiser step, so that its loss is one weighted mean however it is split."""
        steps = list(islice(epoch_iterator, num_batches))
        total = sum(batch["weights"].sum().item() for step in steps for batch in step["micro_batches"])
        return steps, self.accelerator.reduce(torch.tensor(float(total), device=device), "sum")

    def training_step(self, model: Any, inputs: Batch, num_items_in_batch: Any = None) -> torch.Tensor:
        losses, batches = [], inputs["micro_batches"]
        for batch in batches:
            # Processes may have different numbers of micro-batches, so they meet only on their last.
            syncing = nullcontext() if batch is batches[-1] else self.accelerator.no_sync(model)
            with syncing, self.model.train().compiled_training(batch):
                losses.append(super().training_step(model, batch, num_items_in_batch))
        return torch.stack(losses).sum()

    def evaluation_loop(self, dataloader: Any, description: str, *args: Any, **kwargs: Any) -> EvalLoopOutput:
        """The weighted loss and the evaluation suite's metrics, with the adapter unmerged."""
        self.model.eval()
        records, size = self._tokenised(dataloader.dataset), self.args.per_device_eval_batch_size
        mine, scored = range(self.args.process_index, len(records), self.args.world_size), []
        for start in range(0, len(mine), size):
            examples = [records[place] for place in mine[start : start + size]]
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
