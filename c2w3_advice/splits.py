"""Split examples into a training set, a validation set and a test set."""

import math

import numpy as np

from coursekit.arrays import Array, as_count


def split_rows(n: int, fraction: float, seed: int) -> tuple[Array, Array]:
    """Shuffle the row numbers 0 to n − 1, and return (kept, held_out).

    `fraction` of them, rounded up, are held out. The rows are those that the course gets from
    scikit-learn's `train_test_split` with the same seed.
    """
    n = as_count(n, "n")
    if not 0 < fraction < 1:
        raise ValueError(f"fraction must be between 0 and 1, not {fraction}")
    held_out = math.ceil(fraction * n)
    if held_out == n:
        raise ValueError(f"holding out {fraction:g} of {n} rows leaves none to keep")
    order = np.random.RandomState(seed).permutation(n)
    return order[held_out:], order[:held_out]
