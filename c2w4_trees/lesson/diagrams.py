"""What the lesson shows better than it can say."""

import numpy as np
from matplotlib.figure import Figure

from c2w4_trees.engine.boosting import BoostedTreesRegressor
from c2w4_trees.engine.showing import Box, draw_boxes
from coursekit.reports.plotting import BLACK, canvas, panels


def one_split() -> Figure:
    boxes = [
        Box(0, "solitary?", "5 of 10 edible: H = 1"),
        Box(1, "4 of 5 edible", "H = 0.722, w = 5/10", 0),
        Box(1, "1 of 5 edible", "H = 0.722, w = 5/10", 1),
    ]
    return draw_boxes(boxes, canvas(4.8, 2.2)[1])


def boosting_rounds() -> Figure:
    x = np.linspace(0, 6, 25)[:, None]
    grid = np.linspace(0, 6, 400)[:, None]
    figure, axes = panels(3, width=2.5, height=2.2)
    for ax, rounds in zip(axes, [1, 5, 50], strict=True):
        model = BoostedTreesRegressor(n_estimators=rounds, max_depth=1, learning_rate=0.5)
        ax.scatter(x, np.sin(x), marker="x", color=BLACK, s=12)
        ax.plot(grid, model.fit(x, np.sin(x)).predict(grid))
        ax.set(title=f"after round {rounds}", xticks=[], yticks=[])
    return figure
