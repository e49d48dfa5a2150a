"""mapFeature.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_vector, require_same_rows


def mapFeature(X1: ArrayLike, X2: ArrayLike, *, degree: int = 6) -> Array:
    """Return every product of powers of two features, up to `degree`, with a row for each example.

    The columns are 1, X1, X2, X1², X1·X2, X2², X1³, …, X2⁶: 28 of them, the ones included.
    """
    X1, X2 = as_vector(X1, "X1"), as_vector(X2, "X2")
    require_same_rows(X1, X2, ("X1", "X2"))
    degree = as_count(degree, "degree")
    powers1, powers2 = (np.vander(x, degree + 1, increasing=True).T for x in (X1, X2))
    columns = [powers1[i - j] * powers2[j] for i in range(degree + 1) for j in range(i + 1)]
    return np.array(columns).T
