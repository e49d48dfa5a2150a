"""Tell copies of a row from rows that merely coincide, as those of a few coarse columns do."""

from collections.abc import Sequence

import numpy as np

from coursekit.arrays import Array

FALSE_DISCOVERY_RATE = 0.1


def find_originals(columns: Sequence[Array]) -> Array:
    """For each row, the first row of which it is a copy. For most that is the row itself."""
    m = len(columns[0])
    fingerprints = np.zeros(m, dtype=np.uint64)
    for j, column in enumerate(columns):
        fingerprints += _hashed(column, j)
    if np.all(np.diff(np.sort(fingerprints))):
        return np.arange(m)
    distinct, first, which, repeats = np.unique(
        fingerprints, return_index=True, return_inverse=True, return_counts=True
    )

    # How many twins chance would give each distinct row, estimated in two ways: as if the columns
    # were independent, and from the rows that differ from it in just one column.
    if_independent, from_near_misses = np.full(len(first), float(m)), np.zeros(len(first))
    for j, column in enumerate(columns):
        cells = _hashed(column[first], j)
        others_alike = _rows_sharing(cells, repeats) - repeats
        share = (others_alike + 1) / (m - repeats + 2)
        if_independent *= share
        near_misses = _rows_sharing(distinct - cells, repeats) - repeats
        from_near_misses += near_misses * share / (1 - share) / len(columns)
    chance = np.where(repeats > 1, np.maximum(if_independent, from_near_misses), 1)

    # Benjamini and Hochberg's rule: among many rows, some unlikely twins are to be expected.
    ranked = np.sort(chance)
    is_unlikely = ranked <= FALSE_DISCOVERY_RATE * np.arange(1, len(first) + 1) / len(first)
    is_copied = chance <= ranked[is_unlikely].max(initial=-1)
    return np.where(is_copied[which], first[which], np.arange(m))


def _hashed(column: Array, j: int) -> Array:
    """64 scrambled bits for each cell, which differ from column to column."""
    bits = np.where(np.isnan(column), np.inf, column + 0.0).view(np.uint64)
    for factor in np.random.default_rng(j).integers(2**63, size=2, dtype=np.uint64):
        bits = (bits ^ (bits >> np.uint64(32)) ^ factor) * (factor | np.uint64(1))
    scrambled: Array = bits ^ (bits >> np.uint64(32))
    return scrambled


def _rows_sharing(keys: Array, repeats: Array) -> Array:
    _, which = np.unique(keys, return_inverse=True)
    rows: Array = np.bincount(which, repeats)[which]
    return rows
