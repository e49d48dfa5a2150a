"""Numbers as people write them: 1234.5, 1.234,5, $1,234.50, (12) and 12%."""

import re
from collections.abc import Iterable
from itertools import islice

from coursekit.errors import BadInput

SPACES = " '’\u00a0\u202f"  # What may stand between thousands, whatever the decimal mark.
THOUSANDS = {".": "," + SPACES, ",": "." + SPACES}
CURRENCY = "[$€£¥₹]"
NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-−+(]?)\s?{CURRENCY}?\s?(?P<late_sign>[-−]?)"
        rf"(?P<digits>(?:\d+|[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        rf"(?P<exponent>(?:[eE][-+]?\d+)?)\s?(?P<unit>%|{CURRENCY})?\)?"
    )
    for mark, thousands in THOUSANDS.items()
}
AS_PYTHON = {mark: str.maketrans(mark, ".", thousands) for mark, thousands in THOUSANDS.items()}
WITH_UNIT = re.compile(r"(?:[<>≤≥~] ?|[A-Z]{3} )?-?\d+(?:[.,]\d+)* ?\D{0,8}")
FEW_VALUES = 10


def read_number(cell: str, decimal: str) -> float | None:
    """The number in this cell, or None if it is not one with this decimal mark."""
    match = NUMBER[decimal].fullmatch(cell)
    if not match:
        return None
    sign, late_sign, digits, exponent, unit = match.groups()
    number = float(digits.translate(AS_PYTHON[decimal]) + exponent)
    if unit == "%":
        number /= 100
    return -number if late_sign or sign in ("-", "−", "(") else number


def are_mostly_numbers(distinct_cells: Iterable[str]) -> bool:
    """Whether a column was meant to hold numbers, even if some of it cannot be read so.

    A few values with a unit, such as "36 months" and "60 months", do as well as categories.
    """
    cells = list(islice(distinct_cells, 1000))
    patterns = [*NUMBER.values(), *([WITH_UNIT] if len(cells) > FEW_VALUES else [])]
    numbers = sum(any(pattern.fullmatch(cell) for pattern in patterns) for cell in cells)
    return numbers > len(cells) / 2


def decimal_mark(cells: Iterable[str], *, points_are_usual: bool) -> str:
    """The mark of the first number that can be read in only one way."""
    doubtful = None
    for cell in cells:
        if "," in cell or "." in cell:
            marks = [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(cell)]
            if len(marks) == 1:
                return marks[0]
            if marks and ("," in cell or not points_are_usual):
                doubtful = doubtful or cell
    if doubtful:
        raise BadInput(
            f"{doubtful!r} may have a decimal mark or a mark between thousands, and no other "
            "number shows which. Name the decimal mark: --decimal . or --decimal ,"
        )
    return "."
