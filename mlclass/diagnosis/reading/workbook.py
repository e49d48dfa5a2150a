"""One sheet of an Excel workbook, as rows of text."""

import unicodedata
import warnings
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from coursekit.data.tables.layout import folded
from coursekit.data.tables.rows import Row
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.limits import MAX_CELLS, MAX_MEGABYTES, MAX_ROWS, require_at_most
from mlclass.diagnosis.wording import listed, quoted

WORKBOOKS = (".xlsx", ".xlsm")


class Sheet(NamedTuple):
    rows: list[Row]
    decimal: str | None  # The mark that its numbers were written with, if they needed one.
    notes: list[str]


def read_sheet(path: Path, sheet: str | None, target: str, decimal: str | None) -> Sheet:
    """By default the first sheet that names the target, or else the first."""
    try:
        import pandas as pd

        with ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        require_at_most(MAX_MEGABYTES, round(unpacked / 1e6), "MB when unpacked")
        # openpyxl warns of styles and extensions that it skips. We want only the values.
        with warnings.catch_warnings(action="ignore"), pd.ExcelFile(path, "openpyxl") as book:
            names = [str(name) for name in book.sheet_names]
            with_target = (name for name in names if _mentions(book.book[name], target))
            name = next(with_target, names[0]) if sheet is None else _find_sheet(sheet, names)
            # pandas pads every row to the widest, so one far cell could fill the memory.
            width = book.book[name].max_column or 1
            most = min(MAX_ROWS, MAX_CELLS // width) + 1
            frame = book.parse(name, header=None, dtype=object, na_filter=False, nrows=most + 1)
    except ImportError:
        raise BadInput("a workbook needs pandas: pip install 'mlclass[diagnose]'") from None
    except BadInput:
        raise
    except (BadZipFile, KeyError, SyntaxError, ValueError) as error:  # SyntaxError: broken XML.
        raise BadInput(f"{path} cannot be read as a workbook: {error}") from None
    if len(frame) > most:
        raise BadInput(
            f"the sheet is {width:,} columns wide, and the limit is then {most - 1:,} rows. "
            "Diagnose a part of it."
        )
    values = frame.to_numpy()
    if any(isinstance(cell, float) for cell in values.flat):
        decimal = decimal or "."
    rows = [
        Row(i, [_text(cell, decimal or ".") for cell in row]) for i, row in enumerate(values, 1)
    ]
    note = f"Of {len(names)} sheets, {quoted(name)} was read. --sheet overrides."
    return Sheet(rows, decimal, [note] * (len(names) > 1))


def _mentions(sheet: Any, target: str) -> bool:
    top = sheet.iter_rows(max_row=20, values_only=True)
    return any(
        isinstance(cell, str) and folded(cell) == folded(target) for row in top for cell in row
    )


def _find_sheet(sheet: str, names: list[str]) -> str:
    for name in names:
        if folded(name) == folded(sheet):
            return name
    raise BadInput(f"there is no sheet {sheet!r}. The sheets are {listed(map(quoted, names))}.")


def _text(cell: object, decimal: str) -> str:
    if isinstance(cell, float):
        return str(cell).replace(".", decimal)
    return unicodedata.normalize("NFC", str(cell).strip())
