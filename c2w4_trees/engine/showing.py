"""Print or draw a fitted tree: a single one, or one of a forest's or of boosting's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from c2w4_trees.engine.boosting import BoostedTrees
from c2w4_trees.engine.estimator import Classifier, Estimator, as_depth
from coursekit.arrays import as_count
from coursekit.errors import BadInput

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_BOXES = 127


class Box(NamedTuple):
    """A node, in words. A list of them has each question before its "yes" and then its "no"."""

    depth: int
    title: str  # A question, or a leaf's answer.
    detail: str
    kind: int | None = None  # A leaf's class, or 0 for a number. Each kind has a colour.


def export_text(
    model: Estimator,
    *,
    feature_names: Sequence[str] | None = None,
    class_names: Sequence[str] | None = None,
    max_depth: int | None = 10,
    tree: int = 0,
) -> str:
    """Return the questions and answers of a fitted tree, a line for each node, down to `max_depth`.

    The names default to a DataFrame's columns, and to the labels. `tree` counts from 0.
    """
    lines, last_depth = [], -1
    for box in _boxes(model, feature_names, class_names, max_depth, tree):
        answer = "" if box.depth == 0 else "yes: " if box.depth > last_depth else "no:  "
        lines.append(f"{'|   ' * (box.depth - 1)}{answer}{box.title}  ({box.detail})")
        last_depth = box.depth
    return "\n".join(lines)


def plot_tree(
    model: Estimator,
    *,
    feature_names: Sequence[str] | None = None,
    class_names: Sequence[str] | None = None,
    max_depth: int | None = 3,
    tree: int = 0,
    ax: Axes | None = None,
) -> Figure:
    """Draw what `export_text` says, on `ax` or in a new figure, and return the figure."""
    return draw_boxes(_boxes(model, feature_names, class_names, max_depth, tree), ax)


def draw_boxes(boxes: Sequence[Box], ax: Axes | None = None) -> Figure:
    """The lowest boxes stand side by side, and each question stands above its two answers."""
    import matplotlib.pyplot as plt

    if len(boxes) > MOST_BOXES:
        raise BadInput(
            f"{len(boxes)} nodes are too many to draw ({MOST_BOXES} at most): "
            "lower max_depth, or use export_text"
        )
    width, depth = (len(boxes) + 1) // 2, max(box.depth for box in boxes)
    if ax is None:
        letters = max(len(line) for box in boxes for line in (box.title, box.detail))
        _, ax = plt.subplots(figsize=(width * (0.3 + 0.068 * letters), 1.0 * (depth + 1)))
        ax.set_position((0, 0, 1, 1))

    centred = {"ha": "center", "va": "center", "fontsize": 9, "parse_math": False}
    free_places, waiting = list(range(width)), list[tuple[int, float]]()  # (depth, x), for a parent
    for box in reversed(boxes):
        if waiting and waiting[-1][0] > box.depth:
            answers = {"yes": waiting.pop()[1], "no": waiting.pop()[1]}
            x = sum(answers.values()) / 2
            for answer, child_x in answers.items():
                ax.plot([x, child_x], [box.depth, box.depth + 1], "-", color="grey", linewidth=1)
                ax.text((x + child_x) / 2, box.depth + 0.5, answer, centred, backgroundcolor="w")
        else:
            x = free_places.pop()
        waiting.append((box.depth, x))
        colour = "grey" if box.kind is None else f"C{box.kind}"
        frame = {"boxstyle": "round,pad=0.4", "facecolor": "w", "edgecolor": colour, "lw": 1.5}
        ax.text(x, box.depth, f"{box.title}\n{box.detail}", centred, bbox=frame)
    ax.set(xlim=(-0.5, width - 0.5), ylim=(depth + 0.4, -0.4))
    ax.set_axis_off()
    return ax.figure.figure


def _boxes(
    model: Estimator,
    feature_names: Sequence[str] | None,
    class_names: Sequence[str] | None,
    max_depth: int | None,
    tree: int,
) -> list[Box]:
    if not isinstance(model, Estimator):
        raise BadInput(f"model must be one of mlclass's tree models, not {type(model).__name__}")
    nodes, max_depth = model.fitted_nodes(), as_depth(max_depth)
    tree = as_count(tree, "tree", least=0)
    if tree >= len(nodes.roots):
        raise BadInput(f"tree must be from 0 to {len(nodes.roots) - 1}, not {tree}")
    numbered = [f"x{j}" for j in range(model.n_features_in_)]
    features = _names(feature_names, list(getattr(model, "feature_names_in_", numbered)), "feature")
    is_boosted = isinstance(model, BoostedTrees)
    labels = list(model.classes_) if isinstance(model, Classifier) and not is_boosted else []
    classes = _names(class_names, labels, "class")

    boxes, waiting = [], [(0, nodes.roots[tree])]
    while waiting:
        depth, node = waiting.pop()
        rows = f"{nodes.n_rows[node]} row{'s' * int(nodes.n_rows[node] != 1)}"
        value = nodes.value_of(node)
        if nodes.feature[node] >= 0 and depth != max_depth:
            question = f"{features[nodes.feature[node]]} <= {_number(nodes.threshold[node])}?"
            boxes.append(Box(depth, question, rows))
            waiting += [(depth + 1, nodes.left[node] + 1), (depth + 1, nodes.left[node])]
        elif nodes.feature[node] >= 0:
            boxes.append(Box(depth, "...", rows))
        elif classes:
            winner = int(value.argmax())
            percent = int(round(100 * value[winner], 6))  # Rounded down, so that 100% means pure.
            boxes.append(Box(depth, classes[winner], f"{percent}% of {rows}", winner))
        else:
            boxes.append(Box(depth, "adds " * is_boosted + _number(value[0]), rows, 0))
    return boxes


def _names(given: Sequence[str] | None, default: list[str], what: str) -> list[str]:
    if given is not None and len(given) != len(default):
        raise BadInput(f"{what}_names has {len(given)} names, and this tree needs {len(default)}")
    names = map(str, default if given is None else given)
    return [name if name.isprintable() else repr(name) for name in names]


def _number(x: float) -> str:
    """Six figures, or more for a large number, so that halfway between two whole ones shows."""
    return f"{x:.6g}" if abs(x) < 1e4 else f"{round(x, 2):.15g}"
