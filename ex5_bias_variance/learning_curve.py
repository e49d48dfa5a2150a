"""learningCurve.m"""

from collections.abc import Callable
from functools import partial

from numpy.typing import ArrayLike

from coursekit.arrays import Array
from ex5_bias_variance.curves import checked_sets, errors_by_size
from ex5_bias_variance.linear_reg_cost_function import CostFunction, cost_and_gradient
from ex5_bias_variance.train_linear_reg import trainLinearReg


def learningCurve(
    X: ArrayLike,
    y: ArrayLike,
    Xval: ArrayLike,
    yval: ArrayLike,
    lambda_: float,
    *,
    cost_function: CostFunction = cost_and_gradient,
    train: Callable[[Array, Array, float], Array] | None = None,
) -> tuple[Array, Array]:
    """Return (error_train, error_val): the errors after training on 1, 2, …, m examples.

    X, y        (m, n) and (m,); X already has its column of ones
    Xval, yval  the validation set, likewise, with any number of rows

    For each i, train theta on the first i rows with trainLinearReg(X, y, lambda_). Measure the
    training error on those i rows, and the validation error on every validation row. An error is
    1/2m · Σ (x · θ − y)² over the rows measured: it has no penalty in it, whatever λ is.

    Both results have the shape (m,).

    Options: `cost_function` and `train` replace linearRegCostFunction and trainLinearReg.
    """
    training_set, validation_set = checked_sets(X, y, Xval, yval)
    train = train or partial(trainLinearReg, cost_function=cost_function)
    curve = errors_by_size(
        fit=lambda X, y: train(X, y, lambda_),
        error=lambda theta, X, y: cost_function(X, y, theta, 0)[0],
        train=training_set,
        val=validation_set,
        sizes=range(1, len(training_set.y) + 1),
    )
    return curve.error_train, curve.error_val
