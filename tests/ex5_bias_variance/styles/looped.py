import numpy as np


def linearRegCostFunction(X, y, theta, lambda_):
    m, n = X.shape
    J = 0
    grad = np.zeros(n)
    for i in range(m):
        guess = X[i] @ theta
        off = guess - y[i]
        J += off**2
        grad += off * X[i]
    J = J / (2 * m)
    grad = grad / m
    for j in range(1, n):
        J += lambda_ / (2 * m) * theta[j] ** 2
        grad[j] += lambda_ / m * theta[j]
    return J, grad


def polyFeatures(X, p):
    powers = np.zeros((len(X), p))
    for j in range(p):
        powers[:, j] = X.ravel() ** (j + 1)
    return powers
