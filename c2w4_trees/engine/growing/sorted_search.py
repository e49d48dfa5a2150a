"""Find each node's best split by putting its rows in order and scoring the cuts."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from c2w4_trees.engine.criteria.criterion import Criterion
from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.level import Cuts, Level, Splits
from c2w4_trees.engine.tree import take
from coursekit.arrays import Array

# More would spill out of the processor's cache. With fewer, threads would often wait on each other.
ENTRIES_AT_ONCE = 2**16
CUTS_AT_ONCE = 2**18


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
        # A column for each node, in a narrow type: a wide table makes this the largest array.
        features = np.arange(n, dtype=np.min_scalar_type(n))[:, None].repeat(len(nodes), axis=1)
        if self.rng is not None:
            self.rng.permuted(features, axis=0, out=features)

        while True:
            for some, piece in level.pieces(ENTRIES_AT_ONCE):
                for splits in self._try(features[:k, some], piece):
                    best.improve(nodes[some], splits)
            # A node that could use none of the features it drew draws again.
            stuck = best.gain[nodes] == -np.inf
            if len(features) <= k or not stuck.any():
                return best
            nodes, level, features = nodes[stuck], level.select(stuck), features[k:, stuck]

    def _try(self, features: Array, level: Level) -> Iterator[Splits]:
        """Take a few rows of `features` at a time, and yield each node's best split on those."""
        places = np.arange(len(level.rows)) - level.spread(level.starts)  # within each node
        sort, scorer = sorter(level, places, self.bins.counts.max()), self.criterion.scorer(level)
        least = self.min_samples_leaf
        is_allowed = (places >= least - 1) & (places < level.spread(level.sizes - least))

        step = min(math.ceil(CUTS_AT_ONCE / len(level.rows)), len(features))
        node_at_place = np.concatenate([level.nodes] * step)
        for start in range(0, len(features), step):
            some = features[start : start + step].astype(np.intp)
            ranks, order = sort(self.bins.ranks_of(level, some))
            is_cut = np.array([is_allowed] * len(some))
            is_cut[:, :-1] &= ranks[:, :-1] != ranks[:, 1:]  # Equal values cannot be parted.
            if self.criterion.has_classes:
                drop_cuts_within_a_class(is_cut.ravel(), take(level.targets, order).ravel())
            at = np.flatnonzero(is_cut)
            cuts = Cuts(order, at, take(node_at_place, at))
            gain, place = first_maximum(scorer(cuts), cuts, len(level))
            feature = some[place // len(level.rows), np.arange(len(level))]
            yield Splits(gain, feature, take(ranks, place), take(ranks, place + 1))


def sorter(level: Level, places: Array, n_ranks: int) -> Callable[[Array], tuple[Array, Array]]:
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
    lifted_places, place_mask = lift + places.astype(key_type), (1 << shift) - 1
    starts = level.spread(level.starts)

    def sort(ranks: Array) -> tuple[Array, Array]:
        keys = ranks.astype(key_type) << shift
        keys += lifted_places
        keys.sort(axis=1)
        keys -= lift
        return keys >> shift, starts + (keys & place_mask).astype(np.intp)

    return sort


def drop_cuts_within_a_class(is_cut: Array, classes: Array) -> None:
    """Along a run of one class the gain is convex, so its best cut is at one end of the run."""
    is_cut[1:-1] &= ~(is_cut[:-2] & is_cut[2:] & (classes[1:-1] == classes[2:]))


def first_maximum(gains: Array, cuts: Cuts, n_nodes: int) -> tuple[Array, Array]:
    """Each node's largest gain, or −∞ if it has no cut, and the place of the first cut with it."""
    largest, place = np.full(n_nodes, -np.inf), np.full(n_nodes, cuts.order.size - 1)
    if len(gains):
        runs = np.append(0, np.flatnonzero(cuts.nodes[1:] != cuts.nodes[:-1]) + 1)
        np.maximum.at(largest, cuts.nodes[runs], np.maximum.reduceat(gains, runs))
    peaks = np.flatnonzero(gains == cuts.spread(largest))
    np.minimum.at(place, cuts.nodes[peaks], cuts.places[peaks])
    return largest, place
