"""Whether the target holds amounts or classes, and which rows have one."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import (
    Column,
    are_abbreviations,
    read_categories,
    read_column,
)
from mlclass.diagnosis.reading.limits import MAX_CLASSES, MIN_CLASS_ROWS, MIN_ROWS
from mlclass.diagnosis.reading.table import Table
from mlclass.diagnosis.wording import counted, listed, quoted, words_in

FEW_WHOLE_NUMBERS = 20
CLASS_WORDS = {"class", "label", "type", "category", "species", "digit", "cluster", "kind", "code"}
AMOUNT_WORDS = {"rating", "quality", "score", "grade", "stars", "satisfaction", "count", "age"}


def without_unlabelled(table: Table, task: str | None, missing: Collection[str] | None) -> Table:
    """Leave out the rows whose target is empty."""
    target = _read(table, task, missing)
    cells = table.cells[table.target]
    if target.categories and missing is None and cells.dtype == object:
        _require_no_class_like_missing(target.name, Counter(cells.tolist()))
    spellings = {repr(str(cell)) for cell in cells[target.is_empty]}
    reason = f"no value of {quoted(target.name)}, only {listed(sorted(spellings))}"
    if target.categories and spellings != {"''"}:
        reason += ". --missing says what counts as no value"
    table = table.without_rows(target.is_empty, reason)
    if len(table.row_numbers) < MIN_ROWS:
        raise BadInput(
            f"{quoted(target.name)} has a value in {counted(len(table.row_numbers), 'row')}, "
            f"and a split in three needs at least {MIN_ROWS}"
        )
    return table


def read_target(
    table: Table, task: str | None, missing: Collection[str] | None, features: Sequence[Column]
) -> tuple[Column, str]:
    """Return the target, as categories if it holds classes, and the reason for that."""
    target = _read(table, task, missing)
    name = quoted(target.name)
    if target.is_date:
        raise BadInput(f"{name} holds dates. Predict a number, such as the days until then.")
    if target.doubt and not task:
        raise BadInput(
            f"{name} may hold classes or amounts: {target.doubt}. Pass --task classification to "
            "keep them apart, or --task regression."
        )
    if np.ptp(target.values) == 0:
        raise BadInput(f"{name} is the same in every row: nothing to predict")
    if task == "regression" and target.categories:
        raise BadInput(
            f"regression needs numbers, but {name} holds "
            f"{listed(map(quoted, target.categories), most=3)}"
        )
    if task or target.categories:
        reason = "as you asked" if task else "because it holds categories"
    else:
        holds_classes, reason = _judge_numbers(target, features)
        if holds_classes:
            target = read_categories(table, table.target, ())
    if target.categories:
        _require_usable_classes(target, target.categories)
    return target, reason


def _read(table: Table, task: str | None, missing: Collection[str] | None) -> Column:
    read = read_categories if task == "classification" else read_column
    return read(table, table.target, missing)


def _require_no_class_like_missing(name: str, rows_with: Counter[str]) -> None:
    for word in ["NA", "na", "NULL", "null"]:
        is_common = rows_with[word] >= rows_with.total() / 10
        is_alike = word == "NA" and are_abbreviations(rows_with)
        if (is_common and rows_with[word] >= MIN_CLASS_ROWS) or (is_alike and rows_with[word]):
            raise BadInput(
                f"{quoted(name)} is {word!r} in {counted(rows_with[word], 'row')}. If that means "
                f"no value, pass --missing {word}. If it is a class, pass --missing and no word."
            )


def _judge_numbers(target: Column, features: Sequence[Column]) -> tuple[bool, str]:
    """Whether the numbers stand for classes, and why or why not."""
    distinct, position, counts = np.unique(target.values, return_inverse=True, return_counts=True)
    k = len(distinct)
    as_classes = True, f"because it has only {k} different numbers"
    if k == 2:
        return as_classes
    if k > min(FEW_WHOLE_NUMBERS, len(position) / MIN_CLASS_ROWS) or np.any(distinct % 1):
        return False, f"because it has {k:,} different numbers"
    words = words_in(target.name)
    scale = f"its numbers, {distinct[0]:g} to {distinct[-1]:g},"
    if words & AMOUNT_WORDS:
        return False, f"because by its name {scale} are a scale"
    if words & CLASS_WORDS or k == 3:  # Any three classes may happen to lie in a row.
        return as_classes
    if _is_bell_shaped(counts):
        return False, f"because {scale} thin out toward both ends, as ratings do"
    if _share_in_order(position, counts, features) > 0.8:
        return False, f"because the other columns rise or fall with {scale.rstrip(',')}"
    return as_classes


def _is_bell_shaped(counts: Array) -> bool:
    peak, steps = counts.argmax(), np.diff(counts)
    slack = np.sqrt(counts[1:] + counts[:-1])  # What chance adds to a step.
    rises_then_falls = np.all(np.where(np.arange(len(steps)) < peak, steps, -steps) > -slack)
    ends_are_thin = max(counts[0], counts[-1]) < counts[peak] / 3
    return bool(len(counts) >= 5 and rises_then_falls and ends_are_thin)


def _share_in_order(position: Array, counts: Array, features: Sequence[Column]) -> float:
    """Of how the columns' means differ between the values, the share that a straight line fits."""
    step = np.arange(len(counts)) - position.mean()
    along_line = between = 0.0
    for column in features:
        known = column.values[~column.is_empty]
        if column.categories is None and known.size and known.std() > 0:
            z = np.nan_to_num((column.values - known.mean()) / known.std())
            sums = np.bincount(position, z)
            # Chance alone would make the first about 1, and the second about len(counts) − 1.
            along_line += (sums @ step) ** 2 / (counts @ step**2) - 1
            between += np.sum(sums**2 / counts) - (len(counts) - 1)
    return along_line / between if between > 4 * np.sqrt(2 * len(counts) * len(features)) else 0.0


def _require_usable_classes(target: Column, classes: list[str]) -> None:
    advice = "If they are amounts, pass --task regression."
    if len(classes) > MAX_CLASSES:
        raise BadInput(
            f"{quoted(target.name)} has {len(classes):,} classes, and the limit is {MAX_CLASSES}. "
            + advice
        )
    counts = np.bincount(target.values.astype(int))
    if rare := [quoted(classes[k]) for k in np.flatnonzero(counts < MIN_CLASS_ROWS)]:
        raise BadInput(
            f"a class needs {MIN_CLASS_ROWS} rows to be in all three sets, and these values of "
            f"{quoted(target.name)} have fewer: {listed(rare)}. Correct, merge or remove them. "
            + advice
        )
