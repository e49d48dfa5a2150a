"""runkMeans.m"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_matrix, require_same_columns
from ex7_kmeans_pca.arguments import as_clusters
from ex7_kmeans_pca.closest_by_product import closest_by_product
from ex7_kmeans_pca.compute_centroids import computeCentroids
from ex7_kmeans_pca.plot_progress_kmeans import plotProgresskMeans

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def runkMeans(
    X: ArrayLike,
    initial_centroids: ArrayLike,
    max_iters: int,
    plot_progress: bool = False,
    *,
    find_closest_centroids: Callable[[Array, Array], Array] = closest_by_product,
    compute_centroids: Callable[[Array, Array, int], Array] = computeCentroids,
    ax: Axes | None = None,
) -> tuple[Array, Array]:
    """Return (centroids, idx) after max_iters rounds: assign the examples, move the centroids.

    As in the course, idx is the assignment from before the last move. A centroid with no members
    stays where it is, and may win some back later.

    The progress is drawn on `ax` if there is one, or with `plot_progress` on the current axes.
    """
    X, centroids = as_matrix(X), as_matrix(initial_centroids, "initial_centroids")
    require_same_columns(X, centroids, ("X", "initial_centroids"))
    K = len(centroids)

    for i in range(1, as_count(max_iters, "max_iters") + 1):
        previous = centroids
        _, idx, _ = as_clusters(X, find_closest_centroids(X, previous), K)
        has_members = np.bincount(idx - 1, minlength=K) > 0
        renumbered = np.cumsum(has_members)[idx - 1]  # So that no mean of nothing is asked for.
        centroids = previous.copy()
        centroids[has_members] = compute_centroids(X, renumbered, int(has_members.sum()))
        if plot_progress or ax:
            plotProgresskMeans(X, centroids, previous, idx, K, i, ax=ax)
        elif np.array_equal(centroids, previous):
            break  # Every further round would be the same.
    return centroids, idx
