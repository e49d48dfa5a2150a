"""What the lesson draws without data."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from coursekit.reports.plotting import BLUE, ORANGE, canvas
from ex8_anomaly_recommender import multivariateGaussian


def threshold() -> Figure:
    x, epsilon = np.linspace(-1, 9, 401), 0.03
    p = multivariateGaussian(x[:, None], [4], [2])
    figure, ax = canvas(5.6, 2.6)
    ax.plot(x, p, color=BLUE)
    ax.axhline(epsilon, color="grey", linestyle="--", linewidth=1)
    ax.fill_between(x, p, where=(p < epsilon).tolist(), color=ORANGE, label="flagged: p < ε")
    ax.text(-1, epsilon + 0.008, "ε")
    ax.set(xlabel="x", ylabel="p(x)", ylim=(0, 0.3))
    ax.legend()
    return figure


def factors() -> Figure:
    figure, ax = canvas(5.6, 3.2)
    # Each matrix: its corner, its size, and where its name goes.
    matrices = {
        "X\nmovies × features": ((0, 0), 2, 5, (-0.3, 2.5, "right")),
        "Thetaᵀ\nfeatures × users": ((2.5, 5.5), 4, 2, (6.8, 6.5, "left")),
        "predictions\nmovies × users": ((2.5, 0), 4, 5, (6.8, 2.5, "left")),
    }
    for name, (corner, width, height, (x, y, side)) in matrices.items():
        ax.add_patch(Rectangle(corner, width, height, fill=False, zorder=2))
        ax.text(x, y, name, ha=side, va="center")
    cells = {"xᵢ": ((0, 3), 2, 1), "θⱼ": ((4.5, 5.5), 1, 2), "xᵢ·θⱼ": ((4.5, 3), 1, 1)}
    for (name, ((x, y), width, height)), colour in zip(
        cells.items(), [BLUE, BLUE, ORANGE], strict=True
    ):
        ax.add_patch(Rectangle((x, y), width, height, color=colour, alpha=0.35, linewidth=0))
        ax.text(x + width / 2, y + height / 2, name, ha="center", va="center")
    ax.set(xlim=(-4, 10.5), ylim=(-0.2, 7.7), aspect="equal")
    ax.set_axis_off()
    return figure
