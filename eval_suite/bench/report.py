"""The benchmark's result as tables."""

from collections.abc import Mapping
from typing import Any

from myjev.eval_suite.tables import EMPTY, Table, percent, print_table
from myjev.terminal import printable

WAYS = {"myjev": "myjev", "published": "Baseline, in bf16"}


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1e3 * seconds:.1f} ms"


def _memory(size: int | None) -> str:
    return EMPTY if size is None else f"{size / 1e9:.1f} GB"


def print_report(found: Mapping[str, Any]) -> None:
    print(
        printable(
            f"Weights: {found['weights']}. Requests: {found['requests']}. {found['hardware']}, torch {found['torch']}."
        )
    )
    rows = [
        [
            *(row["interface"], row["work"], _time(row["published_seconds"]), _time(row["seconds"])),
            *(f"{row['ratio']:.2f}x", _memory(row["peak_bytes"]), percent(row.get("share_of_limit"))),
        ]
        for row in found["rows"]
    ]
    peaks = [
        f"{_memory(found[key])} {doing}"
        for key, doing in (("published_peak_bytes", "answering"), ("published_training_peak_bytes", "training"))
        if key in found
    ]
    headings = ["Interface", "Work", "Baseline", "myjev", "Ratio", "Peak", "% of limit"]
    print_table(Table(found.get("system", "Training"), headings, rows, f"The baseline's peak: {', '.join(peaks)}.", 2))
    for work in found.get("tokens", ()):
        if peers := [row for row in found["rows"] if row["work"] == work and "over_ours" in row]:
            fastest = min(peers, key=lambda row: row["seconds"])
            print(f"{work}: Predictor is {fastest['over_ours']:.2f}x as fast as {fastest['interface']}, its fastest.")
    if "drift" not in found:
        return

    sizes = [[name, str(tokens), _time(found["packing_seconds"][name])] for name, tokens in found["tokens"].items()]
    steadiness = "" if found["p99_over_median"] is None else f", p99 {found['p99_over_median']:.2f}x a request's median"
    note = (
        f"The stream: {found['stream_length']} requests, median {found['stream_tokens']:.0f} tokens, "
        f"{found['recompilations']} recompilations{steadiness}.\n"
        f"Loading took {_time(found['loading_seconds'])}, and warm-up {_time(found['warm_up_seconds'])}. "
        f"The matmul limit is {found['matmul_flops'] / 1e9:,.0f} GFLOP/s."
    )
    print_table(Table("Requests", ["Size", "Tokens", "Packing"], sizes, note))
    drifts = [
        [WAYS[name], str(each["questions"]), percent(each["same_choice"])]
        + [EMPTY if each[key] is None else f"{each[key]:.1e}" for key in ("mean_move", "largest_move")]
        for name, each in found["drift"].items()
    ]
    headings = ["Way", "Questions", "% same choice", "Top probability's mean move", "Largest"]
    print_table(Table("Drift from fp32 with the adapter unmerged", headings, drifts))
