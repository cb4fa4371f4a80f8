"""Rewrites an agent's labelled step as an invented client would send it, so that no one JSON shape is learnt."""

import random
import re
from pathlib import Path
from typing import Any

import yaml

from modeling_myjev.browser import FLAGS, read_steps
from modeling_myjev.errors import RequestError
from modeling_myjev.schema import parse_request

Json = dict[str, Any]
POOLS: Json = yaml.load((Path(__file__).with_name("data") / "shapes.yaml").read_bytes(), yaml.BaseLoader)
SIGNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in POOLS["signs"].items()}
TARGETED = ("CLICK", "TYPE_TEXT", "SELECT")
WALLS = ("login", "captcha", "denied", "error")
MAX_LINES, MAX_OPTIONS = 12, 6


def reshape(record: Json, rng: random.Random) -> Json | None:
    """None if the drawn client could ask nothing that the record settles, or would be taken for the agent."""
    client = Client(record, rng)
    if not (kinds := client.draw_kinds()):
        return None
    state, questions, gold = client.state(), {}, {}
    for kind in kinds:
        name, question, right = client.question(kind)
        questions[name], gold[name] = question, right
    request = {"state": state, "questions": questions}
    try:
        if read_steps(parse_request(request)):
            return None
    except RequestError:  # taken for a malformed step
        return None
    meta = {key: value for key, value in record.get("meta", {}).items() if key != "also_ok"}
    return {"request": request, "gold": gold, "meta": meta}


def words(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{3,}|\d+", text.lower())} - {"the", "and", "for", "with", "this"}


def listed(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value] if value else []


class Client:
    """One client's habits, applied to one step."""

    def __init__(self, record: Json, rng: random.Random) -> None:
        self.rng, self.habits = rng, dict[str, str]()
        state, asked = record["request"]["state"], record["request"]["questions"]["operation"]
        self.goal, self.offered = asked["instructions"]["goal"], list(asked["criteria"])
        self.page, self.past, self.wanted = state["page"], state["recent_actions"], words(self.goal)
        also = [each["operation"] for each in record.get("meta", {}).get("also_ok", [])]
        self.right = listed(record["gold"]["operation"]) + also
        self.targets = {name: listed(record["gold"].get(f"{name.lower()}_target")) for name in TARGETED}
        self.elements = self.keep_elements(state["elements"])
        self.lines = self.keep_lines()
        self.signs = {name for name, sign in SIGNS.items() if any(map(sign.search, [self.page["title"], *self.lines]))}

        self.form = self.draw(json=78, prose=12, agent=10)
        self.case = self.draw(snake=55, camel=25, kebab=5, pascal=5, spaced=6, upper=4)
        self.layout = self.draw(fields=32, described=28, strings=15, by_id=13, options=12)
        self.goal_at = self.draw(state=55, nested=17, string=16, object=12)
        self.tags, self.objects = self.maybe(0.35), self.maybe(0.3)
        start, style = rng.choice([0, 1, 1, 1, rng.randrange(40)]), self.pick(POOLS["ids"])
        self.ids = {each["index"]: style.format(start + place) for place, each in enumerate(self.elements)}
        if self.form == "agent":
            self.layout, self.goal_at, self.objects = "fields", "string", False
            self.ids = {index: index for index in self.ids}

    def maybe(self, chance: float) -> bool:
        return self.rng.random() < chance

    def draw(self, **weights: float) -> str:
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def pick(self, pool: str) -> str:
        """A client keeps to its first draw from a pool."""
        if pool not in self.habits:
            self.habits[pool] = self.rng.choice(pool.split(" | "))
        return self.habits[pool]

    def name(self, pool: str) -> str:
        parts = self.pick(pool).split()
        if self.case in ("camel", "pascal"):
            return "".join(part.title() if at or self.case == "pascal" else part for at, part in enumerate(parts))
        name = {"kebab": "-", "spaced": " "}.get(self.case, "_").join(parts)
        return name.upper() if self.case == "upper" else name

    def keyed(self, **fields: Any) -> Json:
        """Pools overlap, so a name that is taken gives way to the field's own."""
        named: Json = {}
        for field, value in fields.items():
            key = self.name(POOLS["keys"][field])
            named[next(each for each in (key, field, f"_{field}") if each not in named)] = value
        return named

    def shuffled(self, fields: Json) -> Json:
        return dict(self.rng.sample(list(fields.items()), len(fields)))

    def keep_elements(self, elements: list[Json]) -> list[Json]:
        """The right ones and their neighbours, then those that the goal or the history names."""
        keys = {key for found in self.targets.values() for key in found}
        right = [at for at, each in enumerate(elements) if each["index"] in {key.split(":")[0] for key in keys}]
        used = {action["action"].partition(" → ")[0] for action in self.past}

        def rank(at: int) -> float:
            each, gap = elements[at], min((abs(at - other) for other in right), default=9)
            shared = len(words(f"{each['label']} {each['value']}") & self.wanted) + (each["label"] in used)
            stateful = bool(each["value"]) or "checked" in each
            return {0: 99, 1: 9, 2: 3}.get(gap, 0) + min(shared, 4) * 2 + stateful * 0.5 + self.rng.random()

        def trimmed(element: Json) -> Json:
            options = element.get("options", [])
            best = sorted(options, key=lambda each: (each["index"] not in keys, self.rng.random()))[:MAX_OPTIONS]
            return element | {"options": [each for each in options if each in best]} if options else element

        places = sorted(range(len(elements)), key=rank, reverse=True)[: round(self.rng.triangular(8, 30, 10))]
        return [trimmed(elements[at]) for at in sorted(places)]

    def keep_lines(self) -> list[str]:
        lines = list(dict.fromkeys(filter(None, self.page["text"].split("\n"))))
        labels = {each["label"] for each in self.elements}

        def rank(at: int) -> float:
            sign = any(each.search(lines[at]) for each in SIGNS.values())
            edge = at < 2 or at >= len(lines) - 2
            shared = min(len(words(lines[at]) & self.wanted), 3)
            return 9 * sign + 2.5 * edge + 2 * shared + (lines[at] not in labels) - at / 1000

        places = sorted(range(len(lines)), key=rank, reverse=True)[: self.rng.choice([8, MAX_LINES, MAX_LINES])]
        return [lines[at] for at in sorted(places)]

    def facts(self) -> Json:
        """The answers that the record settles, other than actions."""
        done, blocked, waits = (name in self.right for name in ("DONE", "BLOCKED", "WAIT"))
        if (done or blocked or waits) and len(set(self.right)) > 1:
            return {}
        walls = [name for name in WALLS if name in self.signs]
        facts: Json = {"done": done, "unfinished": not done, "stuck": blocked}
        if waits == ("loading" in self.signs):
            facts["loading"] = waits
        if blocked and walls:
            facts |= {"wall": True, "login": walls[0] == "login", "blocker": walls[0]}
            if walls[0] != "denied":  # a refusal may or may not count as an error
                facts["error"] = walls[0] == "error"
        elif not (blocked or walls):
            facts |= {"login": False} | ({} if "invalid" in self.signs else {"error": False})
            if not self.signs & {"consent", "invalid", "loading"}:
                facts |= {"wall": False, "blocker": "none"}
        if not blocked:
            facts["progress"] = "last" if done else "middle" if self.past else "first"
        return facts

    def draw_kinds(self) -> list[str]:
        acts = [name for name in TARGETED if self.targets[name]]
        weights = {"joint": 5.0} | dict.fromkeys(acts, 4.0)
        if acts or self.elements:
            weights["target"] = 3 if acts else 0.4
        if self.layout != "options":  # or else the other questions would not see the page's controls
            weights["operation"] = 6
            for kind, fact in self.facts().items():
                usual = {"done": 4, "unfinished": 0.4, "progress": 1, "stuck": 0.6}.get(kind, 0.3)
                rare = kind not in ("done", "unfinished", "progress") and fact not in (False, "none")
                weights[kind] = 4 if rare or (kind in WALLS and "BLOCKED" in self.right) else usual
        if any(name in self.right and name not in acts for name in TARGETED):
            return []
        return list(dict.fromkeys(self.draw(**weights) for _ in range(self.rng.choice([1, 2, 2]))))

    def role(self, element: Json) -> str:
        role = "textbox" if element["role"] == "combobox" and "options" not in element else element["role"]
        return self.pick(POOLS["tags"].get(role, role)) if self.tags else str(element["role"])

    def flags(self, element: Json) -> dict[str, bool]:
        return {name: str(element[name]).lower() == "true" for name in FLAGS if element.get(name) is not None}

    def choices(self, element: Json) -> list[str]:
        return [each["label"].rpartition(" → ")[2] for each in element.get("options", [])]

    def line(self, element: Json) -> str:
        line = self.pick(POOLS["line"]).format(role=self.role(element), label=element["label"])
        if element["value"] and "checked" not in element:
            line = self.pick(POOLS["line_value"]).format(line, element["value"])
        for name, flag in self.flags(element).items():
            line = self.pick(POOLS["line_flag"]).format(line, self.pick(POOLS["flags"][name]).split("/")[not flag])
        choices = ", ".join(self.choices(element))
        return self.pick(POOLS["line_options"]).format(line, choices) if choices else line

    def fields(self, element: Json) -> Json:
        filled = {"value": element["value"], "options": self.choices(element)}
        given = {name: value for name, value in filled.items() if value}
        return {"role": self.role(element), "label": element["label"], **given, **self.flags(element)}

    def shown_elements(self) -> Any:
        by_id = {self.ids[each["index"]]: each for each in self.elements}
        if self.layout == "strings" or self.form == "prose":
            lines = [self.pick(POOLS["line_id"]).format(key, self.line(each)) for key, each in by_id.items()]
            return lines if self.maybe(0.7) else "\n".join(lines)
        if self.layout == "by_id":
            plain = self.maybe(0.6)
            return {key: self.line(each) if plain else self.keyed(**self.fields(each)) for key, each in by_id.items()}
        numbers, described = self.maybe(0.6), self.layout == "described"
        extra = {self.name(POOLS["element_extras"]): True} if self.maybe(0.25) else {}
        return [
            self.keyed(
                id=int(key) if numbers and key.isdigit() else key,
                **({"description": self.line(each)} if described else self.fields(each)),
            )
            | extra
            for key, each in by_id.items()
        ]

    def history(self) -> Json:
        style = self.draw(history=72, last=22, absent=6)
        # Success needs its history, unless the page or the last step shows it.
        shown = "success" in self.signs or bool(words(self.page["title"]) & self.wanted)
        named = bool(self.past and words(self.past[-1]["action"]) & self.wanted)
        if "DONE" in self.right and not (shown or (style == "last" and (named or len(self.past) < 2))):
            style = "history"
        plain, outcomes, counted = self.form == "prose" or self.maybe(0.5), self.maybe(0.5), self.maybe(0.3)

        def step(number: int, action: Json) -> Any:
            verb = self.pick(POOLS["past"].get(action["kind"], action["kind"] or POOLS["past"]["click"]))
            line = self.pick(POOLS["past_line"]).format(verb, action["action"])
            line = self.pick(POOLS["past_typed"]).format(line, action["text"]) if action["text"] else line
            outcome = self.pick(POOLS["outcome"]).split("/")[action["page_changed"] is False]
            if plain:
                return self.pick(POOLS["line_flag"]).format(line, outcome) if outcomes else line
            fields = {"count": number} if counted else {}
            if self.tags:
                return self.keyed(**fields, verb=line, **({"outcome": outcome} if outcomes else {}))
            more = {"typed": action["text"]} if action["text"] else {}
            more |= {"changed": action["page_changed"]} if outcomes else {}
            return self.keyed(**fields, verb=verb, target=action["action"], **more)

        steps = [step(number, action) for number, action in enumerate(self.past, 1)]
        counter = {"count": len(steps)} if self.form == "json" and self.maybe(0.3) else {}
        styles: dict[str, Json] = {"history": {"history": steps}, "last": {"last": steps[-1] if steps else None}}
        return styles.get(style, {}) | counter

    def state(self) -> Any:
        text = "\n".join(self.lines)
        if self.form == "agent":
            return {"page": self.page | {"text": text}, "elements": self.elements, "recent_actions": self.past}
        page = ({"url": self.page["url"]} if self.maybe(0.7) else {}) | {"title": self.page["title"]}
        page["text"] = self.rng.choice([text, text, text, self.lines, " ".join(self.lines)])
        controls = {} if self.layout == "options" else {"elements": self.shown_elements()}
        goal, history = {"goal": self.goal} if self.goal_at in ("state", "nested") else {}, self.history()
        if self.form == "prose":
            parts = [page | controls, history]
            parts.insert(self.rng.choice([0, 0, 0, 2]), goal)
            said = {name: value for part in parts for name, value in part.items()}
            return self.rng.choice([" ", "\n", "\n\n"]).join(
                self.pick(POOLS["prose"][name]).format("; ".join(listed(value)) or self.pick(POOLS["no_history"]))
                for name, value in said.items()
            )
        inner = {name: page.pop(name) for name in list(page) if name != "text" or self.maybe(0.7)}
        if self.maybe(0.4):
            inner, controls = inner | controls, {}
        top = page | controls | ({"page": self.keyed(**inner)} if self.maybe(0.65) else inner)
        if self.goal_at == "nested":
            top |= (
                {"agent": self.keyed(**goal, **history)}
                if self.maybe(0.6)
                else {"agent": self.keyed(**goal), **history}
            )
        else:
            top |= goal | history
        extras = self.rng.sample(list(POOLS["extras"].items()), self.rng.choice([0, 0, 1, 2, 3]))
        return self.shuffled(
            {self.name(name): yaml.safe_load(self.pick(pool)) for name, pool in extras} | self.keyed(**top)
        )

    def described(self, pools: dict[str, list[str]], right: list[str], style: str) -> tuple[Json, list[str]]:
        """Options from pools of names and descriptions, and the names of the right ones."""
        options: Json = {}
        for names, descriptions in pools.values():
            text = self.pick(descriptions)
            if style == "object":
                detail = self.keyed(description=text, when=self.rng.choice(descriptions.split(" | ")))
            options[self.name(names)] = detail if style == "object" else text if style == "text" else None
        return options, [self.name(pools[name][0]) for name in dict.fromkeys(right) if name in pools]

    def operations(self, joint: bool) -> tuple[Json, list[str]]:
        merged = dict.fromkeys(("DONE", "BLOCKED"), "STOP") if self.maybe(0.2) else {}
        merged |= dict.fromkeys(("SCROLL_DOWN", "SCROLL_UP"), "SCROLL") if self.maybe(0.2) else {}
        names = [
            name for name in self.offered if name in self.right or name not in ("WAIT", "BLOCKED") or self.maybe(0.65)
        ]
        names += [name for name in (*TARGETED, "SCROLL_UP") if self.maybe(0.3)]  # some clients' lists are fixed
        # Going back from a wall, or Enter after typing, could well be right.
        unsure = {"BACK", "RELOAD", "ADDRESS"} if "BLOCKED" in self.right else set()
        unsure |= {"ENTER"} if self.past and self.past[-1]["kind"] == "fill" else set()
        spare = [name for name in POOLS["spare"].split(" | ") if name not in unsure]
        names += self.rng.sample(spare, self.rng.randrange(2 if joint else 5))
        kept = (merged.get(name, name) for name in names if not (joint and name in TARGETED))
        pools = {name: POOLS["operations"][name] for name in kept}
        style = self.draw(text=6, bare=2, object=0 if joint else 2)
        return self.described(pools, [merged.get(name, name) for name in self.right], style)

    def target_options(self, kind: str) -> tuple[Json, list[str]]:
        style = self.draw(
            line=5, fields=1.5, label=0 if self.layout == "options" else 1, bare=3 * (self.layout != "options")
        )
        options, right, by_value = {}, [], kind != "target" and self.maybe(0.5)
        # All fields can be clicked or none, or else the offer would give the answer away.
        fields = {each["index"] for each in self.elements if len(each["operations"]) > 1}
        opens_fields = self.maybe(0.5) or not fields.isdisjoint(self.targets["CLICK"])
        for element in self.elements:
            index, usable = element["index"], element["operations"]
            texts = {
                "line": self.line(element),
                "fields": self.keyed(**self.fields(element)),
                "label": element["label"],
            }
            for operation in usable if kind in ("joint", "target") else {kind} & set(usable):
                found = self.targets[operation]
                if kind == "joint" and operation == "CLICK" and len(usable) > 1 and not opens_fields:
                    continue
                entries = [(self.ids[index], texts.get(style), index in {key.split(":")[0] for key in found})]
                if operation == "SELECT" and by_value:
                    entries = [
                        (
                            f"{self.ids[index]}:{at}",
                            self.pick(POOLS["line_option"]).format(element["label"], label),
                            each["index"] in found,
                        )
                        for at, (each, label) in enumerate(
                            zip(element["options"], self.choices(element), strict=True), 1
                        )
                    ]
                for key, text, is_right in entries:
                    if kind == "joint":
                        verb = POOLS["operations"][operation][0]
                        key = self.pick(POOLS["joint"]).format(self.name(verb), key)
                        text = (
                            f"{self.pick(verb)} {text}" if isinstance(text, str) and self.objects == self.tags else text
                        )
                    options[key] = text
                    right += [key] * is_right
        if kind == "joint":
            others, also = self.operations(joint=True)
            return options | others, right + also
        if not right or self.maybe(0.35):
            options[none := self.name(POOLS["keys"]["none"])] = (
                None if style == "bare" else self.pick(POOLS["no_target"])
            )
            right = right or [none]
        return options, list(dict.fromkeys(right))

    def instructions(self, ask: str) -> Any:
        rule = self.pick(POOLS["rules"]) if self.maybe(0.3) else ""
        if self.goal_at == "object" or (self.objects and self.goal_at != "string"):
            goal = {"goal": self.goal} if self.goal_at == "object" else {}
            return self.shuffled(self.keyed(question=ask, **goal, **({"rules": [rule]} if rule else {})))
        parts = [ask, rule]
        if self.goal_at == "string":
            parts.insert(self.rng.choice([0, 0, 2]), self.pick(POOLS["prose"]["goal"]).format(self.goal))
        elif self.form == "json" and self.maybe(0.2):
            parts.append(self.pick(POOLS["cite"]).format(self.name(POOLS["keys"]["goal"])))
        return self.rng.choice(" \n").join(filter(None, parts))

    def question(self, kind: str) -> tuple[str, Json, Any]:
        """Its name, the question and the right answer."""
        pools, right = POOLS["questions"][kind], self.facts().get(kind)
        question: Json = {"type": "choice", "instructions": self.instructions(self.pick(pools["ask"]))}
        if kind == "operation":
            question["criteria"], right = self.operations(joint=False)
        elif kind == "blocker":
            kinds = {
                name: each for name, each in POOLS["blockers"].items() if name in ("none", right) or self.maybe(0.8)
            }
            question["criteria"], right = self.described(kinds, [str(right)], self.draw(text=7, bare=2, object=1))
        elif kind == "progress":
            levels = self.rng.choice(POOLS["levels"]).split(" | ")
            question |= {"type": "score", "criteria": levels}
            right = {"first": 0, "last": len(levels) - 1}.get(str(right), list(range(1, len(levels) - 1)))
        elif "yes" in pools:
            criteria = {"true": self.pick(pools["yes"]), "false": self.pick(pools["no"])}
            question |= {"type": "noul"} | ({"criteria": criteria} if self.maybe(0.5) else {})
        else:
            question["criteria"], right = self.target_options(kind)
        return self.name(pools["names"]), question, right
