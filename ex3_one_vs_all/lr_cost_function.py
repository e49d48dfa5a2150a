"""lrCostFunction.m"""

from collections.abc import Callable
from typing import TypeAlias

from numpy.typing import ArrayLike

from coursekit.arrays import Array
from ex2_logistic import costFunctionReg

CostFunction: TypeAlias = Callable[[Array, Array, Array, float], tuple[float, Array]]


def lrCostFunction(
    theta: ArrayLike, X: ArrayLike, y: ArrayLike, lambda_: float
) -> tuple[float, Array]:
    """Return (J, grad) of regularized logistic regression, without a loop over the examples.

    theta  (n + 1,); theta[0] is the intercept, and is not penalized
    X      (m, n + 1), with its column of ones already in front; m may be 1
    y      (m,), zeros and ones

        hᵢ = g(xᵢ · θ)
        J = 1/m · Σᵢ (−yᵢ log hᵢ − (1 − yᵢ) log(1 − hᵢ))  +  λ/2m · Σ θⱼ² over j ≥ 1
        ∂J/∂θⱼ = 1/m · Σᵢ (hᵢ − yᵢ) xᵢⱼ,  plus λ/m · θⱼ for j ≥ 1

    J is a number, and grad has the shape of theta. Leave the caller's theta as it is.

    Options: y may be Boolean.
    """
    return costFunctionReg(theta, X, y, lambda_)  # ex2's has no loop either.
