import numpy as np


def warmUpExercise():
    return np.eye(5)


def computeCost(X, y, theta):
    m = len(y)
    miss = X @ theta - y
    return np.sum(miss**2) / (2 * m)


def gradientDescent(X, y, theta, alpha, num_iters):
    m = len(y)
    history = []
    for _ in range(num_iters):
        gap = X @ theta - y
        slope = X.T @ gap / m
        theta = theta - alpha * slope
        history.append(computeCost(X, y, theta))
    return theta, history


def featureNormalize(X):
    mu = np.mean(X, axis=0)
    sigma = np.std(X, axis=0, ddof=1)
    scaled = (X - mu) / sigma
    return scaled, mu, sigma


def computeCostMulti(X, y, theta):
    total = 0
    for i in range(len(y)):
        total += (np.dot(X[i], theta) - y[i]) ** 2
    return total / (2 * len(y))


def gradientDescentMulti(X, y, theta, alpha, num_iters):
    theta, costs = theta.copy(), np.zeros(num_iters)
    for k in range(num_iters):
        residuals = np.dot(X, theta) - y
        for j in range(X.shape[1]):
            theta[j] -= alpha * np.mean(residuals * X[:, j])
        costs[k] = computeCostMulti(X, y, theta)
    return theta, costs


def normalEqn(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y
