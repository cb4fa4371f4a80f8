"""`myjev train` and `myjev calibrate`: from a recipe to a calibrated checkpoint."""

import gc
import json
import sys
import warnings
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from filelock import FileLock, Timeout
from transformers import set_seed

from modeling_myjev import MyJevForChoiceScoring
from modeling_myjev.checkpoint import Checkpoint, read_json
from modeling_myjev.precision import Precision
from modeling_myjev.runtime import best_device, best_dtype
from myjev.data.files import InputError
from myjev.data.outputs import check_new_folder, new_folder, write_atomically
from myjev.eval_suite.jev_metrics.summary import summarise
from myjev.eval_suite.tables import print_table
from myjev.model.predictor import BUNDLED_FOLDER, Predictor, locate_model
from myjev.training import comparison
from myjev.training.calibration import calibrate, refuse_if_trained_on
from myjev.training.examples import Examples, RecordFile
from myjev.training.head_only import body_digest, with_cached_states
from myjev.training.near_misses import with_near_misses
from myjev.training.progress import showing_progress
from myjev.training.recipe import Recipe
from myjev.training.rehearsal import kinds_to_keep, rehearsal_examples, rehearsing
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
    # A bad record in any stage stops the run before the first.
    splits = {source: each.tokenise(model.processor, recipe.head_only) for source, each in data.items()}
    for source, parts in splits.items():
        skipped = f"; {count} lines with no label skipped" if (count := data[source].unlabelled) else ""
        _say(processes, "{}: {} training, {} validation, {} calibration".format(source, *map(len, parts)) + skipped)
    held_out = splits[recipe.data][2]
    refuse_if_trained_on(held_out, model.trained_on.union(*(splits[source][0].fingerprints for source in sources)))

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
        # Validation records are no fair test once they have chosen the checkpoint.
        compared = splits[recipe.data][2 if any(stage.load_best_model_at_end for stage in stages) else 1 :]
        kinds = kinds_to_keep(model, [splits[source][0] for source in sources]) if recipe.rehearse else None
        before = comparison.score(model, compared) if recipe.compare and processes.is_main_process else None
        rehearsal = rehearsal_examples(model, kinds) if kinds else ()
        taught = {source: splits[source][0] for source in sources}
        if recipe.near_misses:
            apart = held_out.fingerprints.union(*(parts[1].fingerprints for parts in splits.values()))
            taught = {name: with_near_misses(model, own, recipe.near_misses, apart) for name, own in taught.items()}
        for number, (arguments, source) in enumerate(zip(stages, sources, strict=True), 1):
            title = f"Stage {number} of {len(stages)}" if len(stages) > 1 else "Training"
            datasets = [taught[source], splits[source][1], *rehearsal[:1]]
            _train_stage(
                model, arguments, datasets, feature_cache if recipe.head_only else None, recipe.rehearse, title
            )
        if processes.is_main_process:
            model.save_pretrained(out)
            del model
            gc.collect()
            tuned = Predictor(out, processes.device, recipe.quantization)
            calibrate_checkpoint(tuned, str(out), held_out, None)
            if before:
                after = comparison.score(tuned.model, compared)
                print_table(comparison.before_and_after(before, after, comparison.score(tuned.model, rehearsal[1:])))
                print(comparison.verdict(before, after), flush=True)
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
    # Runs that were started before these keys existed have none of them.
    unused = (name for name in ("rehearse", "near_misses", "quantization") if not getattr(recipe, name))
    settings = recipe.model_dump(exclude={"data", "compare", *unused})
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
    dtype = torch.bfloat16 if bf16 else torch.float32
    options: dict[str, Any] = {"revision": recipe.revision, "device_map": str(device), "dtype": dtype}
    if recipe.quantization:
        bits = 4 if recipe.quantization == "nf4" else 8
        options["quantization_config"] = Precision(dtype, dtype, four_or_eight=bits).quantization_config()
    if recipe.base:
        model = MyJevForChoiceScoring.from_base(recipe.base, **options, **recipe.config)
    else:
        # A checkpoint keeps its own layout, head and adapter. The recipe's rank is for one that has no adapter.
        kept = {
            name: value
            for name, value in recipe.config.items()
            if name not in ("layout", "pooling", "head", "head_dim", "lora_r")
        }
        model = MyJevForChoiceScoring.from_pretrained(locate_model(str(recipe.checkpoint)), **options, **kept)
        if not (model.config.lora_r or recipe.head_only):
            model.add_lora(recipe.config.get("lora_r") or 16)
    model.merge_adapter = False  # it answers before it is trained, and merging would write to the body
    if recipe.head_only:
        model.body.requires_grad_(False)
    if device.type == "cpu":
        for name, module in model.body.named_modules():
            if name.endswith("attention.self.dropout"):
                module.p = 0.0  # a CPU has no fused attention with dropout, and the plain kind is far slower
    return model


def _train_stage(
    model: MyJevForChoiceScoring,
    arguments: MyJevTrainingArguments,
    datasets: list[Examples],
    cache: Path | None,
    rehearse: int,
    title: str,
) -> None:
    """`datasets` are for training, for validation and, if there is a third, for rehearsal.

    A stage that has finished resumes at its end, which restores its weights and takes no step.
    """
    if cache:
        body = body_digest(model)
        datasets = [with_cached_states(model, body, records, cache) for records in datasets]
    trainer = MyJevTrainer(model, arguments, train_dataset=datasets[0], eval_dataset=datasets[1])
    with (
        showing_progress(trainer, title),
        rehearsing(trainer, datasets[2], rehearse) if datasets[2:] else nullcontext(),
    ):
        trainer.train(resume_from_checkpoint=True)
    trainer.accelerator.unwrap_model(trainer.model_wrapped, keep_fp32_wrapper=False)
    if cache and body_digest(model) != body:
        raise RuntimeError("The frozen body changed during training, so the cached states no longer belong to it.")


def calibrate_checkpoint(predictor: Predictor, source: str, records: RecordFile | Examples, out: Path | None) -> None:
    """Without `out`, rewrites the config of a folder of our own kind and leaves its weights alone."""
    model = predictor.model
    earlier = dict(model.config.calibration or {})
    calibrate(model, records)
    fitted = {"temperatures": model.config.temperatures, "calibration": model.config.calibration}
    if out is None:
        config = Path(source).expanduser() / "config.json"
        write_atomically(config, json.dumps(read_json(config) | fitted, indent=2, sort_keys=True) + "\n")
    else:
        if not model.body_is_base:  # it may have been rounded to the serving dtype
            dtype = torch.float32 if model.config.stores_body else None
            model = MyJevForChoiceScoring.from_pretrained(locate_model(source), dtype=dtype, **fitted)
        with new_folder(out) as draft:
            model.save_pretrained(draft)
    for kind, found in (model.config.calibration or {}).items():
        if found is not earlier.get(kind):
            changes = ", ".join(
                f"{name.upper()} {found['before'][name]:.3f} to {found['after'][name]:.3f}" for name in ("nll", "ece")
            )
            moved = f"temperature {found['start']:.3f} to {model.config.temperatures[kind]:.3f}"
            print(f"{kind}: {moved} on {found['questions']} questions; cross-validated {changes}")
            if "min_confidence" in found:
                print(f"A fallback will get the steps under a probability of {found['min_confidence']:.2f}.")


def check_calibration_output(source: str, out: Path | None) -> None:
    if out is not None:
        return check_new_folder(out)
    folder = Path(source).expanduser().resolve()
    in_hub_cache = any(part.name == "snapshots" and part.parent.name.startswith("models--") for part in folder.parents)
    if (
        in_hub_cache
        or folder == BUNDLED_FOLDER.resolve()
        or not folder.is_dir()
        or Checkpoint.open(folder, {}).origin != "ours"
    ):
        raise InputError(f"{source} is not a folder that you saved with myjev, so give --out for the calibrated copy.")
