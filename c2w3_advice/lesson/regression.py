"""Linear and polynomial regression, solved exactly, so that no optimizer blurs the lesson."""

from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array, as_examples, as_nonnegative, as_vector
from coursekit.errors import BadInput
from coursekit.examples import with_ones
from ex5_bias_variance import polyFeatures
from ex5_bias_variance.lesson.exact_fit import exact_fit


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
    """Minimize Σ (w·x + b − y)² + λ Σ w², which is 2m times ex5's cost."""
    theta = exact_fit(with_ones(X), y, lambda_)
    return Linear(theta[1:], float(theta[0]))


def fit_polynomial(X: Array, y: Array, degree: int, lambda_: float = 0) -> Polynomial:
    """Fit to the standardized powers of m values X. Unlike ex5's, this deviation divides by m."""
    X, y = as_examples(as_vector(X, "X")[:, None], y)
    lambda_ = as_nonnegative(lambda_, "lambda_")
    if not np.ptp(X):
        raise BadInput("a polynomial needs at least two different values of x")
    powers = polyFeatures(X, degree)
    mu, sigma = powers.mean(axis=0), powers.std(axis=0)
    sigma[sigma == 0] = 1  # An even power is constant if x is only ±c.
    return Polynomial(mu, sigma, fit_linear((powers - mu) / sigma, y, lambda_))
