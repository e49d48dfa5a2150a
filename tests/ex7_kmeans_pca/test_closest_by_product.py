"""The steps inside runkMeans are the textbook's, ties and empty clusters included."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ex7_kmeans_pca import findClosestCentroids, runkMeans
from ex7_kmeans_pca.closest_by_product import closest_by_product


@given(
    st.integers(0, 10**6),
    st.integers(1, 12),
    st.sampled_from([1, 2, 16, 200]),
    st.sampled_from([1e-170, 1 / 255, 1, 1e100]),
    st.sampled_from([0, -7, 1e9]),
)
def test_it_equals_findClosestCentroids(seed, n, K, unit, offset):
    X = (np.random.default_rng(seed).integers(0, 5, (300, n)) + offset) * unit
    assert np.array_equal(closest_by_product(X, X[:K]), findClosestCentroids(X, X[:K]))


def test_a_learners_function_is_given_no_empty_cluster():
    def means(X, idx, K):
        assert set(idx) == set(range(1, K + 1))
        return np.array([X[idx == k].mean(axis=0) for k in range(1, K + 1)])

    centroids, idx = runkMeans([[0], [2], [9]], [[0], [50], [8]], 2, compute_centroids=means)
    assert (centroids.tolist(), idx.tolist()) == ([[1], [50], [9]], [1, 1, 3])
