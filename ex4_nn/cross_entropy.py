"""The logistic loss, computed so that it stays finite."""

import numpy as np

from coursekit.arrays import Array
from ex4_nn.sigmoid_function import sigmoid


def cross_entropy(z: Array, Y: Array) -> tuple[float, Array]:
    """Return the sum of −y log h − (1 − y) log(1 − h) with h = g(z), and its derivative by z.

    Once h rounds to 0 or 1, that formula takes the log of 0. Put g(z) in for h, and it becomes
    max(z, 0) − y z + log(1 + e^−|z|), which cannot overflow.
    """
    losses = np.maximum(z, 0) - Y * z + np.log1p(np.exp(-np.abs(z)))
    return float(losses.sum()), sigmoid(z) - Y
