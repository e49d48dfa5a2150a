"""visualizeBoundary.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, require_same_columns
from ex2_logistic import plotData
from ex6_svm.svm_predict import scores_with
from ex6_svm.svm_train import Model, require_model

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GRID = 100


def visualizeBoundary(X: ArrayLike, y: ArrayLike, model: Model, *, ax: Axes | None = None) -> None:
    """Draw the examples and the curve where the prediction changes, on `ax` or the current axes."""
    import matplotlib.pyplot as plt

    require_model(model)
    X = as_matrix(X)
    require_same_columns(X, model.X, ("X", "the training set"))
    ax = ax or plt.gca()
    plotData(X, y, ax=ax)
    draw_level(ax, X, model, 0, "solid")


def draw_level(ax: Axes, X: Array, model: Model, level: float, linestyle: str) -> None:
    """The curve on which the score equals `level`, if it does anywhere near X."""
    border = 0.04 * np.ptp(X, axis=0)  # A contour sets the limits of the axes.
    x1, x2 = np.meshgrid(*np.linspace(X.min(axis=0) - border, X.max(axis=0) + border, GRID).T)
    grid = np.column_stack([x1.ravel(), x2.ravel()])
    score = scores_with(model.kernel, model, grid).reshape(x1.shape)
    if score.min() < level < score.max():
        ax.contour(x1, x2, score, [level], colors="C0", linestyles=linestyle)
