"""trainLinearReg.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit import fmincg
from coursekit.arrays import Array, as_examples, as_nonnegative
from coursekit.octave.optimizing import Method, minimize_cost
from ex5_bias_variance.linear_reg_cost_function import CostFunction, linearRegCostFunction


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

    return minimize_cost(cost, np.zeros(X.shape[1]), method=method, iterations=200)
