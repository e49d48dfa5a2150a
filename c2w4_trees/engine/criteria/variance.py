"""Reduction in variance, for regression trees."""

import numpy as np

from c2w4_trees.engine.criteria.criterion import Impurity, Scorer
from c2w4_trees.engine.growing.level import Cuts, Level, running_sums
from c2w4_trees.engine.tree import take
from coursekit.arrays import Array


class Variance(Impurity):
    """With S the sum of y − mean(y) on the left, the node's size times the reduction is

    S² · rows / (rows on the left · rows on the right).
    """

    has_classes = False

    def values(self, level: Level) -> Array:
        """The mean of y."""
        mean: Array = level.targets[level.starts] + _mean(level, _from_first(level))
        return mean[:, None]

    def scorer(self, level: Level) -> Scorer:
        shifted = _from_first(level)
        residuals = level.weights * (shifted - level.spread(_mean(level, shifted)))
        # Each node has its own unit, so that an outlier elsewhere does not blur it.
        scale = level.sum(np.abs(residuals))
        integers = np.rint(residuals / level.spread(scale) * 2.0**60).astype(np.int64)
        integers[level.starts] -= level.sum(integers)  # Now every node sums to exactly 0.

        rows = level.spread(level.node_weights)
        through_node = level.spread(level.node_weights.cumsum())
        factor = level.spread((scale / 2.0**60) ** 2) * rows

        def per_squared_sum(running_weight: Array) -> Array:
            right_rows = through_node - running_weight
            result: Array = factor / np.maximum((rows - right_rows) * right_rows, 1)
            return result

        # Outside forests every weight is 1, and the running weight is the same in any order.
        same = per_squared_sum(level.weights.cumsum()) if level.weights.max() == 1 else None

        def gains(cuts: Cuts) -> Array:
            # The formula is so cheap that it is faster to score every place, cut or not.
            S = running_sums(take(integers, cuts.order), 0)
            gain = np.square(S, dtype=float)
            if same is None:
                running_weight = running_sums(take(level.weights, cuts.order), through_node[-1])
                gain *= per_squared_sum(running_weight)
            else:
                gain *= same
            return take(gain, cuts.places)

        return gains


def _from_first(level: Level) -> Array:
    """y less the node's first y, so that a large offset is gone before anything is summed."""
    shifted: Array = level.targets - level.spread(level.targets[level.starts])
    return shifted


def _mean(level: Level, per_entry: Array) -> Array:
    mean: Array = level.sum(level.weights * per_entry) / level.node_weights
    return mean
