"""The figures of ex4."""

from collections.abc import Mapping
from math import isqrt

import numpy as np
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import canvas, draw_lines, line_chart, panels, use_log_scale
from ex4_nn import displayData, sigmoid, sigmoidGradient


def images(X: Array) -> Figure:
    """Each row as an image that is as nearly square as its length allows."""
    n = X.shape[1]
    figure, ax = canvas(4.6, 4.6)
    displayData(X, max(width for width in range(1, isqrt(n) + 1) if n % width == 0), ax=ax)
    return figure


def sigmoid_and_slope() -> Figure:
    z = np.linspace(-8, 8, 200)
    return line_chart(z, {"g(z)": sigmoid(z), "g′(z)": sigmoidGradient(z)}, "z", "Value")


def costs(runs: Mapping[str, list[float]]) -> Figure:
    figure, ax = canvas()
    for label, J in runs.items():
        ax.plot(np.arange(1, len(J) + 1), J, label=label)
    ax.set(xlabel="Iteration", ylabel="Cost J")
    use_log_scale(ax)
    ax.legend()
    return figure


def overfitting(errors: Mapping[float, Array]) -> Figure:
    """`errors[λ]` has rows of (iteration, training error, held-out error)."""
    figure, axes = panels(len(errors))
    for ax, (lambda_, error) in zip(axes, errors.items(), strict=True):
        lines = {"training": error[:, 1], "held out": error[:, 2]}
        draw_lines(ax, error[:, 0], lines, "Iteration", "Misread (%)")
        ax.set(title=f"λ = {lambda_:g}", ylim=(-1, max(30, 1.2 * error[-1, 1:].max())))
    return figure
