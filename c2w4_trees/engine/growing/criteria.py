"""What a node predicts and what a split gains: by entropy, by variance and by XGBoost's rule.

Running sums are taken over integers, counted in a tiny unit. They are then exact, so one node's
rounding cannot leak into the next, and two features that divide a node alike tie exactly.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Protocol

import numpy as np
from scipy.sparse import csr_array
from scipy.special import xlogy

from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.tree import Values
from coursekit.arrays import Array

# Given k orders of a level's entries, (k, entries), each of which keeps the nodes where they are:
# the gain of cutting after each entry. After a node's last entry it is meaningless.
Scorer = Callable[[Array], Array]

MOST_DENSE_CLASSES = 64


class Criterion(Protocol):
    def values(self, level: Level) -> Values:
        """What each node predicts: (nodes, outputs)."""

    def can_gain(self, level: Level) -> Array:
        """Whether each node is worth searching."""

    def scorer(self, level: Level) -> Scorer:
        """Prepare to score the cuts of nodes that can gain."""

    def is_enough(self, gain: Array, level: Level) -> Array:
        """Whether each node's gain justifies a split."""


def in_small_units(values: Array) -> tuple[Array, float]:
    """Return (integers, unit), such that the integers can be summed without overflow."""
    _, exponent = np.frexp(np.abs(values).sum())
    unit = max(2.0 ** (int(exponent) - 61), float(np.finfo(float).tiny))
    return np.rint(values / unit).astype(np.int64), unit


@dataclass
class Impurity:
    """A criterion whose gain is the node's weight times the lecture's fall in impurity."""

    min_gain: float

    def can_gain(self, level: Level) -> Array:
        return ~level.is_pure()

    def is_enough(self, gain: Array, level: Level) -> Array:
        # A gain of 0, rounded either way, meets min_gain = 0: XOR needs such a split first.
        enough: Array = np.maximum(gain, 0) >= self.min_gain * level.sum(level.weights)
        return enough & (gain > -np.inf)


class Entropy(Impurity):
    """Information gain, for any number of classes.

    Let D(a, t) = t log₂ t − a log₂ a − (t − a) log₂(t − a), the bits needed to say which a of t
    rows go left. Multiplied by the node's size, the lecture's gain rearranges to

        D(rows on the left, rows) − Σ over the classes of D(its rows on the left, its rows).
    """

    def __init__(self, min_gain: float, n_classes: int, m: int) -> None:
        super().__init__(min_gain)
        self.n_classes = n_classes
        counts = np.arange(m + 1)
        self.unit = 2.0**-52 * 2 ** (m * m.bit_length()).bit_length()
        self.x_log_x = np.rint(xlogy(counts, counts) / np.log(2) / self.unit).astype(np.int64)

    def values(self, level: Level) -> Values:
        """The share of each class. With many classes most shares are 0, and are not stored."""
        shape = len(level), self.n_classes
        node, total = level.nodes, level.sum(level.weights)
        if self.n_classes > MOST_DENSE_CLASSES:
            shares = csr_array((level.weights.astype(float), (node, level.targets)), shape=shape)
            shares.data /= total.repeat(np.diff(shares.indptr))
            return shares
        counts = np.bincount(node * shape[1] + level.targets, level.weights, shape[0] * shape[1])
        dense_shares: Array = counts.reshape(shape) / total[:, None]
        return dense_shares

    def scorer(self, level: Level) -> Scorer:
        few = self.n_classes <= 4
        return self._class_by_class(level) if few else self._all_classes_at_once(level)

    def _bits(self, totals: Array) -> Array:
        """D(0, t) to D(t − 1, t) for each total t in turn, and a final 0.

        As D(t, t) = D(0, t) = 0, a count that runs on from one total to the next can index this.
        """
        total = totals.repeat(totals)
        left = np.arange(len(total)) - (totals.cumsum() - totals).repeat(totals)
        bits = self.x_log_x.take(total) - self.x_log_x.take(left) - self.x_log_x.take(total - left)
        return np.concatenate([bits, [0]])

    def _class_by_class(self, level: Level) -> Scorer:
        """The formula, as it is written."""
        weights = [level.weights * (level.targets == c) for c in range(self.n_classes)]
        node_table = self._bits(level.sum(level.weights))
        class_tables = [self._bits(level.sum(class_weights)) for class_weights in weights]

        def gains(order: Array) -> Array:
            on_left = [class_weights.take(order).cumsum(axis=1) for class_weights in weights]
            bits = node_table.take(reduce(np.add, on_left))
            for table, class_on_left in zip(class_tables, on_left, strict=True):
                bits -= table.take(class_on_left)
            gain: Array = bits * self.unit
            return gain

        return gains

    def _all_classes_at_once(self, level: Level) -> Scorer:
        """The same, at a cost that does not grow with the number of classes.

        Moving an entry to the left changes only its own class's term. So group the entries by
        class, find each one's change there, and add the changes up in the original order.
        """
        grouped = np.argsort(level.targets, kind="stable")
        changes = (np.diff(level.targets[grouped]) != 0) | (np.diff(level.nodes[grouped]) != 0)
        group_starts = np.flatnonzero(np.append(True, changes))
        node_table = self._bits(level.sum(level.weights))
        class_table = self._bits(np.add.reduceat(level.weights[grouped], group_starts))

        def gains(order: Array) -> Array:
            weights = level.weights.take(order)
            by_class = np.argsort(level.targets.take(order), axis=1, kind="stable")
            by_class += np.arange(0, order.size, order.shape[1])[:, None]  # as flat indices
            moving = weights.take(by_class)
            moved = moving.cumsum(axis=1)
            change = np.empty(order.size, dtype=np.int64)
            change[by_class] = class_table.take(moved) - class_table.take(moved - moving)
            bits = node_table.take(weights.cumsum(axis=1))
            bits -= change.reshape(order.shape).cumsum(axis=1)
            gain: Array = bits * self.unit
            return gain

        return gains


class Variance(Impurity):
    """Reduction in variance.

    With S the sum of y − mean(y) on the left, the node's size times the reduction is
    S² · rows / (rows on the left · rows on the right).
    """

    def values(self, level: Level) -> Array:
        """The mean of y."""
        mean: Array = level.targets[level.starts] + self._mean(level, self._from_first(level))
        return mean[:, None]

    def scorer(self, level: Level) -> Scorer:
        shifted = self._from_first(level)
        residuals = level.weights * (shifted - level.spread(self._mean(level, shifted)))
        # Each node has its own unit, so that an outlier elsewhere does not blur it.
        scale = level.spread(level.sum(np.abs(residuals)))
        integers = np.rint(residuals / scale * 2.0**60).astype(np.int64)
        integers[level.starts] -= level.sum(integers)  # Now every node sums to exactly 0.

        total = level.sum(level.weights)
        through_node = level.spread(total.cumsum())
        before_node = through_node - level.spread(total)
        factor = (scale / 2.0**60) ** 2 * level.spread(total)

        def per_squared_sum(running_weight: Array) -> Array:
            left_times_right = (running_weight - before_node) * (through_node - running_weight)
            result: Array = factor / np.maximum(left_times_right, 1)
            return result

        # Outside forests every weight is 1, and the running weight is the same in any order.
        same = per_squared_sum(level.weights.cumsum()) if level.weights.max() == 1 else None

        def gains(order: Array) -> Array:
            gain: Array = np.square(integers.take(order).cumsum(axis=1), dtype=float)
            gain *= (
                per_squared_sum(level.weights.take(order).cumsum(axis=1)) if same is None else same
            )
            return gain

        return gains

    @staticmethod
    def _from_first(level: Level) -> Array:
        """y less the node's first y, so that a large offset is gone before anything is summed."""
        shifted: Array = level.targets - level.spread(level.targets[level.starts])
        return shifted

    @staticmethod
    def _mean(level: Level, per_entry: Array) -> Array:
        mean: Array = level.sum(level.weights * per_entry) / level.sum(level.weights)
        return mean


@dataclass
class SecondOrder:
    """XGBoost's rule. Targets and weights are the loss's derivatives g and h, in small units.

    With G and H their sums over a node, its value is −G / (H + λ), and a split gains the
    children's G² / (H + λ) less the parent's.
    """

    min_gain: float
    reg_lambda: float
    min_child_weight: float
    g_unit: float
    h_unit: float

    def values(self, level: Level) -> Array:
        G, H = level.sum(level.targets) * self.g_unit, level.sum(level.weights) * self.h_unit
        return (-G / (H + self.reg_lambda))[:, None]

    def can_gain(self, level: Level) -> Array:
        heavy: Array = level.sum(level.weights) * self.h_unit >= 2 * self.min_child_weight
        return heavy & ~level.is_pure()

    def scorer(self, level: Level) -> Scorer:
        G, H = level.sum(level.targets), level.sum(level.weights)
        G_before, H_before = level.spread(G.cumsum() - G), level.spread(H.cumsum() - H)
        G, H = level.spread(G), level.spread(H)

        def gains(order: Array) -> Array:
            G_left = level.targets.take(order).cumsum(axis=1) - G_before
            H_left = level.weights.take(order).cumsum(axis=1) - H_before
            return self.gain(G_left, H_left, G, H)

        return gains

    def gain(self, G_left: Array, H_left: Array, G: Array, H: Array) -> Array:
        """The gain of each cut, or −∞ if it leaves a child too light."""
        H_right = H - H_left
        gain = self._score(G_left, H_left)
        gain += self._score(G - G_left, H_right)
        gain -= self._score(G, H)
        gain *= self.g_unit**2 / self.h_unit
        least = max(self.min_child_weight / self.h_unit, 1)
        gain[np.minimum(H_left, H_right) < least] = -np.inf
        return gain

    def is_enough(self, gain: Array, level: Level) -> Array:
        return gain > self.min_gain

    def _score(self, G: Array, H: Array) -> Array:
        # λ is at least one unit, so that an empty child scores 0 and not 0/0.
        score: Array = np.square(G, dtype=float)
        score /= H + max(self.reg_lambda / self.h_unit, 1.0)
        return score
