"""The drawings in the lesson's text."""

from itertools import pairwise, product

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from coursekit.reports.plotting import BLACK, BLUE, MARKERS, ORANGE, canvas, panels


def one_against_the_rest() -> Figure:
    angles = np.radians([90, 210, 330])
    centres = np.column_stack([np.cos(angles), np.sin(angles)])
    clouds = centres[:, None] + np.random.RandomState(0).normal(0, 0.18, (3, 9, 2))
    figure, axes = panels(3, width=2.3, height=2.4)
    for label, (ax, centre) in enumerate(zip(axes, centres, strict=True)):
        for k, cloud in enumerate(clouds):
            ax.plot(*cloud.T, MARKERS[k], markersize=5, color=BLUE if k == label else "silver")
        ax.axline(0.3 * centre, 0.3 * centre + centre[::-1] * [-1, 1], color=BLACK, linewidth=1)
        ax.set(title=f"Is it {label + 1}?", xticks=[], yticks=[], aspect="equal")
        ax.set(xlim=(-1.5, 1.5), ylim=(-1.2, 1.6))
    return figure


def layers() -> Figure:
    names = ["a1: 400 pixels", "a2: 25 hidden units", "h: 10 outputs"]
    units = [[(x, y - count / 2) for y in range(count)] for x, count in enumerate([5, 4, 3])]
    biases = [(x, layer[-1][1] + 1) for x, layer in enumerate(units[:-1])]
    figure, ax = canvas(6, 3.2)
    for i, ((before, after), bias) in enumerate(zip(pairwise(units), biases, strict=True)):
        ax.add_collection(LineCollection(list(product([*before, bias], after)), color="silver"))
        ax.scatter(*bias, s=380, facecolor="white", edgecolor=ORANGE, linewidth=2, zorder=2)
        ax.text(*bias, "1", ha="center", va="center")
        ax.text(i + 0.5, 2.6, f"Theta{i + 1}", ha="center")
    for x, (layer, name) in enumerate(zip(units, names, strict=True)):
        ax.plot(*np.transpose(layer), "o", markersize=19, color=BLUE)
        ax.text(x, -3.6, name, ha="center")
    ax.set(xlim=(-0.4, 2.4), ylim=(-3.8, 3.2))
    ax.set_axis_off()
    return figure
