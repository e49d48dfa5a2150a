"""Numbers as people write them: 1234.5, 1.234,5, $1,234.50, (12) and 12%."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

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


def is_number(cell: str) -> bool:
    """With either decimal mark."""
    return any(pattern.fullmatch(cell) for pattern in NUMBER.values())


def decimal_marks(columns: Sequence[Sequence[str]], separator: str) -> list[str | None]:
    """Each column's decimal mark, or None where nothing shows whether 1,006 is near 1 or 1000.

    A column's own numbers count first, then those of the others. A few values such as "1,2" may
    be tags, and so say nothing about other columns.
    """
    shown = [_mark_shown(column) for column in columns]
    in_file = {
        mark
        for mark, column in zip(shown, columns, strict=True)
        if mark == "." or (mark and separator != "," and len(set(column)) > FEW_VALUES)
    }
    usual = in_file.pop() if len(in_file) == 1 else None
    return [
        mark or _mark_by_context(column, usual, separator)
        for mark, column in zip(shown, columns, strict=True)
    ]


def first_ambiguous(column: Sequence[str]) -> int | None:
    """The position of the first cell that is another number with the other decimal mark."""
    text = "".join(column)
    if "." not in text and "," not in text:
        return None
    return next((i for i, cell in enumerate(column) if len(_possible_marks(cell)) == 2), None)


def _possible_marks(cell: str) -> list[str]:
    if "." not in cell and "," not in cell:
        return []
    return [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(cell)]


def _mark_shown(column: Sequence[str]) -> str | None:
    """The commoner mark among the first numbers that can be read in only one way."""
    text = "".join(column)
    if "." not in text and "," not in text:
        return None
    clear = (marks[0] for marks in map(_possible_marks, column) if len(marks) == 1)
    votes = Counter(islice(clear, 25))
    return max(votes, key=votes.__getitem__, default=None)


def _mark_by_context(column: Sequence[str], usual: str | None, separator: str) -> str | None:
    position = first_ambiguous(column)
    if position is None:
        return usual or "."
    written = "," if "," in column[position] else "."
    if usual and usual != written:
        return usual
    unmarked = (read_number(cell, ".") for cell in set(column) if written not in cell)
    if any(number and abs(number) >= 100 for number in unmarked):  # As in 999, then 1.012.
        return None
    return usual or ("." if written == "." and separator != ";" else None)
