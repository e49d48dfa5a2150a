"""Mini-batch gradient descent."""

from collections.abc import Iterable, Iterator

import numpy as np

from c2w1_dense.keras.objective import Objective
from c2w1_dense.keras.optimizers import Optimizer, flush_to_zero
from coursekit.arrays import Array
from coursekit.errors import BadInput

DIVERGED = 1e6  # Times the cost at the start.


def train(
    objective: Objective,
    optimizer: Optimizer,
    X: Array,
    Y: Array,
    orders: Iterable[Array],
    batch_size: int,
) -> Iterator[list[float]]:
    """Train for an epoch in each order of the rows, and yield its mean cost and metrics."""
    with np.errstate(over="ignore", invalid="ignore"):  # Overflow is reported once, below.
        at_start = objective.scores(X, Y)[0]
    limit = DIVERGED * max(at_start, 1)
    for epoch, order in enumerate(orders, start=1):
        with np.errstate(over="ignore", invalid="ignore"):
            scores = _epoch(objective, optimizer, X, Y, order, batch_size)
        if not (scores[0] < limit and np.isfinite(objective.params).all()):
            raise BadInput(
                f"training diverged in epoch {epoch}: the loss went from {at_start:.3g} to "
                f"{scores[0]:.3g}. Scale the data, or compile again with a learning rate below "
                f"{optimizer.learning_rate:g}."
            )
        flush_to_zero(objective.params)
        objective.update_layers()
        yield scores


def _epoch(
    objective: Objective, optimizer: Optimizer, X: Array, Y: Array, order: Array, batch_size: int
) -> list[float]:
    scores, sizes = [], []
    for start in range(0, len(X), batch_size):
        rows = order[start : start + batch_size]
        score, gradient = objective.scores_and_gradient(X.take(rows, axis=0), Y.take(rows, axis=0))
        objective.params -= optimizer.step(gradient)
        scores.append(score)
        sizes.append(len(rows))
    means: list[float] = (np.dot(sizes, scores) / len(X)).tolist()
    return means
