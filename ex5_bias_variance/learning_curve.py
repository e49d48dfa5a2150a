"""learningCurve.m"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, require_same_columns
from ex5_bias_variance.linear_reg_cost_function import CostFunction, linearRegCostFunction
from ex5_bias_variance.train_linear_reg import trainLinearReg


def learningCurve(
    X: ArrayLike,
    y: ArrayLike,
    Xval: ArrayLike,
    yval: ArrayLike,
    lambda_: float,
    *,
    cost_function: CostFunction = linearRegCostFunction,
    train: Callable[[Array, Array, float], Array] | None = None,
) -> tuple[Array, Array]:
    """Return (error_train, error_val): the errors after training on 1, 2, …, m examples.

    X, y        (m, n) and (m,); X already has its column of ones
    Xval, yval  the validation set, likewise, with any number of rows

    For each i, train theta on the first i rows with trainLinearReg(X, y, lambda_). Measure the
    training error on those i rows, and the validation error on every validation row. An error is
    1/(2m) · Σ (x · θ − y)² over the rows measured: it has no penalty in it, whatever λ is.

    Both results have the shape (m,).

    Options: `cost_function` and `train` replace linearRegCostFunction and trainLinearReg.
    """
    X, y = as_examples(X, y)
    Xval, yval = as_examples(Xval, yval, ("Xval", "yval"))
    require_same_columns(X, Xval, ("X", "Xval"))
    train = train or partial(trainLinearReg, cost_function=cost_function)

    m = len(y)
    error_train, error_val = np.zeros(m), np.zeros(m)
    for i in range(1, m + 1):
        theta = train(X[:i], y[:i], lambda_)
        error_train[i - 1], _ = cost_function(X[:i], y[:i], theta, 0)
        error_val[i - 1], _ = cost_function(Xval, yval, theta, 0)
    return error_train, error_val
