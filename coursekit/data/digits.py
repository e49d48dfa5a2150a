"""The course's 5000 handwritten digits, rebuilt from the MNIST images that they came from."""

import numpy as np

from coursekit.arrays import Array
from coursekit.data.bundle import bundled_arrays


def load_digits() -> tuple[Array, Array]:
    """Return X (5000, 400) and y (5000,) as in `ex4data1.mat`. The digit 0 has the label 10.

    Each row is a 20×20 image, unrolled column by column. There are 500 of each digit, 0 first.
    """
    images = bundled_arrays("coursekit.data", "mnist_5000")["images"] / 255
    M = _shrinking_matrix(28, 20)
    shrunk = M @ images @ M.T
    X = shrunk.transpose(0, 2, 1).reshape(len(images), -1)
    return X, np.repeat([10, 1, 2, 3, 4, 5, 6, 7, 8, 9], 500)


def _shrinking_matrix(old: int, new: int) -> Array:
    """Row i holds the weight of each old pixel in new pixel i: bicubic, with antialiasing."""
    c = new / old
    centres = np.arange(1, new + 1) / c + (1 - 1 / c) / 2
    M = np.zeros((new, old))
    for j in range(-old, 2 * old):
        nearest_inside = min(max(j, 1), old)
        M[:, nearest_inside - 1] += _keys_kernel(c * np.abs(centres - j))
    weights: Array = M / M.sum(axis=1, keepdims=True)
    return weights


def _keys_kernel(d: Array) -> Array:
    """Keys' cubic convolution kernel with a = −0.5, at distance d."""
    near = 1.5 * d**3 - 2.5 * d**2 + 1
    far = -0.5 * d**3 + 2.5 * d**2 - 4 * d + 2
    return np.where(d <= 1, near, np.where(d <= 2, far, 0))
