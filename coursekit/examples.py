"""A set of examples: X with a row for each, and y with its value or label."""

from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array


class Examples(NamedTuple):
    X: Array
    y: Array

    def take(self, rows: Array | list[int] | slice) -> "Examples":
        return Examples(self.X[rows], self.y[rows])


def with_ones(X: Array) -> Array:
    """Octave's `[ones(m, 1), X]`: the column that the intercept multiplies."""
    return np.column_stack([np.ones(len(X)), X])
