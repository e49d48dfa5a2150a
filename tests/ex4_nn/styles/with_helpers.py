import numpy as np
from scipy.special import expit


def sigmoidGradient(z):
    return expit(z) * (1 - expit(z))


def unpack(params, n, s, K):
    first = params[: s * (n + 1)].reshape((s, n + 1), order="F")
    second = params[s * (n + 1) :].reshape((K, s + 1), order="F")
    return first, second


def propagate(row, W1, W2):
    a1 = np.insert(row, 0, 1)
    z2 = W1.dot(a1)
    a2 = np.insert(expit(z2), 0, 1)
    z3 = W2.dot(a2)
    return a1, z2, a2, expit(z3)


def nnCostFunction(params, n, s, K, X, y, lam):
    W1, W2 = unpack(params, n, s, K)
    m = X.shape[0]
    total = 0.0
    D1 = np.zeros_like(W1)
    D2 = np.zeros_like(W2)
    for t in range(m):
        a1, z2, a2, a3 = propagate(X[t], W1, W2)
        target = np.zeros(K)
        target[y[t] - 1] = 1
        for k in range(K):
            total += -target[k] * np.log(a3[k]) - (1 - target[k]) * np.log(1 - a3[k])
        d3 = a3 - target
        d2 = W2.T.dot(d3)[1:] * sigmoidGradient(z2)
        D1 += np.outer(d2, a1)
        D2 += np.outer(d3, a2)
    J = total / m
    penalty = 0.0
    for W in (W1, W2):
        for i in range(W.shape[0]):
            for j in range(1, W.shape[1]):
                penalty += W[i, j] ** 2
    J += lam * penalty / (2 * m)
    D1 /= m
    D2 /= m
    D1[:, 1:] += lam / m * W1[:, 1:]
    D2[:, 1:] += lam / m * W2[:, 1:]
    return J, np.hstack([D1.flatten("F"), D2.flatten("F")])
