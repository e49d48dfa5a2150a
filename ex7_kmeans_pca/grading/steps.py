"""The lecture's steps, with which a learner's values are compared.

A name that begins with _ is a value that other right solutions pass through.
"""

import numpy as np

from coursekit.arrays import Array


def closest_centroids(X: Array, centroids: Array) -> Array:
    _by_example = X[:, None] - centroids
    _by_centroid = X - centroids[:, None]
    _one_at_a_time = _by_example.reshape(-1, X.shape[1])
    distances = (_by_example**2).sum(axis=2)
    lengths = np.sqrt(distances)  # They keep the order, so a solution may do without them.
    _least = distances.min(axis=1), lengths.min(axis=1)
    idx: Array = distances.argmin(axis=1) + 1
    return idx


def centroid_means(X: Array, idx: Array, K: int) -> Array:
    _members = idx == np.arange(1, K + 1)[:, None]
    for _is_member in _members:
        _rows = np.flatnonzero(_is_member), np.flatnonzero(_is_member) + 1
        _examples = X[_is_member]
    counts = _members.sum(axis=1)
    sums = _members @ X
    centroids: Array = sums / counts[:, None]
    return centroids
