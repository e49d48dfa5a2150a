"""The losses that boosting reduces.

A *margin* is the trees' sum before it becomes a prediction. Margins are (outputs, m), and each
round of boosting grows one tree for each output.
"""

from typing import Protocol

import numpy as np
from scipy.special import expit, log_softmax, logit, softmax

from coursekit.arrays import Array
from coursekit.errors import BadInput


class Loss(Protocol):
    name: str  # XGBoost's, for the measure.

    def start(self, y: Array, base_score: float | None) -> Array:
        """(outputs, 1): the margins before any tree. By default, the best constant ones."""

    def predictions(self, margins: Array) -> Array:
        """(m, classes) probabilities, or (m, 1) values."""

    def derivatives(self, margins: Array, y: Array) -> tuple[Array, Array]:
        """The first and second derivatives, g and h, of each row's loss by each margin."""

    def measure(self, margins: Array, y: Array) -> float:
        """The figure that early stopping watches."""


class SquaredError:
    """(margin − y)² / 2, measured as the root of the mean squared error."""

    name = "rmse"

    def start(self, y: Array, base_score: float | None) -> Array:
        return np.array([[y[0] + np.mean(y - y[0]) if base_score is None else base_score]])

    def predictions(self, margins: Array) -> Array:
        return margins.T

    def derivatives(self, margins: Array, y: Array) -> tuple[Array, Array]:
        return margins - y, np.ones_like(margins)

    def measure(self, margins: Array, y: Array) -> float:
        return float(np.sqrt(np.mean((margins - y) ** 2)))


class Logistic:
    """The log loss of two classes. The margin is the log odds of the second."""

    name = "logloss"

    def start(self, y: Array, base_score: float | None) -> Array:
        _require_probability(base_score)
        return np.array([[logit(y.mean() if base_score is None else base_score)]])

    def predictions(self, margins: Array) -> Array:
        return np.column_stack([expit(-margins[0]), expit(margins[0])])

    def derivatives(self, margins: Array, y: Array) -> tuple[Array, Array]:
        p = expit(margins)
        return p - y, p * (1 - p)

    def measure(self, margins: Array, y: Array) -> float:
        return float(np.mean(np.logaddexp(0, np.where(y, -margins, margins))))


class Softmax:
    """The log loss of any number of classes, with a margin for each."""

    name = "mlogloss"

    def start(self, y: Array, base_score: float | None) -> Array:
        """Any `base_score` starts the classes level, since softmax ignores a common term."""
        _require_probability(base_score)
        shares = np.bincount(y)[:, None] / len(y)
        return np.log(shares) if base_score is None else np.zeros_like(shares)

    def predictions(self, margins: Array) -> Array:
        return softmax(margins, axis=0).T

    def derivatives(self, margins: Array, y: Array) -> tuple[Array, Array]:
        p = softmax(margins, axis=0)
        is_class = np.arange(len(margins))[:, None] == y
        # XGBoost doubles h: every class steps at once, so each one's own best step would overshoot.
        return p - is_class, 2 * p * (1 - p)

    def measure(self, margins: Array, y: Array) -> float:
        return float(-np.mean(log_softmax(margins, axis=0)[y, np.arange(len(y))]))


def _require_probability(base_score: float | None) -> None:
    if base_score is not None and not 0 < base_score < 1:
        raise BadInput(f"base_score must be a probability between 0 and 1, not {base_score}")
