"""Turn columns into a matrix. Whatever that takes is learned from the training rows alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dates import as_date
from mlclass.diagnosis.reading.limits import MAX_ENCODED_CELLS, MAX_ENCODED_COLUMNS, require_at_most
from mlclass.diagnosis.wording import counted, listed, quoted

# One-hot columns multiply a table's size, so a large table keeps fewer of its rare categories.
ONE_HOT_CELLS, ONE_HOT_COLUMNS = 15_000_000, 1_000
MOST_CATEGORIES = 100


class Encoded(NamedTuple):
    X: Array
    treatments: list[tuple[str, str]]  # Each column's name, and what was done with it.


def encode(columns: Sequence[Column], train_rows: Array) -> Encoded:
    sharers = sum(column.categories is not None for column in columns) or 1
    room = min(ONE_HOT_CELLS // len(train_rows), ONE_HOT_COLUMNS) // sharers
    most_categories = int(np.clip(room, 4, MOST_CATEGORIES))
    features: list[Array] = []
    treatments = []
    for column in columns:
        seen = column.values[train_rows]
        if np.all(seen == seen[0]) or np.isnan(seen).all():
            treatments.append((column.name, "left out: the same in every training row"))
            continue
        if column.categories is None:
            new, treatment = _scaled(column, train_rows)
        else:
            new, treatment = _one_hot(column, train_rows, most_categories)
        features += new
        treatments.append((column.name, treatment))
    if not features:
        raise BadInput(
            "no column is left to predict from: each is an identifier, or the same in every "
            "training row. To use an identifier all the same, name it after --keep."
        )
    require_at_most(MAX_ENCODED_COLUMNS, len(features), "columns once it is one-hot encoded")
    cells = len(features) * len(features[0])
    require_at_most(MAX_ENCODED_CELLS, cells, "cells once it is one-hot encoded")
    return Encoded(np.stack(features, axis=1, dtype=float), treatments)


def _scaled(column: Column, train_rows: Array) -> tuple[list[Array], str]:
    is_empty, values = column.is_empty, column.values
    treatment = f"{'a date, as a number of days' if column.is_date else 'a number'}, standardized"
    if is_empty.any():
        median = np.nanmedian(values[train_rows])
        values = np.where(is_empty, median, values)
        shown = as_date(median) if column.is_date else f"{median:g}"
        cells = counted(
            is_empty.sum(), "empty or unreadable cell" if column.is_date else "empty cell"
        )
        treatment += f"; {cells} filled with the median, {shown}"
    seen = values[train_rows]
    features = [(values - seen.mean()) / (seen.std() or 1)]
    if is_empty[train_rows].any():  # That a value is missing may itself be a clue.
        features.append(is_empty)
        treatment += ", and marked in a column of their own"
    return features, treatment


def _one_hot(column: Column, train_rows: Array, most: int) -> tuple[list[Array], str]:
    labels = [*map(quoted, column.categories or []), "empty"]
    codes = np.where(column.is_empty, len(labels) - 1, column.values).astype(int)
    seen, first_row, counts = np.unique(codes[train_rows], return_index=True, return_counts=True)
    commonest = seen[np.lexsort([first_row, -counts])[:most]]
    treatment = f"categories, one-hot: {listed((labels[k] for k in commonest), most=5)}"
    if column.is_empty.any():
        treatment += f"; {counted(column.is_empty.sum(), 'empty cell')} taken as a category"
    if others := int(np.sum(~np.isin(codes, commonest))):
        treatment += (
            f"; all zeros in {counted(others, 'row')} with one that is rare or absent in training"
        )
    return [codes == k for k in commonest], treatment
