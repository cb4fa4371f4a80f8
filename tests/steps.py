"""Six steps and their answers, small enough to score on paper."""

OPERATIONS = ["CLICK", "TYPE_TEXT", "SCROLL_DOWN", "DONE", "BLOCKED"]
CLICKS = {"1": "Buy now", "2": "BUY  now", "3": "Open Search", "4": "Help"}
FIELDS = {"3": "Search", "5": "Email"}


def record(id, gold, goal="Get help", **meta):
    def question(criteria, **instructions):
        return {"type": "choice", "instructions": {"goal": goal, **instructions}, "criteria": criteria}

    def targets(labels):
        return {key: {"element": f"[{key}] {label}", "current_value": ""} for key, label in labels.items()}

    questions = {
        "operation": question(dict.fromkeys(OPERATIONS, "An operation")),
        "click_target": question(targets(CLICKS), operation="CLICK"),
        "type_text_target": question(targets(FIELDS), operation="TYPE_TEXT"),
    }
    state = {"page": {"title": str(id)}, "elements": [{"index": key} for key in CLICKS | FIELDS], "recent_actions": []}
    return {"request": {"state": state, "questions": questions}, "gold": gold, "meta": {"id": id, **meta}}


def answers(operation, click=("4", 0.7), field=("3", 0.9)):
    """Each argument is a choice and its probability. The other options share the rest equally."""

    def answer(options, choice, top):
        rest = (1 - top) / (len(options) - 1)
        return {"choice": choice, "probabilities": {key: top if key == choice else rest for key in options}}

    return {
        "operation": answer(OPERATIONS, *operation),
        "click_target": answer(CLICKS, *click),
        "type_text_target": answer(FIELDS, *field),
    }


def click(*keys):
    return {"operation": "CLICK", "click_target": list(keys)}


RECORDS = [
    record("right", click("4"), website="a", bench_part="one"),
    record("twin", click("1"), website="a", bench_part="one"),
    record("typed", click("3"), website="a", bench_part="one"),
    record(
        "also",
        {"operation": "SCROLL_DOWN"},
        website="a",
        bench_part="two",
        also_ok=[{"operation": "CLICK", "target": 4}],
    ),
    record("done", {"operation": "DONE"}, website="b", bench_part="two"),
    record("early", {"operation": "BLOCKED"}, website="b", bench_part="two"),
]
ANSWERS = [
    answers(("CLICK", 0.9)),
    answers(("CLICK", 0.9), click=("2", 0.7)),
    answers(("TYPE_TEXT", 0.9), click=("4", 0.55)),
    answers(("CLICK", 0.5)),
    answers(("DONE", 0.5)),
    answers(("DONE", 0.5)),
]
