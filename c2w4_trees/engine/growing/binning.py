"""Replace each feature's values by their ranks, since a split depends only on their order."""

from dataclasses import dataclass

import numpy as np

from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.tree import take
from coursekit.arrays import Array


@dataclass(frozen=True)
class Bins:
    """The training rows, with each feature's range cut into bins that are ranked from 0.

    The bins of all the features are also numbered in one sequence: feature f's bin of rank r has
    the number `first[f] + r`.
    """

    ranks: Array  # (n, m): the bin that each row is in, for each feature
    counts: Array  # (n,): how many bins each feature has
    first: Array  # (n,): the number of each feature's first bin
    lowest: Array  # the least value in each bin, by number
    highest: Array  # the greatest

    def ranks_of(self, level: Level, features: Array) -> Array:
        """Each entry's rank in its node's feature. `features` is (nodes,), or (k, nodes) for k."""
        cells = level.spread(features * self.ranks.shape[1])
        cells += level.rows
        return take(self.ranks, cells)

    def threshold(self, feature: Array, below: Array, above: Array) -> Array:
        """The value halfway between a feature's bins of ranks `below` and `above`."""
        low = self.highest[self.first[feature] + below]
        high = self.lowest[self.first[feature] + above]
        halfway = low / 2 + high / 2
        # Neighbouring floats have nothing between them, and `high` itself must go right.
        threshold: Array = np.where(halfway < high, halfway, low)
        return threshold


def bin_features(X: Array, max_bin: int | None = None) -> Bins:
    """Give each distinct value a bin. A feature with more than `max_bin` is cut at quantiles."""
    ranks, lowest, highest = zip(*(_bin_column(x, max_bin) for x in X.T.copy()), strict=True)
    counts = np.array([len(bins) for bins in lowest])
    first = counts.cumsum() - counts
    return Bins(np.array(ranks), counts, first, np.concatenate(lowest), np.concatenate(highest))


def _bin_column(x: Array, max_bin: int | None) -> tuple[Array, Array, Array]:
    """The rank of each value's bin, and the least and the greatest value in each bin."""
    order = x.argsort()
    ascending = x.take(order)
    # Where each run of equal values starts, and where the last one ends.
    bounds = np.flatnonzero(np.concatenate([[True], ascending[1:] != ascending[:-1], [True]]))
    if max_bin is not None and len(bounds) - 1 > max_bin:
        bounds = bounds[_quantile_bounds(np.diff(bounds), max_bin)]
    starts, ends = bounds[:-1], bounds[1:]
    ranks = np.empty(len(x), dtype=np.min_scalar_type(len(starts) - 1))
    ranks[order] = np.arange(len(starts)).repeat(ends - starts)
    return ranks, ascending.take(starts), ascending.take(ends - 1)


def _quantile_bounds(counts: Array, n_bins: int) -> Array:
    """Group values, which have `counts` rows each, into at most `n_bins` bins of like size.

    Return the first value of each bin, and then the number of values. A common value counts for
    two bins at most. That keeps it apart from both its neighbours, and leaves the other bins to
    the rarer values.
    """
    n_common = np.arange((n_bins + 1) // 2)
    rows_of_common = np.append(0, np.sort(counts)[::-1][: n_common[-1]].cumsum())
    bin_size = np.min((counts.sum() - rows_of_common) / (n_bins - 2 * n_common))
    gaps = np.minimum(counts, 2 * bin_size).cumsum()[:-1]  # Rows below each gap between values.
    nearest_gaps = np.interp(bin_size * np.arange(1, n_bins), gaps, np.arange(1, len(counts)))
    return np.unique([0, *np.rint(nearest_gaps).astype(int), len(counts)])
