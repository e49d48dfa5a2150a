"""Numbers as text that is short enough for a table's cell."""

from typing import Any

import numpy as np


def display(value: Any, *, digits: int = 9) -> str:
    """A word, a number or an array. Of a long array, the two ends."""
    if isinstance(value, str):
        return value
    numbers = np.ravel(value)
    if numbers.dtype.kind != "f":
        return ", ".join(map(str, numbers)) or "none"
    if len(numbers) > 4:
        return f"{_rounded(numbers[0], 5)} … {_rounded(numbers[-1], 5)}"
    return ", ".join(_rounded(number, digits) for number in numbers) or "none"


def _rounded(number: float, digits: int) -> str:
    if abs(number) < 1e-8:
        return f"{number:.3g}"  # Mostly rounding noise, whose further digits mean nothing.
    return f"{number:.0f}" if 10**digits <= abs(number) < 1e12 else f"{number:.{digits}g}"
