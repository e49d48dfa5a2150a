"""The lecture's steps, one a line. Our own costs take their logarithms another way."""

import numpy as np

from coursekit.arrays import Array
from ex2_logistic import sigmoid


def cost(theta: Array, X: Array, y: Array) -> tuple[float, Array]:
    z = X @ theta
    h = sigmoid(z)
    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)
    J = losses.mean()
    errors = h - y
    grad = X.T @ errors / len(y)
    return J, grad


def regularized_cost(theta: Array, X: Array, y: Array, lambda_: float) -> tuple[float, Array]:
    z = X @ theta
    h = sigmoid(z)
    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)
    cost = losses.mean()
    penalty = lambda_ / (2 * len(y)) * np.sum(theta[1:] ** 2)
    J = cost + penalty
    errors = h - y
    gradient = X.T @ errors / len(y)
    grad = gradient + lambda_ / len(y) * np.append(0, theta[1:])
    return J, grad
