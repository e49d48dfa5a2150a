"""The figures of ex1."""

from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import BLACK, canvas, use_log_scale
from ex1_linear import plotData


def profits(X: Array, y: Array, theta: Array | None = None) -> Figure:
    figure, ax = canvas()
    plotData(X[:, 1], y, ax=ax)
    if theta is not None:
        ends = np.array([X[:, 1].min(), X[:, 1].max()])
        ax.plot(ends, theta[0] + theta[1] * ends, label="linear regression")
        ax.legend(loc="lower right")
    return figure


def cost_surface(X: Array, y: Array, theta: Array, minimum: Array) -> Figure:
    intercepts, slopes = np.meshgrid(np.linspace(-10, 10, 100), np.linspace(-1, 4, 100))
    J = _costs(X, y, np.stack([intercepts, slopes], axis=-1))

    figure = Figure(figsize=(8.4, 3.8))
    surface = figure.add_subplot(1, 2, 1, projection="3d")
    surface.plot_surface(intercepts, slopes, J, cmap="viridis", rcount=20, ccount=20)
    surface.set(xlabel="θ₀", ylabel="θ₁", zlabel="J", xticks=[-10, 0, 10], yticks=[0, 2, 4])
    surface.set_box_aspect(None, zoom=0.88)

    above = figure.add_subplot(1, 2, 2)
    above.contour(intercepts, slopes, J, np.logspace(-2, 3, 20), norm="log", linewidths=1)
    above.plot(*theta, "rx", markersize=8, label="after 1500 steps")
    above.plot(*minimum, ".", color=BLACK, linestyle="none", label="the minimum")
    above.set(xlabel="θ₀", ylabel="θ₁")
    above.legend()
    return figure


def learning_rates(costs: Mapping[float, Array]) -> Figure:
    figure, ax = canvas()
    for alpha, J_history in costs.items():
        ax.plot(np.arange(1, len(J_history) + 1), J_history / 1e9, label=f"α = {alpha:g}")
    ax.set(xlabel="Step", ylabel="Cost J (billions)")
    use_log_scale(ax)
    ax.set_ylim(min(map(min, costs.values())) / 1.3e9, max(J[0] for J in costs.values()) / 0.4e9)
    figure.legend(loc="outside right center")
    return figure


def _costs(X: Array, y: Array, thetas: Array) -> Array:
    """J at each theta along the last axis. With the square expanded, X is read only once."""
    squares = ((thetas @ (X.T @ X)) * thetas).sum(axis=-1) - 2 * thetas @ (X.T @ y) + y @ y
    J: Array = squares / (2 * len(y))
    return J
