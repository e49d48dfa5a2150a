"""One decision tree, split by entropy or by variance."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.estimator import Classifier, Estimator, Regressor, as_depth
from c2w4_trees.engine.growing.binning import Bins, bin_features
from c2w4_trees.engine.growing.criteria import Criterion, Entropy, Variance
from c2w4_trees.engine.growing.grower import grow
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.growing.sorted_search import SortedSearch
from c2w4_trees.engine.tree import Tree
from coursekit.arrays import Array, as_count, as_nonnegative
from coursekit.errors import BadInput


@dataclass(kw_only=True, eq=False)
class TreeRules(Estimator):
    """How trees are grown, whether alone or in a forest."""

    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_gain: float = 0.0
    max_features: int | float | str | None = None
    random_state: int | None = None

    @abstractmethod
    def _criterion(self, m: int) -> Criterion: ...

    def _grow(
        self, roots: Level, bins: Bins, criterion: Criterion, rng: np.random.Generator | None
    ) -> Tree:
        search = SortedSearch(
            bins,
            criterion,
            min_samples_leaf=as_count(self.min_samples_leaf, "min_samples_leaf"),
            max_features=count_features(self.max_features, self.n_features_in_),
            rng=rng,
        )
        min_samples_split = as_count(self.min_samples_split, "min_samples_split", least=2)
        return grow(
            roots,
            bins,
            criterion,
            search,
            max_depth=as_depth(self.max_depth),
            min_samples_split=max(min_samples_split, 2 * search.min_samples_leaf),
        )

    def _generator(self) -> np.random.Generator:
        if self.random_state is None:
            return np.random.default_rng()
        seed = as_count(self.random_state, "random_state, unless it is None,", least=0)
        return np.random.default_rng(seed)


class ByEntropy(TreeRules, Classifier):
    def _criterion(self, m: int) -> Criterion:
        return Entropy(as_nonnegative(self.min_gain, "min_gain"), len(self.classes_), m)


class ByVariance(TreeRules, Regressor):
    def _criterion(self, m: int) -> Criterion:
        return Variance(as_nonnegative(self.min_gain, "min_gain"))


class DecisionTree(TreeRules):
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree on the (m, n) matrix X and the m labels or values y."""
        X, targets = self._start_fit(X, y)
        m, rng = len(X), self._generator()
        root = Level.of_roots([(np.arange(m), targets, np.ones(m, dtype=np.int64))])
        self._nodes = self._grow(
            root, bin_features(X), self._criterion(m), None if self.max_features is None else rng
        )
        return self

    @property
    def tree_(self) -> Tree:
        """The nodes as plain arrays. Node 0 is the root."""
        return self._fitted_nodes()

    def _outputs(self, X: Array) -> Array:
        return self.tree_.total(X, self.tree_.roots)


class DecisionTreeClassifier(DecisionTree, ByEntropy):
    """A tree that splits each node on the feature and threshold with the most information gain.

    A node stays a leaf if it is pure, is `max_depth` below the root, has fewer rows than
    `min_samples_split`, or has no split that leaves `min_samples_leaf` rows on each side and
    gains at least `min_gain` bits.

    Thresholds are halfway between neighbouring values. The lowest feature wins a tie, so the tree
    is not random unless `max_features` is given, as for a forest; `random_state` seeds that.
    """


class DecisionTreeRegressor(DecisionTree, ByVariance):
    """A tree that splits by reduction in variance, and predicts the mean of y in each leaf.

    The arguments are those of `DecisionTreeClassifier`, with `min_gain` in units of y².
    """


def count_features(max_features: int | float | str | None, n: int) -> int:
    """How many of the n features each node draws."""
    match max_features:
        case None:
            return n
        case "sqrt":
            return math.isqrt(n)
        case "log2":
            return max(int(math.log2(n)), 1)
        case int() | np.integer() if 1 <= max_features <= n:
            return int(max_features)
        case float() | np.floating() if 0 < max_features <= 1:
            return max(int(max_features * n), 1)
    raise BadInput(
        f"max_features must be 'sqrt', 'log2', None, a count from 1 to {n} or a fraction "
        f"in (0, 1], not {max_features!r}"
    )
