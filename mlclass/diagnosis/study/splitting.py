"""Deal the rows out 60/20/20."""

import numpy as np

from coursekit.arrays import Array

TRAIN, VAL, TEST = range(3)
DEAL = np.array([TRAIN, VAL, TRAIN, TEST, TRAIN])


def deal_rows(groups: Array, seed: int) -> tuple[Array, Array, Array]:
    """Return the training, validation and test rows. Each set gets its share of every group.

    So do the first training rows, however many are taken, as a learning curve needs.
    """
    shuffled = np.random.default_rng(seed).permutation(len(groups))
    rows = shuffled[np.argsort(groups[shuffled], kind="stable")]
    hands = np.resize(DEAL, len(rows))
    train, val, test = (rows[hands == hand] for hand in (TRAIN, VAL, TEST))

    # How far through its own group each training row is, from 0 to 1.
    progress = np.concatenate([np.arange(size) / size for size in np.bincount(groups[train])])
    return train[np.argsort(progress, kind="stable")], val, test
