"""Decide whether a column holds numbers, dates or categories."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.written_numbers import FEW_VALUES, is_number, read_number
from coursekit.errors import BadInput
from mlclass.diagnosis.reading import dates
from mlclass.diagnosis.reading.limits import LARGEST_NUMBER, MAX_CLASSES
from mlclass.diagnosis.reading.table import Table
from mlclass.diagnosis.wording import quoted

MISSING = {
    "?",
    "NA",
    "na",
    "N/A",
    "n/a",
    "#N/A",
    "<NA>",
    "NaN",
    "nan",
    "NaT",
    "NULL",
    "null",
    "\\N",
}
# These may be the name of a category, so only among numbers do they mean that none is known.
NO_NUMBER = {cell.lower() for cell in MISSING} | {
    *["", "-", "--", "–", "—", ".", "none", "missing", "unknown", "#div/0!", "#value!"]
}
IDENTIFIER_NAME = re.compile(
    r"(?i:(^|[\W_])(id|key|no\.?|nr\.?)$|^id[\W_]|^([pu]id|uuid|index|idx|row|unnamed: 0)$)"
    r"|[a-z](I[Dd]|No)$"
)
DATE_NAME = re.compile(r"(?i:(^|[\W_])(date|datum|dt))|Date|(?i:date$|timestamp|^(day|time)$)")
WITH_UNIT = re.compile(r"(?:[<>≤≥~] ?|(?:USD|EUR|GBP) ?)?-?\d+(?:[.,]\d+)* ?(?P<unit>[^\d_-]{0,8})")
CODE = re.compile(r"(?=.*\d)(?=.*[A-Za-z/-])[^a-z]+|[A-Za-z]+[-_]?\d+|[\da-f-]{6,}")
PREFIXED = re.compile(r"[A-Z][A-Z\d./ _-]*\d{3}")  # Even a few of these are no slips of the pen.


@dataclass(frozen=True)
class Column:
    name: str
    values: Array  # Numbers, days, or positions in `categories`. NaN where the cell is empty.
    categories: list[str] | None = None  # In the order in which they first appear.
    is_date: bool = False
    doubt: str | None = None  # Why its cells cannot be trusted to mean what `values` says.

    @cached_property
    def is_empty(self) -> Array:
        is_empty: Array = np.isnan(self.values)
        return is_empty


def read_column(table: Table, j: int, missing: Collection[str] | None = None) -> Column:
    """`missing` holds the cells that mean "no value", if not the usual ones."""
    name, cells = table.names[j], table.cells[j]
    if cells.dtype != object:
        return _number_column(table, j, cells, missing)
    text = cells.tolist()
    if table.decimals.get(j, ".") == "." and "_" not in "".join(text):  # Python reads 1_2 as 12.
        with suppress(ValueError):  # Plain numbers are the usual case, and far quicker this way.
            numbers = np.array([float(cell or "nan") for cell in text])
            return _number_column(table, j, numbers, missing, plain=True)

    distinct = dict.fromkeys(text)
    known = [c for c in distinct if c.lower() not in NO_NUMBER and c not in (missing or ())]
    sample = known[:: max(len(known) // 1000, 1)]
    if not all(map(is_number, sample)) and (column := _date_column(name, text, known)):
        return column
    if not _were_meant_as_numbers(name, sample):
        return read_categories(table, j, missing)
    mark = table.decimals.get(j, ".")
    number_of = {cell: read_number(cell, mark) for cell in known}
    unread = [cell for cell, number in number_of.items() if number is None]
    if unread and len(known) <= FEW_VALUES:  # Such as 0, 1, 2 and "3+", or tags such as "1,2".
        return read_categories(table, j, missing)
    if unread:
        raise BadInput(
            f"column {quoted(name)} holds numbers, but {quoted(unread[0])} in row "
            f"{table.row_numbers[text.index(unread[0])]} is not one with the decimal mark "
            f"{mark!r}. Correct it, or pass --decimal or --missing, or else name the column after "
            "--categorical or --drop."
        )
    return _number_column(table, j, np.array([number_of.get(c, np.nan) for c in text]), missing)


def read_categories(table: Table, j: int, missing: Collection[str] | None = None) -> Column:
    """Cells that are spelled differently stay apart, as 3.1 and 3.10 do. Only 1.0 is 1."""
    cells = table.cells[j]
    if cells.dtype == object:
        text = cells.tolist()
    else:
        text = ["" if np.isnan(number) else f"{number:.15g}" for number in cells + 0.0]
    distinct = dict.fromkeys(text)
    if missing is None:
        missing = MISSING - {"NA"} if are_abbreviations(distinct) else MISSING
    label_of = {cell: _label(cell) for cell in distinct if cell and cell not in missing}
    position = {label: i for i, label in enumerate(dict.fromkeys(label_of.values()))}
    value_of = {cell: float(position[label]) for cell, label in label_of.items()}
    return Column(table.names[j], np.array([value_of.get(c, np.nan) for c in text]), list(position))


def are_abbreviations(cells: Iterable[str]) -> bool:
    """As EU and APAC are. Among them NA may well be North America."""
    names = [cell for cell in cells if cell and cell not in MISSING]
    return bool(names) and all(re.fullmatch("[A-Z]{2,5}", name) for name in names)


def _label(cell: str) -> str:
    whole = re.fullmatch(r"(-?\d+)\.0+", cell)
    return whole[1] if whole else cell


def _were_meant_as_numbers(name: str, cells: list[str]) -> bool:
    """Even if some cannot be read so. Codes such as "PC 17599" beside 113803 are not numbers.

    A few values with a unit, such as "36 months" and "60 months", do as well as categories.
    """
    numbers = [cell for cell in cells if is_number(cell)]
    others = [cell for cell in cells if not is_number(cell)]
    if not others:
        return bool(numbers)
    if IDENTIFIER_NAME.search(name):
        return False
    units = [match["unit"] for match in map(WITH_UNIT.fullmatch, others) if match]
    has_unit = len(cells) > FEW_VALUES and len(set(units)) <= 3
    codes = sum(bool(CODE.fullmatch(cell)) for cell in others) - has_unit * len(units)
    prefixed = sum(bool(PREFIXED.fullmatch(c)) and not WITH_UNIT.fullmatch(c) for c in others)
    if (codes > max(len(cells) / 20, 1) or prefixed > 1) and all(map(str.isdigit, numbers)):
        return False
    return len(numbers) + has_unit * len(units) > len(cells) / 2


def _number_column(
    table: Table, j: int, numbers: Array, missing: Collection[str] | None, *, plain: bool = False
) -> Column:
    name, cells = table.names[j], table.cells[j]
    for cell in missing or ():
        if (number := read_number(cell, table.decimals.get(j, "."))) is not None:
            numbers = np.where(numbers == number, np.nan, numbers)
    too_large = np.flatnonzero(np.abs(numbers) > LARGEST_NUMBER)
    if too_large.size and plain and IDENTIFIER_NAME.search(name):  # A code such as 12E345.
        return read_categories(table, j, missing)
    if too_large.size:
        raise BadInput(
            f"column {quoted(name)} has {numbers[too_large[0]]:g} in row "
            f"{table.row_numbers[too_large[0]]}, and numbers must be within ±{LARGEST_NUMBER:g}"
        )
    if DATE_NAME.search(name) and (days := dates.from_numbers(numbers)) is not None:
        return Column(name, days, is_date=True)
    return Column(name, numbers, doubt=_two_spellings(cells, numbers))


def _two_spellings(cells: Array, numbers: Array) -> str | None:
    """Among a few values, 3.1 and 3.10, or 007 and 7, may be two things."""
    if cells.dtype != object or len(set(cells[:1000])) > MAX_CLASSES:
        return None
    first_spelling: dict[float, str] = {}
    for cell, number in dict(zip(cells, numbers.tolist(), strict=True)).items():
        if re.fullmatch(r"[\d.]+", cell) and not np.isnan(number):
            first = first_spelling.setdefault(number, _label(cell))
            if first != _label(cell):
                return f"it has both {quoted(first)} and {quoted(cell)}"
    return None


def _date_column(name: str, text: list[str], known: list[str]) -> Column | None:
    ways = []
    for days in dates.readings(known):
        day_of = dict(zip(known, days.tolist(), strict=True))
        ways.append(np.array([day_of.get(cell, np.nan) for cell in text]))
    if not ways:
        return None
    in_order = [days for days in ways if dates.is_in_order(days)]
    if len(ways) > 1 and not in_order:
        doubt = f"nothing shows which part of {quoted(known[0])} is the day. Write it as 2024-01-31"
        return Column(name, ways[0], is_date=True, doubt=doubt)
    # With day and month swapped, even steps turn into many short ones and a few leaps.
    days = min(in_order or ways, key=_unevenness)
    return Column(name, days, is_date=True)


def _unevenness(days: Array) -> float:
    steps = np.diff(np.unique(days[~np.isnan(days)]))
    return float(steps.std() / steps.mean()) if len(steps) else 0.0
