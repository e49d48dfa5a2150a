"""Columns so unlike in size that least squares would take the small ones for rounding noise."""

import numpy as np

from coursekit.arrays import Array


def column_units(X: Array) -> Array:
    """What to divide X's columns by: their sizes where that keeps one from being lost, or else 1.

    Dividing changes which of several equally good thetas is the shortest, so it is a last resort.
    """
    sizes = np.abs(X).max(axis=0)
    sizes[sizes == 0] = 1
    is_needed = sizes.max() > 1e4 * sizes.min() and (
        np.linalg.matrix_rank(X / sizes) > np.linalg.matrix_rank(X)
    )
    return sizes if is_needed else np.ones(len(sizes))
