"""How a gradient becomes a step. All of a model's weights are one flat vector here."""

from math import sqrt
from typing import TypeAlias

import numpy as np

from coursekit.arrays import Array, as_nonnegative

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-7


class SGD:
    """Plain gradient descent, one batch at a time."""

    def __init__(self, learning_rate: float = 0.01) -> None:
        self.learning_rate = as_nonnegative(learning_rate, "learning_rate")

    def restart(self, params: Array) -> None:
        """It has no memory to clear."""

    def step(self, gradient: Array) -> Array:
        """What to subtract from the weights."""
        return self.learning_rate * gradient


class Adam:
    """Gives each weight a rate of its own, which is high while its gradient keeps one sign."""

    def __init__(self, learning_rate: float = 0.001) -> None:
        self.learning_rate = as_nonnegative(learning_rate, "learning_rate")

    def restart(self, params: Array) -> None:
        self.t = 0
        self.m = np.zeros_like(params)  # A running mean of the gradient,
        self.v = np.zeros_like(params)  # and one of its square.

    def step(self, gradient: Array) -> Array:
        """What to subtract from the weights."""
        self.t += 1
        self.m += (1 - BETA_1) * (gradient - self.m)
        self.v += (1 - BETA_2) * (gradient * gradient - self.v)
        if self.t % 100 == 0:
            flush_to_zero(self.m)
            flush_to_zero(self.v)
        # Both means start at 0, and so are too small at first. The rate makes up for that.
        rate = self.learning_rate * sqrt(1 - BETA_2**self.t) / (1 - BETA_1**self.t)
        step: Array = rate * self.m / (np.sqrt(self.v) + EPSILON)
        return step


Optimizer: TypeAlias = SGD | Adam


def flush_to_zero(values: Array) -> None:
    """Zero, in place, the values whose squares would underflow: below 1e-19 in float32.

    A dead unit's numbers decay for ever, and a processor is many times slower on the tiniest ones.
    """
    values[np.abs(values) < sqrt(np.finfo(values.dtype).tiny)] = 0
