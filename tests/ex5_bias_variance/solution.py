import numpy as np
from scipy.optimize import minimize


def linearRegCostFunction(X, y, theta, lam):
    m = len(y)
    miss = X @ theta - y
    J = np.sum(miss**2) / (2 * m) + lam / (2 * m) * np.sum(theta[1:] ** 2)
    grad = X.T @ miss / m
    grad[1:] += lam / m * theta[1:]
    return J, grad


def train(X, y, lam):
    start = np.zeros(X.shape[1])
    return minimize(lambda t: linearRegCostFunction(X, y, t, lam), start, jac=True, method="TNC").x


def learningCurve(X, y, Xval, yval, lam):
    m = len(y)
    own, held = np.zeros(m), np.zeros(m)
    for i in range(1, m + 1):
        theta = train(X[:i], y[:i], lam)
        own[i - 1] = linearRegCostFunction(X[:i], y[:i], theta, 0)[0]
        held[i - 1] = linearRegCostFunction(Xval, yval, theta, 0)[0]
    return own, held


def polyFeatures(X, p):
    return np.column_stack([X**j for j in range(1, p + 1)])


def validationCurve(X, y, Xval, yval):
    lambdas = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]
    own, held = [], []
    for lam in lambdas:
        t = train(X, y, lam)
        own.append(linearRegCostFunction(X, y, t, 0)[0])
        held.append(linearRegCostFunction(Xval, yval, t, 0)[0])
    return lambdas, own, held


def featureNormalize(X):
    mu, sigma = X.mean(0), X.std(0, ddof=1)
    return (X - mu) / sigma, mu, sigma
