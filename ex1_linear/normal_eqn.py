"""normalEqn.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples
from coursekit.scaling import column_units


def normalEqn(X: ArrayLike, y: ArrayLike) -> Array:
    """Return the theta, of shape (n + 1,), that has the least cost: the solution of

        XᵀX · θ = Xᵀy

    X is (m, n + 1), with its column of ones already in front, and y is (m,).

    Options: none. Where features repeat each other, many thetas tie, and this is the shortest.
    """
    X, y = as_examples(X, y)
    # This is the lecture's pinv(XᵀX) · Xᵀy, found without forming XᵀX. That would square the ratio
    # between the features' scales, and pinv would then take a small feature for rounding noise.
    units = column_units(X)
    theta: Array = np.linalg.lstsq(X / units, y, rcond=None)[0] / units
    return theta
