"""Split the rows 60/20/20, so that the test rows are as new to the model as real ones will be."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from coursekit.arrays import Array
from coursekit.errors import BadInput
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dataset import Dataset
from mlclass.diagnosis.study.copies import find_originals
from mlclass.diagnosis.wording import counted, quoted

FOLDS = 4  # With the test rows, five fifths.
SMALL_TABLE = 10_000  # Up to so many independent rows are cross-validated.
VALIDATIONS_WANTED, MOST_REPEATS = 1_000, 3
ROWS_PER_STRATUM = 10
MANY_COPIES = 0.25  # Of the rows. Fewer may well differ in one measurement, and be alike otherwise.


class Fold(NamedTuple):
    train: Array  # In the order in which the learning curve takes them.
    val: Array

    def first(self, rows: int) -> "Fold":
        return Fold(self.train[:rows], self.val)


@dataclass(frozen=True)
class Split:
    folds: list[Fold]  # The model that is tested is that of the first.
    test: Array
    groups: Array  # Rows with the same number here stay together, and count as one piece of luck.
    copies: int
    dates: Column | None = None  # If the split is in their order.
    same_period: Fold | None = None  # Then, the training rows less every fourth date, and those.

    @property
    def is_cross_validated(self) -> bool:
        return len(self.folds) > 1

    @property
    def training_rows(self) -> Array:
        """Those that any model is trained on."""
        train, val = self.folds[0]
        return np.sort(np.concatenate([train, val]) if self.is_cross_validated else train)


def split_dataset(dataset: Dataset, seed: int, *, shuffle: bool, repeat: bool = False) -> Split:
    """With `repeat`, a very small table is cross-validated several times over."""
    y, m = dataset.y, len(dataset.y)
    originals = _originals(dataset)
    copies = _count_copies(originals)
    if dataset.ordered_by and not (shuffle or dataset.group):
        return _in_date_order(dataset.ordered_by, originals, copies)

    groups = _joined(originals, dataset.group) if dataset.group else originals
    _, first, groups = np.unique(groups, return_index=True, return_inverse=True)
    if len(first) <= FOLDS:
        what = f"of {quoted(dataset.group.name)}" if dataset.group else "of copies"
        raise BadInput(f"the rows form {counted(len(first), 'group')} {what}, and a split needs 5")
    # Amounts are stratified too, so that no set gets all the extreme ones.
    strata = y[first] if dataset.classes else y[first].argsort().argsort() // ROWS_PER_STRATUM
    sizes, rng = np.bincount(groups), np.random.default_rng(seed)

    parts = deal(strata, sizes, FOLDS + 1, rng)
    rest = np.flatnonzero(parts != FOLDS)
    is_small = len(first) <= SMALL_TABLE and m * len(dataset.features) <= 1_000_000
    repeats = min(VALIDATIONS_WANTED // len(rest), MOST_REPEATS) if is_small and repeat else 1
    dealings = [parts]
    for _ in range(repeats - 1):
        dealings.append(parts.copy())
        dealings[-1][rest] = deal(strata[rest], sizes[rest], FOLDS, rng)

    order = _mixed(strata if dataset.classes else np.zeros_like(strata), rng)
    rows = np.argsort(order[groups], kind="stable")
    folds = [
        Fold(rows[(part != k) & (part != FOLDS)], rows[part == k])
        for part in (dealing[groups[rows]] for dealing in dealings)
        for k in range(FOLDS if is_small else 1)
    ]
    return Split(folds, np.flatnonzero(parts[groups] == FOLDS), groups, copies)


def _originals(dataset: Dataset) -> Array:
    """Copies may each have been given a number or a date of their own, under any name."""
    y, features = dataset.y.astype(float), dataset.features
    originals = find_originals([y, *(column.values for column in features)])
    rest = [c.values for c in features if c is dataset.ordered_by or not _may_be_a_stamp(c)]
    if 0 < len(rest) < len(features):
        apart_from_stamps = find_originals([y, *rest])
        if _count_copies(apart_from_stamps) >= _count_copies(originals) + MANY_COPIES * len(y):
            return apart_from_stamps
    return originals


def _may_be_a_stamp(column: Column) -> bool:
    values = column.values[~column.is_empty]
    is_whole = column.categories is None and np.array_equal(values, values.round())
    return (column.is_date or is_whole) and len(np.unique(values)) > len(column.values) / 2


def _count_copies(originals: Array) -> int:
    return int(np.sum(originals != np.arange(len(originals))))


def deal(strata: Array, sizes: Array, parts: int, rng: np.random.Generator) -> Array:
    """Each group's part. Every part gets its share of each stratum, and of the large groups."""
    order = np.lexsort([rng.random(len(strata)), np.log2(sizes).round(), strata])
    part = np.empty(len(strata), dtype=int)
    part[order] = np.resize(rng.permutation(parts), len(strata))
    return part


def _mixed(strata: Array, rng: np.random.Generator) -> Array:
    """For each group a random place from 0 to 1, with every stratum spread evenly."""
    place = np.empty(len(strata))
    for stratum, count in enumerate(np.bincount(strata)):
        place[strata == stratum] = (rng.permutation(count) + rng.random() / 100) / max(count, 1)
    return place


def _joined(originals: Array, group: Column) -> Array:
    """Rows belong together if they are copies or of one group. An empty cell joins nothing."""
    m, named = len(originals), np.flatnonzero(~group.is_empty)
    rows = np.concatenate([np.arange(m), named])
    linked_to = np.concatenate([originals, m + group.values[named].astype(int)])
    links = coo_matrix((np.ones(len(rows)), (rows, linked_to)), shape=(2 * m, 2 * m))
    labels: Array = connected_components(links, directed=False)[1][:m]
    return labels


def _in_date_order(dates: Column, originals: Array, copies: int) -> Split:
    """The rows of one date stay together. One with no date goes with its neighbours in the file."""
    rows, known = np.arange(len(originals)), ~dates.is_empty
    days = np.interp(rows, rows[known], dates.values[known])[originals]
    _, groups, sizes = np.unique(days, return_inverse=True, return_counts=True)
    if len(sizes) < 3:
        raise BadInput(
            f"{quoted(dates.name)} has too few dates for a split in three: pass --shuffle"
        )
    share = np.cumsum(sizes) / len(rows)
    last_train = min(int(np.abs(share - 0.6).argmin()), len(sizes) - 3)
    last_val = np.clip(np.abs(share - 0.8).argmin(), last_train + 1, len(sizes) - 2)
    latest_first = np.argsort(-groups, kind="stable")
    train = latest_first[groups[latest_first] <= last_train]
    val = rows[(last_train < groups) & (groups <= last_val)]
    held_out = groups[train] % FOLDS == 1
    same_period = Fold(train[~held_out], train[held_out]) if held_out.any() else None
    return Split([Fold(train, val)], rows[groups > last_val], groups, copies, dates, same_period)
