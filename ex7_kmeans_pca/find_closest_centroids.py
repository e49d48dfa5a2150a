"""findClosestCentroids.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, require_same_columns


def findClosestCentroids(X: ArrayLike, centroids: ArrayLike) -> Array:
    """Return idx: for each example, the number of the centroid that is nearest to it.

    X          (m, n)
    centroids  (K, n)

        idxᵢ = the k for which ‖xᵢ − μₖ‖² = Σⱼ (xᵢⱼ − μₖⱼ)² is smallest

    idx has the shape (m,). It counts from 1, as in Octave: centroids[0] is centroid 1. Of two
    centroids that are equally near, the first wins.
    """
    X, centroids = as_matrix(X), as_matrix(centroids, "centroids")
    require_same_columns(X, centroids, ("X", "centroids"))
    X = np.asfortranarray(X)  # Stored column by column, short rows are summed much faster.

    distances = np.array([((X - mu) ** 2).sum(axis=1) for mu in centroids])
    idx: Array = distances.argmin(axis=0) + 1
    return idx
