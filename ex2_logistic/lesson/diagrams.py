"""The drawings in the lesson's text."""

import numpy as np
from matplotlib.figure import Figure

from coursekit.reports.plotting import canvas, draw_lines


def losses() -> Figure:
    h = np.linspace(0.01, 0.99, 200)
    figure, ax = canvas(5, 2.8)
    lines = {"y = 1: −log h": -np.log(h), "y = 0: −log(1 − h)": -np.log(1 - h)}
    draw_lines(ax, h, lines, "h, the probability that the model gives to y = 1", "Loss")
    return figure
