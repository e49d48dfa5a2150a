"""The figures of ex6."""

from collections.abc import Mapping

from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import panels
from ex6_svm import plotData, visualizeBoundary, visualizeBoundaryLinear
from ex6_svm.svm_train import Model
from ex6_svm.visualize_boundary import draw_level


def margins(X: Array, y: Array, models: Mapping[int, Model]) -> Figure:
    figure, axes = panels(len(models), width=4.2)
    for ax, (C, model) in zip(axes, models.items(), strict=True):
        visualizeBoundaryLinear(X, y, model, ax=ax)
        for edge in (-1, 1):
            draw_level(ax, X, model, edge, "dotted")
        ax.scatter(model.X[:, 0], model.X[:, 1], s=130, facecolors="none", edgecolors="C0")
        ax.set(title=f"C = {C}", xlabel="x₁", ylabel="x₂")
    return figure


def data_and_boundary(X: Array, y: Array, model: Model) -> Figure:
    figure, (left, right) = panels(2, width=4.4, height=4)
    plotData(X, y, ax=left)
    visualizeBoundary(X, y, model, ax=right)
    for ax, title in [(left, "The data"), (right, "The boundary")]:
        ax.set(title=title, xlabel="x₁", ylabel="x₂")
    return figure


def boundaries(X: Array, y: Array, models: Mapping[str, Model]) -> Figure:
    figure, axes = panels(len(models), width=3.2)
    for ax, (title, model) in zip(axes, models.items(), strict=True):
        visualizeBoundary(X, y, model, ax=ax)
        ax.set(title=title, xticks=[], yticks=[])
    return figure
