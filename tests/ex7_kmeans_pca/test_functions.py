"""ex7's functions, against Octave, scikit-learn and what must hold of any data."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from matplotlib.figure import Figure
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from coursekit import BadInput
from coursekit.data.bundle import recorded_values
from ex7_kmeans_pca import (
    computeCentroids,
    drawLine,
    findClosestCentroids,
    kMeansInitCentroids,
    load_data,
    pca,
    plotDataPoints,
    projectData,
    recoverData,
    runkMeans,
)
from ex7_kmeans_pca.lesson.data import PHOTO
from tests.oracle import octave

matrices = arrays(
    float, st.tuples(st.integers(1, 12), st.integers(1, 5)), elements=st.integers(-9, 9)
)
FOUR_POINTS = [[1, 1], [1, 3], [4, 3], [6, 5]]


@pytest.mark.parametrize(("m", "n", "K"), [(40, 3, 5), (6, 9, 2), (7, 1, 1)])
def test_against_octave(m, n, K, needs_octave):
    X, kept = np.random.default_rng(m).normal(size=(m, n)), min(K, n)
    code = f"""rand('state', 5); order = randperm({m});
        [out.centroids, out.idx] = kmeans_by_loops(X, X(order(1:{K}), :), 3);
        [~, out.variances, Z, out.X_rec] = pca_by_loops(X, {kept}); out.Z = abs(Z)"""
    centroids, idx = runkMeans(X, kMeansInitCentroids(X, K, rng=5), 3)
    U, S = pca(X)
    Z = projectData(X, U, kept)
    ours = {"centroids": centroids, "idx": idx, "variances": np.diag(S), "Z": abs(Z)}
    ours["X_rec"] = recoverData(Z, U, kept)
    for name, value in octave(code, X=X).items():
        assert_allclose(np.squeeze(ours[name]), value, atol=1e-12, err_msg=name)


def test_against_scikit_learn():
    X = np.random.default_rng(0).normal(size=(200, 6)) * np.arange(1, 7)
    peer = KMeans(4, init=X[:4], n_init=1, max_iter=5, tol=0).fit(X)
    assert_allclose(runkMeans(X, X[:4], 5)[0], peer.cluster_centers_)
    U, S = pca(X - X.mean(axis=0))
    assert_allclose(abs(U.T), abs(PCA().fit(X).components_))
    assert_allclose(np.diag(S) / np.trace(S), PCA().fit(X).explained_variance_ratio_)


@pytest.mark.parametrize("recorded", ["octave", "octave_on_stand_ins"])
def test_the_photographs_colours_from_octaves_seeds(recorded, course_file):
    A = (PHOTO.read(course_file(PHOTO.name)) if recorded == "octave" else PHOTO.stand_in())["A"]
    X = A.reshape((-1, 3), order="F") / 255
    by_seed = recorded_values("ex7_kmeans_pca.lesson", recorded)[PHOTO.name]["centroids_by_seed"]
    for seed in (0, 1, 42):
        centroids, _ = runkMeans(X, kMeansInitCentroids(X, 16, rng=seed), 10)
        assert_allclose(centroids, by_seed[str(seed)], rtol=0, atol=1e-9)


def test_the_lessons_worked_examples():
    centroids, idx = runkMeans(FOUR_POINTS, [[0, 1], [3, 3]], 1)
    assert idx.tolist() == [1, 2, 2, 2]  # From before the move, after which (1, 3) changes sides.
    assert_allclose(centroids, [[1, 1], [11 / 3, 11 / 3]])
    assert_allclose(runkMeans(FOUR_POINTS, centroids, 1)[0], [[1, 2], [5, 4]])
    X = [[2, 1], [1, 2], [-2, -1], [-1, -2]]
    U, S = pca(X)
    assert_allclose(S, [[4.5, 0], [0, 0.5]])
    assert_allclose(recoverData(projectData(X, U, 1), U, 1)[:2], 1.5)


@given(matrices, st.data())
def test_the_distortion_never_rises(X, data):
    centroids = kMeansInitCentroids(X, data.draw(st.integers(1, len(X))), rng=0)
    distortions = []
    for _ in range(4):
        distortions.append(((X - centroids[findClosestCentroids(X, centroids) - 1]) ** 2).sum())
        centroids, _ = runkMeans(X, centroids, 1)
    assert (np.diff(distortions) <= 1e-9).all()


@given(matrices, st.data())
def test_what_is_lost_is_the_variance_of_the_dropped_components(X, data):
    K, (U, S) = data.draw(st.integers(1, X.shape[1])), pca(X)
    lost = ((X - recoverData(projectData(X, U, K), U, K)) ** 2).sum(axis=1).mean()
    assert lost == pytest.approx(np.diag(S)[K:].sum(), abs=1e-9)


def test_an_empty_cluster():
    assert computeCentroids(FOUR_POINTS, [1, 1, 3, 3], 3).tolist() == [[1, 2], [3, 3], [5, 4]]
    centroids, idx = runkMeans(FOUR_POINTS, [[0, 0], [99, 99]], 3)
    assert (centroids.tolist(), idx.tolist()) == ([[3, 3], [99, 99]], [1, 1, 1, 1])


def test_pixels_as_bytes_do_not_wrap_around():
    pixels = np.array([[0], [250]], np.uint8)
    assert findClosestCentroids(pixels, np.array([[16], [255]], np.uint8)).tolist() == [1, 2]


@pytest.mark.parametrize("rng", [None, 3, np.random.default_rng(3)])
def test_no_example_is_picked_twice(rng):
    X = np.arange(30)[:, None]
    assert_array_equal(np.sort(kMeansInitCentroids(X, 30, rng=rng), axis=0), X)


def test_progress_joins_each_centroid_to_where_it_was():
    ax = Figure().subplots()
    runkMeans(FOUR_POINTS, [[0, 1], [3, 3]], 2, ax=ax)
    first_centroid = [line.get_xydata().tolist() for line in ax.lines[::2]]
    assert first_centroid == [[[0, 1], [1, 1]], [[1, 1], [1, 2]]]


@pytest.mark.parametrize(
    ("function", "arguments", "said"),
    [
        (findClosestCentroids, (FOUR_POINTS, [[1, 2, 3]]), "2 columns but centroids has 3"),
        (findClosestCentroids, (FOUR_POINTS, [[1, np.nan]]), "centroids contains NaN"),
        (computeCentroids, (FOUR_POINTS, [0, 1, 1, 0], 2), "count from 1"),
        (computeCentroids, (FOUR_POINTS, [1, 1.5, 1, 2], 2), "not 1.5"),
        (computeCentroids, (FOUR_POINTS, [1, 2], 2), "4 rows but idx has 2"),
        (kMeansInitCentroids, (FOUR_POINTS, 5), "only 4 rows"),
        (runkMeans, (FOUR_POINTS, FOUR_POINTS, 0), "max_iters must be"),
        (pca, ([1, 2, 3],), "must be a matrix"),
        (projectData, (FOUR_POINTS, np.eye(2), 3), "only 2 columns"),
        (projectData, (FOUR_POINTS, np.eye(3), 1), "U has 3 rows"),
        (recoverData, (FOUR_POINTS, np.eye(3), 1), "2 columns but K is 1"),
        (plotDataPoints, ([[1], [2]], [1, 1], 1), "two columns"),
        (drawLine, ([1], [2]), "two coordinates"),
        (load_data, ("ex7data3",), "choose from ex7data2.mat"),
    ],
)
def test_bad_input(function, arguments, said):
    with pytest.raises(BadInput, match=said):
        function(*arguments)
