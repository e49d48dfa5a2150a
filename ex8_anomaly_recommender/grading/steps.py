"""The lecture's steps, with which a learner's values are compared.

A name that begins with _ is a value that other right solutions pass through.
"""

import numpy as np

from coursekit import roll, unroll
from coursekit.arrays import Array
from ex8_anomaly_recommender import selectThreshold


def gaussian(X: Array) -> tuple[Array, Array]:
    m = len(X)
    mu = X.sum(axis=0) / m
    deviations = X - mu
    sigma2 = (deviations**2).sum(axis=0) / m
    _sigma = np.sqrt(sigma2)
    return mu, sigma2


def threshold(yval: Array, pval: Array) -> tuple[float, float]:
    """No steps: right solutions try different thresholds, so a line that differs may be right."""
    _epsilon, _F1 = selectThreshold(yval, pval)
    return _epsilon, _F1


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
    # The course suggests loops, over one movie's ratings at a time and then one user's.
    for _side in (R, Y, predictions, Theta), (R.T, Y.T, predictions.T, X):
        for _r, _y, _h in zip(*_side[:3], strict=True):
            _rated = np.flatnonzero(_r)
            _pieces = _rated + 1, _y[_rated], _h[_rated], (_h - _y)[_rated], _side[3][_rated]
    X_grad = E @ Theta + lambda_ * X
    Theta_grad = E.T @ X + lambda_ * Theta
    grad = unroll([X_grad, Theta_grad])
    return J, grad
