"""featureNormalize.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix
from coursekit.errors import BadInput


def featureNormalize(X: ArrayLike) -> tuple[Array, Array, Array]:
    """Return (X_norm, mu, sigma): X with each column scaled to mean 0 and deviation 1.

    X is (m, n). mu and sigma, of shape (n,), are the columns' means and standard deviations. As
    in Octave, the deviation divides by m − 1:

        sigma = √(Σ (x − mu)² / (m − 1))        X_norm = (X − mu) / sigma

    Options: none. A constant column has no deviation to divide by, and raises `BadInput`.
    """
    X = as_matrix(X)
    constant = np.flatnonzero((X[0] == X).all(axis=0))
    if len(constant):
        raise BadInput(
            f"column {constant[0]} of X is constant, so it cannot be normalized. "
            "Add the column of ones afterwards."
        )
    mu = X.mean(axis=0)
    sigma = X.std(axis=0, ddof=1)
    X_norm = (X - mu) / sigma
    return X_norm, mu, sigma
