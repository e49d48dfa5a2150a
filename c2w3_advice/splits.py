"""Split examples into a training set, a validation set and a test set."""

import math
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array, as_count, as_number, require_same_rows
from coursekit.errors import BadInput
from coursekit.examples import Examples

COURSE_SEED = 1


class Sets(NamedTuple):
    train: Examples
    val: Examples
    test: Examples


def split_rows(n: int, fraction: float, seed: int) -> tuple[Array, Array]:
    """Shuffle the row numbers 0 to n − 1, and return (kept, held_out).

    `fraction` of them, rounded up, are held out. The rows are those that the course gets from
    scikit-learn's `train_test_split` with the same seed.
    """
    n = as_count(n, "n")
    fraction, seed = as_number(fraction, "fraction"), as_count(seed, "seed", least=0)
    if not 0 < fraction < 1:
        raise BadInput(f"fraction must be between 0 and 1, not {fraction}")
    held_out = math.ceil(fraction * n)
    if held_out == n:
        raise BadInput(f"holding out {fraction:g} of {n} rows leaves none to keep")
    order = np.random.RandomState(seed).permutation(n)
    return order[held_out:], order[:held_out]


def split_in_two(
    examples: tuple[Array, Array], fraction: float, seed: int = COURSE_SEED
) -> tuple[Examples, Examples]:
    """Shuffle the examples (X, y), and return those that are kept and the `fraction` held out."""
    examples = Examples(*map(np.asarray, examples))
    require_same_rows(*examples)
    kept, held_out = split_rows(len(examples.y), fraction, seed)
    return examples.take(kept), examples.take(held_out)


def split_in_three(
    examples: tuple[Array, Array],
    held_out: float = 0.4,
    for_test: float = 0.5,
    seed: int = COURSE_SEED,
) -> Sets:
    """Hold some examples out of training, and split those again. By default, 60/20/20."""
    train, others = split_in_two(examples, held_out, seed)
    return Sets(train, *split_in_two(others, for_test, seed))
