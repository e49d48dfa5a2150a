"""Read a table from a CSV file. Every cell stays text, so that nothing is guessed unseen."""

import csv
import re
from io import StringIO
from itertools import chain, islice
from pathlib import Path

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.layout import find_header, find_separator, split_lines
from mlclass.diagnosis.reading.limits import MAX_MEGABYTES, require_not_too_large
from mlclass.diagnosis.reading.table import Table, find_column
from mlclass.diagnosis.reading.written_numbers import decimal_mark
from mlclass.diagnosis.wording import counted, listed, quoted

LINES_FOR_LAYOUT = 200
SUMMARY = re.compile(r"(grand )?totals?:?|sum:?|average:?|mean:?", re.IGNORECASE)


def read_table(
    path: Path,
    target: str,
    *,
    encoding: str = "utf-8",
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
) -> Table:
    """Rows are numbered as a spreadsheet would show them: from 1, with title and header."""
    text = _read_text(path, encoding)
    lines = list(islice(StringIO(text[:2_000_000]), (header_row or 0) + LINES_FOR_LAYOUT))
    try:
        separator = separator or find_separator(lines)
        head = split_lines(lines, separator)
    except csv.Error as error:
        raise BadInput(f"{path} is not a table: {error}. Is a quotation mark open?") from None
    if not any(cell.strip() for row in head[(header_row or 1) - 1 :] for cell in row):
        raise BadInput(f"{path} has no header and no rows")
    header_row = header_row or find_header(head, target) + 1
    header = [name.strip() for name in head[header_row - 1]]
    names = [name or f"Unnamed: {j}" for j, name in enumerate(header)]
    hint = f"They were read from row {header_row}; if that is wrong, pass --header-row or --sep."
    try:
        target_column = find_column(target, names)
    except ValueError as error:
        raise BadInput(f"{error} {hint}") from None
    require_not_too_large(text.count("\n") + 1 - header_row, len(names))

    cells, widths = _read_cells(text, separator, width=max(map(len, head)))
    row_numbers = np.arange(header_row, len(cells)) + 1
    cells, widths = cells[header_row:], widths[header_row:]
    filled = cells != ""
    too_long = row_numbers[filled[:, len(names) :].any(axis=1)]
    if too_long.size:
        raise BadInput(
            f"row {too_long[0]} has more cells than the header's {len(names)}. Put quotation marks "
            f"around a cell that contains {separator!r}, or pass --sep or --header-row."
        )

    is_blank = ~filled.any(axis=1)
    decimal = decimal or decimal_mark(chain.from_iterable(cells), points_are_usual=separator != ";")
    notes = _notes_on_layout(header_row, decimal, row_numbers[(widths < len(names)) & ~is_blank])
    columns = list(cells.T[: len(names)])
    table = Table(names, columns, row_numbers, target_column, decimal, notes=notes)
    table = table.without_rows(is_blank, "blank")
    return table.without_rows(_is_summary(table), "a summary of the others")


def _read_text(path: Path, encoding: str) -> str:
    megabytes = path.stat().st_size / 1e6
    if megabytes > MAX_MEGABYTES:
        raise BadInput(
            f"{path} has {megabytes:,.0f} MB, and the limit is {MAX_MEGABYTES}. "
            "Diagnose a part of it."
        )
    try:
        return path.read_text(encoding).removeprefix("\ufeff").rstrip("\n")
    except LookupError:
        raise BadInput(f"--encoding: there is no encoding {quoted(encoding)}") from None
    except UnicodeError:
        raise BadInput(
            f"{path} is not {encoding} text. Save it as CSV in UTF-8, or name its encoding, "
            "as in --encoding cp1252 or --encoding utf-16."
        ) from None


def _read_cells(text: str, separator: str, width: int) -> tuple[Array, Array]:
    """Return a matrix of stripped strings, and the number of cells that each row really has."""
    try:
        import pandas as pd
    except ImportError:
        raise BadInput("reading a table needs pandas: pip install 'mlclass[diagnose]'") from None
    try:
        frame = pd.read_csv(
            StringIO(text),
            sep=separator,
            names=range(width),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            engine="python",  # The other one does not tell a short row from one that ends empty.
        )
    except pd.errors.ParserError as error:
        raise BadInput(
            f"the table cannot be read: {error}. Look for a stray {separator!r} or quotation "
            "mark, or pass --sep."
        ) from None
    is_there = frame.notna().to_numpy()
    cells = np.where(is_there, frame.to_numpy(), "")
    return np.vectorize(str.strip, otypes=[object])(cells), is_there.sum(axis=1)


def _notes_on_layout(header_row: int, decimal: str, short_rows: Array) -> list[str]:
    notes = []
    if header_row > 1:
        notes.append(f"The header is row {header_row}, and what is above it was skipped.")
    if decimal == ",":
        notes.append("Numbers were read with a decimal comma.")
    if short_rows.size:
        notes.append(
            f"Fewer cells than the header in {counted(len(short_rows), 'row')} "
            f"({listed(short_rows)}): the last columns were taken to be empty there."
        )
    return notes


def _is_summary(table: Table) -> Array:
    """Which of the last rows have a label such as "Total" that no other row has."""
    is_summary = np.zeros(len(table.row_numbers), dtype=bool)
    for i in range(len(is_summary))[-5:]:
        first = next(column for column in table.cells if column[i])
        is_summary[i] = bool(SUMMARY.fullmatch(first[i])) and np.sum(first == first[i]) == 1
    return is_summary
