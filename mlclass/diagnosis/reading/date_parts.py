"""Dates that are spread over columns for the year, the month and perhaps the day."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from coursekit.arrays import Array
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dates import is_in_order
from mlclass.diagnosis.wording import words_in

YEAR, MONTH, DAY = {"year", "yr", "yyyy"}, {"month", "mnth", "mon", "mo", "mm"}, {"day", "dd"}
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


def order_of_parts(columns: Sequence[Column]) -> Column | None:
    """A number that rises with the date, if the table is in that order.

    A year alone is not enough: cars sorted by the year of their model are no time series.
    """
    return next((each for each in _dates(columns) if is_in_order(each.values)), None)


def _dates(columns: Sequence[Column]) -> Iterator[Column]:
    numbers = [column for column in columns if column.categories is None]
    for year, month in product(_named(numbers, YEAR), _named(columns, MONTH)):
        months = 12 * year.values + _month_numbers(month)
        for day in _named(numbers, DAY):
            if _is_within(day.values, 31):
                yield Column(f"{year.name}/{month.name}/{day.name}", 32 * months + day.values)
        yield Column(f"{year.name}/{month.name}", months)


def _named(columns: Sequence[Column], words: set[str]) -> list[Column]:
    return [column for column in columns if words & words_in(column.name)]


def _month_numbers(column: Column) -> Array:
    """NaN for what is no month."""
    numbers = column.values
    if column.categories:
        numbers = np.full(len(numbers), np.nan)
        for position, name in enumerate(column.categories):
            if name[:3].lower() in MONTHS:
                numbers[column.values == position] = MONTHS.index(name[:3].lower()) + 1
            elif name.isdecimal() and len(name) <= 2:
                numbers[column.values == position] = int(name)
    return numbers if _is_within(numbers, 12) else numbers * np.nan


def _is_within(numbers: Array, most: int) -> bool:
    return bool(np.isin(numbers[~np.isnan(numbers)], range(most + 1)).all())
