"""trainLinearReg.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit import fmincg
from coursekit.arrays import Array, as_examples, as_nonnegative
from coursekit.octave.optimizing import Method, minimize_cost
from coursekit.scaling import column_units
from ex5_bias_variance.linear_reg_cost_function import CostFunction, linearRegCostFunction

ITERATIONS = 200


def trainLinearReg(
    X: ArrayLike,
    y: ArrayLike,
    lambda_: float,
    *,
    cost_function: CostFunction = linearRegCostFunction,
    method: Method = fmincg,
) -> Array:
    """Return theta after at most 200 iterations from zeros. X has its column of ones."""
    X, y = as_examples(X, y)
    lambda_ = as_nonnegative(lambda_, "lambda_")

    def cost(theta: Array) -> tuple[float, Array]:
        return cost_function(X, y, theta, lambda_)

    if _looks_normalized(X, y):
        return minimize_cost(cost, np.zeros(X.shape[1]), method=method, iterations=ITERATIONS)

    # In raw units, such as square feet and dollars, the cost is a valley so narrow that rounding
    # hides the way along it. So train z, where theta = axes @ z, and the valley is a round bowl.
    unit = np.abs(y).max()
    axes = unit * _round_axes(X, lambda_)

    def rescaled_cost(z: Array) -> tuple[float, Array]:
        J, grad = cost(axes @ z)
        return J / unit**2, np.ravel(grad) @ axes / unit**2

    z = minimize_cost(rescaled_cost, np.zeros(axes.shape[1]), method=method, iterations=ITERATIONS)
    theta: Array = axes @ z
    return theta


def _looks_normalized(X: Array, y: Array) -> bool:
    """Moderate sizes, and no feature bunched far from 0. Mere zeros cannot be rescaled."""
    columns, target = np.abs(X).max(axis=0), np.abs(y).max()
    is_moderate = columns.min() > 0.1 and columns.max() < 10 and 0.1 < target < 1000
    ranges = np.ptp(X, axis=0)
    is_bunched = len(X) > X.shape[1] and np.any((ranges > 0) & (ranges < columns / 2))
    return bool((is_moderate and not is_bunched) or not (columns.any() and target))


def _round_axes(X: Array, lambda_: float) -> Array:
    """Columns along each of which the cost curves by 1. Those that leave it flat are left out."""
    m, n = X.shape
    rows = np.vstack([X, np.sqrt(lambda_) * np.eye(n)[1:]]) / np.sqrt(m)
    units = column_units(rows)
    _, lengths, directions = np.linalg.svd(rows / units, full_matrices=False)
    curved = lengths > len(rows) * np.finfo(float).eps * lengths[0]
    axes: Array = (directions[curved] / units).T / lengths[curved]
    return axes
