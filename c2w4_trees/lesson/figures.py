"""The figures of week 4."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from c2w3_advice.curves import Curve
from c2w4_trees.engine.decision_tree import DecisionTreeRegressor
from c2w4_trees.splitting import Node
from coursekit.arrays import Array
from coursekit.reports.plotting import (
    BLACK,
    BLUE,
    ORANGE,
    canvas,
    draw_lines,
    draw_settings,
    panels,
)


def mushroom_tree(root: Node, features: Sequence[str], edible: Array) -> Figure:
    """Each node is drawn at the middle of its span, and each child gets half of that span."""
    figure, ax = canvas(7.6, 3.8)

    def draw(node: Node, x: float, depth: int) -> None:
        if node.left and node.right:
            text, colour = f"{features[node.feature]}?", "grey"
            for child, side, answer in [(node.left, -1, "yes"), (node.right, 1, "no")]:
                child_x = x + side / 2 ** (depth + 1)
                ax.plot([x, child_x], [depth, depth + 1], color="grey", linestyle="-")
                label = {"ha": "center", "va": "center", "backgroundcolor": "white"}
                ax.text((x + child_x) / 2, depth + 0.5, answer, label)
                draw(child, child_x, depth + 1)
        elif 2 * edible[node.indices].sum() > len(node.indices):
            text, colour = "edible", BLUE
        else:
            text, colour = "poisonous", ORANGE
        box = {"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": colour, "lw": 2}
        rows = ", ".join(map(str, node.indices))
        ax.text(x, depth, f"{text}\n{rows}", ha="center", va="center", bbox=box)

    draw(root, 0, 0)
    ax.set(xlim=(-1, 1), ylim=(2.3, -0.3))
    ax.set_axis_off()
    return figure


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
