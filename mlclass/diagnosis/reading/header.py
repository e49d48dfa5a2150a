"""The names of a file's columns: those in its header or, if it has none, their numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from coursekit.data.tables.layout import find_header, folded
from coursekit.data.tables.rows import Row
from coursekit.data.tables.written_numbers import is_number
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import NO_NUMBER
from mlclass.diagnosis.reading.table import find_column


class Header(NamedTuple):
    names: list[str]
    target: int
    first_data: int  # The position of the row after it.
    notes: list[str]


def read_header(head: Sequence[Row], target: str, header_row: int | None) -> Header:
    """`head` holds the file's first rows."""
    given = next((i for i, row in enumerate(head) if row.line >= (header_row or 0)), len(head))
    if not any(any(row.cells) for row in head[given:]):
        raise BadInput("the table has no header and no rows")
    start = given if header_row else find_header(head, target)
    first = head[start]
    # Separators at the end of a line make no columns.
    last_filled = max(j for row in head[start:] for j, cell in enumerate(row.cells) if cell)
    cells = first.cells[: last_filled + 1]
    below = [row.cells for row in head[start + 1 :] if len(row.cells) >= len(cells)]

    if header_row == 0 or (header_row is None and _is_data(cells, below, target)):
        # A first row with empty cells is data too, if it is as wide as the others.
        while start and len(head[start - 1].cells) == len(first.cells) and header_row == 0:
            start -= 1
        names, first_data = _numbers_from(1, len(cells)), start
        hint = "If the table has a header, pass --header-row."
        notes = [f"The table has no header, so its columns go by their numbers, from 1. {hint}"]
    else:
        names, first_data = [name or f"Unnamed: {j}" for j, name in enumerate(cells)], start + 1
        hint = (
            f"They were read from row {first.line}; if that is wrong, pass --header-row, "
            "--no-header or --sep."
        )
        notes = []
    if start:
        notes.append(f"The table starts in row {head[start].line}, and what is above was skipped.")
    try:
        return Header(names, find_column(target, names), first_data, notes)
    except BadInput as error:
        raise BadInput(f"{error} {hint}") from None


def _is_data(first: list[str], below: list[list[str]], target: str) -> bool:
    """Whether the first row is like the others: numbers above numbers, or text that recurs."""
    n = len(first)
    if folded(target) in map(folded, first) and target not in _numbers_from(1, n):
        return False
    named = [cell for cell in first if cell]
    if n > 2 and named in (_numbers_from(0, len(named)), _numbers_from(1, len(named))):
        return False  # As pandas writes a matrix.
    above_numbers, recurs = [], []
    for j, cell in enumerate(first):
        column = [row[j] for row in below if row[j].lower() not in NO_NUMBER]
        if cell.lower() in NO_NUMBER or not column:
            continue
        if 2 * sum(map(is_number, column)) > len(column):
            above_numbers.append(is_number(cell))
        else:
            recurs.append(cell in column)
    votes = above_numbers or recurs
    return sum(votes) > 0.75 * len(votes)


def _numbers_from(first: int, count: int) -> list[str]:
    return [str(first + j) for j in range(count)]
