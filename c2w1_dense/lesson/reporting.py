"""What weeks 1 and 2 both tell about a network that reads digits."""

import numpy as np

from c2w1_dense.keras.sequential import Sequential
from c2w1_dense.lesson import figures
from coursekit.arrays import Array
from coursekit.reports.checks import at_most, equal
from coursekit.reports.report import Report

SHOWN = 36


def report_layers(report: Report, model: Sequential, *, course_counts: list[int]) -> None:
    rows = []
    for layer in model.dense_layers:
        W, b = layer.get_weights()
        rows.append([layer.name, layer.activation, str(W.shape), str(b.shape), W.size + b.size])
    report.table(["Layer", "Activation", "W", "b", "Parameters"], rows)
    counts = [layer.count_params() for layer in model.layers]
    report.check("Parameters in each layer", counts, equal(course_counts, "course"))


def report_predictions(
    report: Report, X: Array, y: Array, yhat: Array, *, seed: int, most_errors: int
) -> None:
    def show(name: str, rows: Array, caption: str) -> None:
        readings = [f"{y[row]} → {yhat[row]}" for row in rows]
        figure = figures.captioned_digits(X[rows], readings)
        report.figure(name, figure, f"{caption}, each with its label → its prediction.")

    shuffled = np.random.default_rng(seed).permutation(len(X))
    show("predictions", shuffled[:SHOWN], "Digits drawn at random")
    misread = shuffled[(yhat != y)[shuffled]]
    report.check("Training errors", len(misread), at_most(most_errors, "our own"))
    if len(misread):
        show("errors", misread[:SHOWN], f"Misread digits ({SHOWN} at most)")
