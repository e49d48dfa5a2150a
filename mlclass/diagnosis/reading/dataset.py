"""From a table to a target, a task and the columns that may predict it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

import numpy as np

from coursekit.arrays import Array
from coursekit.data.tables.layout import folded
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import IDENTIFIER_NAME, Column, read_categories, read_column
from mlclass.diagnosis.reading.date_parts import order_of_parts
from mlclass.diagnosis.reading.dates import is_in_order
from mlclass.diagnosis.reading.table import Table, find_column
from mlclass.diagnosis.reading.target import read_target, without_unlabelled
from mlclass.diagnosis.wording import quoted

TASKS = ("regression", "classification")
MANY_INDIVIDUALS = 20

Names: TypeAlias = str | int | Iterable[str | int]  # One, or several.


@dataclass(frozen=True)
class Dataset:
    features: list[Column]
    target_name: str
    y: Array  # Values, or positions in `classes`.
    classes: list[str]  # Empty for regression.
    why_this_task: str
    ordered_by: Column | None  # The dates, if the table is in their order.
    group: Column | None
    vouched_for: set[str]
    notes: list[str]

    @property
    def task(self) -> str:
        return "classification" if self.classes else "regression"


def dataset_of(
    table: Table,
    *,
    task: str | None = None,
    categorical: Names = (),
    drop: Names = (),
    keep: Names = (),
    group: str | int | None = None,
    missing: Names | None = None,
) -> Dataset:
    if task not in (None, *TASKS):
        raise BadInput(f"task must be {' or '.join(TASKS)}, not {task!r}")
    markers = None if missing is None else set(_as_text(missing))
    as_categories, dropped, kept, grouping = _find_columns(
        table, categorical=categorical, drop=drop, keep=keep, group=() if group is None else [group]
    )
    if table.target in as_categories:
        if task == "regression":
            raise BadInput("the target cannot be --categorical in a regression")
        task = "classification"
    table = without_unlabelled(table, task, markers)

    features, notes = [], list(table.notes)
    others = [j for j in range(len(table.names)) if j not in {table.target, *dropped, *grouping}]
    # In a bare matrix, or all alone, the numbers 1, 2, 3, … are meant as a feature.
    numbers_too = not table.is_bare_matrix and len(others) > 1
    columns = [
        (read_categories if j in as_categories else read_column)(table, j, markers) for j in others
    ]
    for j, column in zip(others, columns, strict=True):
        if column.doubt and not column.is_date:
            notes.append(f"Took {quoted(column.name)} for categories: {column.doubt}.")
            column = read_categories(table, j, markers)
        reason = column.doubt or _why_identifier(column, numbers_too=numbers_too)
        if reason and j not in kept:
            notes.append(f"Left out {quoted(column.name)}: {reason}. --keep overrides.")
        else:
            features.append(column)
    for j in sorted(dropped):  # Dropping the dates does not make the rows any less a time series.
        with suppress(BadInput):
            columns.append(read_column(table, j, markers))

    target, why_this_task = read_target(table, task, markers, features)
    notes += [note for column in [target, *features] if (note := _note_on_spelling(column))]
    if not grouping:
        notes += [note for column in features if (note := _note_on_individuals(column))]
    return Dataset(
        features=features,
        target_name=target.name,
        y=target.values.astype(int) if target.categories else target.values,
        classes=target.categories or [],
        why_this_task=why_this_task,
        ordered_by=_order_in_time(columns),
        group=next((read_categories(table, j, markers) for j in grouping), None),
        vouched_for={table.names[j] for j in kept},
        notes=notes,
    )


def _order_in_time(columns: list[Column]) -> Column | None:
    in_order = (column for column in columns if column.is_date and is_in_order(column.values))
    return next(in_order, None) or order_of_parts(columns)


def _as_text(names: Names) -> list[str]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        return [str(names)]
    return [str(name) for name in names]


def _find_columns(table: Table, **options: Names) -> list[set[int]]:
    """The columns that each option names. One column cannot take options that contradict."""
    found = {
        f"--{option}": {find_column(name, table.names) for name in _as_text(names)}
        for option, names in options.items()
    }
    roles = {"the target": {table.target}, **found}
    for (first, these), (second, those) in combinations(roles.items(), 2):
        agree = "--categorical" in (first, second) and "--drop" not in (first, second)
        if not agree and (both := these & those):
            raise BadInput(f"{quoted(table.names[min(both)])} cannot be both {first} and {second}")
    return list(found.values())


def _why_identifier(column: Column, *, numbers_too: bool) -> str | None:
    """Such a column says nothing about a new row, and gives the answer away in a sorted table."""
    values = column.values[~column.is_empty]
    if column.is_date or (column.categories is None and (not numbers_too or np.any(values % 1))):
        return None
    distinct = np.unique(values)
    if len(distinct) <= max(len(values) / 2, 10):
        return None
    if column.categories is not None:
        return "most of its values differ, as names and identifiers do"
    if IDENTIFIER_NAME.search(column.name):
        return "by its name and its values it is an identifier"
    if len(distinct) == len(values) and np.ptp(distinct) < 1.05 * len(values):
        return "it numbers the rows"
    return None


def _note_on_individuals(column: Column) -> str | None:
    if not IDENTIFIER_NAME.search(column.name):
        return None
    if not MANY_INDIVIDUALS <= len(np.unique(column.values)) <= len(column.values) / 2:
        return None
    return (
        f"Several rows share each {quoted(column.name)}. If the model is meant for new ones, "
        "name that column after --group."
    )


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
