"""The one grower, behind single trees, forests and boosting.

It is the lecture's algorithm turned sideways. Where `build_tree` recurses into one node at a
time, this splits all the nodes of a level together, and can do so for several trees at once.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import count, pairwise

import numpy as np

from c2w4_trees.engine.criteria.criterion import Criterion
from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.level import Level, Splits
from c2w4_trees.engine.tree import Tree, stack
from coursekit.arrays import Array

# Given a level, which of its nodes may be split, and which nodes of the level above were:
# the best split of each node.
Search = Callable[[Level, Array, Array], Splits]

FEWEST_ROWS_AT_ONCE, MOST_ROWS_AT_ONCE = 2**16, 2**19


def batches(n_trees: int, m: int, wanted: int = 1) -> list[range]:
    """Group trees of m rows, to share the fixed cost of each NumPy call.

    There are `wanted` groups, unless that would make them too small or too large.
    """
    fewest, most = (math.ceil(n_trees * m / n) for n in (MOST_ROWS_AT_ONCE, FEWEST_ROWS_AT_ONCE))
    n_batches = min(max(wanted, fewest), most, n_trees)
    bounds = [math.ceil(n_trees * i / n_batches) for i in range(n_batches + 1)]
    return [range(*ends) for ends in pairwise(bounds)]


@cache
def _keep_freed_memory() -> None:
    """Spare Linux the work of taking back and zeroing the memory of our short-lived arrays.

    Its allocator keeps freed memory up to twice the largest block yet freed, of at most 32 MiB: see
    "dynamic mmap threshold" in mallopt(3). This block is never touched, so it costs nothing.
    """
    np.empty(31 * 2**20, dtype=np.uint8)


def grow(
    roots: Level,
    bins: Bins,
    criterion: Criterion,
    search: Search,
    *,
    max_depth: int | None,
    min_samples_split: int = 2,
    leaves: Array | None = None,
) -> Tree:
    """Grow a tree from each node of `roots`.

    `leaves`, of shape (roots, m), is filled with the leaf in which each training row ends.
    """
    _keep_freed_memory()
    level, numbers, n_nodes = roots, np.arange(len(roots)), len(roots)
    root_of_node = numbers
    is_split = np.zeros(0, dtype=bool)
    layers, values = [], []
    for depth in count():
        wanted = (level.sizes >= min_samples_split) & (depth != max_depth)
        if wanted.any():
            wanted &= criterion.can_gain(level)
        splits = search(level, wanted, is_split) if wanted.any() else Splits.none(len(level))
        is_split = criterion.is_enough(splits.gain, level)

        # Siblings get neighbouring numbers, so that `left + 1` finds the right child.
        left = np.where(is_split, n_nodes + 2 * (is_split.cumsum() - 1), numbers)
        layers.append((numbers, is_split, left, level.sizes, *splits))
        values.append(criterion.values(level))
        if leaves is not None and not is_split.all():
            ended = level.select(~is_split)
            cells = ended.spread(root_of_node[~is_split] * leaves.shape[1]) + ended.rows
            leaves.ravel()[cells] = ended.spread(numbers[~is_split])
        if not is_split.any():
            break

        goes_right = bins.ranks_of(level, splits.feature) > level.spread(splits.below)
        level = level.children(is_split, goes_right)
        numbers = np.concatenate([left[is_split], left[is_split] + 1])
        root_of_node = np.concatenate([root_of_node[is_split]] * 2)
        n_nodes += len(level)

    # Put the levels end to end, and then the nodes in the order of their numbers.
    numbers, *columns = (np.concatenate(column) for column in zip(*layers, strict=True))
    by_number = np.empty_like(numbers)
    by_number[numbers] = np.arange(n_nodes)
    is_split, left, n_rows, gain, feature, below, above = (column[by_number] for column in columns)
    return Tree(
        feature=np.where(is_split, feature, -1),
        threshold=np.where(is_split, bins.threshold(feature, below, above), np.inf),
        left=left,
        value=stack(values)[by_number],
        n_rows=n_rows,
        gain=np.where(is_split, np.maximum(gain, 0), 0),
        roots=np.arange(len(roots)),
        depth=depth,
    )
