"""From a table to a target, a task and the columns that may predict it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.layout import folded
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import Column, read_column, why_identifier
from mlclass.diagnosis.reading.limits import MAX_CLASSES, MIN_CLASS_ROWS, MIN_ROWS
from mlclass.diagnosis.reading.table import Table, find_column
from mlclass.diagnosis.wording import counted, listed, quoted

TASKS = ("regression", "classification")
FEW_WHOLE_NUMBERS = 20


@dataclass(frozen=True)
class Dataset:
    features: list[Column]
    target_name: str
    y: Array  # Values, or positions in `classes`.
    classes: list[str]  # Empty for regression.
    why_this_task: str
    notes: list[str]

    @property
    def task(self) -> str:
        return "classification" if self.classes else "regression"


def dataset_of(
    table: Table,
    *,
    task: str | None = None,
    categorical: Collection[str | int] = (),
    drop: Collection[str | int] = (),
    keep: Collection[str | int] = (),
) -> Dataset:
    if task not in (None, *TASKS):
        raise BadInput(f"task must be {' or '.join(TASKS)}, not {task!r}")
    as_categories, dropped, kept = (
        {find_column(str(name), table.names) for name in names}
        for names in (categorical, drop, keep)
    )
    target_is_categorical = task == "classification" or table.target in as_categories
    target = read_column(table, table.target, categorical=target_is_categorical)
    spellings = {repr(str(cell)) for cell in table.cells[table.target][target.is_empty]}
    reason = f"no value of {quoted(target.name)}, only {listed(sorted(spellings))}"
    table = table.without_rows(target.is_empty, reason)
    if len(table.row_numbers) < MIN_ROWS:
        raise BadInput(
            f"{quoted(target.name)} has a value in {counted(len(table.row_numbers), 'row')}, "
            f"and a split in three needs at least {MIN_ROWS}"
        )
    target, why_this_task = _decide_task(
        Column(target.name, target.values[~target.is_empty], target.categories), task
    )
    y, classes = (target.values, []) if target.categories is None else _as_classes(target)

    features, notes = [], list(table.notes)
    others = [j for j in range(len(table.names)) if j != table.target and j not in dropped]
    for j in others:
        column = read_column(table, j, categorical=j in as_categories)
        # In a bare matrix, or all alone, the numbers 1, 2, 3, … are meant as a feature.
        reason_or_none = why_identifier(column, numbers_too=table.has_header and len(others) > 1)
        if reason_or_none and j not in kept:
            notes.append(f"Left out {quoted(column.name)}: {reason_or_none}. --keep overrides.")
        else:
            features.append(column)
    notes += [note for column in [target, *features] if (note := _note_on_spelling(column))]
    return Dataset(features, target.name, y, classes, why_this_task, notes)


def _decide_task(target: Column, task: str | None) -> tuple[Column, str]:
    """Return the target, as categories if it holds classes, and the reason."""
    distinct = np.unique(target.values)
    if len(distinct) == 1:
        raise BadInput(f"{quoted(target.name)} is the same in every row: nothing to predict")
    if task == "regression" and target.categories:
        raise BadInput(
            f"regression needs numbers, but {quoted(target.name)} holds "
            f"{listed(map(quoted, target.categories), most=3)}"
        )
    if task:
        return target, "as you asked"
    if target.categories:
        return target, "because it holds categories"
    few = min(FEW_WHOLE_NUMBERS, len(target.values) / MIN_CLASS_ROWS)
    if len(distinct) == 2 or (len(distinct) <= few and np.all(distinct == np.floor(distinct))):
        return target.as_categories(), f"because it has only {len(distinct)} different numbers"
    return target, f"because it has {len(distinct):,} different numbers"


def _as_classes(target: Column) -> tuple[Array, list[str]]:
    y, classes = target.values.astype(int), target.categories or []
    advice = "If they are amounts, pass --task regression."
    if len(classes) > MAX_CLASSES:
        raise BadInput(
            f"{quoted(target.name)} has {len(classes):,} classes, and the limit is {MAX_CLASSES}. "
            + advice
        )
    rare = [quoted(classes[k]) for k in np.flatnonzero(np.bincount(y) < MIN_CLASS_ROWS)]
    if rare:
        raise BadInput(
            f"a class needs {MIN_CLASS_ROWS} rows to be in all three sets, and these values of "
            f"{quoted(target.name)} have fewer: {listed(rare)}. Correct, merge or remove them. "
            + advice
        )
    return y, classes


def _note_on_spelling(column: Column) -> str | None:
    """They are not merged: "Aa" and "AA" may well be two genotypes."""
    first_spelling: dict[str, str] = {}
    for category in column.categories or []:
        first = first_spelling.setdefault(folded(category), category)
        if first != category:
            return (
                f"In {quoted(column.name)}, {quoted(first)} and {quoted(category)} count as two "
                "categories. If they are one, spell them alike."
            )
    return None
