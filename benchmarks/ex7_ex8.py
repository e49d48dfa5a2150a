"""ex7 and ex8 at the course's sizes and at ten times those, against scikit-learn and Octave."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import multivariate_normal
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import precision_recall_curve

from benchmarks.timing import Timing, seconds, side_by_side
from coursekit.arrays import Array
from ex7_kmeans_pca import kMeansInitCentroids, pca, projectData, recoverData, runkMeans
from ex7_kmeans_pca.lesson.data import FACES, PHOTO
from ex8_anomaly_recommender import (
    cofiCostFunc,
    estimateGaussian,
    multivariateGaussian,
    normalizeRatings,
    selectThreshold,
    train_recommender,
)
from ex8_anomaly_recommender.lesson.data import RATINGS
from tests.oracle import octave

TESTS = Path(__file__).parents[1] / "tests"
HAS_OCTAVE = bool(shutil.which("octave-cli"))


def timings() -> Iterator[Timing]:
    rng = np.random.default_rng(0)
    pixels, images = PHOTO.load().A.reshape(-1, 3) / 255, FACES.load().X
    ratings = RATINGS.load()
    for copies in (1, 10):
        yield from clustering(np.tile(pixels, (copies, 1)))
        yield components(np.tile(images - images.mean(axis=0), (copies, 1)))
        yield from anomalies(rng.normal(size=(1000 * copies, 11)), rng.random(1000 * copies) < 0.1)
        yield from recommender(np.tile(ratings.Y, copies), np.tile(ratings.R, copies))


def clustering(X: Array) -> Iterator[Timing]:
    start = kMeansInitCentroids(X, 16, rng=1)
    task = f"`runkMeans`, 16 colours, 10 iterations, {len(X):,} pixels"
    peer = KMeans(16, init=start, n_init=1, max_iter=10, tol=0)
    ours = side_by_side(task, partial(runkMeans, X, start, 10), "scikit-learn", lambda: peer.fit(X))
    yield ours
    if HAS_OCTAVE:
        theirs = in_octave("kmeans_by_loops(X, start, 10)", X=X, start=start)
        yield ours._replace(peer="vectorized Octave", peer_seconds=theirs)


def components(X: Array) -> Timing:
    def ours() -> Array:
        U, _ = pca(X)
        return recoverData(projectData(X, U, 100), U, 100)

    peer = PCA(100, svd_solver="covariance_eigh")
    task = f"`pca`, project and recover, {len(X):,} images of {X.shape[1]:,} pixels"
    return side_by_side(
        task, ours, "scikit-learn", lambda: peer.inverse_transform(peer.fit_transform(X))
    )


def anomalies(X: Array, y: Array) -> Iterator[Timing]:
    def densities() -> Array:
        return multivariateGaussian(X, *estimateGaussian(X))

    yield side_by_side(
        f"`estimateGaussian` and `multivariateGaussian`, {len(X):,} examples",
        densities,
        "SciPy",
        lambda: multivariate_normal(X.mean(axis=0), X.var(axis=0)).pdf(X),
    )
    p = densities()
    yield side_by_side(
        f"`selectThreshold`, {len(X):,} examples",
        partial(selectThreshold, y, p),
        "scikit-learn's `precision_recall_curve`",
        partial(precision_recall_curve, y, -p),
    )


def recommender(Y: Array, R: Array) -> Iterator[Timing]:
    (Ynorm, _), (movies, users) = normalizeRatings(Y, R), Y.shape
    params = np.random.default_rng(0).normal(size=10 * (movies + users))
    size = f"{R.sum():,} ratings"
    cost = seconds(partial(cofiCostFunc, params, Ynorm, R, users, movies, 10, 10))
    training = seconds(partial(train_recommender, Ynorm, R, seed=1))
    rows = [
        Timing(f"`cofiCostFunc`, {size}", cost),
        Timing(f"`train_recommender`, 100 iterations, {size}", training),
    ]
    if not HAS_OCTAVE:
        yield from rows
        return
    call = f"[J, grad] = cofiCostFunc(params, Y, R, {users}, {movies}, 10, 10)"
    theirs = in_octave(call, params=params, Y=Ynorm, R=R.astype(float))
    yield rows[0]._replace(peer="vectorized Octave", peer_seconds=theirs)
    # The course's fmincg.m is not ours to keep. It needs the cost at least once an iteration.
    yield rows[1]._replace(peer="Octave's cost, times 100", peer_seconds=100 * theirs)


def in_octave(call: str, **variables: Any) -> float:
    code = f"""1; source('{TESTS / "ex8_anomaly_recommender" / "solution.m"}');
        for i = 1:5; tic; {call}; times(i) = toc; end
        out.seconds = median(times)"""
    return float(octave(code, **variables)["seconds"])
