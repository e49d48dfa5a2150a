import numpy as np


def findClosestCentroids(X, centroids):
    m = X.shape[0]
    idx = np.zeros(m, dtype=int)
    for i in range(m):
        best = np.inf
        for k in range(len(centroids)):
            gap = np.sum((X[i] - centroids[k]) ** 2)
            if gap < best:
                best = gap
                idx[i] = k + 1
    return idx


def computeCentroids(X, idx, K):
    means = np.zeros((K, X.shape[1]))
    for k in range(1, K + 1):
        own = X[idx == k]
        means[k - 1] = np.sum(own, axis=0) / len(own)
    return means


def kMeansInitCentroids(X, K):
    chosen = np.random.permutation(len(X))[:K]
    return X[chosen]


def pca(X):
    cov = X.T @ X / len(X)
    U, s, _Vt = np.linalg.svd(cov)
    return U, np.diag(s)


def projectData(X, U, K):
    kept = U[:, :K]
    return X @ kept


def recoverData(Z, U, K):
    basis = U[:, 0:K]
    return Z @ basis.T
