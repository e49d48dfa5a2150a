"""The known ways to get ex7 wrong, each as a variation on a right solution `f`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import changed
from coursekit.tasks import Mistake, Solution, Values, Variation


def _nearest_by(distance: Callable[[Array], Array]) -> Variation:
    """`distance` gets the differences, as (m, K, n), and gives (m, K)."""
    return lambda f, a: Values(idx=distance(a.X[:, None] - a.centroids).argmin(axis=1) + 1)


LONGER_SIDE = Mistake(
    "longer-side-as-m",
    "It goes wrong when X has more columns than rows. Look at how you count the examples: Octave's "
    "length is the longer side of a matrix, whichever that is.",
)
FINITE_START = Mistake(
    "finite-starting-distance",
    "It goes wrong when every centroid is very far away. If the search starts from a large number "
    "as the best distance so far, a real distance can be larger still.",
)
TIE = Mistake(
    "tie-not-to-first",
    "Of two centroids that are equally near, it does not pick the first alone. Look at how you "
    "find the smallest distance.",
)

FIND_CLOSEST_CENTROIDS = [
    Mistake(
        "farthest-centroid",
        "Each example gets the centroid that is farthest from it. Look at your comparison.",
        _nearest_by(lambda differences: -(differences**2).sum(axis=2)),
    ),
    Mistake(
        "distance-not-sum-of-squares",
        "The distance is not a sum of squared differences. Look at what is squared, and when.",
        _nearest_by(lambda differences: np.abs(differences).sum(axis=2)),
        _nearest_by(lambda differences: differences.sum(axis=2) ** 2),
        _nearest_by(lambda differences: differences.sum(axis=2)),
    ),
    Mistake(
        "two-features-only",
        "The distance takes in the first two features only. X may have any number of columns.",
        lambda f, a: f(Values(X=a.X[:, :2], centroids=a.centroids[:, :2])),
    ),
    Mistake(
        "last-centroid-skipped",
        "The last centroid is never chosen. Look at the end of your loop over the centroids.",
        lambda f, a: f(a.but(centroids=a.centroids[:-1] if len(a.centroids) > 1 else a.centroids)),
    ),
    Mistake(
        "distances-returned",
        "It returns how far the nearest centroid is, and not which one that is.",
        changed("idx", lambda idx, a: ((a.X[:, None] - a.centroids) ** 2).sum(axis=2).min(axis=1)),
        changed("idx", lambda idx, a: np.linalg.norm(a.X[:, None] - a.centroids, axis=2).min(1)),
    ),
]


def _sizes(a: Values) -> Array:
    return np.bincount(a.idx, minlength=a.K + 1)[1:, None]


LONE_MEMBER = Mistake(
    "lone-member",
    "It goes wrong when a cluster has a single member. Given one row, Octave's mean and sum work "
    "along that row unless they are told the dimension; in NumPy, squeeze has the same effect.",
)

COMPUTE_CENTROIDS = [
    Mistake(
        "sum-for-mean",
        "Each centroid is the sum of its members. Look at what you divide it by.",
        changed("centroids", lambda centroids, a: centroids * _sizes(a)),
    ),
    Mistake(
        "divided-by-wrong-count",
        "Each cluster's sum is divided by the same number, but the clusters differ in size.",
        changed("centroids", lambda centroids, a: centroids * _sizes(a) / len(a.X)),
        changed("centroids", lambda centroids, a: centroids * _sizes(a) / a.K),
    ),
    Mistake(
        "mean-across-features",
        "A centroid's coordinates are all equal: the features are averaged together. Look at the "
        "axis of your mean.",
        changed("centroids", lambda centroids, a: 0 * centroids + centroids.mean(axis=1)[:, None]),
    ),
    Mistake(
        "last-cluster-skipped",
        "The last centroid is left at zero. Look at the end of your loop over the clusters.",
        changed("centroids", lambda centroids, a: centroids * (np.arange(a.K) < a.K - 1)[:, None]),
    ),
]

KMEANS_INIT_CENTROIDS = [
    Mistake(
        "drawn-with-replacement",
        "The same example can be picked twice, which makes two centroids equal. Each draw must "
        "leave out the rows that were picked before.",
        changed("centroids", lambda centroids, a: a.X[[0, 0, *range(3 - a.K, 0), -1]]),
    ),
    Mistake(
        "centroids-not-random",
        "The centroids are always one run of rows, such as the first K. Any row should have a "
        "chance.",
        changed("centroids", lambda centroids, a: a.X[: a.K]),
    ),
    Mistake(
        "centroids-not-examples",
        "The centroids are not rows of X. A point where there is no example may get no members.",
        changed("centroids", lambda centroids, a: centroids + np.ptp(a.X)),
    ),
]


def _on(X: Callable[[Array], Array]) -> Variation:
    return lambda f, a: f(a.but(X=X(a.X)))


def _centred(X: Array) -> Any:
    return X - X.mean(axis=0)


def _smallest_first(f: Solution, a: Values) -> Values:
    results = f(a)
    return Values(U=_where_determined(results.U[:, ::-1], a), S=results.S[::-1, ::-1])


def _where_determined(U: Array, a: Values) -> Any:
    """Components without variance are arbitrary, and so is whatever they get mixed into."""
    return np.ma.masked_array(U, np.linalg.matrix_rank(a.X) < a.X.shape[1])


PCA = [
    Mistake(
        "pca-normalizes",
        "X is centred or normalized inside pca, as np.cov and Octave's cov do too. Here that is "
        "the caller's job, and Sigma comes from X as it is.",
        _on(_centred),
        _on(lambda X: _centred(X) * np.sqrt(len(X) / (len(X) - 1))),
        _on(lambda X: _centred(X) / X.std(axis=0)),
        _on(lambda X: _centred(X) / X.std(axis=0, ddof=1)),
        _on(lambda X: (X - X.mean()) / X.std()),
    ),
    Mistake(
        "covariance-of-examples",
        "Sigma is m×m: it compares examples, and not features. Look at which X is transposed.",
        _on(lambda X: X.T * np.sqrt(X.shape[1] / len(X))),
    ),
    Mistake(
        "covariance-divisor",
        "The components are right, but the variances are all off by one factor. Look at what you "
        "divide XᵀX by.",
        changed("S", lambda S, a: S * len(a.X) / (len(a.X) - 1)),
        changed("S", lambda S, a: S * len(a.X) / a.X.shape[1]),
        changed("S", lambda S, a: S * len(a.X)),
    ),
    Mistake(
        "components-as-rows",
        "The components are the rows of your U, and should be its columns. NumPy's svd returns its "
        "third result transposed.",
        changed("U", lambda U, a: _where_determined(U.T, a)),
    ),
    Mistake(
        "smallest-variance-first",
        "The components come in rising order of variance, as eigh gives them. The largest should "
        "be first.",
        _smallest_first,
    ),
]

ROWS_OF_U = Mistake(
    "rows-of-u",
    "It takes the rows of U for the components. They are its columns.",
    lambda f, a: f(a.but(U=a.U.T)),
)
WRONG_COLUMNS = (
    "It uses other columns of U than the first K. Look at the ends of your slice: NumPy counts "
    "from 0, and leaves the end out."
)


def _shifted_columns(f: Solution, a: Values) -> Values:
    return f(a.but(U=np.roll(a.U, -1, axis=1)))


PROJECT_DATA = [
    ROWS_OF_U,
    Mistake(
        "wrong-columns-of-u",
        WRONG_COLUMNS,
        _shifted_columns,
        changed("Z", lambda Z, a: Z[:, :-1]),
        changed("Z", lambda Z, a: Z[:, 1:]),
        changed("Z", lambda Z, a: a.X @ a.U[:, : a.K + 1]),
        changed("Z", lambda Z, a: a.X @ a.U[:, a.K]),
        changed("Z", lambda Z, a: a.X @ a.U[:, a.K - 1 : a.K]),
        changed("Z", lambda Z, a: a.X @ a.U),
    ),
    Mistake(
        "result-transposed",
        "The result has a column for each example. It should have a row for each, as X does.",
        changed("Z", lambda Z, a: Z.T),
    ),
]

RECOVER_DATA = [
    ROWS_OF_U,
    Mistake("wrong-columns-of-u", WRONG_COLUMNS, _shifted_columns),
    Mistake(
        "result-transposed",
        "The result has a column for each example. It should have a row for each, as Z does.",
        changed("X_rec", lambda X_rec, a: X_rec.T),
    ),
]
