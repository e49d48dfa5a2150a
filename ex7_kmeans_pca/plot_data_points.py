"""plotDataPoints.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from coursekit.errors import BadInput
from ex7_kmeans_pca.arguments import as_clusters

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plotDataPoints(X: ArrayLike, idx: ArrayLike, K: int, *, ax: Axes | None = None) -> None:
    """Draw the first two columns of X, coloured by cluster, on `ax` or the current axes."""
    import matplotlib.pyplot as plt

    X, idx, K = as_clusters(X, idx, K)
    if X.shape[1] < 2:
        raise BadInput("X needs two columns to be drawn")
    # From blue to yellow, less the darkest end, where black marks would be lost.
    colours = plt.get_cmap("viridis")(0.3 + 0.65 * (idx - 1) / max(K - 1, 1))
    (ax or plt.gca()).scatter(X[:, 0], X[:, 1], s=14, c=colours)
