"""The figures of week 2."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from c2w1_dense.keras.activations import ACTIVATIONS
from coursekit.arrays import Array
from coursekit.reports.plotting import canvas, draw_lines, panels


def activations() -> Figure:
    z = np.linspace(-5, 5, 101)
    figure, axes = panels(3, width=2.6, height=2.6)
    for ax, name in zip(axes, ["linear", "sigmoid", "relu"], strict=True):
        draw_lines(ax, z, {name: ACTIVATIONS[name].forward(z)}, "z", "g(z)")
        ax.set(title=name)
    return figure


def logits_and_probabilities(z: Array, a: Array) -> Figure:
    figure, axes = panels(2, height=2.8)
    for ax, heights, label in zip(axes, [z, a], ["Logit z", "softmax(z)"], strict=True):
        ax.bar(range(len(z)), heights)
        ax.set(xlabel="Class", ylabel=label, xticks=range(len(z)))
    return figure


def errors_by_question(questions: Sequence[str], errors: Mapping[str, Array]) -> Figure:
    figure, ax = canvas(height=3.2)
    places, width = np.arange(len(questions)), 0.8 / len(errors)
    for i, (label, heights) in enumerate(errors.items()):
        ax.bar(places + i * width, heights, width, label=label)
    ax.set_xticks(places + (0.8 - width) / 2, questions)
    ax.set(xlabel="Question", ylabel="Held-out error (%)")
    figure.legend(loc="outside upper center", ncols=len(errors))
    return figure
