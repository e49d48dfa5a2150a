"""costFunctionReg.m"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_nonnegative, as_vector
from ex2_logistic.cost_function import costFunction


def costFunctionReg(
    theta: ArrayLike,
    X: ArrayLike,
    y: ArrayLike,
    lambda_: float,
    *,
    cost_function: Callable[..., tuple[float, Array]] = costFunction,
) -> tuple[float, Array]:
    """Return (J, grad): those of costFunction, with a penalty on large parameters.

    theta  (n + 1,); theta[0] is the intercept, and is not penalized
    X      (m, n + 1), with its column of ones already in front; m may be 1
    y      (m,), zeros and ones

        J = the unpenalized cost  +  λ/(2m) · Σ θⱼ² over j ≥ 1

        ∂J/∂θⱼ = the unpenalized gradient,  plus λ/m · θⱼ for j ≥ 1

    J is a number, and grad has the shape of theta. Leave the caller's theta as it is.
    """
    theta, lambda_ = as_vector(theta, "theta"), as_nonnegative(lambda_, "lambda_")
    cost, gradient = cost_function(theta, X, y)
    m = np.size(y)

    penalized = np.append(0, theta[1:])
    J = cost + lambda_ / (2 * m) * (penalized @ penalized)
    grad = gradient + lambda_ / m * penalized
    return float(J), grad
