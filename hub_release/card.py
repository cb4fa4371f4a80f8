"""The model card, made from the checkpoint's own facts. What was not measured for it is left out."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData
from jinja2 import Template

from modeling_myjev.checkpoint import read_json
from modeling_myjev.layouts import LAYOUTS
from myjev.data.credits import CREDITS, NON_COMMERCIAL, licence_of
from myjev.data.files import InputError
from myjev.data.secrets import scrub

MARK = "<!-- Made by myjev. Delete this line, and later pushes leave this file alone. -->"
REQUIREMENTS = (
    "torch>=2.11",
    "transformers>=5.17,<6",
    "peft>=0.21",
    "pydantic>=2.9",
    "huggingface_hub",
    "safetensors",
    "tokenizers",
    "numpy",
    "psutil",
)
PLOT = "calibration.svg"
METRICS = {
    "element_accuracy": "Element accuracy",
    "operation_accuracy": "Operation accuracy",
    "step_success": "Step success",
}
Evaluation = tuple[Mapping[str, Any], Mapping[str, Any]]  # a report's benchmark, and this checkpoint's system in it


def own_figures(path: Path, checkpoint: str) -> Evaluation:
    report = read_json(path)
    for system in report.get("systems", {}).values():
        if system.get("checkpoint") == checkpoint:
            return report["benchmark"], system
    raise InputError(
        f"{path} has no figures for this checkpoint. Make it with: myjev eval RECORDS --model MODEL --out FILE"
    )


def make_card(config: Mapping[str, Any], repo_id: str, evaluations: Sequence[Evaluation] = ()) -> ModelCard:
    evaluations = [(scrub(benchmark), system) for benchmark, system in evaluations]
    sources = Counter(source for run in config["training_runs"] for source in run["sources"])
    credits = [CREDITS[source] for source in sorted(sources) if source in CREDITS]
    licence, name = licence_of(sources, config["license"]), repo_id.rpartition("/")[2]
    results = [
        EvalResult(
            task_type="other",
            task_name="Browser step decisions",
            dataset_type=_as_dataset_id(benchmark["name"]),
            dataset_name=benchmark["name"],
            dataset_revision=benchmark["sha256"],
            metric_type=metric,
            metric_name=title,
            metric_value=round(system["metrics"][metric], 4),
        )
        for benchmark, system in evaluations
        for metric, title in METRICS.items()
        if system["metrics"][metric] is not None
    ]
    metadata = ModelCardData(
        library_name="transformers",
        license=licence,
        base_model=config["base_model"],
        base_model_relation=config["base_model"] and ("finetune" if config["stores_body"] else "adapter"),
        datasets=[credit.hub_id for credit in credits if credit.hub_id] or None,
        tags=["myjev", "jev-decision", "browser-agents", "custom_code"],
        model_name=name if results else None,
        eval_results=results or None,
    )
    return ModelCard.from_template(
        metadata,
        template_str=_template("card.md"),
        name=name,
        repo_id=repo_id,
        config=config,
        layout=LAYOUTS[config["layout"]].summary,
        fits=measured_fits(config),
        licence=licence,
        credits=credits,
        evaluations=evaluations,
        mark=MARK,
        requirements=REQUIREMENTS,
        metrics=METRICS,
        plot=PLOT,
        non_commercial=NON_COMMERCIAL,
    )


def _as_dataset_id(name: str) -> str:
    """The Hub refuses a card whose dataset is not spelled like an id, with or without an owner."""
    owner, *rest = name.split("/")
    has_owner = len(rest) > 1 and re.fullmatch(r"[\w-]+", owner, re.ASCII) and rest[0] != "data"
    return f"{owner}/" * bool(has_owner) + re.sub(r"[^\w.-]+", "-", rest[0] if has_owner else name, flags=re.ASCII)


def measured_fits(config: Mapping[str, Any]) -> dict[str, Any]:
    """Up to 0.2.1, a fit had no `start`, and was measured on the very records that it was fitted on."""
    return {kind: fit for kind, fit in (config["calibration"] or {}).items() if "start" in fit}


def plot_calibration(fits: Mapping[str, Any]) -> str:
    """A reliability diagram for each kind of question, as SVG. Larger dots hold more answers."""
    return Template(_template("calibration.svg"), autoescape=True).render(fits=fits)


def _template(name: str) -> str:
    return Path(__file__).with_name(f"{name}.jinja").read_text(encoding="utf-8")
