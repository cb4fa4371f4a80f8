"""A step with fewer elements. Training costs by the row, and a crowded page teaches little more than part of it."""

from random import Random

from myjev.pages.records import Record

RUN = 6  # elements go in runs, so that most keep their neighbours


def thinned(record: Record, most: int, rng: Random) -> Record:
    state, questions = record["request"]["state"], record["request"]["questions"]
    elements = state["elements"]
    if len(elements) <= most:
        return record
    right = {str(key).partition(":")[0] for keys in record["gold"].values() if isinstance(keys, list) for key in keys}
    acted = {each["action"].partition(" → ")[0] for each in state["recent_actions"]}
    goal = set(questions["operation"]["instructions"]["goal"].lower().split())

    def worth(start: int) -> float:
        run = elements[start : start + RUN]
        needed = any(each["index"] in right or each["label"] in acted for each in run)
        shared = max(len(goal & set(each["label"].lower().split())) for each in run)
        return 99 * needed + min(shared, 2) / 3 + rng.random()

    worths = {start: worth(start) for start in range(0, len(elements), RUN)}
    starts = sorted(worths, key=worths.__getitem__, reverse=True)
    kept = [each for start in sorted(starts[: most // RUN]) for each in elements[start : start + RUN]]
    indexes = right | {each["index"] for each in kept}
    narrowed = {
        name: each
        | {"criteria": {key: one for key, one in each["criteria"].items() if key.partition(":")[0] in indexes}}
        for name, each in questions.items()
        if name != "operation"
    }
    # Labels that are left in the text would pass for plain lines.
    gone = {each["label"] for each in elements if each["index"] not in indexes} - {each["label"] for each in kept}
    text = "\n".join(line for line in state["page"]["text"].splitlines() if line not in gone)
    state = state | {
        "elements": [each for each in elements if each["index"] in indexes],
        "page": state["page"] | {"text": text},
    }
    questions = {"operation": questions["operation"]} | {
        name: each for name, each in narrowed.items() if each["criteria"]
    }
    return record | {"request": {"state": state, "questions": questions}}
