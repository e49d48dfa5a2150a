"""The five kinds of model, each with the one setting that is tuned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any, TypeAlias

import numpy as np
from scipy.special import softmax

from c2w3_advice.lesson.networks import relu_network
from coursekit.arrays import Array
from coursekit.examples import Examples
from mlclass import models
from mlclass.diagnosis.study.linear import ridge_path, softmax_path

# A fitted model: from X to the m predicted values, or to the (m, classes) probabilities.
Outputs: TypeAlias = Callable[[Array], Array]
# Fits one model for each setting.
Fit: TypeAlias = Callable[["Trainer", Sequence[Any]], Iterator[Outputs]]

HIDDEN, NETWORK_STEPS = (64, 32), 2000
FOREST_SIZE = 50
BINS_PER_ROUND = 20_000  # Boosting's time grows with them, so many columns get fewer each.


@dataclass(frozen=True)
class Trainer:
    classes: int  # 0 for regression.
    train: Examples
    val: Examples  # For boosting, which stops when the loss there no longer falls.
    seed: int

    def fit_each(self, fit: Fit, settings: Sequence[float]) -> Iterator[Outputs]:
        """A class may be missing from the earliest rows, or from some groups. It gets 0."""
        if not self.classes or np.bincount(self.train.y, minlength=self.classes).all():
            return fit(self, settings)
        seen, y = np.unique(self.train.y, return_inverse=True)
        spread = np.eye(self.classes)[seen]
        if len(seen) == 1:
            return (lambda X: spread.repeat(len(X), axis=0) for _ in settings)
        train, val = Examples(self.train.X, y), self.val.take(np.isin(self.val.y, seen))
        val = Examples(val.X, np.searchsorted(seen, val.y)) if len(val.y) else train
        fitted = fit(Trainer(len(seen), train, val, self.seed), settings)
        return (partial(lambda X, outputs: outputs(X) @ spread, outputs=each) for each in fitted)

    def linear(self, lambdas: Sequence[float]) -> Iterator[Outputs]:
        if self.classes:
            for W, b in softmax_path(*self.train, self.classes, lambdas):
                yield partial(lambda X, W, b: softmax(X @ W + b, axis=1), W=W, b=b)
        else:
            for w, intercept in ridge_path(*self.train, lambdas):
                yield partial(lambda X, w, b: X @ w + b, w=w, b=intercept)

    def network(self, lambdas: Sequence[float]) -> Iterator[Outputs]:
        return map(self._network, lambdas)

    def tree(self, depths: Sequence[int]) -> Iterator[Outputs]:
        kind = models.DecisionTreeClassifier if self.classes else models.DecisionTreeRegressor
        for depth in depths:
            yield _outputs(kind(max_depth=depth).fit(*self.train))

    def forest(self, depths: Sequence[int]) -> Iterator[Outputs]:
        kind = models.RandomForestClassifier if self.classes else models.RandomForestRegressor
        for depth in depths:
            model = kind(
                n_estimators=FOREST_SIZE, max_depth=depth, random_state=self.seed, n_jobs=-1
            )
            yield _outputs(model.fit(*self.train))

    def boosted(self, depths: Sequence[int]) -> Iterator[Outputs]:
        kind = models.BoostedTreesClassifier if self.classes else models.BoostedTreesRegressor
        # In regression the weight counts rows, and a leaf of one or two would only learn noise.
        leaf = 1 if self.classes else min(len(self.train.y) / 30, 20)
        bins = int(
            np.clip(BINS_PER_ROUND // columns_per_round(self.train.X, self.classes), 16, 256)
        )
        for depth in depths:
            model = kind(
                max_depth=depth, min_child_weight=leaf, max_bin=bins, early_stopping_rounds=10
            )
            yield _outputs(model.fit(*self.train, eval_set=[self.val]))

    def _network(self, lambda_: float) -> Outputs:
        X, y = self.train
        model = relu_network(HIDDEN, self.classes or 1, lambda_, self.seed)
        batch_size = int(np.clip(len(y) // 50, 32, 512))
        epochs = ceil(NETWORK_STEPS / ceil(len(y) / batch_size))

        def train(loss: Any, targets: Array) -> None:
            model.compile(loss=loss, optimizer=models.Adam(0.003))
            model.fit(X, targets, epochs=epochs, batch_size=batch_size, verbose=0)

        if self.classes:
            train(models.SparseCategoricalCrossentropy(from_logits=True), y)
            return lambda X: softmax(model.predict(X), axis=1)
        mu, sigma = y.mean(), y.std() or 1  # So that the rate and λ suit any unit.
        train(models.MeanSquaredError(), (y - mu) / sigma)
        return lambda X: mu + sigma * model.predict(X)[:, 0].astype(float)


@dataclass(frozen=True)
class Family:
    description: str
    fit: Fit
    setting: str
    settings: Sequence[float]  # The simplest model comes first, so that it wins a tie.
    more_flexible: str  # What stands in for the lectures' "larger network".
    is_quick: bool = False


FAMILIES = {
    "linear": Family(
        "a linear one",
        Trainer.linear,
        "λ",
        [1000, 100, 30, 10, 3, 1, 0.1, 0.01, 0.001],
        more_flexible="a model that can bend: --model boosted or --model network",
        is_quick=True,
    ),
    "network": Family(
        f"a network with hidden layers of {HIDDEN[0]} and {HIDDEN[1]} units",
        Trainer.network,
        "λ",
        [0.1, 0.03, 0.01, 0.003, 0.001, 0.0001, 0],
        more_flexible="a larger network, or --model boosted",
    ),
    "tree": Family(
        "a decision tree",
        Trainer.tree,
        "depth",
        [1, 2, 3, 4, 6, 8, 12, 16, 24],
        more_flexible="many trees in place of one: --model boosted",
        is_quick=True,
    ),
    "forest": Family(
        f"a random forest of {FOREST_SIZE} trees",
        Trainer.forest,
        "depth",
        [2, 4, 6, 8, 12, 20],
        more_flexible="trees that correct one another: --model boosted",
    ),
    "boosted": Family(
        "boosted trees",
        Trainer.boosted,
        "depth",
        [1, 2, 3, 4, 6, 8],
        more_flexible="another kind of model: --model network",
    ),
}


def columns_per_round(X: Array, classes: int) -> int:
    """With more than two classes, each round of boosting searches the columns once for each."""
    return int(X.shape[1]) * (classes if classes > 2 else 1)


def _outputs(model: Any) -> Outputs:
    outputs: Outputs = getattr(model, "predict_proba", model.predict)
    return outputs
