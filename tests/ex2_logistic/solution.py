import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def costFunction(theta, X, y):
    m = len(y)
    h = sigmoid(X @ theta)
    J = np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h)) / m
    grad = X.T @ (h - y) / m
    return J, grad


def predict(theta, X):
    chance = sigmoid(X @ theta)
    return (chance >= 0.5).astype(int)


def costFunctionReg(theta, X, y, lam):
    m = len(y)
    cost, slope = costFunction(theta, X, y)
    cost += lam / (2 * m) * np.sum(theta[1:] ** 2)
    for j in range(1, len(theta)):
        slope[j] += lam / m * theta[j]
    return cost, slope
