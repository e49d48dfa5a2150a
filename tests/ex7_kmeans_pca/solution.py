import numpy as np


def findClosestCentroids(X, centroids):
    gaps = np.zeros((X.shape[0], len(centroids)))
    for k in range(len(centroids)):
        gaps[:, k] = np.sum((X - centroids[k]) ** 2, axis=1)
    return np.argmin(gaps, axis=1) + 1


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
