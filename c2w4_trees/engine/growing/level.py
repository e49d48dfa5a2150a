"""All the nodes of one depth, laid end to end so that one NumPy call serves every one of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array


@dataclass(frozen=True)
class Level:
    """Nodes, of one tree or of several, and the training rows in them.

    An *entry* is one row in one node. The arrays of entries hold the first node's, then the
    second's, and so on. No node is empty.
    """

    rows: Array  # each entry's row of X
    targets: Array  # each entry's class, y or gradient
    weights: Array  # each entry's count in the sample, or its second derivative
    sizes: Array  # each node's number of entries

    @staticmethod
    def of_roots(samples: Sequence[tuple[Array, Array, Array]]) -> "Level":
        """One node for each sample of (rows, targets, weights)."""
        rows, targets, weights = (np.concatenate(parts) for parts in zip(*samples, strict=True))
        return Level(rows, targets, weights, np.array([len(sample[0]) for sample in samples]))

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Array:
        """Each node's first entry."""
        starts: Array = self.sizes.cumsum() - self.sizes
        return starts

    @cached_property
    def nodes(self) -> Array:
        """Each entry's node."""
        return self.spread(np.arange(len(self)))

    @cached_property
    def places(self) -> Array:
        """Each entry's place in its node, from 0."""
        return np.arange(len(self.rows)) - self.spread(self.starts)

    def spread(self, per_node: Array) -> Array:
        """Give each entry its node's value."""
        return per_node.repeat(self.sizes, axis=-1)

    def sum(self, per_entry: Array) -> Array:
        """Give each node the sum over its entries."""
        return np.add.reduceat(per_entry, self.starts)

    def max(self, per_entry: Array) -> Array:
        return np.maximum.reduceat(per_entry, self.starts, axis=-1)

    def is_pure(self) -> Array:
        pure: Array = self.max(self.targets) == np.minimum.reduceat(self.targets, self.starts)
        return pure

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
        return Level(
            self.rows.take(entries), self.targets.take(entries), self.weights.take(entries), sizes
        )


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
