"""The quick assignment inside runkMeans is the textbook's, ties included."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ex7_kmeans_pca import findClosestCentroids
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
