"""Linear and polynomial regression, solved exactly, so that no optimizer blurs the lesson."""

from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array
from ex5_bias_variance import polyFeatures


class Linear(NamedTuple):
    w: Array
    b: float

    def predict(self, X: Array) -> Array:
        yhat: Array = X @ self.w + self.b
        return yhat


class Polynomial(NamedTuple):
    mu: Array
    sigma: Array
    linear: Linear

    def predict(self, X: Array) -> Array:
        powers = polyFeatures(X, len(self.mu))
        return self.linear.predict((powers - self.mu) / self.sigma)


def fit_linear(X: Array, y: Array, lambda_: float) -> Linear:
    """Minimize Σ (w·x + b − y)² + λ Σ w².

    Once X and y are centred, b drops out. The penalty is the squared error of n more examples,
    one for each weight, that pull it to 0. `lstsq` solves that even for high powers of x, on
    which the normal equations lose all their digits.
    """
    n = X.shape[1]
    X_mean, y_mean = X.mean(axis=0), y.mean()
    inputs = np.vstack([X - X_mean, np.sqrt(lambda_) * np.eye(n)])
    targets = np.concatenate([y - y_mean, np.zeros(n)])
    w = np.linalg.lstsq(inputs, targets, rcond=None)[0]
    return Linear(w, float(y_mean - X_mean @ w))


def fit_polynomial(X: Array, y: Array, degree: int, lambda_: float = 0) -> Polynomial:
    """Fit to the standardized powers of x. Unlike ex5's, this deviation divides by m."""
    powers = polyFeatures(X, degree)
    mu, sigma = powers.mean(axis=0), powers.std(axis=0)
    return Polynomial(mu, sigma, fit_linear((powers - mu) / sigma, y, lambda_))
