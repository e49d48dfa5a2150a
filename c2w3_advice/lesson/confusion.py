"""Error analysis: which classes a model takes for which."""

from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array


class Confusion(NamedTuple):
    actual: int
    predicted: int
    rows: Array  # The examples on which it happened.


def confusion_matrix(y: Array, yhat: Array, classes: int) -> Array:
    """Entry (i, j) counts the examples of class i that were predicted to be of class j."""
    matrix = np.zeros((classes, classes), dtype=int)
    np.add.at(matrix, (y, yhat), 1)
    return matrix


def commonest_confusions(y: Array, yhat: Array) -> list[Confusion]:
    """The errors grouped by kind, the largest group first."""
    wrong = y != yhat
    kinds = sorted(set(zip(y[wrong].tolist(), yhat[wrong].tolist(), strict=True)))
    groups = [Confusion(i, j, np.flatnonzero((y == i) & (yhat == j))) for i, j in kinds]
    return sorted(groups, key=lambda group: -len(group.rows))
