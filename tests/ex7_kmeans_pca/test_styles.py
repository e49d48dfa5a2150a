"""ex7 as people write it: right in many ways, untouched, or wrong only at an edge."""

import pytest

from tests.solutions import failures, graded, judged, octave, python

CLOSEST, MEANS = "Closest centroids", "Centroid means"

# Clusters from 0, S as a vector, and the starter's zeros overwritten.
FROM_A_NOTEBOOK = """
import numpy as np
from scipy import linalg

def findClosestCentroids(X, centroids):
    K = centroids.shape[0]
    idx = np.zeros(X.shape[0], dtype=int)
    for i in np.arange(idx.size):
        lengths = np.sqrt(np.sum(np.square(X[i] - centroids), axis=1))
        idx[i] = np.argmin(lengths)
    return idx

def computeCentroids(X, idx, K):
    m, n = X.shape
    centroids = np.zeros((K, n))
    for i in np.arange(K):
        centroids[i] = np.mean(X[idx == i], axis=0)
    return centroids

def kMeansInitCentroids(X, K):
    return X[np.random.choice(X.shape[0], K, replace=False), :]

def pca(X):
    m, n = X.shape
    U, S, V = linalg.svd((1 / m) * X.T.dot(X))
    return U, S

def projectData(X, U, K):
    return np.dot(X, U[:, :K])

def recoverData(Z, U, K):
    return Z.dot(U[:, :K].T)
"""

# Columns, lists of rows, names of its own, and K found from idx.
WITH_COLUMNS = """
import random
import numpy as np

def squared(p, q):
    assert p.shape == q.shape
    return np.sum((p - q) ** 2)

def findClosestCentroids(points, centres):
    found = np.zeros((points.shape[0], 1))
    for row in range(found.shape[0]):
        found[row] = min(range(len(centres)), key=lambda c: squared(points[row], centres[c]))
    return found

def computeCentroids(points, found):
    groups = [np.array([p for p, c in zip(points, found) if c[0] == k]) for k in range(len(np.unique(found)))]
    return np.array([np.mean(group, axis=0) for group in groups])

def chooseKRandomCentroids(points, K):
    return [points[i] for i in random.sample(range(0, points.shape[0]), K)]

def getUSV(points):
    return np.linalg.svd(points.T.dot(points) / points.shape[0], full_matrices=True)

def projectData(points, U, K):
    return np.array([[row @ U[:, k] for k in range(K)] for row in points])

def recoverData(Z, U):
    return Z @ U[:, : Z.shape[1]].T
"""

# snake_case, np.matrix, and components from eigh, whose signs differ.
WITH_MATRICES = """
import numpy as np
from scipy.spatial.distance import cdist

def find_closest_centroids(X, centroids):
    return cdist(X, centroids).argmin(1).astype(float)

def compute_centroids(X, idx, k):
    members = np.matrix(np.eye(k)[idx.astype(int)])
    return (members.T * X) / members.sum(0).T

def init_centroids(X, k):
    return np.random.default_rng().permutation(X)[:k]

def pca(X):
    X = np.matrix(X)
    values, vectors = np.linalg.eigh(X.T * X / X.shape[0])
    return vectors[:, ::-1], values[::-1], None

def project_data(X, U, k):
    return np.matrix(X) * U[:, :k]

def recover_data(Z, U, k):
    return (U[:, :k] @ Z.T).T
"""

UNTOUCHED = """
import numpy as np

def findClosestCentroids(X, centroids):
    return np.zeros(X.shape[0], dtype=int)

def computeCentroids(X, idx, K):
    return np.zeros((K, X.shape[1]))

def kMeansInitCentroids(X, K):
    return np.zeros((K, X.shape[1]))

def pca(X):
    return np.zeros(X.shape[1]), np.zeros(X.shape[1])

def projectData(X, U, K):
    return np.zeros((X.shape[0], K))

def recoverData(Z, U, K):
    return np.zeros((Z.shape[0], U.shape[0]))
"""

UNTOUCHED_IN_OCTAVE = {
    "findClosestCentroids": ("idx", "X, centroids", "idx = zeros(size(X, 1), 1);"),
    "computeCentroids": ("centroids", "X, idx, K", "[m n] = size(X); centroids = zeros(K, n);"),
    "kMeansInitCentroids": ("centroids", "X, K", "centroids = zeros(K, size(X, 2));"),
    "pca": ("[U, S]", "X", "[m, n] = size(X); U = zeros(n); S = zeros(n);"),
    "projectData": ("Z", "X, U, K", "Z = zeros(size(X, 1), K);"),
    "recoverData": ("X_rec", "Z, U, K", "X_rec = zeros(size(Z, 1), size(U, 1));"),
}

SEARCH = """    idx = np.zeros(len(X))
    for i in range(len(X)):
        best = np.inf
        for k in range(len(centroids)):
            gap = np.linalg.norm(X[i] - centroids[k])
            if gap < best:
                best, idx[i] = gap, k + 1
    return idx"""


def searching(*edits):
    return python("ex7", "    return np.argmin(gaps, axis=1) + 1", SEARCH, *edits)


def verdicts(parts):
    return {(part.status, part.mistake) for part in parts.values()}


def named(parts):
    return {name: part.mistake for name, part in parts.items() if part.mistake}


@pytest.mark.parametrize(
    "code", [FROM_A_NOTEBOOK, WITH_COLUMNS, WITH_MATRICES, searching()], ids=range(4)
)
def test_right_in_python(code, tmp_path):
    assert verdicts(graded(tmp_path, code, exercise="ex7")) == {("passed", None)}


def test_right_in_octave(tmp_path, needs_octave):
    files = octave(
        "ex7",
        "sum((X(i, :) - centroids(k, :)) .^ 2)", "norm(X(i, :) - centroids(k, :))",
        "min(gaps);\n  end", "min(gaps);\n  end\n  idx = idx';",
        "mean(X(idx == k, :), 1)", "(idx == k)' * X / sum(idx == k)",
        "svd(Sigma);", "svd(Sigma); U = -U;",
    )  # fmt: skip
    assert verdicts(graded(tmp_path, files, exercise="ex7")) == {("passed", None)}


def test_untouched_in_python(tmp_path):
    assert {part.status for part in graded(tmp_path, UNTOUCHED, exercise="ex7").values()} == {
        "missing"
    }


def test_untouched_in_octave(tmp_path, needs_octave):
    files = {
        f"{name}.m": f"function {results} = {name}({arguments})\n{body}\nend\n"
        for name, (results, arguments, body) in UNTOUCHED_IN_OCTAVE.items()
    }
    assert {part.status for part in graded(tmp_path, files, exercise="ex7").values()} == {"missing"}


@pytest.mark.parametrize(
    ("mistake", "edits"),
    [
        ("finite-starting-distance", ["np.inf", "1000000"]),
        ("tie-not-to-first", ["gap < best", "gap <= best"]),
    ],
)
def test_an_edge_is_named_and_costs_points_only_when_strict(mistake, edits):
    for strict, score in [(False, 100), (True, 70)]:
        parts = judged(searching(*edits), "ex7", strict=strict)
        assert named(parts) == {CLOSEST: mistake}
        assert sum(part.score for part in parts.values()) == score


def test_octaves_two_common_edges(tmp_path, needs_octave):
    files = octave(
        "ex7", "1:size(X, 1)", "1:length(X)", "mean(X(idx == k, :), 1)", "mean(X(idx == k, :))"
    )
    parts = graded(tmp_path, files, exercise="ex7")
    assert named(parts) == {CLOSEST: "longer-side-as-m", MEANS: "lone-member"}


def test_both_steps_must_count_clusters_alike(tmp_path):
    parts = graded(tmp_path, python("ex7", "axis=1) + 1", "axis=1)"), exercise="ex7")
    assert failures(parts).keys() & {CLOSEST, MEANS}


def test_strict_grading_names_the_departures_from_the_starter(tmp_path):
    parts = graded(tmp_path, FROM_A_NOTEBOOK, exercise="ex7", strict=True)
    assert failures(parts) == {
        CLOSEST: "clusters-from-0",
        MEANS: "clusters-from-0",
        "PCA": "s-as-vector",
    }
