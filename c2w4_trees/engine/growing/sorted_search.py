"""Find each node's best split by putting its rows in order and scoring every cut."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.criteria import Criterion
from c2w4_trees.engine.growing.level import Level, Splits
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
        best = Splits.none(len(level))
        nodes, level = wanted.nonzero()[0], level.select(wanted)
        n = len(self.bins.ranks)
        k = self.max_features or n
        features = np.arange(n)[:, None].repeat(len(nodes), axis=1)  # a column for each node
        if self.rng is not None:
            features = self.rng.permuted(features, axis=0)

        while True:
            for splits in self._try(features[:k], level):
                best.improve(nodes, splits)
            # A node that could use none of the features it drew draws again.
            stuck = best.gain[nodes] == -np.inf
            if len(features) <= k or not stuck.any():
                return best
            nodes, level, features = nodes[stuck], level.select(stuck), features[k:, stuck]

    def _try(self, features: Array, level: Level) -> Iterator[Splits]:
        """Take a few rows of `features` at a time, and yield each node's best split on those."""
        sort, scorer = sorter(level, int(self.bins.counts.max())), self.criterion.scorer(level)
        on_left = level.places + 1
        smaller_side = np.minimum(on_left, level.spread(level.sizes) - on_left)
        too_small = (smaller_side < self.min_samples_leaf).nonzero()[0]

        step = max(CUTS_AT_ONCE // len(level.rows), 1)
        for start in range(0, len(features), step):
            some = features[start : start + step]
            ranks, order = sort(self.bins.ranks_of(level, some))
            gains = scorer(order)
            gains[:, too_small] = -np.inf
            gains[:, :-1][ranks[:, :-1] == ranks[:, 1:]] = -np.inf  # Equal values cannot be parted.
            gain, row, cut = first_maximum(level, gains)
            feature = some[row, np.arange(len(level))]
            yield Splits(gain, feature, ranks[row, cut], ranks[row, cut + 1])


def sorter(level: Level, n_ranks: int) -> Callable[[Array], tuple[Array, Array]]:
    """Prepare to sort (k, entries) ranks within each node, giving the ranks and entries in order.

    Sorting integers is much faster than `argsort`. So each entry becomes one integer, with its
    rank in the high bits and its place in its node in the low bits. Each node's integers are then
    lifted above the previous node's, so that one sort orders every node and mixes none.
    """
    _, place_bits = np.frexp(level.sizes - 1)
    spans = n_ranks << place_bits.astype(np.int64)
    key_type = np.uint32 if spans.sum() < 2**32 else np.uint64  # Narrow ones sort twice as fast.
    shift = level.spread(place_bits.astype(key_type))
    lift = level.spread((spans.cumsum() - spans).astype(key_type))
    lifted_places, place_mask = lift + level.places.astype(key_type), (1 << shift) - 1
    starts = level.spread(level.starts)

    def sort(ranks: Array) -> tuple[Array, Array]:
        keys = ranks.astype(key_type) << shift
        keys += lifted_places
        keys.sort(axis=1)
        keys -= lift
        return keys >> shift, starts + (keys & place_mask).astype(np.intp)

    return sort


def first_maximum(level: Level, gains: Array) -> tuple[Array, Array, Array]:
    """Each node's largest of the (k, entries) gains, and the first row and entry that have it."""
    by_row = level.max(gains)
    row, gain = by_row.argmax(axis=0), by_row.max(axis=0)
    n_entries = gains.shape[1]
    in_best_row = gains.take(level.spread(row * n_entries) + np.arange(n_entries))
    peaks = (in_best_row == level.spread(gain)).nonzero()[0]
    return gain, row, peaks[peaks.searchsorted(level.starts)]
