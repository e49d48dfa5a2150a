"""linearRegCostFunction.m"""

from collections.abc import Callable
from typing import TypeAlias

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, as_nonnegative, as_vector

CostFunction: TypeAlias = Callable[[Array, Array, Array, float], tuple[float, Array]]


def linearRegCostFunction(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, lambda_: float
) -> tuple[float, Array]:
    """Return (J, grad): the cost of regularized linear regression, and its gradient.

    X      (m, n), with its column of ones already in front
    y      (m,)
    theta  (n,); theta[0] is the intercept, and is not penalized

        J = 1/2m · Σᵢ (xᵢ · θ − yᵢ)²  +  λ/2m · Σ θⱼ² over j ≥ 1

        ∂J/∂θⱼ = 1/m · Σᵢ (xᵢ · θ − yᵢ) xᵢⱼ,  plus λ/m · θⱼ for j ≥ 1

    J is a number, and grad has the shape (n,).
    """
    X, y = as_examples(X, y)
    theta = as_vector(theta, "theta")
    if len(theta) != X.shape[1]:
        raise ValueError(
            f"theta has length {len(theta)} but X has {X.shape[1]} columns, "
            "counting its column of ones"
        )
    return cost_and_gradient(X, y, theta, as_nonnegative(lambda_, "lambda_"))


def cost_and_gradient(X: Array, y: Array, theta: Array, lambda_: float) -> tuple[float, Array]:
    """The same without the checks, which an optimizer need not repeat at every step."""
    m = len(y)
    errors = X.dot(theta) - y
    penalty = lambda_ * theta
    penalty[0] = 0
    J = (errors.dot(errors) + penalty.dot(theta)) / (2 * m)
    grad = (errors.dot(X) + penalty) / m
    return float(J), grad
