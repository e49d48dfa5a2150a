"""The figures of ex2."""

from collections.abc import Mapping

from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import canvas, panels
from ex2_logistic import plotData, plotDecisionBoundary

APPLICANTS = "admitted", "not admitted"
CHIPS = "accepted", "rejected"
CHIP_AXES = {"xlabel": "Test 1", "ylabel": "Test 2"}


def admissions(X: Array, y: Array, theta: Array | None = None) -> Figure:
    figure, ax = canvas()
    if theta is None:
        plotData(X[:, 1:], y, ax=ax, labels=APPLICANTS)
    else:
        plotDecisionBoundary(theta, X, y, ax=ax, labels=APPLICANTS)
    ax.set(xlabel="Score in exam 1", ylabel="Score in exam 2")
    figure.legend(loc="outside right center")
    return figure


def microchips(X: Array, y: Array) -> Figure:
    figure, ax = canvas(5.6)
    plotData(X[:, 1:3], y, ax=ax, labels=CHIPS)
    ax.set(**CHIP_AXES)
    figure.legend(loc="outside right center")
    return figure


def boundaries(X: Array, y: Array, thetas: Mapping[int, Array]) -> Figure:
    figure, axes = panels(len(thetas), width=3.2, height=3.6)
    for ax, (lambda_, theta) in zip(axes, thetas.items(), strict=True):
        plotDecisionBoundary(theta, X, y, ax=ax, labels=CHIPS)
        ax.set(title=f"λ = {lambda_}", **CHIP_AXES)
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure
