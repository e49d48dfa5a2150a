"""The exercises' text files. Every cell must be there: a fault is refused with its line."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.layout import find_header, folded, summary_rows
from coursekit.data.tables.rows import Row, StrayQuote, find_separator, read_lines, split_rows
from coursekit.data.tables.written_numbers import (
    decimal_marks,
    first_ambiguous,
    is_number,
    read_number,
)
from coursekit.errors import BadInput

# As Octave's `load` has them. A spreadsheet's error, such as #DIV/0!, is a cell and no comment.
COMMENT = re.compile(r"\s*(%|#(?![A-Z/0]+[!?]|N/A|##+[,;\t]))")


@dataclass(frozen=True)
class NamedColumns:
    columns: dict[str, Array]  # Of floats, or of strings.
    lines: list[int]  # Each row's line in the file, for messages.


def read_numbers(path: Path, columns: int) -> Array:
    """A matrix with this many columns. A title, a header and comments are skipped."""
    lines = ["" if COMMENT.match(line) else line for line in _lines(path)]
    separator = find_separator([line for line in lines if re.search(r"\d", line)], columns)
    rows = _rows(path, lines, separator)
    first_data = next((i for i, row in enumerate(rows) if _only_numbers(row)), None)
    if first_data is None:
        raise BadInput(f"{path} has no line of numbers. Each line must hold {columns}.")
    # A first row with a typing error is not a header: it has a number too.
    headings = [i for i in range(first_data) if not any(map(is_number, rows[i].cells))]
    table = _rectangle(path, rows[max(headings, default=-1) + 1 :], columns)
    names = {f"column {j + 1}": j for j in range(columns)}
    return np.column_stack(list(_numbers(path, table, names, separator).values()))


def read_columns(path: Path, *, numbers: Sequence[str], text: Sequence[str] = ()) -> NamedColumns:
    """These columns, found by their names in any order and letter case. Others are ignored."""
    lines = _lines(path)
    separator = find_separator(lines)
    rows = _rows(path, lines, separator)
    wanted = [*numbers, *text]
    if not any(any(row.cells) for row in rows):
        raise BadInput(f"{path} is empty. Its header must name these: {', '.join(wanted)}")
    header, *rows = rows[find_header(rows, wanted[0]) :]
    names = [folded(cell) for cell in header.cells]
    for name in wanted:
        if (count := names.count(folded(name))) != 1:
            raise BadInput(
                f"{path} has {count or 'no'} columns called {name}. Its header, in line "
                f"{header.line}, must name these: {', '.join(wanted)}"
            )
    position = {name: names.index(folded(name)) for name in wanted}
    table = _rectangle(path, rows, width=max(j for j, name in enumerate(names) if name) + 1)
    columns = _numbers(path, table, {name: position[name] for name in numbers}, separator)
    for name in text:
        columns[name] = np.array([_cell(path, row, position[name], name) for row in table])
    return NamedColumns(columns, [row.line for row in table])


def _lines(path: Path) -> list[str]:
    try:
        return read_lines(path)
    except UnicodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as CSV in UTF-8.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}") from None


def _rows(path: Path, lines: list[str], separator: str) -> list[Row]:
    try:
        return list(split_rows(lines, separator))
    except StrayQuote as error:
        raise BadInput(f"{path}: {error}") from None


def _only_numbers(row: Row) -> bool:
    return any(row.cells) and all(is_number(cell) for cell in row.cells if cell)


def _rectangle(path: Path, rows: list[Row], width: int) -> list[Row]:
    """Without blank rows and a total at the end."""
    rows = [row for row in rows if any(row.cells)]
    totals = summary_rows([[row.cells[0] for row in rows]])
    rows = [row for i, row in enumerate(rows) if i not in totals]
    for line, cells in rows:
        if len(cells) < width or any(cells[width:]):
            values = "1 value" if len(cells) == 1 else f"{len(cells)} values"
            raise BadInput(f"{path}, line {line}: {values} for {width} columns")
    return rows


def _cell(path: Path, row: Row, j: int, name: str) -> str:
    if not row.cells[j]:
        raise BadInput(f"{path}, line {row.line}: {name} is missing")
    return row.cells[j]


def _numbers(
    path: Path, rows: list[Row], position: dict[str, int], separator: str
) -> dict[str, Array]:
    columns = [[_cell(path, row, j, name) for row in rows] for name, j in position.items()]
    marks = decimal_marks(columns, separator)
    found = {}
    for name, cells, mark in zip(position, columns, marks, strict=True):
        if mark is None:
            i = first_ambiguous(cells) or 0
            raise BadInput(
                f"{path}, line {rows[i].line}: {cells[i]!r} may have a decimal mark or a mark "
                "between thousands. Save the file with commas between the values, decimal "
                "points, and no marks between thousands."
            )
        values = [read_number(cell, mark) for cell in cells]
        for row, cell, value in zip(rows, cells, values, strict=True):
            if value is None or not math.isfinite(value):
                raise BadInput(f"{path}, line {row.line}: {name} must be a number, not {cell!r}")
        found[name] = np.array(values, dtype=float)
    return found
