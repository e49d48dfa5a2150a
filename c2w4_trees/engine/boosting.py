"""Boosted trees, by XGBoost's rules: each round's trees correct what the earlier ones got wrong."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from c2w4_trees.engine.estimator import Classifier, Estimator, Regressor, as_depth, as_generator
from c2w4_trees.engine.growing.binning import bin_features
from c2w4_trees.engine.growing.boosting_round import RoundGrower
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.losses import Logistic, Loss, Softmax, SquaredError
from c2w4_trees.engine.threads import Threads
from c2w4_trees.engine.tree import Tree, join
from c2w4_trees.engine.walk import sum_of_leaves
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
    subsample: float = 1.0
    max_bin: int = 256
    base_score: float | None = None
    early_stopping_rounds: int | None = None
    verbosity: int | None = None
    n_jobs: int | None = None
    random_state: int | None = None

    @abstractmethod
    def _loss(self) -> Loss: ...

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        *,
        eval_set: EvalSet | None = None,
        early_stopping_rounds: int | None = None,
        verbose: int | None = None,
    ) -> Self:
        """Boost on the (m, n) matrix X and the m labels or values y.

        `eval_set` is a list of (X, y) pairs. Their losses after each round are kept in
        `eval_losses_`, of shape (pairs, rounds), and the last pair decides early stopping.
        `early_stopping_rounds` may be given here or to the model. `verbose` prints the losses of
        every so many rounds (True is 1), whatever the model's `verbosity`.
        """
        X, y = self._start_fit(X, y)
        watched = self._as_eval_set(eval_set)
        patience = self._patience(early_stopping_rounds, watched)
        print_every = self._print_every(verbose)
        loss = self._loss()
        self._start = loss.start(y, self._base_score())

        margins = [self._start.repeat(len(table), axis=1) for table, _ in watched]
        rounds: list[Tree] = []
        history: list[list[float]] = []
        best = 0
        with Threads(self.n_jobs) as threads:
            for now, trees in enumerate(self._boost(X, y, threads)):
                rounds.append(trees)
                history.append([])
                for margin, (table, labels) in zip(margins, watched, strict=True):
                    margin += self._sums(trees, table)
                    history[now].append(loss.measure(margin, labels))
                if print_every and now % print_every == 0:
                    print(_progress(now, loss, history[now]))
                if patience is None or history[now][-1] < history[best][-1]:
                    best = now
                elif now - best >= patience:
                    break

        self.eval_losses_ = np.array(history).T
        self._nodes = join(rounds[: best + 1])
        return self

    @property
    def best_iteration(self) -> int:
        """The last round that was kept, counting from 0."""
        return len(self.fitted_nodes().roots) // len(self._start) - 1

    @property
    def best_score(self) -> float | None:
        """That round's loss on the last pair of `eval_set`, if there was one."""
        best = self.best_iteration
        return float(self.eval_losses_[-1, best]) if len(self.eval_losses_) else None

    def _boost(self, X: Array, y: Array, threads: Threads) -> Iterator[Tree]:
        """Yield each round's trees, with their values already shrunk."""
        n_rounds = as_count(self.n_estimators, "n_estimators")
        learning_rate = _as_fraction(self.learning_rate, "learning_rate")
        subsample, rng = _as_fraction(self.subsample, "subsample"), as_generator(self.random_state)
        bins = bin_features(X, as_count(self.max_bin, "max_bin", least=2))
        grow_round = RoundGrower(
            Histograms(bins, threads),
            max_depth=as_depth(self.max_depth),
            min_gain=as_nonnegative(self.min_gain, "min_gain"),
            reg_lambda=as_nonnegative(self.reg_lambda, "reg_lambda"),
            min_child_weight=as_nonnegative(self.min_child_weight, "min_child_weight"),
        )
        loss, margins = self._loss(), self._start.repeat(len(X), axis=1)
        for _ in range(n_rounds):
            g, h = loss.derivatives(margins, y)
            if subsample < 1:
                is_drawn = rng.random(len(X)) < subsample
                g, h = g * is_drawn, h * is_drawn
            trees, values = grow_round(g, h)
            margins += learning_rate * values
            yield replace(trees, value=learning_rate * trees.value)

    def _outputs(self, X: Array) -> Array:
        return self._loss().predictions(self._start + self._sums(self.fitted_nodes(), X))

    def _sums(self, trees: Tree, X: Array) -> Array:
        """(outputs, m): what whole rounds of trees add to the margins of X."""
        roots_by_output = trees.roots.reshape(-1, len(self._start)).T
        sums = [sum_of_leaves(trees, roots, X, self.n_jobs) for roots in roots_by_output]
        return np.hstack(sums).T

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

    def _patience(self, given_to_fit: int | None, watched: EvalSet) -> int | None:
        rounds = self.early_stopping_rounds if given_to_fit is None else given_to_fit
        if self.early_stopping_rounds not in (None, rounds):
            raise BadInput(
                f"early_stopping_rounds is {self.early_stopping_rounds} in the model "
                f"and {rounds} in fit: give it once"
            )
        if rounds is None:
            return None
        if not watched:
            raise BadInput("early_stopping_rounds needs fit(X, y, eval_set=[(X_val, y_val)])")
        return as_count(rounds, "early_stopping_rounds")

    def _print_every(self, verbose: int | None) -> int:
        verbosity = as_count(self.verbosity or 0, "verbosity", least=0)
        return min(verbosity, 1) if verbose is None else as_count(verbose, "verbose", least=0)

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

    With `subsample` below 1, each round sees about that share of the rows, drawn by
    `random_state`. A `verbosity` above 0 prints a line for each round. `n_jobs` threads share the
    rows, and the model does not depend on their number.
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


def _as_fraction(value: float, name: str) -> float:
    fraction = as_nonnegative(value, name)
    if not 0 < fraction <= 1:
        raise BadInput(f"{name} must be above 0 and at most 1, not {value}")
    return fraction


def _progress(now: int, loss: Loss, losses: list[float]) -> str:
    """A round's line, as XGBoost prints it."""
    measured = (f"validation_{i}-{loss.name}:{value:.5f}" for i, value in enumerate(losses))
    return "\t".join([f"[{now}]", *measured])
