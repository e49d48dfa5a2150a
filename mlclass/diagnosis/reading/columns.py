"""Decide whether a column holds numbers or categories, and whether it only names the rows."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.written_numbers import FEW_VALUES, is_number, read_number
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.limits import LARGEST_NUMBER
from mlclass.diagnosis.reading.table import Table
from mlclass.diagnosis.wording import quoted

EMPTY = {"", "?", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "\\n"}
# These may be the name of a category, so only among numbers do they mean that none is known.
NO_NUMBER = EMPTY | {"-", "--", "–", "—", ".", "none", "missing", "unknown", "#div/0!", "#value!"}
WITH_UNIT = re.compile(r"(?:[<>≤≥~] ?|[A-Z]{3} )?-?\d+(?:[.,]\d+)* ?\D{0,8}")
IDENTIFIER_NAME = re.compile(
    r"(?i:(^|[\W_])(id|key|no\.?|nr\.?)$|^id[\W_]|^(index|idx|row|unnamed: 0)$)|[a-z]I[Dd]$"
)


@dataclass(frozen=True)
class Column:
    name: str
    values: Array  # Numbers, or positions in `categories`. NaN where the cell is empty.
    categories: list[str] | None = None  # In the order in which they first appear.

    @property
    def is_empty(self) -> Array:
        is_empty: Array = np.isnan(self.values)
        return is_empty

    def as_categories(self) -> "Column":
        if self.categories is not None:
            return self
        return _categories(self.name, [f"{number:.15g}" for number in self.values + 0.0])


def read_column(table: Table, j: int, *, categorical: bool = False) -> Column:
    name, cells = table.names[j], table.cells[j]
    if cells.dtype == object:
        text = cells.tolist()
        known = (cell for cell in dict.fromkeys(text) if cell.lower() not in NO_NUMBER)
        if not are_mostly_numbers(known):
            return _categories(name, text)
        try:
            cells = _numbers(table, j)
        except ValueError:
            if categorical:
                return _categories(name, text)
            raise
    too_large = np.flatnonzero(np.abs(cells) > LARGEST_NUMBER)
    if too_large.size:
        raise BadInput(
            f"column {quoted(name)} has {cells[too_large[0]]:g} in row "
            f"{table.row_numbers[too_large[0]]}, and numbers must be within ±{LARGEST_NUMBER:g}"
        )
    column = Column(name, cells)
    return column.as_categories() if categorical else column


def why_identifier(column: Column, *, numbers_too: bool) -> str | None:
    """Such a column says nothing about a new row, and gives the answer away in a sorted table."""
    values = column.values[~column.is_empty]
    distinct = np.unique(values)
    if len(distinct) <= max(len(values) / 2, 10):
        return None
    if column.categories is not None:
        return "most of its values differ, as names or dates do"
    if not numbers_too or np.any(distinct != np.floor(distinct)):
        return None
    if IDENTIFIER_NAME.search(column.name):
        return "by its name and its values it is an identifier"
    if len(distinct) == len(values) and np.ptp(distinct) < 1.05 * len(values):
        return "it numbers the rows"
    return None


def _categories(name: str, cells: list[str]) -> Column:
    categories = [cell for cell in dict.fromkeys(cells) if cell.lower() not in EMPTY]
    position = {category: float(i) for i, category in enumerate(categories)}
    return Column(name, np.array([position.get(cell, np.nan) for cell in cells]), categories)


def _numbers(table: Table, j: int) -> Array:
    cells = table.cells[j]
    if table.decimals.get(j, ".") == ".":
        with suppress(ValueError):  # Plain numbers are the usual case, and far quicker this way.
            return np.where(cells == "", "nan", cells).astype(float)
    numbers = []
    for row, cell in zip(table.row_numbers.tolist(), cells, strict=True):
        number = read_number(cell, table.decimals.get(j, "."))
        if number is None and cell.lower() not in NO_NUMBER:
            raise BadInput(
                f"column {quoted(table.names[j])} holds numbers, but {quoted(cell)} in row {row} "
                f"is not one with the decimal mark {table.decimals.get(j, '.')!r}. Correct it or pass "
                "--decimal, or else name the column after --categorical or --drop."
            )
        numbers.append(np.nan if number is None else number)
    return np.array(numbers)


def are_mostly_numbers(distinct_cells: Iterable[str]) -> bool:
    cells = list(islice(distinct_cells, 1000))
    many = len(cells) > FEW_VALUES
    return (
        sum(is_number(c) or bool(many and WITH_UNIT.fullmatch(c)) for c in cells) > len(cells) / 2
    )
