"""Find each node's best split from the sums of g and h in each bin, as XGBoost does."""

from collections.abc import Sequence

import numpy as np

from c2w4_trees.engine.criteria.second_order import SecondOrder
from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level, Splits
from c2w4_trees.engine.growing.sorted_search import SortedSearch
from c2w4_trees.engine.threads import Threads
from coursekit.arrays import Array


class HistogramSearch:
    """Gives the same splits as `SortedSearch`, faster when nodes have more rows than bins.

    Each of `shares` has some of the features, and is one thread's work. The search remembers each
    level's sums for the next, so it serves one call of `grow`.
    """

    def __init__(
        self, bins: Bins, shares: Sequence[Histograms], criterion: SecondOrder, threads: Threads
    ) -> None:
        self.bins, self.shares, self.criterion, self.threads = bins, shares, criterion, threads
        self.previous_sums: dict[Histograms, Array] = {}

    def __call__(self, level: Level, wanted: Array, parents: Array) -> Splits:
        n_cells = level.sizes[wanted].sum() * len(self.bins.ranks)
        if len(level) * len(self.bins.lowest) > 2 * n_cells:
            # Most bins would be empty. Sorting is faster, and its memory is bounded by the rows.
            self.previous_sums.clear()
            return SortedSearch(self.bins, self.criterion)(level, wanted, parents)

        # Only the smaller child of each pair is counted. Its sibling has the rest of the parent.
        is_counted = _is_smaller_child(level) if self.previous_sums else np.ones_like(wanted)
        counted = level.select(is_counted)

        def search(share: Histograms) -> Splits:
            sums = share.left_sums(counted)
            if len(counted) < len(level):
                sums = _with_siblings(sums, is_counted, self.previous_sums[share], parents)
            self.previous_sums[share] = sums
            return self._best_splits(share, *sums)

        found = self.threads.map(search, self.shares)
        gain, feature, below, above = map(np.array, zip(*found, strict=True))
        gain[:, ~wanted] = -np.inf
        best = np.lexsort([feature, -gain], axis=0)[0], np.arange(len(level))
        return Splits(gain[best], feature[best], below[best], above[best])

    def _best_splits(self, share: Histograms, G_left: Array, H_left: Array) -> Splits:
        gains = self.criterion.gain(G_left, H_left, G_left[:, -1:], H_left[:, -1:])
        nodes, below = np.arange(len(gains)), gains.argmax(axis=1)
        # The threshold lies halfway to the next bin that has rows, where H rises again.
        onward = np.minimum(below[:, None] + np.arange(self.bins.counts.max()), gains.shape[1] - 1)
        H_onward = H_left[nodes[:, None], onward]
        above = below + (H_onward > H_onward[:, :1]).argmax(axis=1)
        return Splits(gains[nodes, below], share.feature[below], *share.rank[[below, above]])


def _is_smaller_child(level: Level) -> Array:
    left_sizes, right_sizes = level.sizes.reshape(2, -1)
    return np.concatenate([left_sizes <= right_sizes, left_sizes > right_sizes])


def _with_siblings(counted: Array, is_counted: Array, previous: Array, parents: Array) -> Array:
    """The sums of a whole level, from those of one child in each pair and of the level above."""
    nodes, n_pairs = np.flatnonzero(is_counted), len(is_counted) // 2
    sums = np.empty((2, 2 * n_pairs, counted.shape[2]))
    siblings = previous.take(np.flatnonzero(parents)[nodes % n_pairs], axis=1)
    siblings -= counted
    sums[:, nodes], sums[:, nodes - n_pairs] = counted, siblings
    return sums
