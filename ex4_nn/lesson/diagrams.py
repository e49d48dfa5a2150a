"""The drawings in ex4's lesson."""

from itertools import pairwise, product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from coursekit import unroll
from coursekit.reports.plotting import BLUE, ORANGE, canvas
from ex4_nn import sigmoid, sigmoidGradient

Point = tuple[float, float]

PALE_BLUE, PALE_ORANGE, GREY = "#d6eaf5", "#fbeac6", "#e2e2e2"

# The lesson's tiny network, and its one example.
THETA1 = np.array([[-1, 1, 0], [0, 2, -1]])
THETA2 = np.array([[1, 2, -2], [-1, 4, -2]])
X, Y = np.array([1, 2]), np.array([1, 0])


def network() -> Figure:
    figure, ax = _board(6.4, 3.7, (-1.2, 9.2), (-1.2, 5.1))
    layers = [["x₁", "x₂", "⋮", "x₄₀₀"], ["a₁", "a₂", "⋮", "a₂₅"], ["h₁", "h₂", "⋮", "h₁₀"]]
    units = [[(4 * i, 3 - j) for j in (0, 1, 3)] for i in range(3)]
    for i, (before, after) in enumerate(pairwise(units)):
        for start, end in product([(4 * i, 4.2), *before], after):
            ax.plot(*zip(start, end, strict=True), "-", color="#999999", linewidth=0.8, zorder=0)
        _unit(ax, (4 * i, 4.2), "1", GREY)
    for i, layer in enumerate(layers):
        for j, label in enumerate(layer):
            draw = _write if label == "⋮" else _unit
            draw(ax, (4 * i, 3 - j), label)
    for x, text in [(0, "400 pixels"), (4, "25 hidden units"), (8, "10 outputs")]:
        _write(ax, (x, -0.9), text)
    _write(ax, (2, 4.6), "Θ⁽¹⁾\n25 × 401", BLUE)
    _write(ax, (6, 4.6), "Θ⁽²⁾\n10 × 26", BLUE)
    return figure


def unrolling() -> Figure:
    figure, ax = _board(6.4, 2.9, (-0.8, 11.8), (-1.4, 4.6))
    colours = [GREY] * 2 + [PALE_BLUE] * 4 + [GREY] * 2 + [PALE_ORANGE] * 4
    for index, weight in enumerate(unroll([THETA1, THETA2])):
        layer, column, row = index // 6, index % 6 // 2, index % 2
        for place in (6 * layer + 1.5 + column, 3.2 - row), (index, 0):
            ax.add_patch(
                Rectangle((place[0] - 0.5, place[1] - 0.5), 1, 1, fc=colours[index], ec="black")
            )
            _write(ax, place, _number(weight))
        _write(ax, (index, -0.9), str(index), "grey")
        if row:
            _arrow(ax, (6 * layer + 1.5 + column, 1.65), (index - 0.5, 0.55), "black")
    _write(ax, (2.5, 4.2), "Θ⁽¹⁾")
    _write(ax, (8.5, 4.2), "Θ⁽²⁾")
    return figure


def way_of_delta() -> Figure:
    z2 = THETA1 @ np.append(1, X)
    a2 = sigmoid(z2)
    h = sigmoid(THETA2 @ np.append(1, a2))
    delta3 = h - Y
    delta2 = THETA2[:, 1:].T @ delta3 * sigmoidGradient(z2)

    figure, ax = _board(6.4, 4.6, (-1.2, 9.9), (-1.3, 7.2))
    _write(ax, (4, 6.9), "Forward: the activations", BLUE)
    _write(ax, (4, 2.4), "Backward: δ", "#a66f00")
    for j, (top, bottom) in enumerate([(5.9, 1.4), (3.9, -0.6)]):
        for i, layer in enumerate([X, a2, h]):
            _unit(ax, (4 * i, top), _number(layer[j]), radius=0.62)
        _unit(ax, (8, bottom), _number(delta3[j]), PALE_ORANGE, 0.62)
        _unit(ax, (4, bottom), _number(delta2[j]), PALE_ORANGE, 0.62)
        _write(ax, (9.35, top), f"Y = {Y[j]}")
        _write(ax, (9.35, bottom), "h − Y")
        gathered = THETA2[:, 1 + j] @ delta3
        _write(ax, (1.7, bottom), f"{_number(gathered)} × 0.25 =")
    for start, end in product(range(2), repeat=2):
        for i, Theta in enumerate([THETA1, THETA2]):
            ends = (4 * i, 5.9 - 2 * start), (4 * i + 4, 5.9 - 2 * end)
            _weight(ax, *ends, Theta[end, 1 + start], BLUE)
        _weight(ax, (8, 1.4 - 2 * end), (4, 1.4 - 2 * start), THETA2[end, 1 + start], ORANGE)
    return figure


def _board(width: float, height: float, xlim: Point, ylim: Point) -> tuple[Figure, Axes]:
    figure, ax = canvas(width, height)
    ax.set(xlim=xlim, ylim=ylim, aspect="equal")
    ax.set_axis_off()
    return figure, ax


def _unit(ax: Axes, at: Point, label: str, colour: str = PALE_BLUE, radius: float = 0.42) -> None:
    ax.add_patch(Circle(at, radius, fc=colour, ec="black"))
    _write(ax, at, label)


def _weight(ax: Axes, start: Point, end: Point, weight: float, colour: str) -> None:
    def along(share: float) -> Point:
        return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])

    _arrow(ax, along(0.16), along(0.84), colour)
    ground = {"fc": "white", "ec": "none", "pad": 1}
    ax.text(*along(0.32), _number(weight), ha="center", va="center", size=11, bbox=ground)


def _arrow(ax: Axes, start: Point, end: Point, colour: str) -> None:
    ax.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": colour})


def _write(ax: Axes, at: Point, text: str, colour: str = "black") -> None:
    ax.text(*at, text, ha="center", va="center", size=11, color=colour)


def _number(value: float) -> str:
    return f"{round(value, 3):g}".replace("-", "−")
