"""What the grower asks of a rule for splitting.

Every rule takes its running sums over integers, counted in a tiny unit. They are then exact, so
one node's rounding cannot leak into the next, and two features that divide a node alike tie.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from c2w4_trees.engine.growing.level import Cuts, Level
from c2w4_trees.engine.tree import Values
from coursekit.arrays import Array

Scorer = Callable[[Cuts], Array]  # The gain of each cut.


class Criterion(Protocol):
    has_classes: bool  # Whether the targets are classes.

    def values(self, level: Level) -> Values:
        """What each node predicts: (nodes, outputs)."""

    def can_gain(self, level: Level) -> Array:
        """Whether each node is worth searching."""

    def scorer(self, level: Level) -> Scorer:
        """Prepare to score the cuts of nodes that can gain."""

    def is_enough(self, gain: Array, level: Level) -> Array:
        """Whether each node's gain justifies a split."""


@dataclass
class Impurity:
    """A criterion whose gain is the node's weight times the lecture's fall in impurity."""

    min_gain: float

    def can_gain(self, level: Level) -> Array:
        return ~level.is_pure()

    def is_enough(self, gain: Array, level: Level) -> Array:
        # A gain of 0, rounded either way, meets min_gain = 0: XOR needs such a split first.
        enough: Array = np.maximum(gain, 0) >= self.min_gain * level.node_weights
        return enough & (gain > -np.inf)
