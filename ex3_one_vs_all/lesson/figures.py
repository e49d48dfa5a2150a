"""The figures of ex3."""

from math import isqrt

from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import canvas
from ex3_one_vs_all.display_data import displayData, image_grid


def images(X: Array) -> Figure:
    """Each row as an image that is as nearly square as its length allows."""
    figure, ax = canvas(4.6, 4.6)
    displayData(X, _width(X), ax=ax)
    return figure


def captioned(X: Array, captions: list[str]) -> Figure:
    """The rows side by side, on one pair of axes: a pair for each would take far longer to draw."""
    figure, ax = canvas(8.4, 1.4)
    for i, (row, caption) in enumerate(zip(X, captions, strict=True)):
        image = image_grid(row, _width(X))
        ax.imshow(image, cmap="gray", vmin=-1, vmax=1, extent=(i, i + 1, 0, 1))
        ax.text(i + 0.5, -0.08, caption, horizontalalignment="center", verticalalignment="top")
    ax.set(xlim=(0, len(X)), ylim=(-0.4, 1))
    ax.set_axis_off()
    return figure


def _width(X: Array) -> int:
    n = X.shape[1]
    return max(width for width in range(1, isqrt(n) + 1) if n % width == 0)
