"""Grown trees as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from coursekit.arrays import Array

Values: TypeAlias = "Array | sparse.csr_array"


@dataclass(frozen=True, eq=False)
class Tree:
    """The nodes of one tree, or of many. Every array but `roots` has an element for each node.

    A row goes left if its value of `feature` is at most `threshold`. A leaf has the feature −1
    and the threshold ∞, and is its own left and right child.
    """

    feature: Array
    threshold: Array
    left: Array
    value: Values  # (nodes, outputs): the classes' shares, or one number. Sparse past 64 classes.
    n_rows: Array  # how many distinct training rows reach the node
    gain: Array  # of the node's split. In a plain tree, the lecture's gain times `n_rows`.
    roots: Array  # [0] for a single tree
    depth: int  # of the deepest leaf

    @property
    def is_leaf(self) -> Array:
        return self.feature < 0

    @property
    def right(self) -> Array:
        right: Array = self.left + ~self.is_leaf
        return right

    def value_of(self, node: int) -> Array:
        row = self.value[[node]]
        value: Array = (row if isinstance(row, np.ndarray) else row.toarray())[0]
        return value

    def importances(self, n: int) -> Array:
        """Each of the n features' share of all the gain, or zeros if nothing was gained."""
        gains = np.bincount(self.feature + 1, self.gain, n + 1)[1:]
        shares: Array = gains / (gains.sum() or 1)
        return shares


def take(values: Array, indices: Array) -> Array:
    """`values[indices]`, by NumPy's fastest route."""
    return values.take(indices, mode="wrap")


def join(trees: Sequence[Tree]) -> Tree:
    """Put the nodes of several trees in one set of arrays, so that rows can walk them together."""
    starts = np.cumsum([0] + [len(tree.feature) for tree in trees[:-1]])
    placed = list(zip(trees, starts, strict=True))
    return Tree(
        feature=np.concatenate([tree.feature for tree in trees]),
        threshold=np.concatenate([tree.threshold for tree in trees]),
        left=np.concatenate([tree.left + start for tree, start in placed]),
        value=stack([tree.value for tree in trees]),
        n_rows=np.concatenate([tree.n_rows for tree in trees]),
        gain=np.concatenate([tree.gain for tree in trees]),
        roots=np.concatenate([tree.roots + start for tree, start in placed]),
        depth=max(tree.depth for tree in trees),
    )


def stack(values: Sequence[Any]) -> Values:
    if isinstance(values[0], np.ndarray):
        return np.concatenate(values)
    return sparse.csr_array(sparse.vstack(values))
