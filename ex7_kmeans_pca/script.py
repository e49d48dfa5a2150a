"""ex7.m and ex7_pca.m, from top to bottom, with their optional parts."""

from collections.abc import Callable
from functools import partial

import numpy as np

from coursekit import OctaveRandom
from coursekit.arrays import Array
from coursekit.reports.plotting import canvas
from coursekit.reports.report import Report
from coursekit.run import Run
from ex7_kmeans_pca import (
    computeCentroids,
    featureNormalize,
    findClosestCentroids,
    kMeansInitCentroids,
    pca,
    projectData,
    recoverData,
    runkMeans,
)
from ex7_kmeans_pca.lesson import figures
from ex7_kmeans_pca.lesson.data import CLOUDS, FACES, PHOTO, TILTED_CLOUD
from ex7_kmeans_pca.lesson.expected import Expected

ITERATIONS = 10
COLOURS = 16
COMPONENTS = 100


def script(report: Report, run: Run) -> None:
    cluster_points(report, run)
    photo = compress_photo(report, run)
    reduce_points(report, run)
    reduce_images(report, run)
    draw_pixels(report, run, photo)


def cluster_points(report: Report, run: Run) -> None:
    data = CLOUDS.load(run.data_folders)
    X, expect = data.X, Expected(data.provenance)
    initial_centroids = np.array([[3.0, 3.0], [6.0, 2.0], [8.0, 5.0]])

    report.part(
        "Finding the closest centroids",
        f"There are {len(X)} points without labels. Three centroids start at (3, 3), (6, 2) and "
        "(8, 5), and each point joins the nearest.",
    )
    report.data(data.provenance)
    idx = run.graded(findClosestCentroids)(X, initial_centroids)
    report.check("Clusters of the first three points", idx[:3].astype(int), expect.first_three())

    report.part("Moving the centroids", "Each centroid moves to the mean of its points.")
    for k, centroid in enumerate(run.graded(computeCentroids)(X, idx, 3), start=1):
        report.check(f"Centroid {k} after one move", centroid, expect.moved(k))

    report.part("Running k-means", f"The two steps take turns, {ITERATIONS} times.")
    figure, ax = canvas()
    centroids, idx = _kmeans(run)(X, initial_centroids, ITERATIONS, ax=ax)
    report.check("Final centroids", centroids, expect.final_centroids())
    report.check("Sizes of the clusters", np.bincount(idx, minlength=4)[1:], expect.sizes())
    report.figure("k-means", figure, "The final clusters, and the path of each centroid.")


def compress_photo(report: Report, run: Run) -> figures.Photo:
    data = PHOTO.load(run.data_folders)
    A, expect = data.A / 255, Expected(data.provenance)
    X = A.reshape((-1, 3), order="F")
    m, K = len(X), min(COLOURS, len(X))

    report.part(
        "Compressing a photograph",
        f"Each of {m:,} pixels is a point in red, green and blue. k-means finds {K} colours, "
        "starting from random pixels, and each pixel is replaced by the nearest.",
    )
    report.data(data.provenance)
    initial_centroids = run.graded(kMeansInitCentroids, rng=OctaveRandom(run.seed))(X, K)
    centroids, _ = _kmeans(run)(X, initial_centroids, ITERATIONS)
    X_at_start, X_recovered = (
        palette[run.graded(findClosestCentroids)(X, palette).astype(int) - 1]
        for palette in (initial_centroids, centroids)
    )
    before, after = (((X - each) ** 2).sum(axis=1).mean() for each in (X_at_start, X_recovered))
    report.check("The colours, from Octave's seed", centroids, expect.colours(run))
    report.check("Distortion (by range: the start is random)", after, expect.distortion(before))
    report.check("Bits before and after", [24 * m, 24 * K + 4 * m], expect.bits())
    photo = figures.Photo(A, X, X_recovered, data.provenance)
    report.figure("photo", figures.compressed(photo), f"The photograph, and in {K} colours.")
    return photo


def reduce_points(report: Report, run: Run) -> None:
    data = TILTED_CLOUD.load(run.data_folders)
    X, expect = data.X, Expected(data.provenance)

    report.part(
        "The principal components",
        "After normalizing, the first component is the direction in which the points vary most. "
        "Its sign is arbitrary, so it is compared pointing left, as the course has it.",
    )
    report.data(data.provenance)
    X_norm, mu, _ = featureNormalize(X)
    U, S = run.graded(pca)(X_norm)
    sign = -1 if U[0, 0] > 0 else 1
    report.check("First component", sign * U[:, 0], expect.first_component())
    report.check("Variances along the components", np.diag(S), expect.variances())
    caption = "The components, drawn from the mean with a length of 1.5 times their variance."
    report.figure("components", figures.components(X, mu, U, S), caption)

    report.part(
        "Projecting and recovering",
        "With K = 1, each point becomes one number: how far it lies along the first component. "
        "Recovering puts it back in the plane, on that line.",
    )
    Z = run.graded(projectData)(X_norm, U, 1)
    X_rec = run.graded(recoverData)(Z, U, 1)
    report.check("First point, projected", sign * Z[0, 0], expect.projected())
    report.check("First point, recovered", X_rec[0], expect.recovered())
    report.figure(
        "projection", figures.projection(X_norm, X_rec), "What K = 1 keeps of each point."
    )


def reduce_images(report: Report, run: Run) -> None:
    data = FACES.load(run.data_folders)
    X, expect = data.X, Expected(data.provenance)
    K = min(COMPONENTS, X.shape[1])

    report.part(
        "PCA on images",
        f"Each of {len(X):,} images is a point with {X.shape[1]:,} coordinates, so each component "
        f"is an image too. Keep {K} of them.",
    )
    report.data(data.provenance)
    if _has_constant_column(X):
        report.say("Some pixels never change and cannot be scaled, so the images are only centred.")
    X_norm = _normalized(X)
    U, S = run.graded(pca)(X_norm)
    figure = figures.image_grids({"Images": X[:100], "Components": U[:, :36].T})
    report.figure("images", figure, "The first images, and the first components.")

    Z = run.graded(projectData)(X_norm, U, K)
    X_rec = run.graded(recoverData)(Z, U, K)
    total = np.trace(S) or 1  # Images that are all the same have no variance to keep.
    kept = 100 * np.diag(S)[:K].sum() / total
    lost = 100 * ((X_norm - X_rec) ** 2).sum(axis=1).mean() / total
    report.check("Shape of Z", Z.shape, expect.shape())
    report.check("Variance kept (%)", kept, expect.variance_kept())
    report.check("Variance kept plus squared error (%)", kept + lost, expect.kept_plus_lost())
    figure = figures.image_grids({"Normalized": X_norm[:100], "Recovered": X_rec[:100]})
    report.figure("recovered", figure, f"The images, and what {K} numbers keep of each.")


def draw_pixels(report: Report, run: Run, photo: figures.Photo) -> None:
    report.part(
        "PCA for drawing",
        "The photograph's pixels fill three dimensions. Their first two components give the flat "
        "view that loses least.",
    )
    X_norm = _normalized(photo.X)
    U, S = run.graded(pca)(X_norm)
    Z = run.graded(projectData)(X_norm, U, 2)
    expect = Expected(photo.provenance)
    report.check("Variances of the pixels along the components", np.diag(S), expect.variances())
    drawn = (OctaveRandom(run.seed).rand(1000, 1).ravel() * len(Z)).astype(int)
    figure = figures.pixels(photo.X[drawn], Z[drawn], photo.X_recovered[drawn])
    report.figure("pixels", figure, "1000 random pixels, each in the colour of its centroid.")


def _kmeans(run: Run) -> Callable[..., tuple[Array, Array]]:
    return partial(
        runkMeans,
        find_closest_centroids=run.graded(findClosestCentroids),
        compute_centroids=run.graded(computeCentroids),
    )


def _has_constant_column(X: Array) -> bool:
    return bool((X[0] == X).all(axis=0).any())


def _normalized(X: Array) -> Array:
    X_norm: Array = X - X.mean(axis=0) if _has_constant_column(X) else featureNormalize(X)[0]
    return X_norm
