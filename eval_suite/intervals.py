"""Bootstrap intervals that resample whole groups of steps, since steps on one website are not independent."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from myjev.data.sites import FEWEST_GROUPS, choose_groups

RESAMPLES = 2000
LEVEL = 0.95


def resampled_groups(websites: Sequence[str], tasks: Sequence[str]) -> tuple[str, Sequence[Hashable]]:
    """The largest unit of which there are enough. A step that lacks it falls back on the next."""
    unit, groups = choose_groups(websites, [task or f"step {step}" for step, task in enumerate(tasks)])
    if unit == "task" and len(set(tasks) - {""}) < FEWEST_GROUPS:
        return "steps", range(len(tasks))
    return f"{unit}s", groups


class Bootstrap:
    """Resampled means of each column of `values`, [steps, columns], where NaN does not apply.

    Every column sees the same resamples, so differences between columns are paired.
    """

    def __init__(self, values: NDArray[np.float64], groups: Sequence[Hashable], seed: int = 0) -> None:
        numbers: dict[Hashable, int] = {}
        index = np.array([numbers.setdefault(group, len(numbers)) for group in groups], dtype=np.int64)
        self.groups = len(numbers)
        totals = np.zeros((self.groups, 2, values.shape[1]))  # each group's sum and count
        np.add.at(totals, index, np.stack([np.nan_to_num(values), ~np.isnan(values)], axis=1))
        self._supporting = (totals[:, 1] > 0).sum(0)

        rng, flat = np.random.default_rng(seed), totals.reshape(self.groups, 2 * values.shape[1])
        draws = [
            np.bincount(rng.integers(self.groups or 1, size=self.groups), minlength=self.groups) @ flat
            for _ in range(RESAMPLES)
        ]
        sums, counts = np.hsplit(np.array(draws), 2)
        with np.errstate(invalid="ignore"):
            self._means = sums / counts

    def interval(self, column: int, minus: int | None = None) -> list[float] | None:
        """For a column's mean, or its difference from another's. None if fewer than two groups support it."""
        groups = self._supporting[column]
        if groups < 2:
            return None
        means = self._means[:, column] - (0 if minus is None else self._means[:, minus])
        # Plain percentiles are too narrow for few groups, so they are widened as a t interval would be.
        tail = stats.norm.cdf(stats.t.ppf((1 - LEVEL) / 2, groups - 1) * np.sqrt(groups / (groups - 1)))
        return np.nanquantile(means, [tail, 1 - tail]).tolist()
