"""The lecture's steps. Names that begin with _ are right values on another way to the result."""

import numpy as np

from coursekit.arrays import Array


def eval_mse(y: Array, yhat: Array) -> float:
    _reversed = np.ravel(y) - np.ravel(yhat)
    squares = (np.ravel(yhat) - np.ravel(y)) ** 2
    total = np.sum(squares)
    _mean, _half, _2m = total / len(y), total / 2, 2 * len(y)
    error = total / (2 * len(y))
    return float(error)


def eval_cat_err(y: Array, yhat: Array) -> float:
    _is_right = np.ravel(yhat) == np.ravel(y)
    _right, _accuracy = np.sum(_is_right), np.mean(_is_right)
    misclassified = np.sum(np.ravel(yhat) != np.ravel(y))
    error = misclassified / len(y)
    return float(error)
