"""XGBoost's rule, for boosted trees."""

from dataclasses import dataclass

import numpy as np

from c2w4_trees.engine.criteria.criterion import Scorer
from c2w4_trees.engine.growing.level import Cuts, Level
from coursekit.arrays import Array


def in_small_units(values: Array) -> tuple[Array, float]:
    """Return (integers, unit). Any sum of the integers is exact, even as a float."""
    _, exponent = np.frexp(np.abs(values).sum())
    unit = max(2.0 ** (int(exponent) - 52), float(np.finfo(float).tiny))
    return np.rint(values / unit).astype(np.int64), unit


@dataclass
class SecondOrder:
    """Targets and weights are the loss's derivatives g and h, in small units.

    With G and H their sums over a node, its value is −G / (H + λ) and its score is G² / (H + λ).
    A split gains the children's scores less the parent's.
    """

    min_gain: float
    reg_lambda: float
    min_child_weight: float
    g_unit: float
    h_unit: float
    has_classes = False

    def values(self, level: Level) -> Array:
        G, H = level.sum(level.targets) * self.g_unit, level.node_weights * self.h_unit
        return (-G / (H + self.reg_lambda))[:, None]

    def can_gain(self, level: Level) -> Array:
        heavy: Array = level.node_weights * self.h_unit >= 2 * self.min_child_weight
        return heavy & ~level.is_pure()

    def scorer(self, level: Level) -> Scorer:
        G, H = level.sum(level.targets), level.node_weights

        def gains(cuts: Cuts) -> Array:
            G_left, H_left = cuts.left_sums(level.targets, G), cuts.left_sums(level.weights, H)
            return self.gain(G_left, H_left, cuts.spread(G), cuts.spread(H))

        return gains

    def gain(self, G_left: Array, H_left: Array, G: Array, H: Array) -> Array:
        """The gain of each cut, or −∞ if it leaves a child too light."""
        H_right = H - H_left
        gain = self._score(G_left, H_left)
        gain += self._score(G - G_left, H_right)
        gain -= self._score(G, H)
        gain *= self.g_unit**2 / self.h_unit
        least = max(self.min_child_weight / self.h_unit, 1)
        np.copyto(gain, -np.inf, where=(H_left < least) | (H_right < least))
        return gain

    def is_enough(self, gain: Array, level: Level) -> Array:
        return gain > self.min_gain

    def _score(self, G: Array, H: Array) -> Array:
        # λ is at least one unit, so that an empty child scores 0 and not 0/0.
        score: Array = np.square(G, dtype=float)
        score /= H + max(self.reg_lambda / self.h_unit, 1.0)
        return score
