import numpy as np


def estimateGaussian(X):
    m = len(X)
    mu = np.sum(X, axis=0) / m
    var = np.sum((X - mu) ** 2, axis=0) / m
    return mu, var


def selectThreshold(yval, pval):
    eps = np.linspace(pval.min(), pval.max(), 1001)
    odd = pval < eps[:, None]
    tp = np.sum(odd & (yval == 1), axis=1)
    fp = np.sum(odd & (yval == 0), axis=1)
    fn = np.sum(~odd & (yval == 1), axis=1)
    with np.errstate(all="ignore"):
        prec = tp / (tp + fp)
        rec = tp / (tp + fn)
        score = 2 * prec * rec / (prec + rec)
    best = np.nanargmax(score)
    return eps[best], score[best]


def cofiCostFunc(params, Y, R, users, movies, n, lam):
    X = params[: movies * n].reshape((movies, n), order="F")
    Theta = params[movies * n :].reshape((users, n), order="F")
    miss = (X @ Theta.T - Y) * R
    J = np.sum(miss**2) / 2
    J += lam / 2 * (np.sum(X**2) + np.sum(Theta**2))
    dX = miss @ Theta + lam * X
    dTheta = miss.T @ X + lam * Theta
    return J, np.r_[dX.ravel("F"), dTheta.ravel("F")]
