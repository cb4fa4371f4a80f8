"""Asks varied questions about short texts from public data sets. `sources` has a folder for each repository."""

import csv
import html
import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from .wording import Asked, as_records, choice, describe, load, noul, score

Records = Iterator[dict[str, Any]]
PUBLIC = load("public")
SIZES = (3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12, 15, 20, 30)


def grouped(rng: Random, pairs: Iterable[tuple[str, Any]]) -> dict[Any, list[str]]:
    """The distinct short texts of each label, shuffled."""
    groups = defaultdict(list)
    for text, label in dict(pairs).items():
        if 0 < len(text.split()) < 30:
            groups[label].append(text)
    return {label: rng.sample(texts, len(texts)) for label, texts in groups.items()}


def some(rng: Random, items: list[str], count: int) -> list[str]:
    return rng.sample(items, min(count, len(items)))


def clinc(rng: Random, sources: Path) -> Records:
    table = load("intents")
    domains, held = table["domains"], table["held_out"]
    home = {name: domain for domain, names in domains.items() for name in names}
    rows = {name: row for names in domains.values() for name, row in names.items()}
    splits = {name: held.get(domain, "train") for name, domain in home.items()}
    texts = grouped(rng, json.loads((sources / "oos-eval/data/data_full.json").read_bytes())["train"])
    for intent, domain in home.items():
        split = splits[intent]
        twins = {name for group in table["overlapping"] if intent in group.split() for name in group.split()}
        near = [name for name in domains[domain] if name != intent and name not in twins]
        far = [name for name in home if home[name] != domain and splits[name] in ("train", split) and name not in twins]
        # A property belongs to the split of its first intent, so that held-out questions are new.
        properties = [entry for entry in table["properties"] if splits[entry["true"].split()[0]] == split]
        has = [entry for entry in properties if intent in entry["true"].split()]
        lacks = [entry for entry in properties if intent not in f"{entry['true']} {entry.get('unsure', '')}".split()]
        hard = [entry for entry in lacks if set(entry["true"].split()) & set(near)]
        for text in texts[intent][: 24 if split == "train" else 14]:
            size = rng.choice(SIZES)
            names = [intent, *some(rng, near, round((size - 1) * rng.choice((0.2, 0.5, 1))))]
            names += some(rng, far, size - len(names))
            form = rng.choice(table["label_forms"])
            labels = {n: form.format(name=n, alias=rows[n][0], domain=table["prefixes"][home[n]]) for n in names}
            options = describe(rng, {labels[name]: rows[name][1] for name in names})
            asked = [choice(rng, table["asks"], options, labels[intent], 0.6 if "alias" in form else 0.4)]
            for truth in rng.sample((True, False), rng.choice((1, 1, 2))):
                if has and lacks and rng.random() < 0.6:
                    entry = rng.choice(has if truth else rng.choice((hard or lacks, lacks)))
                    asked.append(noul(rng, rng.choice(entry["asks"]), truth))
                else:
                    wrong = rng.choice(rng.choice((near, far)) if split == "train" else near)
                    asked.append(noul(rng, rows[intent if truth else wrong][1], truth))
            yield from as_records(text, asked, "clinc", domain, split)


def sentiment(rng: Random, level: int, split: str, sizes: str = "345", as_choice: float = 0.15) -> Asked:
    """`level` runs from 0 to 4. A rubric of four levels has no middle."""
    table = PUBLIC["sentiment"][split]
    places = {"3": (0, 0, 1, 2, 2), "4": (0, 1, None, 2, 3), "5": (0, 1, 2, 3, 4)}
    size, place = rng.choice([(size, place) for size in sizes if (place := places[size][level]) is not None])
    if rng.random() < as_choice:
        levels = rng.choice(table["labels"][size]).split("|")
        return choice(rng, table["asks"], dict.fromkeys(levels, ""), levels[place], other=0)
    return score(rng, table["asks"], rng.choice(table["labels"][size] + table["rubrics"][size]).split("|"), place)


def goemotions(rng: Random, sources: Path) -> Records:
    folder, table = sources / "GoEmotions-pytorch/data/original", PUBLIC["emotions"]
    names = (folder / "labels.txt").read_text().split()
    rows = (line.split("\t") for line in (folder / "train.tsv").read_text("utf-8").splitlines())
    texts = grouped(rng, ((row[0], names[int(row[1])]) for row in rows if row[1].isdigit() and "[" not in row[0]))
    for emotion, (family, level, *_) in table.items():
        # Raters confuse the emotions of one family, so those never stand against each other.
        others = [name for name in table if table[name][0] != family and name != "neutral"]
        for text in texts[emotion][:60]:
            offered = [emotion, *some(rng, others, rng.choice(SIZES[:9]) - 1)]
            options = describe(rng, {name: rng.choice(table[name][2:]) for name in offered})
            truth = rng.random() < 0.5
            asked = [
                choice(rng, PUBLIC["emotion_asks"], options, emotion, other=0),
                noul(rng, rng.choice(table[emotion if truth else rng.choice(others)][2:]), truth),
            ]
            if level:
                asked.append(sentiment(rng, int(level), "train", "3335", 0))
            asked = rng.sample(asked, len(asked) - (rng.random() < 0.7))
            yield from as_records(text, asked, "goemotions", "goemotions", "train")


def vader(rng: Random, sources: Path) -> Records:
    for name, count in (("tweets", 190), ("nytEditorialSnippets", 64)):
        with tarfile.open(sources / "vaderSentiment/additional_resources/hutto_ICWSM_2014.tar.gz") as archive:
            file = archive.extractfile(f"hutto_ICWSM_2014/{name}_GroundTruth.txt")
            assert file
            rows = [line.split("\t") for line in file.read().decode(errors="ignore").splitlines()]
        # The gaps between the bands leave out the ratings that could go either way.
        bands = ((-4, -2.1), (-1.7, -0.8), (-0.3, 0.3), (0.8, 1.7), (2.1, 4))
        pairs = (
            (html.unescape(re.sub(r"@\w+|http\S+", "", row[2])).strip(), level)
            for row in rows
            for level, (low, high) in enumerate(bands)
            if len(row) == 3 and low <= float(row[1]) <= high
        )
        for level, texts in grouped(rng, pairs).items():
            for place, text in enumerate(texts[:count]):
                split = "train" if name == "tweets" else ("validation", "calibration")[place % 2]
                asked = [sentiment(rng, level, split, "3455"), sentiment(rng, level, split, "35")]
                if rng.random() < 0.3:
                    truth = rng.random() < 0.5
                    fits = [ask for ask, marks in PUBLIC["sentiment"][split]["nouls"] if marks[level] == "ny"[truth]]
                    asked.append(noul(rng, rng.choice(fits), truth))
                yield from as_records(text, asked, "vader", name, split)


def counterfactual(rng: Random, sources: Path) -> Records:
    premises: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    with (sources / "counterfactually-augmented-data/NLI/all_combined/train.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            premises[row["sentence1"]][row["gold_label"]].append(row["sentence2"].strip())
    paired = [text for text, row in premises.items() if row["entailment"] and row["contradiction"]]
    for text in some(rng, [text for text in paired if len(text.split()) < 25], 900):
        form = rng.choice(PUBLIC["claims"])
        claims = ((rng.choice(premises[text][label]), label) for label in ("entailment", "contradiction"))
        asked = [
            ({"type": "noul", "instructions": form.format(claim=claim)}, label == "entailment")
            for claim, label in claims
        ]
        yield from as_records(text, asked, "counterfactual", "counterfactual", "train")


def metatool(rng: Random, sources: Path) -> Records:
    folder = sources / "MetaTool/dataset"
    described = json.loads((folder / "plugin_des.json").read_bytes())
    with (folder / "data/all_clean_data.csv").open(encoding="utf-8") as file:
        texts = grouped(rng, ((row["Query"], row["Tool"]) for row in csv.DictReader(file)))
    tools = some(rng, list(texts), len(texts))
    names = {tool: re.sub(r"(?<=[a-z])(?=[A-Z])", "_", tool) for tool in tools}
    about = {tool: " ".join(described[tool].split()[:32]) for tool in tools}
    for split, pool in (("validation", tools[:14]), ("calibration", tools[14:28]), ("train", tools[28:])):
        for tool in pool:
            others = [name for name in pool if name != tool]
            for text in texts[tool][:6]:
                options = {names[name]: about[name] for name in [tool, *some(rng, others, rng.choice(SIZES[:11]) - 1)]}
                truth = rng.random() < 0.5
                fits = rng.choice(PUBLIC["tool_nouls"]).format(tool=about[tool if truth else rng.choice(others)])
                asked = [choice(rng, PUBLIC["tool_asks"], options, names[tool], bare=0), noul(rng, fits, truth)]
                yield from as_records(text, asked[: rng.choice((1, 2))], "metatool", tool, split)


def records(sources: Path) -> Records:
    for build in (clinc, goemotions, vader, counterfactual, metatool):
        yield from build(Random(build.__name__), sources)
