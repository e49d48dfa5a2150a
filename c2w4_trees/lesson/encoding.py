"""Turn a table that has categories into a matrix of numbers."""

from collections.abc import Mapping

import numpy as np

from coursekit.arrays import Array


def one_hot(table: Mapping[str, Array]) -> tuple[list[str], Array]:
    """Replace each column of text by a column of zeros and ones for each of its values.

    Return the new columns' names and the matrix. As in pandas' `get_dummies`, which the course
    uses, the numeric columns come first and each category's values are in alphabetical order.
    """
    columns = {name: column for name, column in table.items() if column.dtype.kind != "U"}
    for name, column in table.items():
        if column.dtype.kind == "U":
            columns |= {f"{name}_{value}": column == value for value in np.unique(column)}
    return list(columns), np.column_stack(list(columns.values())).astype(float)
