"""pca.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix


def pca(X: ArrayLike) -> tuple[Array, Array]:
    """Return (U, S): the principal components of X, and the variance along each.

    X is (m, n). Use it as it comes: normalizing it is the caller's job.

        Sigma = XᵀX / m        U S Vᵀ = Sigma, its singular value decomposition

    U is (n, n), with a component in each column; either sign of a column is right. S is an (n, n)
    diagonal matrix, as in Octave, with the largest variance first.
    """
    X = as_matrix(X)
    m = len(X)

    Sigma = X.T @ X / m
    U, variances, _ = np.linalg.svd(Sigma)
    S = np.diag(variances)
    return U, S
