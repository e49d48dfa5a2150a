"""validationCurve.m"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, require_same_columns
from ex5_bias_variance.linear_reg_cost_function import CostFunction, linearRegCostFunction
from ex5_bias_variance.train_linear_reg import trainLinearReg

LAMBDAS = (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)


def validationCurve(
    X: ArrayLike,
    y: ArrayLike,
    Xval: ArrayLike,
    yval: ArrayLike,
    *,
    cost_function: CostFunction = linearRegCostFunction,
    train: Callable[[Array, Array, float], Array] | None = None,
) -> tuple[Array, Array, Array]:
    """Return (lambda_vec, error_train, error_val): the errors after training with each λ.

    X, y        (m, n) and (m,); X already has its column of ones
    Xval, yval  the validation set, likewise, with any number of rows

    lambda_vec is 0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10. For each λ, train theta on all
    of X with trainLinearReg(X, y, lambda_), and measure the error on both sets. An error is
    1/(2m) · Σ (x · θ − y)² over the rows measured: it has no penalty in it, whatever λ is.

    All three results have the shape (10,).

    Options: `cost_function` and `train` replace linearRegCostFunction and trainLinearReg.
    """
    X, y = as_examples(X, y)
    Xval, yval = as_examples(Xval, yval, ("Xval", "yval"))
    require_same_columns(X, Xval, ("X", "Xval"))
    train = train or partial(trainLinearReg, cost_function=cost_function)

    lambda_vec = np.array(LAMBDAS)
    error_train, error_val = np.zeros(len(lambda_vec)), np.zeros(len(lambda_vec))
    for i, lambda_ in enumerate(LAMBDAS):
        theta = train(X, y, lambda_)
        error_train[i], _ = cost_function(X, y, theta, 0)
        error_val[i], _ = cost_function(Xval, yval, theta, 0)
    return lambda_vec, error_train, error_val
