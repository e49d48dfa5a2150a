"""Entropy and Gini impurity, for any number of classes."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from scipy.special import xlogy

from c2w4_trees.engine.criteria.criterion import Impurity, Scorer
from c2w4_trees.engine.growing.level import Cuts, Level
from c2w4_trees.engine.tree import Values, take
from coursekit.arrays import Array

MOST_DENSE_CLASSES = 64
MOST_CLASSES_ONE_BY_ONE = 10

# For each cut: the rows on its left, and the sum of the classes' terms there and on its right.
Tally = Callable[[Cuts], tuple[Array, Array, Array]]


class ClassImpurity(Impurity, ABC):
    """An impurity that depends on a node's rows, and on a sum with one term for each class."""

    has_classes = True
    unit = 1.0

    def __init__(self, min_gain: float, n_classes: int, m: int) -> None:
        super().__init__(min_gain)
        self.n_classes, self.m = n_classes, m

    @abstractmethod
    def term(self, count: Array) -> Array:
        """The term, an integer, of a class that has `count` rows in a node."""

    @abstractmethod
    def impurity(self, rows: Array, terms: Array) -> Array:
        """A node's impurity times its rows, in units of `unit`."""

    def values(self, level: Level) -> Values:
        """The share of each class. With many classes most shares are 0, and are not stored."""
        shape = len(level), self.n_classes
        node, total = level.nodes, level.node_weights
        if self.n_classes > MOST_DENSE_CLASSES:
            shares = csr_array((level.weights.astype(float), (node, level.targets)), shape=shape)
            shares.data /= total.repeat(np.diff(shares.indptr))
            return shares
        counts = np.zeros(shape, dtype=np.int64)
        np.add.at(counts.ravel(), node * self.n_classes + level.targets, level.weights)
        dense_shares: Array = counts / total[:, None]
        return dense_shares

    def scorer(self, level: Level) -> Scorer:
        few = self.n_classes <= MOST_CLASSES_ONE_BY_ONE
        terms, tally = self._class_by_class(level) if few else self._all_classes_at_once(level)
        before = self.impurity(level.node_weights, terms)

        def gains(cuts: Cuts) -> Array:
            left_rows, left_terms, right_terms = tally(cuts)
            after = self.impurity(left_rows, left_terms)
            after += self.impurity(cuts.spread(level.node_weights) - left_rows, right_terms)
            gain: Array = (cuts.spread(before) - after) * self.unit
            return gain

        return gains

    def _class_by_class(self, level: Level) -> tuple[Array, Tally]:
        """Each node's sum of terms, and the tally, from each class's count on each side of a cut.

        A count needs few of an integer's 64 bits, so several classes share one running sum.
        """
        width = self.m.bit_length()
        integer_of, slot_of = np.divmod(np.arange(self.n_classes, dtype=np.int64), 63 // width)
        packed = [
            take((integer_of == integer) * (1 << width * slot_of), level.targets) * level.weights
            for integer in range(integer_of[-1] + 1)
        ]
        totals = [level.sum(weights) for weights in packed]

        def rows_and_terms(sums: list[Array]) -> tuple[Array, Array]:
            rows, terms = np.zeros((2, len(sums[0])), dtype=np.int64)
            for integer, slot in zip(integer_of, slot_of, strict=True):
                count = sums[integer] >> width * slot
                count &= 2**width - 1
                rows += count
                terms += self.term(count)
            return rows, terms

        def tally(cuts: Cuts) -> tuple[Array, Array, Array]:
            left = list(map(cuts.left_sums, packed, totals))
            right = [cuts.spread(total) - sums for total, sums in zip(totals, left, strict=True)]
            return *rows_and_terms(left), rows_and_terms(right)[1]

        return rows_and_terms(totals)[1], tally

    def _all_classes_at_once(self, level: Level) -> tuple[Array, Tally]:
        """The same, at a cost that does not grow with the number of classes.

        Moving an entry to the left changes only its own class's terms. So group the entries by
        class, find each one's change there, and add the changes up in the original order.
        """
        grouped = np.argsort(level.targets, kind="stable")
        changes = (np.diff(level.targets[grouped]) != 0) | (np.diff(level.nodes[grouped]) != 0)
        starts = np.flatnonzero(np.append(True, changes))  # A group is one class in one node.
        counts = np.add.reduceat(level.weights[grouped], starts)
        terms = np.zeros(len(level), dtype=np.int64)
        np.add.at(terms, level.nodes[grouped[starts]], self.term(counts))
        sizes = np.diff(starts, append=len(grouped))
        in_group, before_group = counts.repeat(sizes), (counts.cumsum() - counts).repeat(sizes)

        def tally(cuts: Cuts) -> tuple[Array, Array, Array]:
            order = cuts.order
            weights = take(level.weights, order)
            by_class = np.argsort(take(level.targets, order), axis=1, kind="stable")
            by_class += np.arange(0, order.size, order.shape[1])[:, None]  # as flat indices
            moving = take(weights, by_class)
            left = moving.cumsum(axis=1) - before_group
            right = in_group - left

            def total_change(change: Array) -> Array:
                in_order = np.empty_like(change)
                in_order.ravel()[by_class] = change
                return cuts.sums_in_order(in_order, terms)

            added = total_change(self.term(left) - self.term(left - moving))
            removed = total_change(self.term(right + moving) - self.term(right))
            left_rows = cuts.sums_in_order(weights, level.node_weights)
            return left_rows, added, cuts.spread(terms) - removed

        return terms, tally


class Entropy(ClassImpurity):
    """With c a class's count among t rows, t times the entropy is t log₂ t − Σ c log₂ c."""

    def __init__(self, min_gain: float, n_classes: int, m: int) -> None:
        super().__init__(min_gain, n_classes, m)
        counts = np.arange(m + 1)
        self.unit = 2.0**-52 * 2 ** (m * m.bit_length()).bit_length()
        self._x_log_x = np.rint(xlogy(counts, counts) / np.log(2) / self.unit).astype(np.int64)

    def term(self, count: Array) -> Array:
        return take(self._x_log_x, count)

    def impurity(self, rows: Array, terms: Array) -> Array:
        bits: Array = self.term(rows) - terms
        return bits


class Gini(ClassImpurity):
    """With c a class's count among t rows, t times the Gini impurity is t − Σ c² / t."""

    def term(self, count: Array) -> Array:
        return count * count

    def impurity(self, rows: Array, terms: Array) -> Array:
        impurity: Array = rows - terms / rows
        return impurity
