"""How a gradient becomes a step. All of a model's weights are one flat vector here."""

from abc import ABC, abstractmethod
from math import sqrt

import numpy as np

from coursekit.arrays import Array, as_nonnegative
from coursekit.errors import BadInput

BETA_1, BETA_2, RHO, EPSILON = 0.9, 0.999, 0.9, 1e-7
FLUSH_EVERY = 100  # Steps.


class Optimizer(ABC):
    """`lr` is the older name of `learning_rate`, which some of the course's cells use."""

    default_rate = 0.001

    def __init__(self, learning_rate: float | None = None, *, lr: float | None = None) -> None:
        rates = [rate for rate in (learning_rate, lr) if rate is not None]
        if len(rates) > 1:
            raise BadInput("lr is another name for learning_rate: give only one of them")
        self.learning_rate = as_nonnegative(
            rates[0] if rates else self.default_rate, "learning_rate"
        )

    @property
    def lr(self) -> float:
        return self.learning_rate

    @lr.setter
    def lr(self, rate: float) -> None:
        self.learning_rate = rate

    def restart(self, params: Array) -> None:
        """Forget all earlier steps."""
        self.t = 0
        self.m = np.zeros_like(params)  # A running mean of the gradient,
        self.v = np.zeros_like(params)  # and one of its square.

    def step(self, gradient: Array) -> Array:
        """What to subtract from the weights."""
        self.t += 1
        if self.t % FLUSH_EVERY == 0:
            flush_to_zero(self.m)
            flush_to_zero(self.v)
        return self._step(gradient)

    @abstractmethod
    def _step(self, gradient: Array) -> Array: ...


class SGD(Optimizer):
    """Plain gradient descent, one batch at a time."""

    default_rate = 0.01

    def _step(self, gradient: Array) -> Array:
        return self.learning_rate * gradient


class RMSprop(Optimizer):
    """Divides each weight's gradient by its recent size. Keras takes it when none is named."""

    def _step(self, gradient: Array) -> Array:
        self.v += (1 - RHO) * (gradient * gradient - self.v)
        step: Array = self.learning_rate * gradient / np.sqrt(self.v + EPSILON)
        return step


class Adam(Optimizer):
    """Gives each weight a rate of its own, which is high while its gradient keeps one sign."""

    def _step(self, gradient: Array) -> Array:
        self.m += (1 - BETA_1) * (gradient - self.m)
        self.v += (1 - BETA_2) * (gradient * gradient - self.v)
        # Both means start at 0, and so are too small at first. The rate makes up for that.
        rate = self.learning_rate * sqrt(1 - BETA_2**self.t) / (1 - BETA_1**self.t)
        step: Array = rate * self.m / (np.sqrt(self.v) + EPSILON)
        return step


OPTIMIZERS: dict[str, type[Optimizer]] = {"adam": Adam, "rmsprop": RMSprop, "sgd": SGD}


def flush_to_zero(values: Array) -> None:
    """Zero, in place, the values whose squares would underflow: below 1e-19 in float32.

    A dead unit's numbers decay for ever, and a processor is many times slower on the tiniest ones.
    """
    values[np.abs(values) < sqrt(np.finfo(values.dtype).tiny)] = 0
