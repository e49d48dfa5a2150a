"""The figures of week 1, which the next two weeks draw too."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import canvas, line_chart
from ex3_one_vs_all.display_data import displayData

SIDE, CAPTION_HEIGHT = 20, 7  # In pixels: a digit, and the strip above it that holds its caption.


def captioned_digits(X: Array, captions: Sequence[str]) -> Figure:
    by_column = X.reshape(len(X), SIDE, SIDE)
    padded = np.pad(by_column, [(0, 0), (0, 0), (CAPTION_HEIGHT, 0)])
    figure, ax = canvas()
    height, width = displayData(padded.reshape(len(X), -1), SIDE, ax=ax).shape
    for i, caption in enumerate(captions):
        row, column = divmod(i, width // (SIDE + 1))
        centre = (column + 0.5) * (SIDE + 1), row * (SIDE + CAPTION_HEIGHT + 1) + 4
        ax.text(*centre, caption, color="white", fontsize=9, ha="center", va="center")
    inches_per_pixel = max(1 / 28, 2 / height)  # A lone digit is drawn larger.
    figure.set_size_inches(0.1 + width * inches_per_pixel, 0.1 + height * inches_per_pixel)
    return figure


def losses(runs: Mapping[str, list[float]]) -> Figure:
    epochs = np.arange(1, 1 + max(map(len, runs.values())))
    return line_chart(epochs, runs, "Epoch", "Loss", log=True)
