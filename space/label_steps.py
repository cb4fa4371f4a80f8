"""A line of a log as the labelling view needs it: validated, in words, and with the gold that each option means.

What the view must write back is handed over as JSON text, since JavaScript would reorder keys and round long numbers.
"""

import json
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from math import prod
from typing import Any

from modeling_myjev.browser import PastAction, Step, Target, read_step
from modeling_myjev.schema import (
    Noul,
    Request,
    Score,
    as_text,
    clip,
    is_record,
    label_questions,
    parse_request,
    validate,
)
from myjev.data.files import Entry
from myjev.data.records import AlsoOk, Record, fingerprint
from myjev.decisions import Decision, all_decisions, distribution, option_label
from myjev.space.inputs import request_of, with_goal

RUN_KEYS = ("suite", "seed", "kind", "trajectory", "task")  # of `meta`: steps that differ in one are of different runs
Json = dict[str, Any]
Gold = dict[str, set[str]]


def describe_steps(entries: Iterable[Entry]) -> Iterator[Json]:
    """A step's `key` is the same in a log and in every download of it, and differs between identical lines."""
    seen = Counter[str]()
    for entry in entries:
        with entry.blamed():
            step = _describe(entry.value)
        seen[step["key"]] += 1
        yield step | {"key": f"{step['key']} {seen[step['key']]}"}


def _describe(value: Any) -> Json:
    request, raw = parse_request(value), request_of(value)
    line = value if is_record(value) else {"request": value}
    record = validate(Record, line | {"gold": line.get("gold") or {}})
    meta, step = line.get("meta") or {}, read_step(request)
    labels = label_questions(request, record.gold)
    gold = {name: {list(request.questions[name].options)[at] for at in places} for name, places in labels.items()}
    shares = _shares(request, line.get("answers"))

    groups = []
    if step and (actions := list(all_decisions(request, step))):
        groups.append(_action_group(step, actions, gold, record.meta.also_ok, shares))
    covered = groups[0]["questions"] if groups else ()
    groups += [_question_group(request, step, name, gold, shares) for name in request.questions if name not in covered]

    first_goal = as_text(meta.get("original_goal", step.goal)) if step else None
    as_logged = parse_request(with_goal(raw, step, first_goal or "")) if step else request
    return {
        "key": f"{fingerprint(as_logged)} {json.dumps(meta.get('id'))}",
        "run": json.dumps([first_goal if step else list(request.questions), *map(meta.get, RUN_KEYS)]),
        "fields": [[name, json.dumps(each)] for name, each in ({"request": raw} | line).items()],
        "meta": [[name, json.dumps(each)] for name, each in meta.items()],
        "gold": list(record.gold.items()),
        "byModel": bool(gold) and meta.get("labels") == "model-labelled",
        "markedAt": as_text(meta.get("marked_at")),
        "groups": groups,
        **(_browser_context(raw, step) if step else {"goal": None, "history": [], "text": _readable(request.state)}),
    }


def _browser_context(raw: Any, step: Step) -> Json:
    gap, page = uuid.uuid4().hex, step.state.page
    return {
        "goal": step.goal,
        "aroundGoal": json.dumps(with_goal(raw, step, gap)).split(json.dumps(gap)),
        "history": [_past(action) for action in step.state.recent_actions],
        "title": page.title,
        "url": page.url,
        "text": page.text,
    }


def _past(action: PastAction) -> str:
    typed = f": “{action.text}”" if action.text else ""
    return f"{action.kind} {action.action}{typed}{' (no change)' * (action.page_changed is False)}".strip()


def _readable(state: Any) -> str:
    return state if isinstance(state, str) else json.dumps(state, indent=2, ensure_ascii=False)


def _shares(request: Request, answers: Any) -> dict[str, dict[str, float]]:
    """The logged probabilities. They only order the options, so a question with faulty ones goes without."""
    found = {}
    for name, question in request.questions.items():
        with suppress(AttributeError, KeyError, OverflowError, TypeError, ValueError):
            given = distribution(answers[name])
            found[name] = {key: min(1, max(0, float(given.get(key, 0)))) for key in question.options}
    return found


def _option(words: str, choices: Mapping[str, str], gold: Json, shares: Mapping[str, Mapping[str, float]]) -> Json:
    known = choices.keys() <= shares.keys()
    return {
        "id": json.dumps(list(choices.values())),
        "words": words,
        "gold": list(gold.items()),
        "probability": prod(shares[name][key] for name, key in choices.items()) if known else None,
        "guessed": known
        and all(key == max(shares[name], key=shares[name].__getitem__) for name, key in choices.items()),
    }


def _group(title: str, questions: list[str], options: list[Json], marked: list[str], gold: Gold) -> Json:
    """`partial` is gold that names no whole option, such as an operation without its target."""
    given = "; ".join(f"{name}: {', '.join(sorted(gold[name]))}" for name in questions if name in gold)
    return {
        "title": title,
        "questions": questions,
        "options": options,
        "marked": marked,
        "partial": "" if marked else given,
    }


def _action_group(step: Step, actions: list[Decision], gold: Gold, also_ok: list[AlsoOk], shares: Any) -> Json:
    options, right, also = [], [], []
    for action in actions:
        (name, operation), *targets = action.choices.items()
        target = targets[0][1] if targets else None
        option = _option(action.words, action.choices, {name: operation} | {q: [key] for q, key in targets}, shares)
        option["alsoOk"] = {"operation": operation, "target": target}
        option["detail"] = _detail(step.questions[targets[0][0]].options[targets[0][1]]) if targets else ""
        options.append(option)
        if all(key in gold.get(question, ()) for question, key in action.choices.items()):
            right.append(option["id"])
        elif any(each.operation == operation and _allows(each, target) for each in also_ok):
            also.append(option["id"])
    options.sort(key=lambda option: (not option["guessed"], -(option["probability"] or 0)))
    questions = [name for name, each in step.questions.items() if each.operation]
    questions = list(dict.fromkeys([next(iter(actions[0].choices)), *questions]))
    return _group("The right action", list(map(str, questions)), options, right and right + also, gold)


def _allows(also: AlsoOk, target: str | None) -> bool:
    return not also.target or target in (also.target if isinstance(also.target, list) else [also.target])


def _detail(target: Target | str) -> str:
    if not isinstance(target, Target):
        return ""
    parts = [target.role, target.value and f"now “{target.value}”", *map(" ".join, target.details.items())]
    return clip(" · ".join(filter(None, parts)), 160)


def _question_group(request: Request, step: Step | None, name: str, gold: Gold, shares: Any) -> Json:
    """Its options keep their order, as a scale's levels must."""
    question, options, marked = request.questions[name], [], []
    for key, description in question.options.items():
        right = key == "true" if isinstance(question, Noul) else int(key) if isinstance(question, Score) else key
        words, detail = key, clip(as_text(description), 400)
        if step and name in step.questions:
            words, detail = option_label(request, step, name, key), _detail(step.questions[name].options[key])
        elif isinstance(question, Score):
            words, detail = f"[{key}] {detail}", ""
        options.append(_option(words, {name: key}, {name: right}, shares) | {"detail": detail})
        marked += [options[-1]["id"]] * (key in gold.get(name, ()))
    asks = "" if step and name in step.questions else as_text(question.instructions)
    return _group(f"{name}: {asks}" if asks else name, [name], options, marked, gold)
