"""oneVsAll.m"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit import fmincg
from coursekit.arrays import Array, as_count, as_examples, as_labels, as_nonnegative
from coursekit.examples import with_ones
from coursekit.octave.optimizing import minimize_cost
from ex3_one_vs_all.lr_cost_function import CostFunction, lrCostFunction

Optimizer: TypeAlias = Callable[[Callable[[Array], tuple[float, Array]], Array], Array]

ITERATIONS = 50
COURSE_OPTIMIZER: Optimizer = partial(minimize_cost, method=fmincg, iterations=ITERATIONS)


def oneVsAll(
    X: ArrayLike,
    y: ArrayLike,
    num_labels: int,
    lambda_: float,
    *,
    cost_function: CostFunction = lrCostFunction,
    optimizer: Optimizer = COURSE_OPTIMIZER,
) -> Array:
    """Return all_theta, of shape (num_labels, n + 1): a logistic regression for each label.

    X is (m, n), without a column of ones. y is (m,), with labels from 1 to num_labels.

    Row 0 tells label 1 from all the others, row 1 does so for label 2, and so on. Each row
    minimizes lrCostFunction, by 50 iterations of fmincg from zeros. Given a function cost(theta)
    that returns (J, grad), that is

        minimize(cost, initial_theta, jac=True, method=fmincg, options={"maxiter": 50}).x

    Options: `optimizer(cost, initial_theta)` returns the best theta that it finds.
    """
    X, y = as_examples(X, y)
    num_labels, lambda_ = as_count(num_labels, "num_labels"), as_nonnegative(lambda_, "lambda_")
    y = as_labels(y, num_labels)
    X = np.asfortranarray(with_ones(X))  # Stored by columns, its products are a little faster.
    initial_theta = np.zeros(X.shape[1])

    def cost(is_label: Array, theta: Array) -> tuple[float, Array]:
        return cost_function(theta, X, is_label, lambda_)

    all_theta = np.zeros((num_labels, X.shape[1]))
    for label in range(1, num_labels + 1):
        is_label = (y == label).astype(float)
        all_theta[label - 1] = optimizer(partial(cost, is_label), initial_theta)
    return all_theta
