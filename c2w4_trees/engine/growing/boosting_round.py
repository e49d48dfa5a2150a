"""Grow one round of boosting: a tree for each output, fitted to the loss's derivatives."""

from dataclasses import dataclass

import numpy as np

from c2w4_trees.engine.criteria.second_order import SecondOrder, in_small_units
from c2w4_trees.engine.growing.grower import batches, grow
from c2w4_trees.engine.growing.histogram_search import HistogramSearch
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.tree import Tree, join, take
from coursekit.arrays import Array


@dataclass
class RoundGrower:
    histograms: Histograms
    max_depth: int | None
    min_gain: float
    reg_lambda: float
    min_child_weight: float

    def __call__(self, g: Array, h: Array) -> tuple[Tree, Array]:
        """Given g and h, both (outputs, m), return the trees and their values for the m rows."""
        (g, g_unit), (h, h_unit) = in_small_units(g), in_small_units(np.maximum(h, 1e-16))
        h = np.maximum(h, 1)  # The search tells an empty bin by its H of 0.
        rule = SecondOrder(self.min_gain, self.reg_lambda, self.min_child_weight, g_unit, h_unit)
        rows, trees, values = np.arange(g.shape[1]), [], []
        for outputs in batches(*g.shape):
            roots = Level.of_roots([(rows, g[output], h[output]) for output in outputs])
            search = HistogramSearch(self.histograms, rule)
            leaves = np.empty((len(outputs), len(rows)), dtype=np.intp)
            grown = grow(roots, search.bins, rule, search, max_depth=self.max_depth, leaves=leaves)
            trees.append(grown)
            values.append(take(np.asarray(grown.value), leaves))
        return join(trees), np.concatenate(values)
