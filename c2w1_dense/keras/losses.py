"""How wrong a network's outputs are. Each loss gives its derivative too, for backpropagation."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from c2w1_dense.keras.activations import log_softmax
from coursekit.arrays import Array, as_matrix, as_numbers, as_vector
from coursekit.errors import BadInput
from ex2_logistic.sigmoid_function import log_sigmoid, sigmoid

Metric: TypeAlias = Callable[[Array, Array], float]  # It gets what the loss gets.


class Loss(ABC):
    @abstractmethod
    def mean_and_slope(self, z: Array, Y: Array, /) -> tuple[float, Array]:
        """The mean loss, and its derivative by z. Both z and Y are (units, m)."""

    def targets(self, y: ArrayLike, units: int) -> Array:
        """Check y, and return what the outputs should be: (m, units)."""
        y = as_numbers(y, "y")
        Y = as_matrix(y[:, None] if y.ndim == 1 else y, "y")
        if Y.shape[1] != units:
            raise BadInput(
                f"{type(self).__name__} needs a column of y for each of the last layer's "
                f"{units} units, but y has the shape {y.shape}"
            )
        return Y

    def activation_to_apply(self, activation: str) -> str:
        """What comes between the last layer's z and this loss, given that layer's activation."""
        return activation


class MeanSquaredError(Loss):
    """The mean of (a − y)² over all outputs. Unlike the lectures' cost, it has no ½."""

    def mean_and_slope(self, a: Array, Y: Array, /) -> tuple[float, Array]:
        error = a - Y
        return float(np.vdot(error, error)) / Y.size, error * (2 / Y.size)


class CrossEntropy(Loss):
    """−log of the probability given to the truth. It is always computed from the logits.

    A probability may round to 0, whose log is infinite. So a last sigmoid or softmax is left out
    in training, and is part of the loss's own formula instead.
    """

    expected_activation: str

    def __init__(self, from_logits: bool = False) -> None:
        self.from_logits = from_logits

    @abstractmethod
    def accuracy(self, z: Array, Y: Array) -> float:
        """The share of the answers that are right. Both z and Y are (units, m)."""

    def activation_to_apply(self, activation: str) -> str:
        if self.from_logits and activation in ("sigmoid", "softmax"):
            raise BadInput(
                f"a {activation} output gives probabilities, but from_logits=True expects logits: "
                "make the last layer linear, or drop from_logits"
            )
        if not self.from_logits and activation != self.expected_activation:
            raise BadInput(
                f"{type(self).__name__} expects a {self.expected_activation} output, not a "
                f"{activation} one: change the last layer, or make it linear and pass "
                "from_logits=True"
            )
        return activation if self.from_logits else "linear"


class BinaryCrossentropy(CrossEntropy):
    """The logistic loss, averaged over all outputs. Each output is a yes or no of its own."""

    expected_activation = "sigmoid"

    def mean_and_slope(self, z: Array, Y: Array, /) -> tuple[float, Array]:
        losses = (1 - Y) * z - log_sigmoid(z)  # −y log h − (1 − y) log(1 − h), with h = g(z).
        return float(losses.sum()) / Y.size, (sigmoid(z) - Y) / Y.size

    def accuracy(self, z: Array, Y: Array) -> float:
        return float(np.mean((z > 0) == (Y > 0.5)))  # The sigmoid of 0 is one half.

    def targets(self, y: ArrayLike, units: int) -> Array:
        Y = super().targets(y, units)
        outside = Y[(Y < 0) | (Y > 1)]
        if outside.size:
            raise BadInput(f"binary labels must be from 0 to 1, but y contains {outside[0]:g}")
        return Y


class SparseCategoricalCrossentropy(CrossEntropy):
    """−log softmax(z)[y], for labels y from 0 to units − 1."""

    expected_activation = "softmax"

    def mean_and_slope(self, z: Array, Y: Array, /) -> tuple[float, Array]:
        m, log_a = z.shape[1], log_softmax(z)
        return -float(np.vdot(Y, log_a)) / m, (np.exp(log_a) - Y) / m

    def accuracy(self, z: Array, Y: Array) -> float:
        return float(np.mean(z.argmax(axis=0) == Y.argmax(axis=0)))

    def targets(self, y: ArrayLike, units: int) -> Array:
        y = as_numbers(y, "y")
        if units == 1:
            raise BadInput("the softmax of one unit is always 1: use BinaryCrossentropy")
        if y.ndim == 2 and y.shape[1] > 1:
            raise BadInput(
                f"a sparse loss takes one label for each example, but y has the shape {y.shape}. "
                "If it is one-hot, pass y.argmax(axis=1)."
            )
        labels = as_vector(y)
        Y: Array = labels[:, None] == np.arange(units)
        unknown = labels[~Y.any(axis=1)]
        if unknown.size:
            raise BadInput(
                f"with {units} output units, labels must be whole numbers in 0..{units - 1}, "
                f"but y contains {unknown[0]:g}"
            )
        return Y


LOSSES: dict[str, type[Loss]] = {
    "binary_crossentropy": BinaryCrossentropy,
    "sparse_categorical_crossentropy": SparseCategoricalCrossentropy,
    "mean_squared_error": MeanSquaredError,
    "mse": MeanSquaredError,
}
