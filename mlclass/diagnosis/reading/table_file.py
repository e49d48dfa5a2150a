"""Read a table from a CSV file. Every cell stays text, so that nothing is guessed unseen."""

from pathlib import Path

import numpy as np

from coursekit.data.tables.layout import find_header, summary_rows
from coursekit.data.tables.rows import LINES_FOR_LAYOUT, find_separator, read_lines, split_rows
from coursekit.data.tables.written_numbers import decimal_marks
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.limits import MAX_MEGABYTES, require_not_too_large
from mlclass.diagnosis.reading.table import Table, find_column
from mlclass.diagnosis.wording import quoted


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
    lines = _read_text(path, encoding)
    require_not_too_large(len(lines) - 1, 1)
    separator = separator or find_separator(lines)
    rows = list(split_rows(lines, separator))
    if not any(any(row.cells) for row in rows[(header_row or 1) - 1 :]):
        raise BadInput(f"{path} has no header and no rows")
    header_row = header_row or find_header(rows[:LINES_FOR_LAYOUT], target) + 1
    names = [name or f"Unnamed: {j}" for j, name in enumerate(rows[header_row - 1].cells)]
    target_column, n = find_column(target, names), len(names)
    rows = [row for row in rows[header_row:] if any(row.cells)]
    require_not_too_large(len(rows), n)
    for line, cells in rows:
        if any(cells[n:]):
            raise BadInput(f"row {line} has more cells than the header's {n}.")
    columns = [[row.cells[j] if j < len(row.cells) else "" for row in rows] for j in range(n)]
    marks = [decimal] * n if decimal else decimal_marks(columns, separator)
    if None in marks:
        raise BadInput("Name the decimal mark: --decimal . or --decimal ,")
    table = Table(
        names,
        [np.array(column, dtype=object) for column in columns],
        np.array([row.line for row in rows]),
        target_column,
        {j: mark for j, mark in enumerate(marks) if mark},
    )
    is_summary = np.isin(np.arange(len(rows)), summary_rows(columns))
    return table.without_rows(is_summary, "a summary of the others")


def _read_text(path: Path, encoding: str) -> list[str]:
    megabytes = path.stat().st_size / 1e6
    if megabytes > MAX_MEGABYTES:
        raise BadInput(
            f"{path} has {megabytes:,.0f} MB, and the limit is {MAX_MEGABYTES}. "
            "Diagnose a part of it."
        )
    try:
        return read_lines(path, encoding)
    except LookupError:
        raise BadInput(f"--encoding: there is no encoding {quoted(encoding)}") from None
    except UnicodeError:
        raise BadInput(
            f"{path} is not {encoding} text. Save it as CSV in UTF-8, or name its encoding, "
            "as in --encoding cp1252 or --encoding utf-16."
        ) from None
