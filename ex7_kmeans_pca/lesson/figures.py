"""The figures of ex7."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.data.course_files import Provenance
from coursekit.reports.plotting import BLACK, BLUE, ORANGE, canvas, panels
from ex7_kmeans_pca import displayData, drawLine


class Photo(NamedTuple):
    A: Array  # (height, width, 3), from 0 to 1.
    X: Array  # Its pixels as rows.
    X_recovered: Array  # Each pixel's centroid.
    provenance: Provenance


def compressed(photo: Photo) -> Figure:
    figure, axes = panels(2)
    images = {
        "Original": photo.A,
        "Compressed": photo.X_recovered.reshape(photo.A.shape, order="F"),
    }
    for ax, (title, image) in zip(axes, images.items(), strict=True):
        ax.imshow(image.clip(0, 1), interpolation="nearest")
        ax.set_title(title)
        ax.set_axis_off()
    return figure


def components(X: Array, mu: Array, U: Array, S: Array) -> Figure:
    figure, ax = canvas(4.8, 4.2)
    ax.scatter(*X.T, facecolors="none", edgecolors=BLUE)
    for k, colour in enumerate([BLACK, ORANGE]):
        end = mu + 1.5 * S[k, k] * U[:, k]
        drawLine(mu, end, "-", ax=ax, color=colour, linewidth=2, label=f"component {k + 1}")
    ax.set(xlabel="x₁", ylabel="x₂", aspect="equal")
    ax.legend()
    return figure


def projection(X_norm: Array, X_rec: Array) -> Figure:
    figure, ax = canvas(4.8, 4.2)
    ax.plot(*np.stack([X_norm.T, X_rec.T], axis=1), color="grey", linestyle="-", linewidth=0.6)
    ax.scatter(*X_norm.T, facecolors="none", edgecolors=BLUE, label="normalized")
    ax.scatter(*X_rec.T, color=ORANGE, marker="s", label="recovered", zorder=3)
    ax.set(xlabel="x₁", ylabel="x₂", aspect="equal")
    ax.legend()
    return figure


def image_grids(grids: Mapping[str, Array]) -> Figure:
    figure, axes = panels(len(grids), width=4, height=4.2)
    for ax, (title, images) in zip(axes, grids.items(), strict=True):
        displayData(images, ax=ax)
        ax.set_title(title)
    return figure


def pixels(X: Array, Z: Array, colours: Array) -> Figure:
    figure = Figure(figsize=(8.4, 3.8))
    dots: dict[str, Any] = {"c": colours.clip(0, 1), "s": 14, "edgecolors": "grey", "lw": 0.2}
    space: Any = figure.add_subplot(1, 2, 1, projection="3d")
    space.scatter(*X.T, depthshade=False, **dots)
    space.set(xlabel="red", ylabel="green", zlabel="blue")
    space.locator_params(nbins=2)
    space.set_box_aspect(None, zoom=0.85)
    plane = figure.add_subplot(1, 2, 2)
    plane.scatter(Z[:, 0], Z[:, 1], **dots)
    plane.set(xlabel="component 1", ylabel="component 2")
    return figure
