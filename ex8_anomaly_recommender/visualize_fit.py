"""visualizeFit.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import as_matrix
from coursekit.errors import BadInput
from ex8_anomaly_recommender.multivariate_gaussian import multivariateGaussian

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LEVELS = 10.0 ** np.arange(-20, 0, 3)


def visualizeFit(X: ArrayLike, mu: ArrayLike, sigma2: ArrayLike, *, ax: Axes | None = None) -> None:
    """Draw X, with contours of the density at 1e-20, 1e-17, …, 1e-2, on `ax` or the current axes.

    The course's grid runs from 0 to 35. Ours follows the data, so that it suits any.
    """
    import matplotlib.pyplot as plt

    X = as_matrix(X)
    if X.shape[1] != 2:
        raise BadInput(f"X must have 2 columns to be drawn, not {X.shape[1]}")
    margin = np.ptp(X, axis=0) / 3
    x1, x2 = np.meshgrid(*np.linspace(X.min(axis=0) - margin, X.max(axis=0) + margin, 141).T)
    p = multivariateGaussian(np.column_stack([x1.ravel(), x2.ravel()]), mu, sigma2)

    ax = ax or plt.gca()
    ax.plot(X[:, 0], X[:, 1], marker="x", linestyle="none")
    ax.contour(x1, x2, p.reshape(x1.shape), LEVELS, colors="grey", linewidths=0.8)
