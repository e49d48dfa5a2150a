"""Columns with names, before anything is known about what they hold."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, flatten, require_same_rows
from coursekit.data.tables.layout import folded
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.limits import require_not_too_large
from mlclass.diagnosis.wording import counted, listed, quoted


@dataclass(frozen=True)
class Table:
    names: list[str]
    cells: list[Array]  # For each column, floats or else strings.
    row_numbers: Array  # As the user would count them.
    target: int
    decimals: dict[int, str] = field(default_factory=dict)  # Each column's mark, if not a point.
    is_bare_matrix: bool = False
    notes: list[str] = field(default_factory=list)  # What the user should know of how it was read.

    def without_rows(self, unwanted: Array, reason: str) -> "Table":
        """The one way in which rows are dropped, so that none goes unreported."""
        if not unwanted.any():
            return self
        numbers = self.row_numbers[unwanted]
        note = f"Left out {counted(len(numbers), 'row')} ({listed(numbers)}): {reason}."
        return replace(
            self,
            cells=[column[~unwanted] for column in self.cells],
            row_numbers=self.row_numbers[~unwanted],
            notes=[*self.notes, note],
        )


def find_column(name: str, names: Sequence[str]) -> int:
    """Letter case and spaces count only where they tell two columns apart."""
    exact = [j for j, other in enumerate(names) if other == name]
    found = exact or [j for j, other in enumerate(names) if folded(other) == folded(name)]
    if len(found) > 1:
        raise BadInput(f"{len(found)} columns are called {quoted(name)}: rename all but one")
    if not found:
        columns = listed(map(quoted, names), most=100)
        raise BadInput(f"there is no column {quoted(name)}. The columns are {columns}.")
    return found[0]


def table_of_arrays(X: Any, y: ArrayLike) -> Table:
    """X is a matrix or a DataFrame. Rows, and a matrix's columns, are numbered from 0."""
    has_header = hasattr(X, "columns")
    if not has_header:
        try:
            X = np.asarray(X)
        except ValueError:
            raise BadInput("X must be a matrix, but its rows differ in length") from None
        if X.ndim != 2:
            raise BadInput(
                f"X must be a matrix with one row for each example, not of shape {X.shape}"
            )
    targets = flatten(np.asarray(y), "y")
    require_same_rows(X, targets)
    m, n = X.shape
    require_not_too_large(m, n + 1)
    columns = [*(X.items() if has_header else enumerate(X.T)), (getattr(y, "name", "y"), targets)]
    names = ["y" if name is None else str(name) for name, _ in columns]
    cells = [_as_cells(np.asarray(values)) for _, values in columns]
    if (index := np.asarray(getattr(X, "index", []))).dtype.kind == "M":  # A time series' dates.
        names.append(str(X.index.name or "index"))
        cells.append(_as_cells(index))
    return Table(names, cells, np.arange(m), target=n, is_bare_matrix=not has_header)


def _as_cells(values: Array) -> Array:
    if values.dtype.kind in "iuf":
        return values.astype(float)
    if values.dtype.kind == "c":
        raise BadInput("X and y must hold real numbers or text, not complex numbers")
    return np.array([_as_text(cell) for cell in values], dtype=object)


def _as_text(cell: object) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", cell.strip())
    return "" if (text := str(cell)) in ("None", "nan", "<NA>", "NaT") else text
