"""findClosestCentroids for runkMeans: the same answers, several times as fast."""

import numpy as np

from coursekit.arrays import Array
from ex7_kmeans_pca.find_closest_centroids import findClosestCentroids

BLOCK = 50_000  # Distances at a time. So few stay in the processor's cache.


def closest_by_product(X: Array, centroids: Array) -> Array:
    """‖x − μ‖² is ‖μ‖² − 2x·μ plus a term that all centroids share, so one product ranks them.

    That rounds differently. So findClosestCentroids decides wherever two centroids are near a tie.
    """
    K, n = centroids.shape
    lengths = (centroids**2).sum(axis=1, keepdims=True)
    largest = max(X.max(), -X.min(), np.abs(centroids).max())
    rounding = 16 * n * (n + 2) * np.spacing(largest**2)
    count_and_number = np.array([np.ones(K), np.arange(1, K + 1)], dtype=np.float32)

    tallies, size = [], max(BLOCK // K, 16)
    for first in range(0, len(X), size):
        distances = -2 * centroids @ X[first : first + size].T
        distances += lengths
        is_nearest = distances <= distances.min(axis=0) + rounding
        tallies.append(count_and_number @ is_nearest.astype(np.float32))
    counts, numbers = np.hstack(tallies)

    idx: Array = numbers.astype(int)
    if (unsure := counts != 1).any():
        idx[unsure] = findClosestCentroids(X[unsure], centroids)
    return idx
