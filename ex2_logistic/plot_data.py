"""plotData.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from coursekit.arrays import as_examples, require_binary
from coursekit.errors import BadInput

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plotData(
    X: ArrayLike,
    y: ArrayLike,
    *,
    ax: Axes | None = None,
    labels: tuple[str, str] = ("y = 1", "y = 0"),
) -> None:
    """Draw black pluses where y is 1 and yellow discs where it is 0, on `ax` or the current axes.

    X is (m, 2), without a column of ones. `labels` name the two classes in a legend.
    """
    import matplotlib.pyplot as plt

    X, y = as_examples(X, y)
    require_binary(y, "y")
    if X.shape[1] != 2:
        raise BadInput(f"X must have two columns to be drawn, not {X.shape[1]}")
    ax = ax or plt.gca()
    ax.plot(*X[y == 1].T, "k+", markersize=6, markeredgewidth=1.4, label=labels[0])
    ax.plot(*X[y == 0].T, "ko", markersize=5, markerfacecolor="yellow", label=labels[1])
