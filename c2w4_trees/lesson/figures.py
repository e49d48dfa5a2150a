"""The figures of week 4."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from c2w3_advice.curves import Curve
from c2w4_trees.engine.decision_tree import DecisionTreeRegressor
from c2w4_trees.engine.showing import Box, draw_boxes
from c2w4_trees.splitting import Node
from coursekit.arrays import Array
from coursekit.reports.plotting import (
    BLACK,
    ORANGE,
    canvas,
    draw_lines,
    draw_settings,
    panels,
)


def mushroom_tree(root: Node, features: Sequence[str], edible: Array) -> Figure:
    def boxes(node: Node, depth: int) -> Iterator[Box]:
        rows = ", ".join(map(str, node.indices))
        if node.left and node.right:
            yield Box(depth, f"{features[node.feature]}?", rows)
            yield from boxes(node.left, depth + 1)
            yield from boxes(node.right, depth + 1)
        elif 2 * edible[node.indices].sum() > len(node.indices):
            yield Box(depth, "edible", rows, 0)
        else:
            yield Box(depth, "poisonous", rows, 1)

    return draw_boxes(list(boxes(root, 0)), canvas(6.4, 3.2)[1])


def gain_by_threshold(x: Array, edible: Array, thresholds: Array, gains: ArrayLike) -> Figure:
    figure, ax = canvas()
    draw_lines(ax, thresholds, {"gain": gains}, "Cap width (cm)", "Information gain (bits)")
    for label, name, marker, colour in [(1, "edible", "o", BLACK), (0, "poisonous", "x", ORANGE)]:
        widths = x[edible == label]
        ax.scatter(widths, np.zeros_like(widths), marker=marker, color=colour, label=name)
    ax.legend()
    return figure


def regression_steps(x: Array, y: Array, trees: Sequence[DecisionTreeRegressor]) -> Figure:
    figure, axes = panels(len(trees), width=2.9, height=3)
    grid = np.linspace(x.min() - 1, x.max() + 1, 500)
    for ax, tree in zip(axes, trees, strict=True):
        draw_lines(ax, grid, {"tree": tree.predict(grid[:, None])}, "Cap width (cm)", "Weight (g)")
        ax.scatter(x, y, marker="x", color=BLACK, zorder=3)
        ax.set_title(f"max_depth = {tree.max_depth}")
    return figure


def accuracy_curves(curves: Mapping[str, Curve[Any]]) -> Figure:
    """A panel for each argument of the model that was varied."""
    figure, axes = panels(len(curves))
    for ax, (argument, curve) in zip(axes, curves.items(), strict=True):
        settings = [getattr(model, argument) for model in curve.models]
        accuracies = {name: 1 - errors for name, errors in curve.lines.items()}
        draw_settings(ax, settings, accuracies, argument, "Accuracy")
        ax.sharey(axes[0])
    axes[0].autoscale(axis="y")
    return figure


def boosting_losses(losses: Array, best_round: int) -> Figure:
    figure, ax = canvas()
    lines = {"rows that the trees fit": losses[0], "rows that decide when to stop": losses[1]}
    draw_lines(ax, np.arange(losses.shape[1]), lines, "Round", "Log loss")
    ax.axvline(best_round, color="grey", linestyle=":", label="best round")
    ax.legend()
    return figure
