"""`myjev train` and `myjev calibrate`: from a recipe to a calibrated checkpoint."""

import gc
import json
import os
import sys
import warnings
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from filelock import FileLock, Timeout
from transformers import set_seed

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.checkpoints import Checkpoint, read_json
from modeling_myjev.inference import best_device, best_dtype
from modeling_myjev.loading import body_is_base
from myjev.data.files import InputError
from myjev.data.outputs import check_new_folder, write_atomically
from myjev.eval_suite.jev_metrics.summary import summarise
from myjev.model.predictor import Predictor, locate_model
from myjev.training.calibration import calibrate
from myjev.training.examples import Checked, RecordFile, check_records
from myjev.training.head_only import body_digest, with_cached_states
from myjev.training.recipe import Recipe
from myjev.training.run_data import RunData
from myjev.training.trainer import MyJevTrainer, MyJevTrainingArguments

RUN = "run"  # the subfolder with all but the finished model
DEFAULTS: dict[str, Any] = {
    "batch_size": 16,
    "eval_strategy": "steps",
    "eval_steps": 100,
    "save_total_limit": 1,
    "metric_for_best_model": "nll",
    "load_best_model_at_end": True,
    "logging_steps": 10,
}
# These change how a run fits the machine or what it reports, not what it learns, so they may differ on resuming.
INCIDENTAL = (
    "micro_batch_tokens",
    "gradient_checkpointing",
    "activation_checkpointing",
    "dataloader_num_workers",
    "disable_tqdm",
    "report_to",
)


def train(recipe: Recipe, out: Path, resume: bool, feature_cache: Path) -> None:
    on_cpu = recipe.training.get("use_cpu", False) or best_device().type == "cpu"
    processes = PartialState(cpu=on_cpu)
    record_file, sources = out / RUN / "run.json", [stage.get("data", recipe.data) for stage in recipe.stages]
    _check_folder(out, record_file, resume)
    stages = [_arguments(recipe, number, out, on_cpu) for number in range(len(recipe.stages))]
    data = {source: RunData.open(source) for source in dict.fromkeys([*sources, recipe.data])}
    description = _describe(recipe, [each.sha256 for each in data.values()])
    if record_file.exists():
        started = read_json(record_file)
        if changed := [key for key in description if started.get(key) != description[key]]:
            raise InputError(f"The run in {out} was started with another {' and '.join(changed)}. Choose a new --out.")
        if started.get("finished"):
            return _say(processes, f"The run in {out} has already finished.")

    set_seed(stages[0].seed)
    model = _load_model(recipe, processes.device, stages[0].bf16)
    closing, checked = data[recipe.data], {}
    for source, each in data.items():  # a bad record in any stage stops the run before the first
        _say(processes, f"{source}: {each}")
        checked[source] = [
            check_records(model.processor, part, recipe.head_only) for part in (each.train, each.validation)
        ]
        check_records(model.processor, each.calibration)
    closing.check_calibration(model.trained_on.union(*(checked[source][0].fingerprints for source in sources)))

    processes.wait_for_everyone()  # all have seen the folder as it was
    record_file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(record_file.with_name(f"process-{processes.process_index}.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another run is writing to {out}.") from None
    try:
        if processes.is_main_process:
            write_atomically(record_file, json.dumps(description, indent=2))
        for arguments, source in zip(stages, sources, strict=True):
            _train_stage(model, arguments, checked[source], feature_cache if recipe.head_only else None)
        if processes.is_main_process:
            model.save_pretrained(out)
            del model
            gc.collect()
            calibrate_checkpoint(Predictor(out, processes.device), str(out), closing.calibration, None)
            write_atomically(record_file, json.dumps(description | {"finished": True}, indent=2))
    finally:
        lock.release()
    _say(processes, f"Finished. Try it with: myjev predict FILE --model {out}")


def _say(processes: PartialState, message: str) -> None:
    if processes.is_main_process:
        print(message, file=sys.stderr)


def _check_folder(out: Path, record_file: Path, resume: bool) -> None:
    if record_file.exists():
        if not resume:
            raise InputError(f"{out} holds a run. Pass --resume to go on with it, or choose another --out.")
    elif out.exists() and any(path.name != RUN or any(path.glob("stage-*")) for path in out.iterdir()):
        raise InputError(f"{out} is not empty. Choose another --out.")


def _describe(recipe: Recipe, data_hashes: list[str]) -> dict[str, Any]:
    """What must be the same for a run to be resumed."""
    settings = recipe.model_dump(exclude={"data"})
    for arguments in (settings["training"], *settings["stages"]):
        for name in (*INCIDENTAL, "data"):
            arguments.pop(name, None)
    return json.loads(json.dumps({"recipe": settings, "data": data_hashes}, default=str))


def _arguments(recipe: Recipe, number: int, out: Path, on_cpu: bool) -> MyJevTrainingArguments:
    machine = {"disable_tqdm": not sys.stderr.isatty(), "use_cpu": on_cpu}
    settings: dict[str, Any] = DEFAULTS | machine | recipe.training | recipe.stages[number]
    settings.pop("data", None)
    # The best model can only be kept if it is saved when it is measured.
    settings = {"save_strategy": settings["eval_strategy"], "save_steps": settings["eval_steps"]} | settings
    best_by = settings["metric_for_best_model"].removeprefix("eval_")
    if best_by not in (known := {*summarise([]), "loss", "accuracy", "accuracy_then_loss"}):
        raise InputError(f"metric_for_best_model is {best_by!r}; expected one of {', '.join(sorted(known))}.")
    settings.setdefault(
        "greater_is_better", best_by not in ("loss", "premature_done") and not best_by.endswith(("nll", "ece", "brier"))
    )
    settings["bf16"] = (
        settings.get("bf16", True) and best_dtype(torch.device("cpu") if on_cpu else best_device()) == torch.bfloat16
    )
    # The packaged recipes use this name, as transformers 5.17 has no other.
    warnings.filterwarnings("ignore", "`gradient_checkpointing` is deprecated")
    try:
        return MyJevTrainingArguments(str(out / RUN / f"stage-{number + 1}"), **settings)
    except ValueError as error:
        raise InputError(f"Stage {number + 1} of the recipe: {error}") from None


def _load_model(recipe: Recipe, device: torch.device, bf16: bool) -> MyJevForChoiceScoring:
    options = {
        "revision": recipe.revision,
        "device_map": str(device),
        "dtype": torch.bfloat16 if bf16 else torch.float32,
    }
    if recipe.base:
        model = MyJevForChoiceScoring.from_base(recipe.base, **options, **recipe.config)
    else:
        # A checkpoint keeps its own layout, head and adapter. The recipe's rank is for one that has no adapter.
        kept = {
            name: value for name, value in recipe.config.items() if name not in ("layout", "head", "head_dim", "lora_r")
        }
        model = MyJevForChoiceScoring.from_pretrained(locate_model(str(recipe.checkpoint)), **options, **kept)
        if not (model.config.lora_r or recipe.head_only):
            model.add_lora(recipe.config.get("lora_r") or 16)
    if recipe.head_only:
        model.body.requires_grad_(False)
    if device.type == "cpu":
        for name, module in model.body.named_modules():
            if name.endswith("attention.self.dropout"):
                module.p = 0.0  # a CPU has no fused attention with dropout, and the plain kind is far slower
    return model


def _train_stage(
    model: MyJevForChoiceScoring, arguments: MyJevTrainingArguments, datasets: list[Checked], cache: Path | None
) -> None:
    """A stage that has finished resumes at its end, which restores its weights and takes no step."""
    if cache:
        body = body_digest(model)
        datasets = [with_cached_states(model, body, records, cache) for records in datasets]
    trainer = MyJevTrainer(model, arguments, train_dataset=datasets[0], eval_dataset=datasets[1])
    trainer.train(resume_from_checkpoint=True)
    trainer.accelerator.unwrap_model(trainer.model_wrapped, keep_fp32_wrapper=False)
    if cache and body_digest(model) != body:
        raise RuntimeError("The frozen body changed during training, so the cached states no longer belong to it.")


def calibrate_checkpoint(predictor: Predictor, source: str, records: RecordFile, out: Path | None) -> None:
    """Without `out`, rewrites the config of a folder in our layout and leaves its weights alone."""
    model = predictor.model
    calibrate(model, records)
    fitted = {"temperatures": model.config.temperatures, "calibration": model.config.calibration}
    if out is None:
        config = Path(source).expanduser() / "config.json"
        write_atomically(config, json.dumps(read_json(config) | fitted, indent=2, sort_keys=True) + "\n")
    else:
        if not body_is_base(model):  # it may have been rounded to the serving dtype
            model = MyJevForChoiceScoring.from_pretrained(locate_model(source), dtype=torch.float32, **fitted)
        model.save_pretrained(out)
    for kind, found in (model.config.calibration or {}).items():
        changes = ", ".join(
            f"{name.upper()} {found['before'][name]:.3f} to {found['after'][name]:.3f}" for name in ("nll", "ece")
        )
        print(f"{kind}: temperature {model.config.temperatures[kind]:.3f} on {found['questions']} questions; {changes}")


def check_calibration_output(source: str, out: Path | None) -> None:
    if out is not None:
        check_new_folder(out)
    elif not os.path.isdir(os.path.expanduser(source)) or Checkpoint.open(source, {}).origin != "ours":
        raise InputError(f"{source} is not a folder in myjev's own layout, so give --out for the calibrated copy.")
