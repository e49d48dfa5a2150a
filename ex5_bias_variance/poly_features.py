"""polyFeatures.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_vector


def polyFeatures(X: ArrayLike, p: int) -> Array:
    """Return the powers 1 to p of each value, as a matrix of shape (m, p).

    X holds m values, of shape (m,) or (m, 1). Row i of the result is xᵢ, xᵢ², …, xᵢ^p.
    """
    x = as_vector(X, "X")
    return np.vander(x, as_count(p, "p") + 1, increasing=True)[:, 1:]
