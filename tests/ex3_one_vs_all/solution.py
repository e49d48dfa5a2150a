import numpy as np
from scipy.optimize import minimize

from coursekit import fmincg


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lrCostFunction(theta, X, y, lam):
    m = len(y)
    h = sigmoid(X @ theta)
    rest = np.append(0, theta[1:])
    J = (-y @ np.log(h) - (1 - y) @ np.log(1 - h)) / m + lam / (2 * m) * np.sum(rest**2)
    grad = X.T @ (h - y) / m + lam / m * rest
    return J, grad


def oneVsAll(X, y, num_labels, lam):
    X = np.column_stack([np.ones(len(X)), X])
    thetas = np.zeros((num_labels, X.shape[1]))
    limits = {"maxiter": 50, "tol": 1e-5}
    for c in range(1, num_labels + 1):
        data = X, (y == c).astype(float), lam
        start = np.zeros(X.shape[1])
        fit = minimize(lrCostFunction, start, data, fmincg, jac=True, options=limits)
        thetas[c - 1] = fit.x
    return thetas


def predictOneVsAll(all_theta, X):
    scores = np.column_stack([np.ones(len(X)), X]) @ all_theta.T
    return np.argmax(scores, axis=1) + 1


def predict(Theta1, Theta2, X):
    ones = np.ones((len(X), 1))
    hidden = sigmoid(np.hstack([ones, X]) @ Theta1.T)
    out = sigmoid(np.hstack([ones, hidden]) @ Theta2.T)
    return out.argmax(axis=1) + 1
