"""The first course's digits, with this course's labels."""

import numpy as np

from coursekit import load_digits
from coursekit.arrays import Array


def labelled_digits() -> tuple[Array, Array]:
    """Return X (5000, 400) and y (5000,). There are 500 of each digit, from 0 to 9 in order."""
    X, y = load_digits()
    return X.astype(np.float32), y % 10
