"""plotData.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from coursekit.arrays import as_vector, require_same_rows

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plotData(x: ArrayLike, y: ArrayLike, *, ax: Axes | None = None) -> None:
    """Draw profit y against population x as red crosses, on `ax` or the current axes."""
    import matplotlib.pyplot as plt

    x, y = as_vector(x, "x"), as_vector(y, "y")
    require_same_rows(x, y, ("x", "y"))
    ax = ax or plt.gca()
    ax.plot(x, y, "rx", markersize=5, label="training examples")
    ax.set(xlabel="Population (10,000s)", ylabel="Profit (10,000s of dollars)")
