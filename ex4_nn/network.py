"""From a network's layer sizes and labels to its matrices."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from coursekit import roll
from coursekit.arrays import Array, as_count, as_labels, as_matrix, as_vector, require_same_rows
from coursekit.errors import BadInput


def layer_sizes(inputs: int, hidden: int | Sequence[int], labels: int) -> list[int]:
    return [
        as_count(inputs, "input_layer_size"),
        *(as_count(size, "hidden_layer_size") for size in np.ravel(hidden).tolist()),
        as_count(labels, "num_labels"),
    ]


def theta_shapes(sizes: Sequence[int]) -> list[tuple[int, int]]:
    return [(units, inputs + 1) for inputs, units in pairwise(sizes)]


def roll_thetas(nn_params: ArrayLike, sizes: Sequence[int]) -> list[Array]:
    return roll(as_vector(nn_params, "nn_params"), theta_shapes(sizes))


def as_inputs(X: ArrayLike, n: int, Y: Array) -> Array:
    """Return X with n columns, and a row for each column of Y."""
    X = as_matrix(X, check_finite=False)
    require_same_rows(X, Y.T)
    if X.shape[1] != n:
        raise BadInput(f"X has {X.shape[1]} columns but input_layer_size is {n}")
    return X


def one_hot(y: ArrayLike, K: int) -> Array:
    """Return Y, of shape (K, m): column i is all zeros but for a 1 at label y[i]."""
    y = as_labels(y, K)
    Y = np.zeros((K, len(y)))
    Y[y - 1, np.arange(len(y))] = 1
    return Y
