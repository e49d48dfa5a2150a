"""The one style of all figures, and the kinds of figure that several exercises draw."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import LogLocator, MaxNLocator
from numpy.typing import ArrayLike

# Okabe and Ito's colours, which can be told apart without red and green. Lines differ in their
# dashes too, and points in their markers.
COLOURS = ["#0072B2", "#E69F00", "#000000", "#56B4E9", "#CC79A7", "#009E73"]
BLUE, ORANGE, BLACK = COLOURS[:3]
MARKERS = "os^DvP"

STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(color=COLOURS, linestyle=["-", "--", ":", "-.", "-", "--"]),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": "medium",
    "figure.constrained_layout.use": True,
    "legend.framealpha": 0.9,
    "lines.markersize": 4,
    "savefig.dpi": 110,
    "text.parse_math": False,  # A user's column may be called "$ per $".
}


def panels(columns: int, *, width: float = 3.6, height: float = 3.4) -> tuple[Figure, list[Axes]]:
    """Made without pyplot, so that the user's own backend and figures are left alone."""
    figure = Figure(figsize=(width * columns, height))
    return figure, list(figure.subplots(1, columns, squeeze=False)[0])


def canvas(width: float = 6.4, height: float = 3.8) -> tuple[Figure, Axes]:
    figure, (ax,) = panels(1, width=width, height=height)
    return figure, ax


def draw_lines(
    ax: Axes, x: ArrayLike, lines: Mapping[str, ArrayLike], xlabel: str, ylabel: str
) -> None:
    x = np.asarray(x)
    for (label, y), marker in zip(lines.items(), MARKERS, strict=False):
        ax.plot(x, y, label=label, marker=marker if len(x) <= 16 else None)
    if x.dtype.kind == "i":
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    ax.set(xlabel=xlabel, ylabel=ylabel)
    if len(lines) > 1:
        ax.legend()


def line_chart(
    x: ArrayLike, lines: Mapping[str, ArrayLike], xlabel: str, ylabel: str, *, log: bool = False
) -> Figure:
    figure, ax = canvas()
    draw_lines(ax, x, lines, xlabel, ylabel)
    if log:
        use_log_scale(ax)
    return figure


def use_log_scale(ax: Axes) -> None:
    """With plain labels: the usual powers of ten are typeset as mathematics, which is off."""
    ax.set_yscale("log")
    low, high = ax.get_ylim()
    ax.yaxis.set_major_locator(LogLocator(subs=[1, 2, 5] if high < 300 * low else [1]))
    ax.yaxis.set_major_formatter("{x:g}")
    ax.yaxis.set_minor_formatter("")


def mark_chosen(ax: Axes, x: float) -> None:
    ax.axvline(x, color="grey", linewidth=1, label="chosen")


def draw_settings(
    ax: Axes,
    settings: Sequence[object],
    lines: Mapping[str, ArrayLike],
    xlabel: str,
    ylabel: str,
    chosen: int | None = None,
) -> None:
    """Like `draw_lines`, but evenly spaced, so that λ = 0 or "no limit" has a place."""
    draw_lines(ax, np.arange(len(settings)), lines, xlabel, ylabel)
    labels = [
        f"{setting:g}" if isinstance(setting, float) else str(setting) for setting in settings
    ]
    ax.set_xticks(range(len(settings)), labels)
    if chosen is not None:
        mark_chosen(ax, chosen)
        ax.legend()


def settings_chart(
    settings: Sequence[object],
    lines: Mapping[str, ArrayLike],
    xlabel: str,
    ylabel: str,
    chosen: int | None = None,
) -> Figure:
    figure, ax = canvas()
    draw_settings(ax, settings, lines, xlabel, ylabel, chosen)
    return figure
