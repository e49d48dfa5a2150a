"""The drawings in the lesson's text."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import BLACK, BLUE, ORANGE, panels


def errors() -> Figure:
    x, y, ends = np.array([1, 2, 3]), np.array([2, 3, 5]), np.array([0, 3.5])
    figure, axes = panels(2, width=3.2, height=2.6)
    for ax, (intercept, slope) in zip(axes, [(0, 1), (0.2, 1.45)], strict=True):
        h = intercept + slope * x
        ax.plot(ends, intercept + slope * ends, "-", color=BLUE)
        ax.vlines(x, h, y, color=ORANGE, linestyle="--")
        ax.plot(x, y, "o", color=BLACK)
        title = f"θ = ({intercept}, {slope}),  J = {np.mean((h - y) ** 2) / 2:.2g}"
        ax.set(title=title, xlabel="x", ylabel="y", xticks=[0, *x], ylim=(0, 5.5))
    return figure


def step_sizes() -> Figure:
    """On J = θ²/2, whose slope is θ, a step multiplies θ by 1 − α."""
    rates = {"Too small": 0.12, "About right": 0.6, "Too large": 2.15}
    figure, axes = panels(len(rates), width=2.4, height=2.2)
    curve = np.linspace(-2, 2, 100)
    for ax, (title, alpha) in zip(axes, rates.items(), strict=True):
        theta = (-1.0 if alpha > 2 else -1.7) * (1 - alpha) ** np.arange(5)
        ax.plot(curve, curve**2 / 2, "-", color=BLUE)
        ax.plot(theta, theta**2 / 2, "o-", color=ORANGE)
        ax.plot(theta[0], theta[0] ** 2 / 2, "o", color=BLACK)
        ax.set(title=title, xlabel="θ", ylabel="J", xticks=[], yticks=[])
    return figure
