"""Many trees, each grown on its own sample of the rows, and averaged."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.decision_tree import ByClasses, ByVariance, TreeRules
from c2w4_trees.engine.estimator import as_generator
from c2w4_trees.engine.growing.binning import bin_features
from c2w4_trees.engine.growing.grower import batches
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.threads import Threads
from c2w4_trees.engine.tree import Tree, join
from c2w4_trees.engine.walk import sum_of_leaves
from coursekit.arrays import Array, as_count

BATCHES = 4  # For threads to share. It decides the random draws, so it cannot follow `n_jobs`.


@dataclass(kw_only=True, eq=False)
class RandomForest(TreeRules):
    n_estimators: int = 100
    n_jobs: int | None = None

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the forest on the (m, n) matrix X and the m labels or values y."""
        X, targets = self._start_fit(X, y)
        groups = batches(as_count(self.n_estimators, "n_estimators"), len(X), BATCHES)
        bins, criterion = bin_features(X), self._criterion(len(X))

        def grow_batch(task: tuple[range, np.random.Generator]) -> Tree:
            trees, rng = task
            roots = Level.of_roots([sample_with_replacement(targets, rng) for _ in trees])
            return self._grow(roots, bins, criterion, rng)

        # Each batch has its own generator, so it does not matter which thread takes it, or when.
        tasks = list(zip(groups, as_generator(self.random_state).spawn(len(groups)), strict=True))
        with Threads(self.n_jobs) as threads:
            self._nodes = join(threads.map(grow_batch, tasks))
        return self

    def _outputs(self, X: Array) -> Array:
        nodes = self.fitted_nodes()
        return sum_of_leaves(nodes, nodes.roots, X, self.n_jobs) / len(nodes.roots)


@dataclass(kw_only=True, eq=False)
class RandomForestClassifier(RandomForest, ByClasses):
    """`n_estimators` trees that vote, each with the shares of the classes in its leaf.

    Each tree is grown on m rows drawn with replacement, and each node chooses among
    `max_features` random features: "sqrt", "log2", a count, a fraction, or None for all. The other
    limits are those of `DecisionTreeClassifier`, and count a row once however often it is drawn.

    `n_jobs` threads share the work (−1 for every core). The forest depends on `random_state`,
    but not on `n_jobs`.
    """

    max_features: int | float | str | None = "sqrt"


@dataclass(kw_only=True, eq=False)
class RandomForestRegressor(RandomForest, ByVariance):
    """The mean of `n_estimators` regression trees.

    The arguments are those of `RandomForestClassifier`, but by default every node tries every
    feature, as in scikit-learn.
    """

    max_features: int | float | str | None = 1.0


def sample_with_replacement(targets: Array, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """Draw m of the m rows. Return those drawn, their targets, and how often each was drawn."""
    m = len(targets)
    times_drawn = np.bincount(rng.integers(m, size=m))
    rows = np.flatnonzero(times_drawn)
    return rows, targets[rows], times_drawn[rows]
