"""The model card, made from the checkpoint's own facts. What was not measured for it is left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from .credits import CREDITS, NON_COMMERCIAL, licence_of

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
)
PLOT = "calibration.svg"
METRICS = {
    "element_accuracy": "Element accuracy",
    "operation_accuracy": "Operation accuracy",
    "step_success": "Step success",
}
LAYOUTS = {
    "marker": "A question's options stand in a row after the state, and each is read at a marker token.",
    "leaves": "Each option is a leaf that attends to the goal and history. Page text is not read.",
    "rows": "The encoder reads each goal word, action, line of text and option alone. The head relates them.",
    "paths": "Each option ends a path of state, question and candidate, and is read at its last token.",
}
# Here and not in a file of its own, because only Python files travel with remote code.
TEMPLATE = """---
{{ card_data }}
---
{{ mark }}

# {{ name }}

A myjev decision model for browser agents such as jev-ultrafast. It answers all of a request's questions in one forward
pass, with a probability for every option and no generated text.

## Use

```bash
pip install{% for requirement in requirements %} "{{ requirement }}"{% endfor %}
```

```python
from transformers import AutoModel

model = AutoModel.from_pretrained("{{ repo_id }}", trust_remote_code=True)

goal, links = "Find the opening hours", {"1": "Catalogue", "2": "Opening hours"}
request = {
    "state": {"elements": [{"index": key, "role": "link", "label": label} for key, label in links.items()]},
    "questions": {
        "click_target": {
            "type": "choice",
            "instructions": {"goal": goal, "operation": "CLICK"},
            "criteria": {key: {"element": f"[{key}] {label}", "role": "link"} for key, label in links.items()},
        }
    },
}
print(model.answer([request])[0]["click_target"])
```

`AutoProcessor` and `pipeline("jev-decision")` load it too, and `handler.py` serves it on Inference Endpoints. With
myjev installed, `myjev serve --model {{ repo_id }}` is a drop-in for TypeSafe's Jev API.

## Architecture

- Body: {{ config.body_config.model_type }}{% if config.base_model %}, from `{{ config.base_model }}`{% endif %}. \
{{ "Its weights are in this repository." if config.stores_body else "Its weights are downloaded from there." }}
{% if config.lora_r %}- Adapter: LoRA of rank {{ config.lora_r }} and alpha {{ config.lora_alpha }}.
{% endif %}- Head: `{{ config.head }}`, of width {{ config.head_dim }}, in fp32.
- Layout: `{{ config.layout }}`. {{ layout }}

## Training

{% for run in config.training_runs %}\
{{ loop.index }}. {{ run.sources.values() | sum }} records; \
{% for key, value in run.settings.items() %}`{{ key }}` {{ value }}{{ ", " if not loop.last }}{% endfor %}.
{% else %}This checkpoint holds no record of how it was trained.
{% endfor %}
## Calibration

{% if config.calibration %}\
Fitted on held-out records. The figures are on those same records.

| Question | Count | Temperature | NLL before | NLL after | ECE before | ECE after |
|---|---:|---:|---:|---:|---:|---:|
{% for kind, fit in config.calibration.items() %}\
| {{ kind }} | {{ fit.questions }} | {{ "%.3f" % config.temperatures.get(kind, 1) }}\
{% for metric in ("nll", "ece") %} | {{ "%.3f" % fit.before[metric] }} | {{ "%.3f" % fit.after[metric] }}{% endfor %} |
{% endfor %}
![Share of right answers against top probability]({{ plot }})
{% elif config.temperatures %}\
The temperatures are those that its authors report: \
{% for kind, value in config.temperatures.items() %}{{ kind }} {{ value }}{{ ", " if not loop.last }}{% endfor %}.
{% else %}It has not been calibrated.
{% endif %}{% if evaluations %}
## Evaluation

In percent, with 95% bootstrap intervals, by `myjev eval`.

| Benchmark | SHA-256 | Steps |{% for title in metrics.values() %} {{ title }} |{% endfor %}
|---|---|---:|---:|---:|---:|
{% for benchmark, system in evaluations %}\
| {{ benchmark.name | e }} | `{{ benchmark.sha256[:12] }}` | {{ benchmark.scored }} |\
{% for metric in metrics %}{% set value, interval = system.metrics[metric], system.intervals[metric] %} \
{{ "–" if value is none else "%.1f" % (100 * value) }}\
{% if interval %} [{{ "%.1f" % (100 * interval[0]) }}, {{ "%.1f" % (100 * interval[1]) }}]{% endif %} |{% endfor %}
{% endfor %}{% endif %}
## Limitations

- It is not a safety layer. Keep a person in the loop for accounts, payments and anything that cannot be undone.
- Text on a page can sway its choice, and success on recorded steps is not success on live tasks.
- Kinds of question that it was trained on: {{ config.trained_kinds | join(", ") or "none" }}. Do not rely on others.
- It reads text only.

## Licence and credits

{% if licence == "other" %}The terms of some of its data or weights are not known. Ask this repository's owner.\
{% else %}The weights are under {{ licence | upper }}\
{{ ": non-commercial and share-alike" if licence == non_commercial }}.{% endif %} \
The base model's own licence applies too. The code is under Apache-2.0.
{% for credit in credits %}
- {{ credit.citation }}: {{ credit.labels }}, {{ credit.licence | upper }}\
{% endfor %}
"""
Evaluation = tuple[Mapping[str, Any], Mapping[str, Any]]  # a report's benchmark, and this checkpoint's system in it


def make_card(config: Mapping[str, Any], repo_id: str, evaluations: Sequence[Evaluation] = ()) -> ModelCard:
    sources = Counter(source for run in config["training_runs"] for source in run["sources"])
    credits = [CREDITS[source] for source in sorted(sources) if source in CREDITS]
    licence, name = licence_of(sources, config["license"]), repo_id.rpartition("/")[2]
    results = [
        EvalResult(
            task_type="other",
            task_name="Browser step decisions",
            dataset_type=benchmark["name"],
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
    facts: dict[str, Any] = {
        "name": name,
        "repo_id": repo_id,
        "config": config,
        "licence": licence,
        "credits": credits,
        "evaluations": evaluations,
    }
    facts |= {
        "mark": MARK,
        "requirements": REQUIREMENTS,
        "metrics": METRICS,
        "plot": PLOT,
        "non_commercial": NON_COMMERCIAL,
    }
    return ModelCard.from_template(metadata, template_str=TEMPLATE, layout=LAYOUTS[config["layout"]], **facts)


def plot_calibration(calibration: Mapping[str, Any]) -> str:
    """A reliability diagram for each kind of question, as SVG. Larger dots hold more answers."""
    panels = []
    for number, (kind, fit) in enumerate(calibration.items()):
        dots = "".join(
            f'<circle cx="{200 * each["confidence"]:.1f}" cy="{200 - 200 * each["accuracy"]:.1f}" '
            f'r="{2 + 10 * (each["count"] / fit["questions"]) ** 0.5:.1f}" fill="#2563c9" opacity=".7"/>'
            for each in fit["reliability"]
        )
        panels.append(
            f'<g transform="translate({50 + 270 * number} 30)">'
            f'<text x="100" y="-12" font-weight="bold">{kind}</text>'
            '<path d="M0 0V200H200" fill="none" stroke="#555"/>'
            '<path d="M0 200L200 0" stroke="#999" stroke-dasharray="4"/>'
            '<text x="-8" y="212">0</text><text x="200" y="214">1</text><text x="-10" y="4">1</text>'
            '<text x="100" y="222">top probability</text>'
            '<text transform="translate(-14 100) rotate(-90)">share right</text>'
            f"{dots}</g>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{270 * len(panels) + 10}" height="265" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(panels)}</svg>\n'
    )
