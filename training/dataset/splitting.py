"""Holds out whole websites, or whole tasks where there are only a few sites."""

import zlib
from collections import Counter
from collections.abc import Container, Sequence

HELD_OUT_SHARE = 0.08  # of the steps, for each held-out split


def stable_order(name: str) -> tuple[int, str]:
    return zlib.crc32(name.encode(errors="replace")), name


def hold_out(
    groups: Sequence[str], splits: Sequence[str], steps: float, preferred: Container[str] | None = None
) -> dict[str, str]:
    """Gives each split whole groups until it has about `steps` steps. `groups` has one entry a step.

    Groups that are not preferred, or that would dwarf a split, are taken only for a split that would be empty.
    """
    sizes = Counter(groups)
    held: dict[str, str] = {}
    suitable = [
        name
        for name in sorted(sizes, key=stable_order)
        if sizes[name] <= 3 * steps and (preferred is None or name in preferred)
    ]
    others = sorted(sizes.keys() - set(suitable), key=lambda name: (sizes[name], stable_order(name)))
    for number, split in enumerate(splits):
        taken, later = 0, len(splits) - number - 1
        # Each later split gets a suitable group if there is one, and training always keeps a group.
        while taken < steps and len(held) < len(sizes) - 1 and (not taken or len(suitable) > later):
            name = (suitable or others).pop(0)
            held[name], taken = split, taken + sizes[name]
    return held
