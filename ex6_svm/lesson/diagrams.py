"""The drawings in the lesson."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import canvas, draw_lines


def hinge() -> Figure:
    figure, ax = canvas(5.6, 3)
    z = np.linspace(-2, 3, 101)
    lines = {"SVM: max(0, 1 − z)": np.maximum(0, 1 - z), "logistic": np.log1p(np.exp(-z))}
    draw_lines(ax, z, lines, "Score z of an example with y = 1", "Its cost")
    return figure


def bells() -> Figure:
    figure, ax = canvas(5.6, 3)
    distance = np.linspace(0, 5, 101)
    lines = {f"σ = {sigma}": np.exp(-(distance**2) / (2 * sigma**2)) for sigma in (0.5, 1, 2)}
    draw_lines(ax, distance, lines, "Distance between two examples", "Similarity")
    return figure
