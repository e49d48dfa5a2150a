"""computeCentroids.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array
from ex7_kmeans_pca.arguments import as_clusters


def computeCentroids(X: ArrayLike, idx: ArrayLike, K: int) -> Array:
    """Return the centroids, of shape (K, n): the mean of each cluster's examples.

    X    (m, n)
    idx  (m,), each example's cluster, from 1 to K

        μₖ = 1/|Cₖ| · Σ xᵢ over the set Cₖ of the examples with idxᵢ = k

    Cluster 1's centroid is row 0 of the result. A cluster with no members has no mean, and is not
    graded: ours gets the mean of all of X.
    """
    X, idx, K = as_clusters(X, idx, K)

    centroids = np.zeros((K, X.shape[1]))
    for k in range(1, K + 1):
        members = X[idx == k]
        centroids[k - 1] = members.mean(axis=0) if len(members) else X.mean(axis=0)
    return centroids
