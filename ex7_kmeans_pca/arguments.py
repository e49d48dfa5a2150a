"""The checks that several of this exercise's functions make of their arguments."""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_indices, as_matrix, as_vector, require_same_rows
from coursekit.errors import BadInput


def as_clusters(X: ArrayLike, idx: ArrayLike, K: int) -> tuple[Array, Array, int]:
    """Return X as a matrix, idx as one whole number in 1..K for each of its rows, and K."""
    X, idx, K = as_matrix(X), as_vector(idx, "idx"), as_count(K, "K")
    require_same_rows(X, idx, ("X", "idx"))
    return X, as_indices(idx, K, "idx", if_zero="Clusters count from 1, as in Octave"), K


def as_components(U: ArrayLike, K: int) -> tuple[Array, int]:
    """Return U as a matrix with at least K columns, and K."""
    U, K = as_matrix(U, "U"), as_count(K, "K")
    if U.shape[1] < K:
        raise BadInput(f"K is {K}, but U has only {U.shape[1]} columns")
    return U, K
