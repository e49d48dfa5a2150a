"""Find columns that give the target away. A column that is only a good predictor does not."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dataset import Dataset
from mlclass.diagnosis.reading.limits import MAX_CLASSES, MIN_CLASS_ROWS
from mlclass.diagnosis.study.linear import ridge_path

ROWS_EXAMINED = 4_000
# As shares of the rows that a constant guess gets wrong. A measurement may well predict the class,
# but a cell that is filled for one class only was filled in afterwards.
EXCEPTIONS, EXCEPTIONS_IF_EMPTY = 0.01, 0.1
# The share of the target's variance that may be left, for rounding: by one column, and by several.
LEFT_BY_ONE, LEFT_BY_SEVERAL = 1e-4, 1e-5


class Leak(NamedTuple):
    columns: list[str]
    how: str  # Completes a sentence that begins with their names.


def find_leaks(dataset: Dataset, rows: Array) -> list[Leak]:
    """Those that show in these rows, and that the user has not vouched for."""
    rows = _sample(rows, dataset)
    y = dataset.y[rows]
    if y.var() == 0:
        return []
    leaks, numbers = [], {}
    for column in dataset.features:
        x = column.values[rows]
        if (_gives_class if dataset.classes else _gives_amount)(column, x, y):
            leaks.append(Leak([column.name], "gives the target away"))
        elif column.categories is None and np.mean(np.isnan(x)) < 0.5 and np.nanstd(x) > 0:
            numbers[column.name] = np.where(np.isnan(x), np.nanmedian(x), x)
    if len(dataset.classes) <= 2:
        leaks += _formulas(numbers, y.astype(float))
    return [leak for leak in leaks if not set(leak.columns) <= dataset.vouched_for]


def _sample(rows: Array, dataset: Dataset) -> Array:
    """Evenly spread over the table, but with enough of even a rare class."""
    kinds = dataset.y[rows] if dataset.classes else np.zeros(len(rows))
    each = [rows[kinds == kind] for kind in np.unique(kinds)]
    return np.concatenate([some[:: len(some) * len(each) // ROWS_EXAMINED + 1] for some in each])


def _gives_class(column: Column, x: Array, y: Array) -> bool:
    _, codes, counts = np.unique(x, return_inverse=True, return_counts=True)
    # A reason for leaving is empty for all who stayed, and a refund is 0.
    if _determines(np.isnan(x), y, EXCEPTIONS_IF_EMPTY) or _determines(codes == counts.argmax(), y):
        return True
    if column.categories is not None or len(counts) <= 2 * len(np.unique(y)):
        return _determines(codes, y)
    known = ~np.isnan(x)
    if known.mean() < 0.5:
        return False
    x, y = x[known], y[known]
    return _are_ranges_of(y, x) or _left_by_means(y, x) < 100 * LEFT_BY_ONE


def _gives_amount(column: Column, x: Array, y: Array) -> bool:
    known = ~np.isnan(x)
    x, y = x[known], y[known]
    if known.mean() < 0.5 or not (np.ptp(x) and np.ptp(y) and x.var() and y.var()):
        return False
    _, codes, counts = np.unique(x, return_inverse=True, return_counts=True)
    if len(counts) <= len(x) / MIN_CLASS_ROWS and (
        len(counts) <= MAX_CLASSES or not column.categories
    ):
        is_common = len(x) - counts.max() >= max(MIN_CLASS_ROWS, len(x) / 20)
        if _left_by_means(codes, y) < LEFT_BY_ONE or (is_common and _are_ranges_of(codes, y)):
            return True
    if column.categories is not None:
        return False
    # The ranks find the target in any unit or on any scale, such as its logarithm.
    by_ranks = 1 - np.corrcoef(_ranks(x), _ranks(y))[0, 1] ** 2
    if len(x) >= 30 and by_ranks < LEFT_BY_ONE:
        return True
    is_close = np.corrcoef(x, y)[0, 1] ** 2 > 0.5
    return bool(is_close and _fit_most_rows(x[:, None], y)[1] < LEFT_BY_ONE)


def _determines(kinds: Array, y: Array, exceptions: float = EXCEPTIONS) -> bool:
    """Whether rows of one kind are of one class. A row that is alone of its kind shows nothing."""
    classes = y.max() + 1
    counts = np.bincount(kinds * classes + y, minlength=(kinds.max() + 1) * classes)
    commonest = counts.reshape(-1, classes).max(axis=1)
    return _nearly_all_right(len(y) - commonest[commonest > 1].sum(), y, exceptions)


def _are_ranges_of(kinds: Array, x: Array) -> bool:
    """Whether the kinds were made by cutting x: each has its own range, and the ranges touch.

    Kinds that lie apart, with room between them, are merely easy to tell.
    """
    order = np.argsort(x, kind="stable")
    _, kinds = np.unique(kinds[order], return_inverse=True)
    x, sizes = x[order], np.bincount(kinds)
    if len(sizes) < 2 or np.ptp(x) == 0:
        return False
    by_position = np.argsort(np.bincount(kinds, np.arange(len(x))) / sizes)
    cuts = np.cumsum(sizes[by_position])[:-1]
    # Equal values cannot be cut apart, so each goes with the first of them.
    expected = by_position[np.searchsorted(cuts, np.searchsorted(x, x), side="right")]
    if not _nearly_all_right(np.sum(expected != kinds), kinds):
        return False
    spread = np.sqrt(_left_by_means(kinds, x)) * x.std()
    touching = max(1.5 * np.median(np.diff(np.unique(x))), spread / 4)
    # In a thin tail there is room between any two rows, so a cut counts by the rows around it.
    rows_around = np.minimum(sizes[by_position][:-1], sizes[by_position][1:])
    return bool(np.median(np.repeat(x[cuts] - x[cuts - 1], rows_around)) <= touching)


def _nearly_all_right(wrong: int, y: Array, exceptions: float = EXCEPTIONS) -> bool:
    return bool(wrong <= exceptions * (len(y) - np.bincount(y).max()))


def _left_by_means(kinds: Array, x: Array) -> float:
    means = np.bincount(kinds, x) / np.maximum(np.bincount(kinds), 1)
    return float(np.var(x - means[kinds]) / x.var()) if x.var() else 1.0


def _ranks(x: Array) -> Array:
    _, which, counts = np.unique(x, return_inverse=True, return_counts=True)
    ranks: Array = (np.cumsum(counts) - counts / 2)[which]
    return ranks


def _formulas(numbers: dict[str, Array], y: Array) -> Iterator[Leak]:
    """A product is a sum of logarithms."""
    attempts = [("as a weighted sum", numbers, y)]
    if y.min() > 0:
        logarithms = {name: np.log(x) for name, x in numbers.items() if x.min() > 0}
        attempts.append(("as a product or ratio", logarithms, np.log(y)))
    for how, columns, target in attempts:
        if columns and len(y) >= 2 * len(columns) + 10:  # Enough columns would fit anything.
            weights, left = _fit_most_rows(np.column_stack(list(columns.values())), target)
            names = [name for name, w in zip(columns, weights, strict=True) if abs(w) > 0.005]
            if left < LEFT_BY_SEVERAL and names:
                yield Leak(names, f"give{'s' * (len(names) == 1)} the target away, {how}")
                return


def _fit_most_rows(X: Array, y: Array) -> tuple[Array, float]:
    """Return the standardized weights of a linear fit, and the share of variance that it leaves.

    The rows that fit worst do not count: a few empty or mistyped cells must not hide a formula.
    """
    X, y = (X - X.mean(axis=0)) / np.maximum(X.std(axis=0), 1e-100), (y - y.mean()) / y.std()
    kept = np.arange(len(y))
    for _ in range(3):
        ((weights, intercept),) = ridge_path(X[kept], y[kept], [1e-6])
        residuals = X @ weights + intercept - y
        kept = np.argsort(np.abs(residuals))[: len(y) - len(y) // 20]
    # If those rows held nearly all of the variance, the rest fit any formula.
    variance = y[kept].var()
    return weights, float(np.mean(residuals[kept] ** 2) / variance) if variance > 0.01 else 1.0
