"""The drawings in ex5's lesson."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import draw_lines, panels


def learning_curves() -> Figure:
    """Sketches, with no data behind them."""
    figure, axes = panels(2, width=3.4, height=2.9)
    m = np.linspace(0, 1, 100)
    shapes = {
        "High bias": (0.55 * (1 - np.exp(-9 * m)), 0.59 + 0.41 * np.exp(-7 * m)),
        "High variance": (0.13 * (1 - np.exp(-2 * m)), 0.36 + 0.64 * np.exp(-1.5 * m)),
    }
    for ax, (title, (training, validation)) in zip(axes, shapes.items(), strict=True):
        lines = {"training": training, "validation": validation}
        draw_lines(ax, m, lines, "Training examples", "Error")
        ax.axhline(0.2, color="black", linestyle=":")
        ax.set(title=title, xticks=[], yticks=[], ylim=(0, 1.05))
    return figure
