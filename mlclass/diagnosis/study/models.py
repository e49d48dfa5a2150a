"""The five kinds of model, each with the one setting that is tuned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeAlias

import numpy as np
from scipy.special import softmax

from c2w1_dense.keras.backpropagation import backpropagate, forward
from c2w3_advice.lesson.networks import relu_network
from c2w3_advice.lesson.regression import fit_linear
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.octave.optimizing import minimize_cost
from mlclass import models

# A fitted model: from X to the m predicted values, or to the (m, classes) probabilities.
Outputs: TypeAlias = Callable[[Array], Array]

HIDDEN, NETWORK_STEPS = (64, 32), 2000
FOREST_SIZE = 50
BASELINE_DEPTH, BASELINE_CELLS = 4, 1_500_000


@dataclass(frozen=True)
class Trainer:
    classes: int  # 0 for regression.
    val: Examples  # For boosting, which stops when the loss there no longer falls.
    seed: int

    def linear(self, X: Array, y: Array, lambda_: float) -> Outputs:
        if not self.classes:
            return fit_linear(X, y, lambda_).predict
        m, n = X.shape
        loss = models.SparseCategoricalCrossentropy(from_logits=True)
        X = X.astype(np.float32)  # Twice as fast, and exact enough to tell classes apart.
        Y = np.ascontiguousarray(loss.targets(y, self.classes).T, np.float32)

        def cost(parameters: Array) -> tuple[float, Array]:
            """Softmax regression is a network with no hidden layer. The penalty is ex4's."""
            Theta = parameters.reshape(self.classes, n + 1).astype(np.float32)
            inputs, z = forward([Theta], [], X)
            J, delta = loss.mean_and_slope(z, Y)
            (gradient,) = backpropagate([Theta], [], inputs, delta)
            gradient[:, 1:] += lambda_ / m * Theta[:, 1:]
            penalty = lambda_ / (2 * m) * float(np.sum(Theta[:, 1:] ** 2))
            return J + penalty, gradient.ravel().astype(float)

        start = np.zeros(self.classes * (n + 1))
        best = minimize_cost(cost, start, method="L-BFGS-B", iterations=100)
        Theta = best.reshape(self.classes, n + 1)
        return lambda X: softmax(forward([Theta], [], X)[1].T, axis=1)

    def network(self, X: Array, y: Array, lambda_: float) -> Outputs:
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

    def tree(self, X: Array, y: Array, depth: int) -> Outputs:
        kind = models.DecisionTreeClassifier if self.classes else models.DecisionTreeRegressor
        return _outputs(kind(max_depth=depth).fit(X, y))

    def forest(self, X: Array, y: Array, depth: int) -> Outputs:
        kind = models.RandomForestClassifier if self.classes else models.RandomForestRegressor
        model = kind(n_estimators=FOREST_SIZE, max_depth=depth, random_state=self.seed, n_jobs=-1)
        return _outputs(model.fit(X, y))

    def boosted(self, X: Array, y: Array, depth: int) -> Outputs:
        kind = models.BoostedTreesClassifier if self.classes else models.BoostedTreesRegressor
        # In regression the weight counts rows, and a leaf of one or two would only learn noise.
        leaf = 1 if self.classes else min(len(y) / 30, 20)
        model = kind(max_depth=depth, min_child_weight=leaf, early_stopping_rounds=10)
        return _outputs(model.fit(X, y, eval_set=[self.val]))

    def baseline_rows(self, train: Examples) -> int:
        """How many rows the baseline's boosted trees get, so that they take seconds at most."""
        trees_per_round = self.classes if self.classes > 2 else 1
        affordable = BASELINE_CELLS // (train.X.shape[1] * trees_per_round)
        return min(len(train.y), max(affordable, 1000))


@dataclass(frozen=True)
class Family:
    description: str
    fit: Callable[[Trainer, Array, Array, Any], Outputs]
    setting: str
    settings: Sequence[float]  # The simplest model comes first, so that it wins a tie.
    more_flexible: str  # What stands in for the lectures' "larger network".


FAMILIES = {
    "linear": Family(
        "a linear one",
        Trainer.linear,
        "λ",
        [1000, 100, 30, 10, 3, 1, 0.1, 0.01, 0.001],
        more_flexible="a model that can bend: --model boosted or --model network",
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


def _outputs(model: Any) -> Outputs:
    outputs: Outputs = getattr(model, "predict_proba", model.predict)
    return outputs
