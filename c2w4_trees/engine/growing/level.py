"""All the nodes of one depth, laid end to end so that one NumPy call serves every one of them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from c2w4_trees.engine.tree import take
from coursekit.arrays import Array


class Level:
    """Nodes, of one tree or of several, and the training rows in them.

    An *entry* is one row in one node. The arrays of entries hold the first node's, then the
    second's, and so on. No node is empty.
    """

    def __init__(self, rows: Array, targets: Array, weights: Array, sizes: Array) -> None:
        self.rows = rows  # each entry's row of X
        self.targets = targets  # each entry's class, y or gradient
        self.weights = weights  # each entry's count in the sample, or its second derivative
        self.sizes = sizes  # each node's number of entries
        self.starts: Array = sizes.cumsum() - sizes  # each node's first entry
        self.nodes = np.arange(len(sizes)).repeat(sizes)  # each entry's node
        self.node_weights = self.sum(weights)

    @staticmethod
    def of_roots(samples: Sequence[tuple[Array, Array, Array]]) -> "Level":
        """One node for each sample of (rows, targets, weights)."""
        rows, targets, weights = (np.concatenate(parts) for parts in zip(*samples, strict=True))
        return Level(rows, targets, weights, np.array([len(sample[0]) for sample in samples]))

    def __len__(self) -> int:
        return len(self.sizes)

    def spread(self, per_node: Array) -> Array:
        """Give each entry its node's value."""
        return per_node.take(self.nodes, axis=-1, mode="wrap")

    def sum(self, per_entry: Array) -> Array:
        """Give each node the sum over its entries."""
        return np.add.reduceat(per_entry, self.starts)

    def is_pure(self) -> Array:
        highest = np.maximum.reduceat(self.targets, self.starts)
        pure: Array = highest == np.minimum.reduceat(self.targets, self.starts)
        return pure

    def pieces(self, size: int) -> Iterator[tuple[slice, "Level"]]:
        """Runs of whole nodes with about `size` entries: which nodes they are, and their level."""
        n_pieces = math.ceil(len(self.rows) / size)
        bounds = self.starts.searchsorted(np.linspace(0, len(self.rows), n_pieces + 1))
        for first, end in pairwise(dict.fromkeys(bounds)):
            entries = slice(self.starts[first], self.starts[end - 1] + self.sizes[end - 1])
            columns = self.rows[entries], self.targets[entries], self.weights[entries]
            yield slice(first, end), Level(*columns, self.sizes[first:end])

    def select(self, wanted: Array) -> "Level":
        """The nodes for which `wanted` is true."""
        if wanted.all():
            return self
        return self._take(self.spread(wanted).nonzero()[0], self.sizes[wanted])

    def children(self, is_split: Array, goes_right: Array) -> "Level":
        """The left children of the nodes that are split, followed by their right children."""
        goes_on = self.spread(is_split)
        left, right = (goes_on & ~goes_right).nonzero()[0], (goes_on & goes_right).nonzero()[0]
        left_sizes = left.searchsorted(self.starts + self.sizes) - left.searchsorted(self.starts)
        sizes = np.concatenate([left_sizes[is_split], (self.sizes - left_sizes)[is_split]])
        return self._take(np.concatenate([left, right]), sizes)

    def _take(self, entries: Array, sizes: Array) -> "Level":
        columns = self.rows, self.targets, self.weights
        rows, targets, weights = (take(column, entries) for column in columns)
        return Level(rows, targets, weights, sizes)


class Cuts(NamedTuple):
    """The ways to cut the nodes of a level in two, by k features.

    Each row of `order` lists the entries with every node's sorted by one feature. A cut comes after
    some place in a row, and sends the node's entries up to there left.
    """

    order: Array  # (k, entries)
    places: Array  # each cut's place in the flattened `order`
    nodes: Array  # each cut's node

    def spread(self, per_node: Array) -> Array:
        """Give each cut its node's value."""
        return take(per_node, self.nodes)

    def left_sums(self, per_entry: Array, totals: Array) -> Array:
        """Sum integers over each cut's left side. `totals` has their sum over each node."""
        return self.sums_in_order(take(per_entry, self.order), totals)

    def sums_in_order(self, per_place: Array, totals: Array) -> Array:
        """The same, for integers that are laid out as `order` is. It overwrites them."""
        # One sum runs on through the nodes. If it overflows, the differences are still right.
        sums = take(running_sums(per_place, totals.sum()), self.places)
        sums -= self.spread(totals.cumsum() - totals)
        return sums


def running_sums(integers: Array, total: int) -> Array:
    """`integers.cumsum(axis=1)` in place, for rows that each add up to `total`.

    It is done as one flat sum, because along an axis NumPy would hold the interpreter's lock.
    """
    integers[1:, 0] -= total
    np.cumsum(integers, out=integers.ravel())
    return integers


class Splits(NamedTuple):
    """The best split of each node of a level. The gain is −∞ where a node has none."""

    gain: Array
    feature: Array
    below: Array  # the rank of the highest bin on the left that has rows
    above: Array  # the rank of the lowest on the right

    @staticmethod
    def none(n_nodes: int) -> "Splits":
        return Splits(np.full(n_nodes, -np.inf), *np.zeros((3, n_nodes), dtype=np.intp))

    def improve(self, nodes: Array, others: "Splits") -> None:
        """Adopt those of `others`, one for each of `nodes`, that gain more."""
        better = others.gain > self.gain[nodes]
        for mine, theirs in zip(self, others, strict=True):
            mine[nodes[better]] = theirs[better]
