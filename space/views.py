"""A result as HTML and as text to copy. The template escapes everything that it is given."""

import json
import pprint
import shlex
from math import prod
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from modeling_myjev.schema import as_text, clip, whole
from myjev.decisions import Decision, chosen_decision, distribution, option_label
from myjev.model.predictor import Predictor
from myjev.space.workspace import Result, Workspace

TOP_OPTIONS = 8
_SOURCE = Path(__file__).with_name("result.html.jinja").read_text(encoding="utf-8")
_MACROS: Any = Environment(autoescape=True, undefined=StrictUndefined).from_string(_SOURCE).module


def problem(message: str) -> str:
    return whole(str(_MACROS.problem(message)))


def decision(workspace: Workspace, calibrated: bool) -> str:
    result = workspace.result
    assert result is not None
    request, step, answers = result.encoded.request, result.step, _answers(result, calibrated)
    action = chosen_decision(request, step, answers) if step else None
    if action:
        shares = [answers[name]["probabilities"][key] for name, key in action.choices.items()]
        words, probability = action.words, prod(shares)
        gold = [each for each in result.actions if _is_gold(each, result)]
    else:
        headline = " · ".join(f"{name}: {_best(answer)}" for name, answer in answers.items())
        words, probability, shares, gold = clip(headline, 200), None, [], []
    logged = workspace.entry.value.get("answers")
    logged = chosen_decision(request, step, logged) if step and isinstance(logged, dict) else None
    html = _MACROS.decision(words, probability, shares, gold, action in gold, logged, result.reply, result.latency_ms)
    return whole(str(html))


def _best(answer: dict[str, Any]) -> str:
    """A score's level goes by its name."""
    key, _ = max(distribution(answer).items(), key=lambda item: item[1])
    return clip(as_text(answer.get("legend", {}).get(key)), 60) or key


def _is_gold(action: Decision, result: Result) -> bool:
    labelled = [name for name in action.choices if name in result.gold]
    return next(iter(action.choices)) in labelled and all(
        action.choices[name] in result.gold[name] for name in labelled
    )


def bars(result: Result, calibrated: bool) -> str:
    request, step, answers = result.encoded.request, result.step, _answers(result, calibrated)
    action = chosen_decision(request, step, answers) if step else None
    acted = action.choices if action else answers
    questions = []
    for name in sorted(answers, key=lambda name: name not in acted):
        ranked = sorted(distribution(answers[name]).items(), key=lambda item: -item[1])
        rows = [
            {
                "label": option_label(request, step, name, key),
                "probability": value,
                "gold": key in result.gold.get(name, ()),
            }
            for key, value in ranked
        ]
        top = [row for rank, row in enumerate(rows) if rank < TOP_OPTIONS or row["gold"]]
        rest = [row for row in rows[TOP_OPTIONS:] if not row["gold"]]
        questions.append(
            {"name": name, "top": top, "rest": rest, "used": name in acted, "acted": bool(action) and name in acted}
        )
    return whole(str(_MACROS.bars(questions)))


def _answers(result: Result, calibrated: bool) -> dict[str, Any]:
    return result.reply["answers"] if calibrated else result.raw_answers


def text_read(predictor: Predictor, result: Result) -> str:
    """The tokens that went into the model, decoded, with each node of the tree on a line of its own."""
    decode = predictor.model.processor.tokenizer.decode
    nodes = (
        part.tree.ids[node.start : node.start + node.length]
        for part in result.encoded.parts
        for node in part.tree.nodes
    )
    return "\n".join(decode(ids).strip("\n") for ids in nodes)


def curl(request: Any) -> str:
    body = shlex.quote(json.dumps(request))
    return f"# First run: myjev serve\ncurl http://127.0.0.1:8000/v1/systemone --json {body}"


def python(predictor: Predictor, request: Any) -> str:
    literal = pprint.pformat(request, width=110, sort_dicts=False)
    call = f"Predictor({predictor.name!r}).answer([request])"
    return f"from myjev import Predictor\n\nrequest = {literal}\n\nprint({call}[0])"
