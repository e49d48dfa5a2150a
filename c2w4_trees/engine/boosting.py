"""Boosted trees, by XGBoost's rules: each round's trees correct what the earlier ones got wrong."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.estimator import Classifier, Estimator, Regressor, as_depth
from c2w4_trees.engine.growing.binning import bin_features
from c2w4_trees.engine.growing.criteria import SecondOrder, in_small_units
from c2w4_trees.engine.growing.grower import batches, grow
from c2w4_trees.engine.growing.histogram_search import HistogramSearch
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.losses import Logistic, Loss, Softmax, SquaredError
from c2w4_trees.engine.threads import count_threads, map_in_threads
from c2w4_trees.engine.tree import Tree, join
from coursekit.arrays import Array, as_count, as_nonnegative, as_vector, require_same_rows
from coursekit.errors import BadInput

EvalSet = Sequence[tuple[ArrayLike, ArrayLike]]


@dataclass(kw_only=True, eq=False)
class BoostedTrees(Estimator):
    n_estimators: int = 100
    learning_rate: float = 0.3
    max_depth: int | None = 6
    reg_lambda: float = 1.0
    min_child_weight: float = 1.0
    min_gain: float = 0.0
    max_bin: int = 256
    base_score: float | None = None
    early_stopping_rounds: int | None = None
    n_jobs: int | None = None
    random_state: int | None = None

    @abstractmethod
    def _loss(self) -> Loss: ...

    def fit(self, X: ArrayLike, y: ArrayLike, *, eval_set: EvalSet | None = None) -> Self:
        """Boost on the (m, n) matrix X and the m labels or values y.

        `eval_set` is a list of (X, y) pairs. Their losses after each round are kept in
        `eval_losses_`, of shape (pairs, rounds), and the last pair decides early stopping.
        """
        X, y = self._start_fit(X, y)
        watched = self._as_eval_set(eval_set)
        n_rounds = as_count(self.n_estimators, "n_estimators")
        patience = self._patience(watched)
        histograms = Histograms(bin_features(X, as_count(self.max_bin, "max_bin", least=2)))
        loss = self._loss()
        self._start = loss.start(y, self._base_score())

        # The margins of the training rows come first, then those of each watched set.
        tables = [np.ascontiguousarray(table) for table, _ in [(X, y), *watched]]
        margins = [self._start.repeat(len(table), axis=1) for table in tables]
        rounds: list[Tree] = []
        history: list[list[float]] = []
        best = 0
        for now in range(n_rounds):
            trees = self._grow_round(histograms, *loss.derivatives(margins[0], y))
            rounds.append(trees)
            for table, margin in zip(tables, margins, strict=True):
                margin += np.asarray(trees.value).take(trees.leaves(table, trees.roots))
            pairs = zip(margins[1:], watched, strict=True)
            history.append([loss.measure(margin, labels) for margin, (_, labels) in pairs])
            if patience is None or history[now][-1] < history[best][-1]:
                best = now
            elif now - best >= patience:
                break

        self.eval_losses_ = np.array(history).T
        self.best_iteration = best
        self.best_score = history[best][-1] if watched else None
        self._nodes = join(rounds[: best + 1])
        return self

    def _grow_round(self, histograms: Histograms, g: Array, h: Array) -> Tree:
        """One tree for each row of the derivatives g and h, with its values already shrunk."""
        learning_rate = as_nonnegative(self.learning_rate, "learning_rate")
        if not 0 < learning_rate <= 1:
            raise BadInput(f"learning_rate must be above 0 and at most 1, not {learning_rate}")
        (g, g_unit), (h, h_unit) = in_small_units(g), in_small_units(np.maximum(h, 1e-16))
        h = np.maximum(h, 1)  # The search tells an empty bin by its H of 0.
        criterion = SecondOrder(
            min_gain=as_nonnegative(self.min_gain, "min_gain"),
            reg_lambda=as_nonnegative(self.reg_lambda, "reg_lambda"),
            min_child_weight=as_nonnegative(self.min_child_weight, "min_child_weight"),
            g_unit=g_unit,
            h_unit=h_unit,
        )
        rows, max_depth = np.arange(g.shape[1]), as_depth(self.max_depth)

        def grow_batch(outputs: range) -> Tree:
            roots = Level.of_roots([(rows, g[output], h[output]) for output in outputs])
            search = HistogramSearch(histograms, criterion)
            return grow(roots, histograms.bins, criterion, search, max_depth=max_depth)

        groups = batches(len(g), len(rows))
        trees = join(map_in_threads(grow_batch, groups, count_threads(self.n_jobs)))
        return replace(trees, value=learning_rate * trees.value)

    def _outputs(self, X: Array) -> Array:
        nodes, n_threads = self._fitted_nodes(), count_threads(self.n_jobs)
        roots_by_output = nodes.roots.reshape(-1, len(self._start)).T
        sums = np.hstack([nodes.total(X, roots, n_threads) for roots in roots_by_output])
        return self._loss().predictions(self._start + sums.T)

    def _as_eval_set(self, eval_set: EvalSet | None) -> list[tuple[Array, Array]]:
        watched = []
        for index, pair in enumerate([] if eval_set is None else eval_set):
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise BadInput("eval_set must be a list of pairs, such as [(X_val, y_val)]")
            names = f"eval_set[{index}]'s X", f"eval_set[{index}]'s y"
            X, y = self._as_features(pair[0], names[0]), self._as_targets(pair[1], names[1])
            require_same_rows(X, y, names)
            watched.append((X, y))
        return watched

    def _patience(self, watched: EvalSet) -> int | None:
        if self.early_stopping_rounds is None:
            return None
        if not watched:
            raise BadInput("early_stopping_rounds needs fit(X, y, eval_set=[(X_val, y_val)])")
        return as_count(self.early_stopping_rounds, "early_stopping_rounds")

    def _base_score(self) -> float | None:
        if self.base_score is None:
            return None
        score = as_vector(self.base_score, "base_score")
        if len(score) != 1:
            raise BadInput(f"base_score must be one number, not {self.base_score!r}")
        return float(score[0])


class BoostedTreesClassifier(BoostedTrees, Classifier):
    """Up to `n_estimators` rounds of trees that reduce the log loss, each shrunk by a rate.

    With G and H a node's sums of the loss's first and second derivatives, a leaf adds
    `learning_rate` times −G / (H + `reg_lambda`) to the margin. A split must gain more than
    `min_gain` (XGBoost's gamma) and leave each child an H of at least `min_child_weight`. A
    feature with more than `max_bin` values is split only at that many quantiles.

    Boosting starts from the classes' shares, or from the probability `base_score`. With
    `early_stopping_rounds`, it stops after that many rounds without a lower loss on `eval_set`,
    and keeps the rounds up to `best_iteration`, which counts from 0. `best_score` is its loss.

    `n_jobs` threads share the classes in `fit` and the rows in `predict`. Nothing here is random:
    `random_state` is accepted so that code written for XGBoost runs.
    """

    def _loss(self) -> Loss:
        return Logistic() if len(self.classes_) == 2 else Softmax()


class BoostedTreesRegressor(BoostedTrees, Regressor):
    """Boosted trees that reduce the squared error, starting from `base_score` or the mean of y.

    The arguments are those of `BoostedTreesClassifier`. The losses on `eval_set` are root mean
    squared errors.
    """

    def _loss(self) -> Loss:
        return SquaredError()
