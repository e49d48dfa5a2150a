"""plotProgresskMeans.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from coursekit.arrays import as_matrix, require_same_rows
from ex7_kmeans_pca.draw_line import drawLine
from ex7_kmeans_pca.plot_data_points import plotDataPoints

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plotProgresskMeans(
    X: ArrayLike,
    centroids: ArrayLike,
    previous: ArrayLike,
    idx: ArrayLike,
    K: int,
    i: int,
    *,
    ax: Axes | None = None,
) -> None:
    """Draw iteration i: the clusters, and each centroid as a cross joined to where it was."""
    import matplotlib.pyplot as plt

    centroids, previous = as_matrix(centroids, "centroids"), as_matrix(previous, "previous")
    require_same_rows(centroids, previous, ("centroids", "previous"))
    ax = ax or plt.gca()
    plotDataPoints(X, idx, K, ax=ax)
    for before, now in zip(previous, centroids, strict=True):
        drawLine(before, now, "kx-", ax=ax, linewidth=1, markersize=7)
    ax.set_title(f"Iteration {i}")
