"""What week 2's lesson draws without any data."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import draw_lines, panels


def bends() -> Figure:
    x = np.linspace(-1, 3, 81)
    units = {
        "relu(x)": np.maximum(x, 0),
        "−2 · relu(x − 1)": -2 * np.maximum(x - 1, 0),
        "relu(x − 2)": np.maximum(x - 2, 0),
    }
    figure, (left, right) = panels(2, height=2.7)
    draw_lines(left, x, units, "x", "Each unit's share")
    draw_lines(right, x, {"sum": sum(units.values())}, "x", "Their sum")
    return figure
