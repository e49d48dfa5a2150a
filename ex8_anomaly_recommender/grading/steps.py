"""The lecture's steps, with which a learner's values are compared.

A name that begins with _ is a value that other right solutions pass through.
"""

import numpy as np

from coursekit import roll, unroll
from coursekit.arrays import Array


def gaussian(X: Array) -> tuple[Array, Array]:
    m = len(X)
    mu = X.sum(axis=0) / m
    deviations = X - mu
    sigma2 = (deviations**2).sum(axis=0) / m
    _sigma = np.sqrt(sigma2)
    return mu, sigma2


def ratings_cost(
    params: Array, Y: Array, R: Array, users: int, movies: int, features: int, lambda_: float
) -> tuple[float, Array]:
    X, Theta = roll(params, [(movies, features), (users, features)])
    predictions = X @ Theta.T
    _rated_predictions, _rated_errors = predictions * R, (predictions - Y)[R == 1]
    E = (predictions - Y) * R
    cost = (E**2).sum() / 2
    penalty = lambda_ / 2 * ((X**2).sum() + (Theta**2).sum())
    J = cost + penalty
    X_grad = E @ Theta + lambda_ * X
    Theta_grad = E.T @ X + lambda_ * Theta
    grad = unroll([X_grad, Theta_grad])
    return J, grad
