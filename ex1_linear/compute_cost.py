"""computeCost.m"""

from collections.abc import Callable
from typing import TypeAlias

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, as_theta

CostFunction: TypeAlias = Callable[[Array, Array, Array], float]


def computeCost(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> float:
    """Return J, a number: half the mean squared error of the line theta.

    X      (m, 2): a column of ones, and then the feature
    y      (m,)
    theta  (2,): the intercept and the slope

        hᵢ = xᵢ · θ        J = 1/(2m) · Σᵢ (hᵢ − yᵢ)²

    Options: X may have any number of columns, with an entry of theta for each.
    """
    X, y = as_examples(X, y)
    theta = as_theta(theta, X)
    m = len(y)

    h = X @ theta
    errors = h - y
    J = errors @ errors / (2 * m)
    return float(J)
