"""Find each node's best split from the sums of g and h in each bin, as XGBoost does."""

import numpy as np

from c2w4_trees.engine.growing.criteria import SecondOrder
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level, Splits
from c2w4_trees.engine.growing.sorted_search import SortedSearch
from coursekit.arrays import Array


class HistogramSearch:
    """Gives the same splits as `SortedSearch`, faster when nodes have more rows than bins.

    It remembers each level's sums for the next, so it serves one call of `grow`.
    """

    def __init__(self, histograms: Histograms, criterion: SecondOrder) -> None:
        self.histograms, self.criterion = histograms, criterion
        self.previous_sums: Array | None = None

    def __call__(self, level: Level, wanted: Array, parents: Array) -> Splits:
        bins = self.histograms.bins
        if len(level) * len(bins.lowest) > 2 * level.sizes[wanted].sum() * len(bins.ranks):
            # Most bins would be empty. Sorting is faster, and its memory is bounded by the rows.
            self.previous_sums = None
            return SortedSearch(bins, self.criterion)(level, wanted, parents)

        if self.previous_sums is None:
            sums = self.histograms.left_sums(level)
        else:
            sums = self._left_sums_by_subtraction(level, self.previous_sums[:, parents])
        self.previous_sums = sums

        G_left, H_left = sums
        gains = self.criterion.gain(G_left, H_left, G_left[:, -1:], H_left[:, -1:])
        nodes, below = np.arange(len(level)), gains.argmax(axis=1)
        # The threshold lies halfway to the next bin that has rows, where H rises again.
        later = np.arange(len(bins.lowest)) > below[:, None]
        above = (later & (H_left > H_left[nodes, below, None])).argmax(axis=1)
        feature = bins.first.searchsorted(below, side="right") - 1
        gain = np.where(wanted, gains[nodes, below], -np.inf)
        return Splits(gain, feature, below - bins.first[feature], above - bins.first[feature])

    def _left_sums_by_subtraction(self, level: Level, parent_sums: Array) -> Array:
        """Count only the smaller child of each pair. Its sibling has the rest of the parent."""
        left_sizes, right_sizes = level.sizes.reshape(2, -1)
        is_smaller = np.concatenate([left_sizes <= right_sizes, left_sizes > right_sizes])
        smaller = np.flatnonzero(is_smaller)
        pair, sibling = smaller % len(left_sizes), (smaller + len(left_sizes)) % len(level)

        sums = np.empty((2, len(level), parent_sums.shape[2]), dtype=np.int64)
        sums[:, smaller] = counted = self.histograms.left_sums(level.select(is_smaller))
        sums[:, sibling] = parent_sums[:, pair] - counted
        return sums
