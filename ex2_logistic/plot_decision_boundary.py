"""plotDecisionBoundary.m"""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import as_matrix, as_theta
from coursekit.errors import BadInput
from ex2_logistic.map_feature import mapFeature
from ex2_logistic.plot_data import plotData

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GRID_POINTS = 150
MARGIN = 0.1  # Around the examples, as a share of their range.


def plotDecisionBoundary(
    theta: ArrayLike,
    X: ArrayLike,
    y: ArrayLike,
    *,
    ax: Axes | None = None,
    labels: tuple[str, str] = ("y = 1", "y = 0"),
) -> None:
    """Draw the examples, and the curve on which x · θ = 0, on `ax` or the current axes.

    X is a column of ones and two features, which gives a line, or the result of `mapFeature`.
    """
    import matplotlib.pyplot as plt

    X = as_matrix(X)
    theta, degree = as_theta(theta, X), _degree(X.shape[1])
    features = X[:, 1:3]
    ax = ax or plt.gca()
    plotData(features, y, ax=ax, labels=labels)

    margin = MARGIN * np.ptp(features, axis=0)
    sides = np.linspace(features.min(axis=0) - margin, features.max(axis=0) + margin, GRID_POINTS)
    u, v = np.meshgrid(*sides.T)
    z = mapFeature(u.ravel(), v.ravel(), degree=degree) @ theta
    if z.min() < 0 < z.max():  # Otherwise the whole picture is one class.
        ax.contour(u, v, z.reshape(u.shape), levels=[0], colors="C0")
        ax.plot([], [], "C0-", label="decision boundary")  # A contour has no entry in a legend.


def _degree(columns: int) -> int:
    """mapFeature makes (d + 1)(d + 2)/2 columns at degree d."""
    degree = isqrt(2 * columns) - 1
    if degree < 1 or (degree + 1) * (degree + 2) != 2 * columns:
        raise BadInput(
            f"X has {columns} columns. It must be a column of ones and two features, or the "
            "result of mapFeature."
        )
    return degree
