"""Find each node's best split from the sums of g and h in each bin, as XGBoost does."""

import numpy as np

from c2w4_trees.engine.criteria.second_order import SecondOrder
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level, Splits
from c2w4_trees.engine.growing.sorted_search import SortedSearch
from coursekit.arrays import Array

BINS_AT_ONCE = 2**16


class HistogramSearch:
    """Gives the same splits as `SortedSearch`, faster when nodes have more rows than bins.

    It remembers each level's sums for the next, so it serves one call of `grow`.
    """

    def __init__(self, histograms: Histograms, criterion: SecondOrder) -> None:
        self.histograms, self.bins, self.criterion = histograms, histograms.bins, criterion
        self.previous_sums: Array | None = None

    def __call__(self, level: Level, wanted: Array, parents: Array) -> Splits:
        n_bins, previous = len(self.bins.lowest), self.previous_sums
        if len(level) * n_bins > 2 * level.sizes[wanted].sum() * len(self.bins.ranks):
            # Most bins would be empty. Sorting is faster, and its memory is bounded by the rows.
            self.previous_sums = None
            return SortedSearch(self.bins, self.criterion)(level, wanted, parents)

        # Only the smaller child of each pair is counted. Its sibling has the rest of the parent.
        is_counted = np.ones_like(wanted) if previous is None else _is_smaller_child(level)
        counted, smaller = np.flatnonzero(is_counted), level.select(is_counted)
        in_bin = self.histograms.count(smaller)
        totals = np.array([smaller.sum(smaller.targets), smaller.node_weights])
        self.previous_sums = sums = np.empty((2, len(level), n_bins))
        best, n_pairs = Splits.none(len(level)), len(level) // 2

        def search(some: slice) -> None:
            nodes = counted[some]
            left_sums = self.histograms.left_sums(in_bin[some], totals[:, some])
            if previous is not None:
                of_parents = previous.take(np.flatnonzero(parents)[nodes % n_pairs], axis=1)
                left_sums = np.concatenate([left_sums, of_parents - left_sums], axis=1)
                nodes = np.concatenate([nodes, (nodes + n_pairs) % len(level)])
            sums[:, nodes] = left_sums
            best.improve(nodes, self._best_splits(*left_sums))

        step = max(BINS_AT_ONCE // n_bins, 1)
        pieces = [slice(start, start + step) for start in range(0, len(counted), step)]
        self.histograms.threads.map(search, pieces)
        best.gain[~wanted] = -np.inf
        return best

    def _best_splits(self, G_left: Array, H_left: Array) -> Splits:
        gains = self.criterion.gain(G_left, H_left, G_left[:, -1:], H_left[:, -1:])
        nodes, below = np.arange(len(gains)), gains.argmax(axis=1)
        # The threshold lies halfway to the next bin that has rows, where H rises again.
        onward = np.minimum(below[:, None] + np.arange(self.bins.counts.max()), gains.shape[1] - 1)
        H_onward = H_left[nodes[:, None], onward]
        skipped = (H_onward > H_onward[:, :1]).argmax(axis=1)
        feature = self.bins.first.searchsorted(below, side="right") - 1
        rank = below - self.bins.first[feature]
        return Splits(gains[nodes, below], feature, rank, rank + skipped)


def _is_smaller_child(level: Level) -> Array:
    left_sizes, right_sizes = level.sizes.reshape(2, -1)
    return np.concatenate([left_sizes <= right_sizes, left_sizes > right_sizes])
