"""The lesson's worked examples, drawn."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import BLACK, BLUE, ORANGE, canvas, panels
from ex7_kmeans_pca import computeCentroids, drawLine, findClosestCentroids


def two_steps() -> Figure:
    X, centroids = np.array([[1, 1], [1, 3], [4, 3], [6, 5]]), np.array([[0.0, 1], [3, 3]])
    figure, axes = panels(3, width=2.6, height=2.5)
    for ax, title in zip(axes, ["At the start", "After one move", "After two"], strict=True):
        idx = findClosestCentroids(X, centroids)
        for x, k in zip(X, idx, strict=True):
            drawLine(x, centroids[k - 1], "-", ax=ax, color="grey", linewidth=0.8, zorder=0)
        for k, colour, marker in [(1, BLUE, "o"), (2, ORANGE, "s")]:
            ax.plot(*X[idx == k].T, marker, markersize=8, color=colour)
        ax.plot(*centroids.T, "x", markersize=9, markeredgewidth=1.5, color=BLACK)
        ax.set(title=title, xlim=(-0.5, 6.5), ylim=(0, 6), aspect="equal")
        centroids = computeCentroids(X, idx, 2)
    return figure


def projection() -> Figure:
    X = np.array([[2, 1], [1, 2], [-2, -1], [-1, -2]])
    figure, ax = canvas(3.8, 3.6)
    drawLine([-2.4, -2.4], [2.4, 2.4], "-", ax=ax, color="grey", linewidth=0.8)
    for x in X:
        drawLine(x, [x.mean(), x.mean()], ":", ax=ax, color=BLACK)
    ax.plot(*X.T, "o", markersize=6, color=BLUE)
    ax.scatter([1.5, -1.5], [1.5, -1.5], s=40, color=ORANGE, marker="s", zorder=3)
    for name, tip in {"u₁": (0.707, 0.707), "u₂": (-0.707, 0.707)}.items():
        ax.annotate("", tip, (0, 0), arrowprops={"arrowstyle": "->", "shrinkB": 0, "lw": 1.5})
        ax.text(tip[0] - 0.35, tip[1] + 0.1, name)
    ax.text(2.12, 0.9, "x")
    ax.text(1.7, 1.42, "x_rec")
    ax.set(aspect="equal")
    return figure
