"""predict.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix
from ex4_nn.backpropagation import SIGMOID, forward


def predict(Theta1: ArrayLike, Theta2: ArrayLike, X: ArrayLike, *deeper: ArrayLike) -> Array:
    """Return the most likely label for each row of X, as an array of shape (m,).

    Propagate forward as for the cost. The label is the position of the largest output, counted
    from 1. The first of equal outputs wins.

    Options: for a deeper network, pass every Theta and then X.
    """
    arrays: list[ArrayLike] = [Theta1, Theta2, X, *deeper]
    *weights, examples = arrays
    Thetas = [as_matrix(Theta, f"Theta{i}") for i, Theta in enumerate(weights, start=1)]
    X = as_matrix(np.atleast_2d(examples))
    widths = [X.shape[1], *(len(Theta) for Theta in Thetas)]
    for i, (Theta, width) in enumerate(zip(Thetas, widths, strict=False), start=1):
        if Theta.shape[1] != width + 1:
            raise ValueError(
                f"Theta{i} has {Theta.shape[1]} columns, but its {width} inputs and the bias "
                f"unit need {width + 1}"
            )

    _, z = forward(Thetas, [SIGMOID] * (len(Thetas) - 1), X)
    labels: Array = z.argmax(axis=0) + 1  # g only rises, so the largest z is the largest output.
    return labels
