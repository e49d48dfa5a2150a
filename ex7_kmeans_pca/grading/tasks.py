"""What is graded in ex7, and on which inputs."""

import numpy as np

from coursekit.task_helpers import as_columns, matrix, small_numbers, vector
from coursekit.tasks import Convention, Edge, Mistake, Part, Solution, Task, Values
from ex7_kmeans_pca import (
    computeCentroids,
    findClosestCentroids,
    kMeansInitCentroids,
    pca,
    projectData,
    recoverData,
)
from ex7_kmeans_pca.grading import mistakes, steps

COURSE_X = np.sin(np.arange(1, 166)).reshape((15, 11), order="F")
COURSE_Z = np.cos(np.arange(1, 122)).reshape((11, 11), order="F")


def points(seed: int, m: int, n: int, K: int) -> Values:
    """The centroids are off the examples' grid of tenths, so that no two are equally near."""
    centroids = small_numbers(seed + 1, K, n) + 0.01 * np.arange(1, K + 1)[:, None]
    return Values(X=small_numbers(seed, m, n), centroids=centroids.round(2))


def colours(rng: np.random.Generator | np.random.RandomState) -> Values:
    """As in the photograph: many centroids, and small distances."""
    return Values(X=rng.random((60, 3)), centroids=rng.random((16, 3)))


def clusters(seed: int, idx: list[int], n: int) -> Values:
    return Values(X=small_numbers(seed, len(idx), n), idx=np.array(idx), K=max(idx))


def coordinates(name: str, seed: int, m: int, n: int, K: int) -> Values:
    """U is neither symmetric nor orthogonal, like the course's, so that its rows will not do."""
    rows = small_numbers(seed, m, n if name == "X" else K)
    return Values({name: rows}, U=small_numbers(seed + 1, n, n), K=K)


def picks(a: Values, results: Values) -> Values:
    """Random centroids have no right value."""
    shape = np.shape(results.centroids)
    if shape != (a.K, a.X.shape[1]):
        return Values({"the shape": np.array(shape)})
    matches = np.isclose(results.centroids[:, None], a.X).all(axis=2)
    are_rows = matches.any(axis=1).all()
    picked = np.flatnonzero(matches.any(axis=0))
    return Values(
        {
            "the shape": np.array(shape),
            "whether each is a row of X": are_rows,
            "whether a row is picked twice": are_rows and len(picked) < a.K,
            "whether they are one unbroken run of rows": are_rows and np.ptp(picked) < a.K,
        }
    )


def directions(a: Values, results: Values) -> Values:
    """Either sign of a component is right, and one without variance may point anywhere."""
    U = results.U[:, : np.linalg.matrix_rank(a.X)]
    sides = np.sqrt(np.arange(1, len(U) + 1)) @ np.asarray(U)  # Of a plane that none lies in.
    return results.but(U=U * np.where(sides > 0, -1, 1))


def counted_from_1(f: Solution, a: Values) -> Values:
    idx = f(a).idx
    return Values(idx=idx + 1 if isinstance(idx, np.ndarray) else idx)


def with_diagonal_matrix(f: Solution, a: Values) -> Values:
    results = f(a)
    if isinstance(results.S, np.ndarray) and vector(results.S).ndim == 1:
        return results.but(S=np.diag(vector(results.S)))
    return results


FROM_0 = "It counts clusters from 0."
CLUSTERS_FROM_0 = Mistake(
    "clusters-from-0",
    "It takes the clusters to be numbered from 0. Here they run from 1 to K, as in Octave, so look "
    "at how a cluster's number and a row of the centroids are turned into each other.",
)
WITHOUT_K = Convention(
    "It takes no K.", lambda f, a: f(Values({name: a[name] for name in a if name != "K"}))
)
POINTS = points(2, 5, 2, 3)

TASKS = [
    Task(
        findClosestCentroids,
        {"idx": vector},
        [Part(1, "Closest centroids", 30)],
        [
            POINTS,
            points(4, 9, 4, 2),
            Values(X=COURSE_X, centroids=COURSE_Z[:5]),
            colours(np.random.RandomState(0)),
        ],
        mistakes.FIND_CLOSEST_CENTROIDS,
        conventions=[Convention(FROM_0, counted_from_1, CLUSTERS_FROM_0)],
        edges=[
            Edge("X has more columns than rows", [points(6, 4, 6, 3)], mistakes.LONGER_SIDE),
            Edge(
                "the points lie very far apart",
                [Values(X=1e7 * POINTS.X, centroids=1e7 * POINTS.centroids)],
                mistakes.FINITE_START,
            ),
            Edge(
                "two centroids are equally near",
                [POINTS.but(centroids=np.repeat(POINTS.centroids, 2, axis=0))],
                mistakes.TIE,
            ),
        ],
        draw=lambda rng: [colours(rng)],
        steps=steps.closest_centroids,
        other_names=["find_closest_centroid", "assign_clusters"],
    ),
    Task(
        computeCentroids,
        {"centroids": matrix},
        [Part(2, "Centroid means", 30)],
        [
            clusters(1, [2, 1, 1, 2, 1], 3),
            clusters(2, [3, 1, 4, 3, 2, 1, 3, 4, 2, 3, 1], 2),
            Values(X=COURSE_X, idx=1 + np.arange(1, 16) % 3, K=3),
        ],
        mistakes.COMPUTE_CENTROIDS,
        conventions=[
            Convention(FROM_0, lambda f, a: f(a.but(idx=a.idx - 1)), CLUSTERS_FROM_0),
            as_columns("idx"),
            WITHOUT_K,
            Convention("It takes the old centroids for K.", lambda f, a: f(a.but(K=a.X[: a.K]))),
        ],
        edges=[
            Edge(
                "a cluster has a single member",
                [clusters(1, [1, 1, 1, 2, 1], 3)],
                mistakes.LONE_MEMBER,
            )
        ],
        draw=lambda rng: [
            Values(X=rng.normal(size=(23, 4)), idx=1 + rng.permutation(23) % 5, K=5),
        ],
        steps=steps.centroid_means,
    ),
    Task(
        kMeansInitCentroids,
        {"centroids": matrix},
        [Part(6, "Random initialization", 0, summary=picks)],
        # With K so near m, a draw with replacement is all but sure to repeat a row.
        [Values(X=np.random.RandomState(0).random_sample((70, 2)).round(3), K=55)],
        mistakes.KMEANS_INIT_CENTROIDS,
        draw=lambda rng: [Values(X=rng.normal(size=(80, 3)), K=60)],
        other_names=["init_centroids", "chooseKRandomCentroids"],
    ),
    Task(
        pca,
        {"U": matrix, "S": matrix},
        [Part(3, "PCA", 20, summary=directions)],
        [Values(X=small_numbers(1, 5, 3)), Values(X=small_numbers(2, 9, 4)), Values(X=COURSE_X)],
        mistakes.PCA,
        conventions=[
            Convention(
                "It returns the diagonal of S.",
                with_diagonal_matrix,
                Mistake(
                    "s-as-vector",
                    "S is a vector, as NumPy's svd gives it. Here it is a diagonal matrix, as in "
                    "Octave.",
                ),
            )
        ],
        draw=lambda rng: [Values(X=rng.normal(size=(30, 4)) * [1, 8, 2, 4])],
        other_names=["getUSV"],
    ),
    Task(
        projectData,
        {"Z": matrix},
        [Part(4, "Projection", 10)],
        [
            coordinates("X", 1, 4, 3, 2),
            coordinates("X", 3, 5, 2, 1),
            Values(X=COURSE_X, U=COURSE_Z, K=5),
        ],
        mistakes.PROJECT_DATA,
        draw=lambda rng: [Values(X=rng.normal(size=(7, 5)), U=rng.normal(size=(5, 5)), K=3)],
    ),
    Task(
        recoverData,
        {"X_rec": matrix},
        [Part(5, "Recovery", 10)],
        [
            coordinates("Z", 1, 4, 3, 2),
            coordinates("Z", 3, 5, 2, 1),
            Values(Z=COURSE_X[:, :5], U=COURSE_Z, K=5),
        ],
        mistakes.RECOVER_DATA,
        conventions=[WITHOUT_K],
        draw=lambda rng: [Values(Z=rng.normal(size=(7, 3)), U=rng.normal(size=(5, 5)), K=3)],
    ),
]
