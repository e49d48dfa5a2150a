"""What week 1's lesson draws without any data."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from coursekit.reports.plotting import BLUE, ORANGE, canvas


def one_layer() -> Figure:
    """The lesson's worked example, with the first unit picked out."""
    figure, ax = canvas(5.6, 2.8)
    inputs, units = {"1": 0.5, "2": -0.5}, {"0.50": 1.0, "0.73": 0.0, "0.27": -1.0}
    for start in inputs.values():
        for j, end in enumerate(units.values()):
            ax.plot([0, 2], [start, end], "-", color="lightgrey" if j else ORANGE, linewidth=2)
    for x, column in [(0, inputs), (2, units)]:
        for value, y in column.items():
            ax.scatter(x, y, s=1100, color="white", edgecolors=BLUE, zorder=3)
            ax.text(x, y, value, ha="center", va="center")
    ax.text(0.75, 0.82, "W[0, 0] = 1", ha="center")
    ax.text(1.22, 0.28, "W[1, 0] = −1", ha="left")
    for y, z in zip(units.values(), ["1 − 2 + 1", "0 + 4 − 3", "−2 + 2 − 1"], strict=True):
        ax.text(2.3, y, f"= g({z})", va="center")
    ax.text(0, 1.5, "a_in", ha="center")
    ax.text(2, 1.5, "a_out", ha="center")
    ax.set(xlim=(-0.4, 3.4), ylim=(-1.4, 1.8))
    ax.set_axis_off()
    return figure


def shapes() -> Figure:
    """One example's row and one unit's column meet in one entry of Z."""
    figure, ax = canvas(6.4, 2.3)
    blocks: list[
        tuple[str, tuple[int, int], float, Any]
    ] = [  # Its name, its shape, where it starts, and the entries to pick out.
        ("A_in\n(m, n)", (4, 2), 0, np.s_[1, :]),
        ("W\n(n, units)", (2, 3), 3.5, np.s_[:, 2]),
        ("b\n(units,)", (1, 3), 8, np.s_[:, 2]),
        ("Z\n(m, units)", (4, 3), 12.5, np.s_[1, 2]),
    ]
    for name, (rows, columns), left, picked in blocks:
        colours = np.full((rows, columns), "white", dtype=object)
        colours[picked] = ORANGE
        for (i, j), colour in np.ndenumerate(colours):
            corner = left + j, rows / 2 - i - 1
            ax.add_patch(Rectangle(corner, 1, 1, facecolor=colour, edgecolor=BLUE))
        ax.text(left + columns / 2, -2.3, name, ha="center", va="top")
    for x, sign in [(2.75, "·"), (7.25, "+"), (11.75, "=")]:
        ax.text(x, 0, sign, ha="center", va="center", fontsize="xx-large")
    ax.set(xlim=(-0.2, 15.7), ylim=(-3.6, 2.2), aspect="equal")
    ax.set_axis_off()
    return figure
