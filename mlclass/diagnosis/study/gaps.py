"""The gap between two errors, and whether it means anything.

Its sampling error is the gap that chance alone seldom exceeds, found by a permutation test. A
standard error would mislead, because a few rows can hold most of a squared error.
"""

from dataclasses import dataclass
from math import ceil
from typing import Literal

import numpy as np

from coursekit.arrays import Array

PERMUTATIONS, CONFIDENCE = 1000, 0.99
BLOCKS = 400  # More rows than this are permuted in blocks, which is as valid and much quicker.
VERY_LARGE = 3.5  # Times the size from which a gap is large.


@dataclass(frozen=True)
class Gap:
    size: float
    large_from: float
    sampling_error: float

    @property
    def is_large(self) -> bool:
        return self.size > self.large_from

    @property
    def finding(self) -> Literal["counts", "small", "cannot tell"]:
        if self.is_large:
            return "counts" if self.size > self.sampling_error else "cannot tell"
        # A gap that looks small proves nothing if chance could hide a very large one.
        could_be = self.size + self.sampling_error
        return "small" if could_be <= VERY_LARGE * self.large_from else "cannot tell"


@dataclass(frozen=True)
class PermutationTest:
    """Each error comes by row of the table, with NaN for the rows that it was not measured on."""

    groups: Array  # The rows of a group share their luck, and so are permuted together.
    negligible: float  # A gap below this is never large.
    one_row: float

    def gap(self, upper: Array, lower: Array | float, large_share: float) -> Gap:
        """It is large from `large_share` of the lower error up."""
        if isinstance(lower, float) or np.array_equal(np.isnan(upper), np.isnan(lower)):
            by_chance = self._on_same_rows(upper - lower)
        else:
            by_chance = self._between_sets(upper, lower)
        level = float(np.nanmean(lower))
        return Gap(
            size=float(np.nanmean(upper)) - level,
            large_from=max(large_share * level, self.negligible),
            sampling_error=max(float(np.quantile(by_chance, CONFIDENCE)), self.one_row),
        )

    def _on_same_rows(self, differences: Array) -> Array:
        """If there were no gap, either might as well have been the better one on any row."""
        ((sums, rows),) = self._blocks(differences)
        signs = np.random.default_rng(0).integers(2, size=(PERMUTATIONS, len(sums))) * 2.0 - 1
        by_chance: Array = signs @ sums / rows.sum()
        return by_chance

    def _between_sets(self, upper: Array, lower: Array) -> Array:
        """If there were no gap, any row might as well have been in the other set."""
        first, second = self._blocks(upper, lower)
        blocks = np.hstack([first, second])
        is_upper = np.tile(np.arange(blocks.shape[1]) < first.shape[1], (PERMUTATIONS, 1))
        sums, rows = blocks @ np.random.default_rng(0).permuted(is_upper, axis=1).T
        all_sums, all_rows = blocks.sum(axis=1)
        by_chance: Array = sums / rows - (all_sums - sums) / (all_rows - rows)
        return by_chance

    def _blocks(self, *errors: Array) -> list[Array]:
        """For each error, a row of its blocks' sums above a row of their sizes."""
        present = [np.bincount(self.groups[~np.isnan(each)]) > 0 for each in errors]
        groups_per_block = ceil(sum(map(np.sum, present)) / BLOCKS)
        blocks = []
        for each, is_present in zip(errors, present, strict=True):
            used = ~np.isnan(each)
            position = np.cumsum(is_present)[self.groups[used]] - 1
            block = position % ceil(is_present.sum() / groups_per_block)
            blocks.append(np.array([np.bincount(block, each[used]), np.bincount(block)]))
        return blocks
