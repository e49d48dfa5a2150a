"""The gap between two errors, and whether it means anything.

Its sampling error is the gap that chance alone seldom exceeds, found by dealing the rows' errors
out at random. A standard error would mislead, because a few rows can hold most of a squared error.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array

LARGE_SHARE = 0.25  # Of the lower error.
DEALS, CONFIDENCE = 1000, 0.99


@dataclass(frozen=True)
class Gap:
    size: float
    large_from: float
    sampling_error: float

    @property
    def is_large(self) -> bool:
        return self.size > self.large_from

    @property
    def finding(self) -> Literal["counts", "small", "cannot tell"]:
        if self.is_large:
            return "counts" if self.size > self.sampling_error else "cannot tell"
        # A gap that looks small proves nothing if even a very large one would have gone unproven.
        return "small" if self.sampling_error <= 2.5 * self.large_from else "cannot tell"


@dataclass(frozen=True)
class Ruler:
    """Measures gaps. Each error comes as its rows' errors, of which it is the mean."""

    negligible: float
    one_row: float

    def between_sets(self, upper: Array, lower: Array) -> Gap:
        """If there were no gap, any row might as well have been in the other set."""
        rows, rng = np.concatenate([upper, lower]), np.random.default_rng(0)
        sums = np.array([rng.choice(rows, len(lower), replace=False).sum() for _ in range(DEALS)])
        return self._gap(upper, lower, (rows.sum() - sums) / len(upper) - sums / len(lower))

    def on_same_rows(self, upper: Array, lower: Array | float) -> Gap:
        """If there were no gap, either might as well have been the better one on any row."""
        differences, rng = upper - lower, np.random.default_rng(0)
        m = len(differences)
        by_chance = [differences @ rng.choice([-1.0, 1.0], m) / m for _ in range(DEALS)]
        return self._gap(upper, lower, by_chance)

    def _gap(self, upper: Array, lower: Array | float, by_chance: ArrayLike) -> Gap:
        level = float(np.mean(lower))
        return Gap(
            size=float(upper.mean()) - level,
            large_from=max(LARGE_SHARE * level, self.negligible),
            sampling_error=max(float(np.quantile(np.array(by_chance), CONFIDENCE)), self.one_row),
        )
