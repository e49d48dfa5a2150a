"""sigmoid.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array


def sigmoid(z: ArrayLike) -> Array:
    """g(z) = 1 / (1 + e^−z), for a number or for each element of an array."""
    z = np.asarray(z)
    if z.dtype.kind != "f":
        z = z.astype(float)  # Negating an unsigned integer would wrap around.
    with np.errstate(over="ignore"):  # e^−z may be infinite, and then g is rightly 0.
        g: Array = 1 / (1 + np.exp(-z))
    return g
