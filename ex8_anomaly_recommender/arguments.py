"""The check that the recommender's functions make of their arguments."""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, require_binary
from coursekit.errors import BadInput


def as_ratings(Y: ArrayLike, R: ArrayLike, where: str = "") -> tuple[Array, Array]:
    """Return Y and R as matrices of one shape, R of zeros and ones."""
    Y, R = as_matrix(Y, f"{where}Y"), as_matrix(R, f"{where}R")
    if Y.shape != R.shape:
        raise BadInput(f"{where}Y has the shape {Y.shape} but R has {R.shape}")
    require_binary(R, f"{where}R")
    return Y, R
