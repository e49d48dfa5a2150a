"""The figures of ex8."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import ORANGE, canvas, line_chart
from ex8_anomaly_recommender import visualizeFit


def fit(X: Array, mu: Array, sigma2: Array, outliers: Array | None = None) -> Figure:
    figure, ax = canvas(5.4, 4.2)
    visualizeFit(X, mu, sigma2, ax=ax)
    if outliers is not None:
        ax.plot(*outliers.T, "o", ms=12, mew=2, fillstyle="none", color=ORANGE, label="p < ε")
        ax.legend()
    ax.set(xlabel="Latency (ms)", ylabel="Throughput (mb/s)")
    return figure


def ratings(Y: Array, R: Array) -> Figure:
    figure, ax = canvas(5.4, 4.6)
    image = ax.imshow(
        np.ma.masked_where(R == 0, Y), "viridis_r", aspect="auto", interpolation="none"
    )
    figure.colorbar(image, label="Stars", ticks=range(1, 6))
    ax.set(xlabel="Users", ylabel="Movies")
    return figure


def training(costs: Array) -> Figure:
    return line_chart(np.arange(len(costs)), {"cost": costs}, "Iteration", "Cost", log=True)
