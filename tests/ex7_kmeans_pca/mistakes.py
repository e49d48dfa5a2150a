"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
CLOSEST, MEANS, START = ["Closest centroids"], ["Centroid means"], ["Random initialization"]
PCA, PROJECTION, RECOVERY = ["PCA"], ["Projection"], ["Recovery"]
GAP = "np.sum((X - centroids[k]) ** 2, axis=1)"

IN_PYTHON = [
    ("farthest-centroid", CLOSEST, "argmin", "argmax"),
    ("distance-not-sum-of-squares", CLOSEST, GAP, "np.sum(X - centroids[k], axis=1) ** 2"),
    ("two-features-only", CLOSEST, GAP, "(X[:, 0] - centroids[k, 0]) ** 2 + (X[:, 1] - centroids[k, 1]) ** 2"),
    ("last-centroid-skipped", CLOSEST, "len(centroids))", "len(centroids) - 1)"),
    ("distances-returned", CLOSEST, "np.argmin(gaps, axis=1) + 1", "np.min(gaps, axis=1)"),
    ("sum-for-mean", MEANS, " / len(own)", ""),
    ("divided-by-wrong-count", MEANS, "len(own)", "len(idx == k)"),
    ("mean-across-features", MEANS, "np.sum(own, axis=0) / len(own)", "np.mean(own)"),
    ("last-cluster-skipped", MEANS, "range(1, K + 1)", "range(1, K)"),
    ("drawn-with-replacement", START, "permutation(len(X))[:K]", "randint(0, len(X), K)"),
    ("centroids-not-random", START, "permutation(len(X))", "permutation(K)"),
    ("centroids-not-examples", START, "X[chosen]", "np.random.rand(K, X.shape[1])"),
    ("pca-normalizes", PCA, "X.T @ X / len(X)", "np.cov(X.T)"),
    ("covariance-of-examples", PCA, "X.T @ X", "X @ X.T"),
    ("covariance-divisor", PCA, "X / len(X)", "X / (len(X) - 1)"),
    ("components-as-rows", PCA, "return U,", "return _Vt,"),
    ("smallest-variance-first", PCA, "U, s, _Vt = np.linalg.svd", "s, U = np.linalg.eigh"),
    ("rows-of-u", PROJECTION, "U[:, :K]", "U[:K].T"),
    ("rows-of-u", RECOVERY, "U[:, 0:K]", "U[:K].T"),
    ("wrong-columns-of-u", PROJECTION, "U[:, :K]", "U[:, 1:K]"),
    ("result-transposed", RECOVERY, "Z @ basis.T", "basis @ Z.T"),
]

IN_OCTAVE = [
    ("sum-for-mean", MEANS, "mean(X(", "sum(X("),
    ("drawn-with-replacement", START, "randperm(size(X, 1))", "randi(size(X, 1), K, 1)"),
    ("pca-normalizes", PCA, "X' * X / m", "cov(X)"),
]
