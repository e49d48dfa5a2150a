"""One epoch of mini-batch gradient descent."""

import numpy as np

from c2w1_dense.objective import Objective
from c2w1_dense.optimizers import Optimizer, flush_to_zero
from coursekit.arrays import Array


def train_epoch(
    objective: Objective, optimizer: Optimizer, X: Array, Y: Array, order: Array, batch_size: int
) -> float:
    """Take a step for each batch of rows, in this order. Return the mean cost on the way."""
    total = 0.0
    with np.errstate(over="ignore", invalid="ignore"):  # Divergence is reported once, below.
        for start in range(0, len(X), batch_size):
            rows = order[start : start + batch_size]
            J, gradient = objective.cost_and_gradient(X.take(rows, axis=0), Y.take(rows, axis=0))
            objective.params -= optimizer.step(gradient)
            total += J * len(rows)

    if not (np.isfinite(total) and np.isfinite(objective.params).all()):
        raise ValueError(
            "training diverged: the loss or the weights overflowed. Scale the data, or compile "
            f"again with a learning rate below {optimizer.learning_rate:g}."
        )
    flush_to_zero(objective.params)
    objective.update_layers()
    return total / len(X)
