"""How wrong a model's predictions are: one measure for numbers, and one for classes."""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_vector, require_same_rows


def eval_mse(y: ArrayLike, yhat: ArrayLike) -> float:
    """Return the squared error of the predictions yhat, given the true values y.

        error = 1/(2m) · Σ (yhat[i] − y[i])²

    The sum is over the m examples. It is divided by 2m, as in the lectures, and not by m.

    y and yhat each have shape (m,) or (m, 1), and one may be flat while the other is a column.
    They may hold whole numbers, and m may be 1. The result is one number.
    """
    y, yhat = as_pair(y, yhat)
    m = len(y)
    squares = (yhat - y) ** 2
    total = np.sum(squares)
    error = total / (2 * m)
    return float(error)


def eval_cat_err(y: ArrayLike, yhat: ArrayLike) -> float:
    """Return the fraction of the m examples whose predicted class is not their true class.

        error = (the number of i with yhat[i] ≠ y[i]) / m

    y and yhat hold class numbers, of any number of classes. Each has shape (m,) or (m, 1), and
    one may be flat while the other is a column. m may be 1. The result is one number, from 0 to 1.
    """
    y, yhat = as_pair(y, yhat)
    m = len(y)
    misclassified = np.sum(yhat != y)
    error = misclassified / m
    return float(error)


def as_pair(y: ArrayLike, yhat: ArrayLike, name: str = "yhat") -> tuple[Array, Array]:
    """Both as flat arrays: a column less a flat array would be an (m, m) matrix."""
    y, yhat = as_vector(y, "y"), as_vector(yhat, name)
    require_same_rows(y, yhat, ("y", name))
    return y, yhat
