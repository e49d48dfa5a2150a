"""Replace each feature's values by their ranks, since a split depends only on their order."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from coursekit.arrays import Array


@dataclass(frozen=True)
class Bins:
    """The training rows, with each feature's range cut into bins that are ranked from 0.

    The bins of all the features are also numbered in one sequence: feature f's bin of rank r has
    the number `first[f] + r`.
    """

    ranks: Array  # (n, m): the bin that each row is in, for each feature
    counts: Array  # (n,): how many bins each feature has
    lowest: Array  # the least value in each bin, by number
    highest: Array  # the greatest

    @cached_property
    def first(self) -> Array:
        return np.cumsum(self.counts) - self.counts

    @cached_property
    def numbers(self) -> Array:
        """(m, n): the numbers of the bins that each row is in."""
        return np.ascontiguousarray(self.ranks.T + self.first, dtype=self.ranks.dtype)

    def threshold(self, feature: Array, below: Array, above: Array) -> Array:
        """The value halfway between a feature's bins of ranks `below` and `above`."""
        low = self.highest[self.first[feature] + below]
        high = self.lowest[self.first[feature] + above]
        halfway = low / 2 + high / 2
        # Neighbouring floats have nothing between them, and `high` itself must go right.
        return np.where(halfway < high, halfway, low)


def bin_features(X: Array, max_bin: int | None = None) -> Bins:
    """Give each distinct value a bin. A feature with more than `max_bin` is cut at quantiles."""
    m = len(X)
    columns = np.ascontiguousarray(X.T)
    order = np.argsort(columns, axis=1)
    ascending = np.take_along_axis(columns, order, axis=1)
    opens_bin = _differs_from_previous(ascending)
    if max_bin is not None:
        for feature in np.flatnonzero(opens_bin.sum(axis=1) > max_bin):
            rows_below = np.flatnonzero(opens_bin[feature])
            opens_bin[feature, rows_below] = _differs_from_previous(rows_below * max_bin // m)
    closes_bin = np.roll(opens_bin, -1, axis=1)

    ranks = np.empty(columns.shape, dtype=np.int32 if X.size < 2**29 else np.int64)
    np.put_along_axis(ranks, order, np.cumsum(opens_bin, axis=1) - 1, axis=1)
    return Bins(ranks, opens_bin.sum(axis=1), ascending[opens_bin], ascending[closes_bin])


def _differs_from_previous(values: Array) -> Array:
    differs = np.ones(values.shape, dtype=bool)
    differs[..., 1:] = values[..., 1:] != values[..., :-1]
    return differs
