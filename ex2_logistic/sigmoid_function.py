"""sigmoid.m"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_floats

Sigmoid: TypeAlias = Callable[[Array], Array]


def sigmoid(z: ArrayLike) -> Array:
    """Return g(z) = 1 / (1 + e^−z), for a number or for each element of a vector or a matrix.

    The result has the shape of z.
    """
    z = as_floats(z, "z")  # Negating an unsigned integer would wrap around.
    with np.errstate(over="ignore"):  # e^−z may be infinite, and then g is rightly 0.
        g: Array = 1 / (1 + np.exp(-z))
    return g


def log_sigmoid(z: Array) -> Array:
    """log g(z), which stays finite where g(z) itself rounds to 0.

    The other logarithm in the logistic cost follows from it: log(1 − g(z)) = log g(z) − z.
    """
    log_g: Array = np.minimum(z, 0) - np.log1p(np.exp(-np.abs(z)))
    return log_g
