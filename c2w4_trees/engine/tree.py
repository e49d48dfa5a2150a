"""Grown trees as plain arrays, and the walk from a root to a leaf."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from c2w4_trees.engine.threads import map_in_threads
from coursekit.arrays import Array

Values: TypeAlias = "Array | sparse.csr_array"

WALKS_AT_ONCE = 2**15  # More would spill out of the processor's cache.
ROWS_AT_ONCE = 2**13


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

    def leaves(self, X: Array, roots: Array) -> Array:
        """(roots, m): the leaf that each row of X reaches from each root."""
        m, n = X.shape
        cells = X.ravel()
        node, row_start = roots.repeat(m), np.tile(np.arange(0, m * n, n), len(roots))
        reached, walking = np.empty_like(node), np.arange(len(node))
        for depth in range(1, self.depth + 1):
            x = take(cells, row_start + take(self.feature, node))
            node = take(self.left, node) + (x > take(self.threshold, node))
            # Walks that have ended tread water. Now and then it pays to set them aside.
            if depth % 4 == 0 and 8 <= depth < self.depth - 2:
                reached[walking] = node
                going = np.flatnonzero(take(self.feature, node) >= 0)
                node, row_start, walking = node[going], row_start[going], walking[going]
                if len(node) == 0:
                    break
        reached[walking] = node
        return reached.reshape(len(roots), m)

    def total(self, X: Array, roots: Array, n_threads: int = 1) -> Array:
        """(m, outputs): the values of the leaves that each row reaches, summed over `roots`."""

        def total_of(rows: Array) -> Array:
            rows = np.ascontiguousarray(rows)
            total = np.zeros((len(rows), self.value.shape[1]))
            step = WALKS_AT_ONCE // len(rows)
            for start in range(0, len(roots), step):
                leaves = self.leaves(rows, roots[start : start + step])
                if isinstance(self.value, np.ndarray):
                    total += self.value.take(leaves, axis=0).sum(axis=0)
                else:
                    found = self.value[leaves.ravel()].tocoo()
                    np.add.at(total, (found.row % len(rows), found.col), found.data)
            return total

        blocks = [X[start : start + ROWS_AT_ONCE] for start in range(0, len(X), ROWS_AT_ONCE)]
        return np.concatenate(map_in_threads(total_of, blocks, n_threads))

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
