"""The lecture's steps, one a line, where our own function takes another way."""

import numpy as np

from coursekit.arrays import Array


def descent(X: Array, y: Array, theta: Array, alpha: float, num_iters: int) -> tuple[Array, Array]:
    costs = []
    for _ in range(num_iters):
        h = X @ theta
        errors = h - y
        gradient = X.T @ errors / len(y)
        theta = theta - alpha * gradient
        costs.append(np.mean((X @ theta - y) ** 2) / 2)
    return theta, np.array(costs)


def normal_equation(X: Array, y: Array) -> Array:
    XtX = X.T @ X
    inverse = np.linalg.pinv(XtX)
    theta: Array = inverse @ X.T @ y
    return theta
