"""drawLine.m"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from coursekit.arrays import as_vector
from coursekit.errors import BadInput

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def drawLine(
    p1: ArrayLike, p2: ArrayLike, *style: str, ax: Axes | None = None, **more: Any
) -> None:
    """Join two points, on `ax` or the current axes. The other arguments go to `plot`."""
    import matplotlib.pyplot as plt

    p1, p2 = as_vector(p1, "p1"), as_vector(p2, "p2")
    if min(len(p1), len(p2)) < 2:
        raise BadInput("p1 and p2 need two coordinates each")
    (ax or plt.gca()).plot([p1[0], p2[0]], [p1[1], p2[1]], *style, **more)
