"""displayData.m"""

from __future__ import annotations

from math import ceil, isqrt
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_rows
from coursekit.errors import BadInput

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def displayData(X: ArrayLike, example_width: int | None = None, *, ax: Axes | None = None) -> Array:
    """Draw the rows of X as a grid of grey images, on `ax` or the current axes. Return the grid."""
    import matplotlib.pyplot as plt

    grid = image_grid(X, example_width)
    ax = ax or plt.gca()
    ax.imshow(grid, cmap="gray", vmin=-1, vmax=1, interpolation="nearest")
    ax.set_axis_off()
    return grid


def image_grid(X: ArrayLike, example_width: int | None = None) -> Array:
    """Lay the images out between lines of −1, each scaled by its own largest magnitude."""
    X = as_rows(X)
    m, n = X.shape
    width = round(n**0.5) if example_width is None else as_count(example_width, "example_width")
    height, left_over = divmod(n, width)
    if left_over:
        raise BadInput(f"{n} pixels do not make an image {width} wide: pass example_width")

    rows = isqrt(m)
    columns = ceil(m / rows)
    grid = np.full((1 + rows * (height + 1), 1 + columns * (width + 1)), -1.0)
    for i, pixels in enumerate(X):
        top, left = 1 + i // columns * (height + 1), 1 + i % columns * (width + 1)
        image = pixels.reshape((height, width), order="F")
        grid[top : top + height, left : left + width] = image / (np.abs(image).max() or 1)
    return grid
