"""Send rows down grown trees, and add up the leaves that they reach."""

from itertools import pairwise

import numpy as np

from c2w4_trees.engine.threads import Threads
from c2w4_trees.engine.tree import Tree, take
from coursekit.arrays import Array

ROWS_AT_ONCE = 2**12
WALKS_AT_ONCE = 2**16  # More would spill out of the processor's cache.
MOST_TOP_LEVELS = 6


def sum_of_leaves(tree: Tree, roots: Array, X: Array, n_jobs: int | None = None) -> Array:
    """(m, outputs): the values of the leaves that each row of X reaches, summed over `roots`."""
    n_rows = min(len(X), ROWS_AT_ONCE)
    top = min(tree.depth, MOST_TOP_LEVELS if n_rows >= 512 else 0)
    step = WALKS_AT_ONCE // n_rows
    walks = [Walk(tree, roots[start : start + step], top) for start in range(0, len(roots), step)]

    def sum_for(rows: Array) -> Array:
        columns = np.ascontiguousarray(rows.T)
        total = np.zeros((len(rows), tree.value.shape[1]))
        for walk in walks:
            leaves = walk.leaves(columns)
            if isinstance(tree.value, np.ndarray):
                total += tree.value.take(leaves, axis=0, mode="wrap").sum(axis=0)
            else:
                found = tree.value[leaves.ravel()].tocoo()
                np.add.at(total, (found.row % len(rows), found.col), found.data)
        return total

    blocks = [X[start : start + n_rows] for start in range(0, len(X), n_rows)]
    with Threads(n_jobs) as threads:
        return np.concatenate(threads.map(sum_for, blocks))


class Walk:
    """The way down a few trees.

    The `top` levels have few questions, and to put them all to whole columns is faster than to look
    up each row's own. Below those, every row takes one step at a time.
    """

    def __init__(self, tree: Tree, roots: Array, top: int) -> None:
        self.tree, self.top = tree, top
        levels = [roots]  # A leaf is its own two children, so each level is twice the last.
        for _ in range(top):
            left = tree.left[levels[-1]]
            levels.append(np.column_stack([left, left + (left != levels[-1])]).ravel())
        self.below_top = levels.pop()

        # Each distinct question is asked once, and those about one feature are asked together.
        nodes = np.concatenate([roots[:0], *levels])
        pairs = np.column_stack([tree.feature[nodes], tree.threshold[nodes]])
        questions, asked = np.unique(pairs.view(complex).ravel(), return_inverse=True)
        self.features, starts = np.unique(questions.real.astype(int), return_index=True)
        self.thresholds = questions.imag.copy()[:, None]
        self.of_feature = [slice(*bounds) for bounds in pairwise([*starts, len(questions)])]
        self.of_level = np.split(asked, np.cumsum([len(level) for level in levels]))[:-1]

    def leaves(self, columns: Array) -> Array:
        """(roots, m): the leaf that each row reaches from each root. `columns` is X transposed."""
        reached = self._cross_top(columns)
        if self.top < self.tree.depth:
            self._step_down(columns, reached.ravel())
        return reached

    def _cross_top(self, columns: Array) -> Array:
        m, width = columns.shape[1], 2**self.top
        answers = np.empty((len(self.thresholds), m), dtype=bool)
        for feature, some in zip(self.features, self.of_feature, strict=True):
            np.greater(columns[feature], self.thresholds[some], out=answers[some])

        # Working upwards: if a row came to this node, at which of its tree's `width` nodes would
        # it leave the top? Those under a right child have higher numbers than under the left.
        exits = (np.arange(len(self.below_top)) % width).astype(np.uint8)[:, None]
        for asked in reversed(self.of_level):
            by_right = answers.view(np.uint8).take(asked, axis=0)
            by_right *= exits[1::2]
            exits = np.maximum(exits[::2], by_right, out=by_right)
        first_of_tree = np.arange(0, len(self.below_top), width)[:, None]
        return take(self.below_top, first_of_tree + np.broadcast_to(exits, (len(exits), m)))

    def _step_down(self, columns: Array, reached: Array) -> None:
        """Move each of `reached`, which has a node for each root and row, on to its leaf."""
        tree, m = self.tree, columns.shape[1]
        walking, node = np.arange(len(reached)), reached
        row = np.tile(np.arange(m), len(reached) // m)
        for depth in range(self.top + 1, tree.depth + 1):
            x = columns.take(take(tree.feature, node) * m + row, mode="clip")
            node = take(tree.left, node) + (x > take(tree.threshold, node))
            # Walks that have ended stay at their leaf. Now and then it pays to set them aside.
            if depth % 4 == 0 and 8 <= depth < tree.depth - 2:
                reached[walking] = node
                going = np.flatnonzero(take(tree.feature, node) >= 0)
                node, row, walking = take(node, going), take(row, going), take(walking, going)
                if len(node) == 0:
                    break
        reached[walking] = node
