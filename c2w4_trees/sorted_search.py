"""Find each node's best split by putting its rows in order and scoring every cut."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from c2w4_trees.binning import Bins
from c2w4_trees.criteria import Criterion, Scorer
from c2w4_trees.level import Level, Splits
from coursekit.arrays import Array

CUTS_AT_ONCE = 2**17  # More would spill out of the processor's cache.


@dataclass
class SortedSearch:
    """With a generator, each node tries `max_features` random features; without, all in order.

    Ties go to the feature tried first, and then to the lowest threshold.
    """

    bins: Bins
    criterion: Criterion
    min_samples_leaf: int = 1
    max_features: int | None = None
    rng: np.random.Generator | None = None

    def __call__(self, level: Level, wanted: Array, parents: Array) -> Splits:
        n = len(self.bins.ranks)
        features = np.broadcast_to(np.arange(n), (np.count_nonzero(wanted), n))
        if self.rng is not None:
            features = self.rng.permuted(features, axis=1)

        best = Splits.none(len(level))
        nodes, level = np.flatnonzero(wanted), level.select(wanted)
        while True:
            drawn, features = np.hsplit(features, [self.max_features or n])
            scorer = self.criterion.scorer(level)
            step = max(CUTS_AT_ONCE // len(level.rows), 1)
            for start in range(0, drawn.shape[1], step):
                best.improve(nodes, self._best_of(drawn.T[start : start + step], level, scorer))
            # A node that could use none of the features it drew draws again.
            stuck = best.gain[nodes] == -np.inf
            if not stuck.any() or features.size == 0:
                return best
            nodes, level, features = nodes[stuck], level.select(stuck), features[stuck]

    def _best_of(self, features: Array, level: Level, scorer: Scorer) -> Splits:
        """Each node's best split on its column of `features`, which is (k, nodes)."""
        ranks, order = self._sort(features, level)
        gains = scorer(order)

        entries = np.arange(len(level.rows))
        on_left = entries + 1 - level.spread(level.starts)
        on_right = level.spread(level.sizes) - on_left
        forbidden = np.tile(np.minimum(on_left, on_right) < self.min_samples_leaf, (len(ranks), 1))
        forbidden[:, :-1] |= ranks[:, :-1] == ranks[:, 1:]  # Equal values cannot be parted.
        np.putmask(gains, forbidden, -np.inf)

        by_feature = level.max(gains)
        winner, gain = by_feature.argmax(axis=0), by_feature.max(axis=0)
        winning_gains = gains.take(level.spread(winner * len(entries)) + entries)
        peaks = np.flatnonzero(winning_gains == level.spread(gain))
        cut = peaks[peaks.searchsorted(level.starts)]
        feature = features[winner, np.arange(len(level))]
        return Splits(gain, feature, ranks[winner, cut], ranks[winner, cut + 1])

    def _sort(self, features: Array, level: Level) -> tuple[Array, Array]:
        """Sort each node by each of its k features. Return the ranks and the entries, in order.

        Ranks are small integers, so a counting sort takes linear time, and SciPy has one: give
        each (feature, node) a row of a sparse matrix, with each entry in the column of its rank.
        Converting the matrix to columns and back leaves every row in order.
        """
        m, k = self.bins.ranks.shape[1], len(features)
        ranks = self.bins.ranks.take(level.spread(features * m) + level.rows)
        entries = np.tile(np.arange(len(level.rows)), k)
        row_bounds = np.append(0, np.tile(level.sizes, k).cumsum()).astype(ranks.dtype)
        shape = features.size, int(self.bins.counts.max())
        matrix = csr_array((entries, ranks.ravel(), row_bounds), shape=shape).tocsc().tocsr()
        return matrix.indices.reshape(k, -1), matrix.data.reshape(k, -1)
