"""The figures of week 3."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from c2w3_advice.curves import Curve
from c2w3_advice.lesson.regression import Polynomial
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.plotting import (
    BLACK,
    BLUE,
    COLOURS,
    MARKERS,
    ORANGE,
    canvas,
    draw_lines,
    draw_settings,
    mark_chosen,
    panels,
    use_log_scale,
)

BLOB_COLOURS = [COLOURS[i] for i in (2, 5, 1, 0, 3, 4)]  # No two similar ones are neighbours.


def overfit(model: Polynomial, train: Examples, test: Examples) -> Figure:
    figure, ax = canvas()
    _draw_fit(ax, model, train, test, "test")
    return figure


def choice_of_polynomial(
    name: str, settings: Sequence[float], curve: Curve[Polynomial], train: Examples, val: Examples
) -> Figure:
    figure, (left, right) = panels(2, width=4.4, height=3.7)
    draw_settings(left, settings, curve.lines, name, "Error", curve.best)
    use_log_scale(left)
    if name == "λ":
        left.tick_params(axis="x", rotation=45)
    _draw_fit(right, curve.models[curve.best], train, val, "validation")
    right.set_title(f"{name} = {settings[curve.best]:g}")
    return figure


def learning_curves(
    sizes: Sequence[int], curves: Mapping[str, Curve[Polynomial]], baseline: float
) -> Figure:
    figure, axes = panels(len(curves), width=4.2)
    for ax, (title, curve) in zip(axes, curves.items(), strict=True):
        _draw_baseline(ax, baseline, "x², the truth")
        draw_lines(ax, sizes, _on_new_points(curve), "Training examples", "Error")
        ax.set(title=title, ylim=(0, 3 * baseline))
    return figure


def decision_regions(rules: Mapping[str, Callable[[Array], Array]], examples: Examples) -> Figure:
    width, height = (5.2, 3.8) if len(rules) == 1 else (3.3, 2.9)
    figure, axes = panels(len(rules), width=width, height=height)
    (left, bottom), (right, top) = examples.X.min(axis=0) - 0.2, examples.X.max(axis=0) + 0.2
    x1, x2 = np.meshgrid(np.linspace(left, right, 200), np.linspace(bottom, top, 200))
    shades = ListedColormap(BLOB_COLOURS)
    for ax, (name, rule) in zip(axes, rules.items(), strict=True):
        classes = rule(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)
        extent = (left, right, bottom, top)
        ax.imshow(classes, shades, vmin=0, vmax=5, alpha=0.22, origin="lower", extent=extent)
        for label, (colour, marker) in enumerate(zip(BLOB_COLOURS, MARKERS, strict=True)):
            points = examples.X[examples.y == label]
            ax.scatter(
                points[:, 0], points[:, 1], s=8, color=colour, marker=marker, label=str(label)
            )
        ax.set(title=name, xlabel="x₁", ylabel="x₂")
    handles, labels = axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, title="Class", loc="outside right center", markerscale=2)
    return figure


def choice_of_penalty(penalties: Sequence[float], curve: Curve[Any], baseline: float) -> Figure:
    figure, ax = canvas()
    _draw_baseline(ax, baseline, "nearest centre, on the new points")
    draw_settings(ax, penalties, _on_new_points(curve), "λ", "Fraction wrong", curve.best)
    ax.set_ylim(0, 2 * baseline)
    return figure


def choice_of_threshold(thresholds: Array, measures: Array, chosen: float) -> Figure:
    """`measures` has a row for each threshold: precision, recall and F1."""
    figure, ax = canvas()
    mark_chosen(ax, chosen)
    lines = dict(zip(["precision", "recall", "F1"], measures.T, strict=True))
    draw_lines(ax, thresholds, lines, "Threshold", "Score")
    ax.set_ylim(0, 1.03)
    return figure


def confusions(matrix: Array) -> Figure:
    figure, ax = canvas(4.8, 4.6)
    errors = matrix - np.diag(np.diag(matrix))
    ax.imshow(errors, "Blues", vmin=0, vmax=1.6 * max(errors.max(), 1))  # Pale enough for text.
    for i, j in np.argwhere(matrix):
        ax.text(j, i, str(matrix[i, j]), ha="center", va="center", fontsize="small")
    classes = range(len(matrix))
    ax.set(xticks=classes, yticks=classes, xlabel="Predicted digit", ylabel="True digit")
    return figure


def _draw_baseline(ax: Axes, error: float, label: str) -> None:
    ax.axhline(error, color=BLACK, linestyle="-.", linewidth=1, label=label)


def _on_new_points(curve: Curve[Any]) -> dict[str, Array]:
    return {"training": curve.error_train, "new points": curve.error_val}


def _draw_fit(ax: Axes, model: Polynomial, train: Examples, others: Examples, name: str) -> None:
    x = np.linspace(0, 49, 400)
    ax.plot(x, x**2, color="grey", linestyle=":", label="x², the truth")
    ax.plot(x, model.predict(x), color=BLACK, linestyle="-", linewidth=1, label="fit")
    ax.scatter(*train, color=BLUE, marker="o", label="training")
    ax.scatter(*others, color=ORANGE, marker="s", label=name)
    ax.set(xlabel="x", ylabel="y", ylim=(-400, 3400))
    ax.legend(loc="upper left")
