"""The ways in which a cost over the rows of X goes wrong. ex2, ex3 and ex5 have them too."""

from collections.abc import Callable

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks import CrashReport, Mistake, Solution, Values, Variation

BROADCAST = (
    "Every prediction is compared with every y. One of the two is flat and the other a column, so "
    "their difference is an m×m matrix. Print their shapes."
)


def unpenalized(a: Values) -> Values:
    """The same case with λ = 0, if its cost has a penalty at all."""
    return a.but(lambda_=0) if "lambda_" in a else a


def every_pair(X: Array, y: Array) -> tuple[Array, Array]:
    """Each row of X with each value of y: what broadcasting compares."""
    return X.repeat(len(y), axis=0), np.tile(y, len(y))


def summed_over_every_pair(f: Solution, a: Values) -> Values:
    X, y = every_pair(a.X, a.y)
    return Values({name: len(a.y) * value for name, value in f(a.but(X=X, y=y)).items()})


def flat_minus_column(*variations: Variation) -> Mistake:
    def has_square(crash: CrashReport) -> bool:
        m = len(crash.arguments.y)
        return m > 1 and (m, m) in crash.shapes

    return Mistake("flat-minus-column", BROADCAST, *variations, symptom=has_square)


def ones_added_again(*variations: Variation) -> Mistake:
    def has_wider_X(crash: CrashReport) -> bool:
        m, columns = crash.arguments.X.shape
        return (m, columns + 1) in crash.shapes

    hint = "X has grown a column. It comes with its column of ones, and theta is sized for that."
    return Mistake("ones-added-again", hint, *variations, symptom=has_wider_X)


def _error_times(factor: Callable[[int], float]) -> Variation:
    """A penalty, if there is one, stays as it is."""

    def variation(f: Solution, a: Values) -> Values:
        error = f(unpenalized(a)).J
        return f(a).but(J=f(a).J + (factor(len(a.y)) - 1) * error)

    return variation


SQUARED_ERROR = [
    Mistake(
        "error-not-halved",
        "The squared error is twice what it should be. Look at what you divide it by.",
        _error_times(lambda m: 2),
    ),
    Mistake(
        "error-times-m",
        "The squared error is not divided by m. Look at its factor, and at the brackets in it.",
        _error_times(lambda m: m),
        _error_times(lambda m: m**2),
    ),
]
