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
) -> Iterator[float]:
    """Train for an epoch in each order of the rows, and yield its mean cost."""
    with np.errstate(over="ignore", invalid="ignore"):  # Overflow is reported once, below.
        at_start = objective.cost(X, Y)
    ceiling = DIVERGED * max(at_start, 1)
    for epoch, order in enumerate(orders, start=1):
        with np.errstate(over="ignore", invalid="ignore"):
            cost = _epoch(objective, optimizer, X, Y, order, batch_size)
        if not (cost < ceiling and np.isfinite(objective.params).all()):
            raise BadInput(
                f"training diverged in epoch {epoch}: the loss went from {at_start:.3g} to "
                f"{cost:.3g}. Scale the data, or compile again with a learning rate below "
                f"{optimizer.learning_rate:g}."
            )
        flush_to_zero(objective.params)
        objective.update_layers()
        yield cost


def _epoch(
    objective: Objective, optimizer: Optimizer, X: Array, Y: Array, order: Array, batch_size: int
) -> float:
    total = 0.0
    for start in range(0, len(X), batch_size):
        rows = order[start : start + batch_size]
        J, gradient = objective.cost_and_gradient(X.take(rows, axis=0), Y.take(rows, axis=0))
        objective.params -= optimizer.step(gradient)
        total += J * len(rows)
    return total / len(X)
