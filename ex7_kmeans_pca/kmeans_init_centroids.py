"""kMeansInitCentroids.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit import BadInput, OctaveRandom
from coursekit.arrays import Array, as_count, as_matrix


def kMeansInitCentroids(
    X: ArrayLike, K: int, *, rng: OctaveRandom | np.random.Generator | int | None = None
) -> Array:
    """Return K examples, picked at random, as the centroids that k-means starts from.

    X is (m, n), and the result (K, n). No row is picked twice, and X is left as it was.

    Options: `rng` is a generator, or a seed for Octave's.
    """
    X, K = as_matrix(X), as_count(K, "K")
    m = len(X)
    if m < K:
        raise BadInput(f"K is {K}, but X has only {m} rows to pick centroids from")

    if isinstance(rng, np.random.Generator):
        order = rng.permutation(m)
    else:
        order = (rng if isinstance(rng, OctaveRandom) else OctaveRandom(rng)).randperm(m) - 1
    centroids: Array = X[order[:K]]
    return centroids
