"""predict.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_rows, as_theta
from ex2_logistic.sigmoid_function import Sigmoid, sigmoid


def predict(theta: ArrayLike, X: ArrayLike, *, sigmoid: Sigmoid = sigmoid) -> Array:
    """Return p, of shape (m,): 1 for each row of X with g(x · θ) ≥ 0.5, and 0 for the others.

    theta is (n + 1,). X is (m, n + 1), with its column of ones already in front; m may be 1.
    A probability of exactly 0.5 gives 1.
    """
    X = as_rows(X)
    theta = as_theta(theta, X)

    z = X @ theta
    h = sigmoid(z)
    p: Array = (h >= 0.5).astype(int)
    return p
