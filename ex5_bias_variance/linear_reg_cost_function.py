"""linearRegCostFunction.m"""

from collections.abc import Callable
from typing import TypeAlias

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, as_nonnegative, as_theta

CostFunction: TypeAlias = Callable[[Array, Array, Array, float], tuple[float, Array]]


def linearRegCostFunction(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, lambda_: float
) -> tuple[float, Array]:
    """Return (J, grad): the cost of regularized linear regression, and its gradient.

    X      (m, n), with its column of ones already in front
    y      (m,)
    theta  (n,); theta[0] is the intercept, and is not penalized

        J = 1/(2m) · Σᵢ (xᵢ · θ − yᵢ)²  +  λ/(2m) · Σ θⱼ² over j ≥ 1

        ∂J/∂θⱼ = 1/m · Σᵢ (xᵢ · θ − yᵢ) xᵢⱼ,  plus λ/m · θⱼ for j ≥ 1

    J is a number, and grad has the shape (n,).
    """
    X, y = as_examples(X, y)
    theta, lambda_ = as_theta(theta, X), as_nonnegative(lambda_, "lambda_")
    m = len(y)

    h = X @ theta
    errors = h - y
    cost = errors @ errors / (2 * m)
    penalty = lambda_ / (2 * m) * (theta[1:] ** 2).sum()
    J = cost + penalty

    grad = X.T @ errors / m
    grad[1:] += lambda_ / m * theta[1:]
    return float(J), grad
