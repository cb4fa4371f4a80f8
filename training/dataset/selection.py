"""Which records a build keeps, and in which split. No choice depends on the order of the input."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from myjev.data.sites import WEBARENA, choose_groups
from myjev.data.splits import SPLITS
from myjev.training.dataset.rows import Row
from myjev.training.dataset.splitting import HELD_OUT_SHARE, hold_out

HELD_OUT_STEPS, HELD_OUT_SITE_STEPS = 600, 150
TRAIN_SITE_CAP, BENCHMARK_SITE_CAP = 600, 120
WEBARENA_SHARE, DONE_SHARE = 0.35, 0.08


@dataclass
class Selection:
    rows: list[Row]
    unit: str = "website"
    dropped: Counter[str] = field(default_factory=Counter)

    def drop(self, reason: str, unwanted: Callable[[Row], bool]) -> None:
        kept = [row for row in self.rows if not unwanted(row)]
        self.dropped.update({reason: len(self.rows) - len(kept)} if len(kept) < len(self.rows) else {})
        self.rows = kept

    def drop_rows(self, reason: str, rows: Iterable[Row]) -> None:
        unwanted = set(map(id, rows))
        self.drop(reason, lambda row: id(row) in unwanted)

    def of(self, split: str | None) -> list[Row]:
        return [row for row in self.rows if row.split == split]


def select(rows: list[Row], caps: bool) -> Selection:
    # By hash, which is as good as a shuffle. Of two copies of a request, one that names its split comes first.
    selection = Selection(
        sorted(rows, key=lambda row: (row.fingerprint, row.split != "benchmark", row.split is None, row.id))
    )
    selection.drop(
        "another benchmark's test split",
        lambda row: not row.split and str(row.meta.get("source_split")).startswith("test"),
    )
    _fix_labels(selection)
    selection.drop_rows("duplicate request", _repeats(selection.rows))
    _assign_splits(selection)
    if caps and selection.unit == "website":
        _cap(selection)
    return selection


def _repeats(rows: list[Row]) -> Iterable[Row]:
    """Copies that were put in two different splits stay, for the leak check to report."""
    return (
        row
        for before, row in pairwise(rows)
        if row.fingerprint == before.fingerprint and row.split in (None, before.split)
    )


def _fix_labels(selection: Selection) -> None:
    """People click a field before they type. The agent types straight into it, so that click is a wrong label."""
    trajectories = defaultdict(list)
    for row in selection.rows:
        if row.split != "benchmark" and "trajectory" in row.meta and isinstance(row.meta.get("step"), int):
            trajectories[row.source, str(row.meta["trajectory"])].append(row)
    clicks = [
        row
        for steps in trajectories.values()
        for row, after in pairwise(sorted(steps, key=lambda row: int(str(row.meta["step"]))))
        if row.operation == "CLICK"
        and row.is_field
        and after.operation in ("TYPE_TEXT", "SELECT")
        and row.label == after.label
    ]
    selection.drop_rows("click on a field just before typing in it", clicks)
    fields = [row for row in selection.rows if row.split != "benchmark" and row.is_field]
    selection.drop_rows("Enter on a field", (row for row in fields if row.meta.get("raw_action") == "ENTER"))
    retyped = (
        row for row in fields if row.operation == "TYPE_TEXT" and row.value and row.value == row.meta.get("typed")
    )
    selection.drop_rows("typing a value that is already there", retyped)


def _assign_splits(selection: Selection) -> None:
    rows = selection.rows
    selection.unit, groups = choose_groups([row.site for row in rows], [row.task for row in rows])
    group_of = dict(zip(map(id, rows), groups, strict=True))
    claimed = {group_of[id(row)]: row.split for row in rows if row.split}
    selection.drop(
        f"on a benchmark {selection.unit}", lambda row: not row.split and claimed.get(group_of[id(row)]) == "benchmark"
    )

    free = [row for row in selection.of(None) if group_of[id(row)] not in claimed]
    free_groups = [group_of[id(row)] for row in free]
    sizes = Counter(free_groups)
    model_labelled = {group_of[id(row)] for row in free if row.meta.get("labels") == "model-labelled"}
    preferred = {name for name in sizes.keys() - model_labelled if sizes[name] <= HELD_OUT_SITE_STEPS}
    missing = [split for split in SPLITS[1:] if split not in claimed.values()]
    held = hold_out(free_groups, missing, min(HELD_OUT_STEPS, HELD_OUT_SHARE * len(free)), preferred or None)
    for row in selection.of(None):
        row.split = claimed.get(group_of[id(row)]) or held.get(group_of[id(row)], "train")


def _cap(selection: Selection) -> None:
    counts: Counter[tuple[str | None, str]] = Counter()

    def over_site_cap(row: Row) -> bool:
        counts[row.split, row.site] += 1
        if row.split == "train" and row.site and not row.site.startswith(WEBARENA):
            return counts[row.split, row.site] > TRAIN_SITE_CAP
        return row.split == "benchmark" and counts[row.split, row.site] > BENCHMARK_SITE_CAP

    selection.drop("over a website's cap", over_site_cap)
    shares: list[tuple[str, float, Callable[[Row], bool]]] = [
        ("over WebArena's share", WEBARENA_SHARE, lambda row: row.site.startswith(WEBARENA)),
        ("over DONE's share", DONE_SHARE, lambda row: row.operation == "DONE"),
    ]
    before = None
    while before != len(selection.rows):  # cutting one kind raises the other's share
        before = len(selection.rows)
        for reason, share, belongs in shares:
            train = selection.of("train")
            members = [row for row in train if belongs(row)]
            selection.drop_rows(reason, members[int((len(train) - len(members)) * share / (1 - share)) :])


def weight_of(row: Row) -> float:
    """The published model's weights: less for noisy labels, more for rare operations."""
    noise = (0.5 if row.source.startswith("nnetnav") else 1.0) * (0.3 if row.meta.get("proxy") else 1.0)
    return round(noise * {"TYPE_TEXT": 1.25, "SELECT": 1.5}.get(row.operation or "", 1.0), 4)
