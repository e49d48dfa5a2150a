"""costFunction.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import (
    Array,
    as_matrix,
    as_theta,
    as_vector,
    require_binary,
    require_finite,
    require_same_rows,
)
from ex2_logistic.sigmoid_function import Sigmoid, log_sigmoid, sigmoid


def costFunction(
    theta: ArrayLike, X: ArrayLike, y: ArrayLike, *, sigmoid: Sigmoid = sigmoid
) -> tuple[float, Array]:
    """Return (J, grad): the cost of logistic regression, and its gradient.

    theta  (n + 1,)
    X      (m, n + 1), with its column of ones already in front; m may be 1
    y      (m,), zeros and ones

        hᵢ = g(xᵢ · θ)        J = 1/m · Σᵢ (−yᵢ log hᵢ − (1 − yᵢ) log(1 − hᵢ))

        ∂J/∂θⱼ = 1/m · Σᵢ (hᵢ − yᵢ) xᵢⱼ

    J is a number, and grad has the shape of theta.
    """
    theta, X, y = checked_arguments(theta, X, y)
    m = len(y)

    z = scores(theta, X)
    h = sigmoid(z)

    # The logarithms come from z, so they stay finite where h rounds to 0 or 1.
    log_h = log_sigmoid(z)
    log_1_minus_h = log_h - z
    J = -(y @ log_h + (1 - y) @ log_1_minus_h) / m

    grad = X.T @ (h - y) / m
    return float(J), grad


def scores(theta: Array, X: Array) -> Array:
    """X · θ. A NaN in X shows here, which spares training a search of X at every call."""
    with np.errstate(invalid="ignore"):
        z: Array = X @ theta
    if not np.isfinite(z).all():
        require_finite(X, "X")
    return z


def checked_arguments(theta: ArrayLike, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array, Array]:
    X, y = as_matrix(X, check_finite=False), as_vector(y)
    require_same_rows(X, y)
    require_binary(y, "y")
    return as_theta(theta, X), X, y
