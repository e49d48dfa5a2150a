"""One decision tree, split by entropy or by variance."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.criteria.classes import Entropy, Gini
from c2w4_trees.engine.criteria.criterion import Criterion
from c2w4_trees.engine.criteria.variance import Variance
from c2w4_trees.engine.estimator import Classifier, Estimator, Regressor, as_depth, as_generator
from c2w4_trees.engine.growing.binning import Bins, bin_features
from c2w4_trees.engine.growing.grower import grow
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.growing.sorted_search import SortedSearch
from c2w4_trees.engine.tree import Tree
from c2w4_trees.engine.walk import sum_of_leaves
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


@dataclass(kw_only=True, eq=False)
class ByClasses(TreeRules, Classifier):
    criterion: str = "entropy"

    def _criterion(self, m: int) -> Criterion:
        _require_criterion(self.criterion, ["entropy", "log_loss", "gini"])
        impurity = Gini if self.criterion == "gini" else Entropy
        return impurity(as_nonnegative(self.min_gain, "min_gain"), len(self.classes_), m)


@dataclass(kw_only=True, eq=False)
class ByVariance(TreeRules, Regressor):
    criterion: str = "squared_error"

    def _criterion(self, m: int) -> Criterion:
        _require_criterion(self.criterion, ["squared_error"])
        return Variance(as_nonnegative(self.min_gain, "min_gain"))


class DecisionTree(TreeRules):
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree on the (m, n) matrix X and the m labels or values y."""
        X, targets = self._start_fit(X, y)
        m, rng = len(X), as_generator(self.random_state)
        root = Level.of_roots([(np.arange(m), targets, np.ones(m, dtype=np.int64))])
        self._nodes = self._grow(
            root, bin_features(X), self._criterion(m), None if self.max_features is None else rng
        )
        return self

    @property
    def tree_(self) -> Tree:
        """The nodes as plain arrays. Node 0 is the root."""
        return self.fitted_nodes()

    def _outputs(self, X: Array) -> Array:
        return sum_of_leaves(self.tree_, self.tree_.roots, X)


@dataclass(kw_only=True, eq=False)
class DecisionTreeClassifier(DecisionTree, ByClasses):
    """A tree that splits each node on the feature and threshold with the most information gain.

    A node stays a leaf if it is pure, is `max_depth` below the root, has fewer rows than
    `min_samples_split`, or has no split that leaves `min_samples_leaf` rows on each side and
    gains at least `min_gain` bits. With `criterion="gini"`, Gini impurity takes entropy's place.

    Thresholds are halfway between neighbouring values. The lowest feature wins a tie, so the tree
    is not random unless `max_features` is given, as for a forest; `random_state` seeds that.
    """


@dataclass(kw_only=True, eq=False)
class DecisionTreeRegressor(DecisionTree, ByVariance):
    """A tree that splits by reduction in variance, and predicts the mean of y in each leaf.

    The arguments are those of `DecisionTreeClassifier`, with `min_gain` in units of y².
    """


def _require_criterion(criterion: str, known: list[str]) -> None:
    if criterion not in known:
        raise BadInput(f"criterion must be {' or '.join(map(repr, known))}, not {criterion!r}")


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
