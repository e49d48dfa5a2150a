"""The gap between two errors, and whether it means anything."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from coursekit.arrays import Array

LARGE_SHARE = 0.25  # Of the lower error.
STANDARD_ERRORS = 2.5  # Two would let one gap in thirty count by chance, as errors are skewed.


@dataclass(frozen=True)
class Gap:
    size: float
    large_from: float
    sampling_error: float

    @property
    def finding(self) -> Literal["counts", "small", "cannot tell"]:
        is_large = self.size > self.large_from
        if is_large and self.size > self.sampling_error:
            return "counts"
        # A gap that looks small proves nothing if one standard error would make it large.
        if not is_large and self.sampling_error <= STANDARD_ERRORS * self.large_from:
            return "small"
        return "cannot tell"


@dataclass(frozen=True)
class Ruler:
    """Measures gaps. Each error comes as its rows' errors, of which it is the mean."""

    negligible: float
    one_row: float

    def between_sets(self, upper: Array, lower: Array) -> Gap:
        """On different rows. If there were no gap, both would have one spread: so it is pooled."""
        spread = np.concatenate([upper, lower]).std(ddof=1)
        standard_error = spread * np.sqrt(1 / len(upper) + 1 / len(lower))
        return self._gap(upper.mean(), lower.mean(), standard_error)

    def on_same_rows(self, upper: Array, lower: Array | float) -> Gap:
        """Two models on one set, where the luck that they share cancels; or one and a number."""
        standard_error = np.std(upper - lower, ddof=1) / np.sqrt(len(upper))
        return self._gap(upper.mean(), float(np.mean(lower)), standard_error)

    def _gap(self, upper: float, lower: float, standard_error: float) -> Gap:
        return Gap(
            size=float(upper - lower),
            large_from=float(max(LARGE_SHARE * lower, self.negligible)),
            sampling_error=float(STANDARD_ERRORS * max(standard_error, self.one_row / 2)),
        )
