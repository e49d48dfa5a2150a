"""lrCostFunction.m"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_nonnegative
from ex2_logistic.cost_function import checked_arguments, scores
from ex2_logistic.sigmoid_function import log_sigmoid, sigmoid

CostFunction: TypeAlias = Callable[[Array, Array, Array, float], tuple[float, Array]]


def lrCostFunction(
    theta: ArrayLike, X: ArrayLike, y: ArrayLike, lambda_: float
) -> tuple[float, Array]:
    """Return (J, grad) of regularized logistic regression, without a loop over the examples.

    theta  (n + 1,); theta[0] is the intercept, and is not penalized
    X      (m, n + 1), with its column of ones already in front; m may be 1
    y      (m,), zeros and ones

        hᵢ = g(xᵢ · θ)
        J = 1/m · Σᵢ (−yᵢ log hᵢ − (1 − yᵢ) log(1 − hᵢ))  +  λ/(2m) · Σ θⱼ² over j ≥ 1
        ∂J/∂θⱼ = 1/m · Σᵢ (hᵢ − yᵢ) xᵢⱼ,  plus λ/m · θⱼ for j ≥ 1

    J is a number, and grad has the shape of theta. Leave the caller's theta as it is.

    Options: y may be Boolean.
    """
    theta, X, y = checked_arguments(theta, X, y)
    m, lambda_ = len(y), as_nonnegative(lambda_, "lambda_")

    z = scores(theta, X)
    h = sigmoid(z)
    log_h = log_sigmoid(z)  # log(1 − h) is log h − z. Both stay finite where h rounds to 0 or 1.
    penalized = np.append(0, theta[1:])

    J = -(y @ log_h + (1 - y) @ (log_h - z)) / m + lambda_ / (2 * m) * (penalized @ penalized)
    grad = X.T @ (h - y) / m + lambda_ / m * penalized
    return float(J), grad
