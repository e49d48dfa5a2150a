"""Matrices to one vector and back, column by column as in Octave."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, flatten
from coursekit.errors import BadInput


def unroll(matrices: Iterable[ArrayLike]) -> Array:
    """`unroll([Theta1, Theta2])` is Octave's `[Theta1(:); Theta2(:)]`."""
    if isinstance(matrices, np.ndarray) and matrices.ndim == 2:
        matrices = [matrices]  # Iterating over one matrix would unroll it row by row.
    return np.concatenate([np.ravel(matrix, order="F") for matrix in matrices])


def roll(vector: ArrayLike, shapes: Sequence[tuple[int, int]]) -> list[Array]:
    """Undo `unroll`. The matrices are views: writing to one writes to the vector."""
    vector = flatten(np.asarray(vector), "the parameter vector")
    needed = sum(rows * columns for rows, columns in shapes)
    if len(vector) != needed:
        sizes = " and ".join(f"{rows}×{columns}" for rows, columns in shapes)
        raise BadInput(
            f"the parameter vector has length {len(vector)}, but matrices of {sizes} need {needed}"
        )
    matrices, start = [], 0
    for rows, columns in shapes:
        matrices.append(vector[start : start + rows * columns].reshape((rows, columns), order="F"))
        start += rows * columns
    return matrices
