"""Read a table from a text file or a workbook. Cells stay text, so nothing is guessed unseen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.layout import summary_rows
from coursekit.data.tables.rows import (
    LINES_FOR_LAYOUT,
    Row,
    StrayQuote,
    find_separator,
    read_lines,
    split_rows,
)
from coursekit.data.tables.written_numbers import decimal_marks, first_ambiguous, is_number
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.header import read_header
from mlclass.diagnosis.reading.limits import MAX_MEGABYTES, require_at_most, require_not_too_large
from mlclass.diagnosis.reading.table import Table
from mlclass.diagnosis.reading.workbook import WORKBOOKS, read_sheet
from mlclass.diagnosis.wording import counted, listed, quoted


def read_table(
    path: Path,
    target: str,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    quote: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
) -> Table:
    """Rows are numbered by their lines in the file, from 1. A `header_row` of 0 means none."""
    require_at_most(MAX_MEGABYTES, round(path.stat().st_size / 1e6), "MB")
    if path.suffix.lower() in WORKBOOKS:
        if (encoding, separator, quote) != (None, None, None):
            raise BadInput(f"--encoding, --sep and --quote are for text, and {path} is a workbook")
        rows, decimal, notes = read_sheet(path, sheet, target, decimal)
        table = _table(iter(rows), len(rows), target, header_row, notes)
    else:
        if sheet is not None:
            raise BadInput(f"--sheet is for workbooks, and {path} is read as text")
        lines = _read_text(path, encoding or "utf-8")
        separator = separator or find_separator(lines)
        try:
            table = _table(split_rows(lines, separator, quote), len(lines), target, header_row, [])
        except StrayQuote as error:
            raise BadInput(
                f"{error} Correct it, or pass --quote none to read quotation marks as plain text, "
                "or --quote double if the cell does have several lines."
            ) from None
    table = _without_summaries(table)
    marks = [decimal] * len(table.names) if decimal else _decimal_marks(table, separator or "\t")
    with_comma = (cells for cells, mark in zip(table.cells, marks, strict=True) if mark == ",")
    notes = ["Numbers were read with a decimal comma."] * any(map(_mostly_numbers, with_comma))
    return replace(table, decimals=dict(enumerate(marks)), notes=table.notes + notes)


def _read_text(path: Path, encoding: str) -> list[str]:
    try:
        return read_lines(path, encoding)
    except LookupError:
        raise BadInput(f"--encoding: there is no encoding {quoted(encoding)}") from None
    except UnicodeError:
        raise BadInput(
            f"{path} is not {encoding} text. Save it as .xlsx or as CSV in UTF-8, or name its "
            "encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from None


def _table(
    rows: Iterator[Row], lines: int, target: str, header_row: int | None, notes: list[str]
) -> Table:
    head = list(islice(rows, (header_row or 0) + LINES_FOR_LAYOUT))
    header = read_header(head, target, header_row)
    require_not_too_large(lines - header.first_data, len(header.names))
    cells, numbers, short = _columns(chain(head[header.first_data :], rows), len(header.names))
    notes = notes + header.notes
    if short:
        notes.append(
            f"Fewer cells than the header in {counted(len(short), 'row')} ({listed(short)}): "
            "the last columns were taken to be empty there."
        )
    table = Table(header.names, list(cells), np.array(numbers), header.target, notes=notes)
    return table.without_rows((cells == "").all(axis=0), "blank")


def _columns(rows: Iterable[Row], width: int) -> tuple[Array, list[int], list[int]]:
    """Return a (width, rows) matrix of strings, the rows' numbers, and those of the short ones."""
    flat: list[str] = []
    numbers, short = [], []
    for number, cells in rows:
        if len(cells) != width:
            if any(cells[width:]):
                raise BadInput(
                    f"row {number} has more cells than the header's {width}. Put quotation marks "
                    "around a cell that contains the separator, or pass --sep or --header-row."
                )
            if len(cells) < width and any(cells):
                short.append(number)
            cells = cells[:width] + [""] * (width - len(cells))
        flat += cells
        numbers.append(number)
    return np.array(flat, dtype=object).reshape(-1, width).T, numbers, short


def _without_summaries(table: Table) -> Table:
    positions = np.arange(len(table.row_numbers))
    is_summary = np.isin(positions, summary_rows(_as_lists(table)))
    return table.without_rows(is_summary, "a summary of the others")


def _decimal_marks(table: Table, separator: str) -> list[str]:
    columns = _as_lists(table)
    marks = decimal_marks(columns, separator)
    for name, column, mark in zip(table.names, columns, marks, strict=True):
        if mark is None:
            i = first_ambiguous(column) or 0
            raise BadInput(
                f"{column[i]!r}, in row {table.row_numbers[i]} of {quoted(name)}, may have a "
                "decimal mark or a mark between thousands. Name the decimal mark: "
                "--decimal . or --decimal ,"
            )
    return [mark for mark in marks if mark]


def _mostly_numbers(cells: Array) -> bool:
    sample = cells[cells != ""][:100]
    return 2 * sum(map(is_number, sample)) > len(sample)


def _as_lists(table: Table) -> Sequence[list[str]]:
    return [column.tolist() for column in table.cells]
