"""The figures of ex5."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.plotting import BLACK, canvas, draw_lines, panels, settings_chart
from ex5_bias_variance import plotFit


def reservoir(train: Examples) -> Figure:
    figure, ax = canvas()
    _draw_examples(ax, train)
    return figure


def linear_fit(train: Examples, theta: Array, curve: tuple[Array, Array]) -> Figure:
    figure, (left, right) = panels(2, width=4.2)
    ends = np.array([train.X.min(), train.X.max()])
    left.plot(ends, theta[0] + theta[1] * ends, linestyle="--", label="fit")
    _draw_examples(left, train)
    _draw_learning_curve(right, *curve)
    return figure


def polynomial_fit(
    train: Examples, mu: Array, sigma: Array, theta: Array, curve: tuple[Array, Array]
) -> Figure:
    figure, (left, right) = panels(2, width=4.2)
    plotFit(train.X.min(), train.X.max(), mu, sigma, theta, len(mu), ax=left)
    _draw_examples(left, train)
    margin = np.ptp(train.y) or 1
    left.set_ylim(train.y.min() - margin, train.y.max() + margin)  # An overfit runs far away.
    _draw_learning_curve(right, *curve)
    return figure


def learning_curve(error_train: Array, error_val: Array) -> Figure:
    figure, ax = canvas()
    _draw_learning_curve(ax, error_train, error_val)
    return figure


def validation_curve(lambdas: Array, error_train: Array, error_val: Array) -> Figure:
    lines = {"training": error_train, "validation": error_val}
    return settings_chart(lambdas.tolist(), lines, "λ", "Error", int(np.argmin(error_val)))


def _draw_examples(ax: Axes, train: Examples) -> None:
    ax.scatter(train.X, train.y, marker="x", color=BLACK, label="training examples")
    ax.set(xlabel="Change in water level", ylabel="Flow out of the dam")
    ax.legend(loc="upper left")


def _draw_learning_curve(ax: Axes, error_train: Array, error_val: Array) -> None:
    sizes = np.arange(1, len(error_train) + 1)
    lines = {"training": error_train, "validation": error_val}
    draw_lines(ax, sizes, lines, "Training examples", "Error")
