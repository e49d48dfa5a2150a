"""gradientDescent.m"""

from math import inf, isfinite

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_examples, as_nonnegative, as_theta
from ex1_linear.compute_cost import CostFunction, computeCost
from ex1_linear.divergence import overflow, warn_if_diverging


@np.errstate(over="ignore", invalid="ignore")  # An overflow is reported with its cause.
def gradientDescent(
    X: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    alpha: float,
    num_iters: int,
    *,
    cost_function: CostFunction = computeCost,
) -> tuple[Array, Array]:
    """Return (theta, J_history) after num_iters steps downhill from the given theta.

    X      (m, 2): a column of ones, and then the feature
    y      (m,)
    theta  (2,); leave the caller's array as it is

    One step changes every θⱼ at once, all from the same predictions hᵢ = xᵢ · θ:

        θⱼ ← θⱼ − α/m · Σᵢ (hᵢ − yᵢ) xᵢⱼ

    J_history, of shape (num_iters,), holds the cost after each step.

    Options: X may have any number of columns. If alpha is too large, the steps are taken all the
    same, and a `DivergenceWarning` says which rates converge. If the cost grows past what a float
    holds, `BadInput` says so instead: the results are never NaN or infinite.
    """
    X, y = as_examples(X, y)
    theta, alpha = as_theta(theta, X).copy(), as_nonnegative(alpha, "alpha")
    J_history = np.zeros(as_count(num_iters, "num_iters", least=0))
    m = len(y)

    for step in range(len(J_history)):
        h = X @ theta
        errors = h - y
        gradient = X.T @ errors / m
        theta = theta - alpha * gradient
        J_history[step] = cost_function(X, y, theta) if isfinite(theta @ theta) else inf
        if not isfinite(J_history[step]):
            raise overflow(X, alpha, step + 1)

    warn_if_diverging(X, alpha, J_history)
    return theta, J_history
