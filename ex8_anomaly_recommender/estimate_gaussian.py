"""estimateGaussian.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix


def estimateGaussian(X: ArrayLike) -> tuple[Array, Array]:
    """Return (mu, sigma2): the mean and the variance of each feature.

    X is (m, n), and both results have the shape (n,). The variance divides by m, not m − 1:

        μⱼ = 1/m · Σᵢ xᵢⱼ        σⱼ² = 1/m · Σᵢ (xᵢⱼ − μⱼ)²

    Options: none. A constant feature has the variance 0.
    """
    X = as_matrix(X)

    mu = X.mean(axis=0)
    deviations = X - mu
    sigma2 = (deviations**2).mean(axis=0)
    sigma2[(X[0] == X).all(axis=0)] = 0  # Exactly, even if a constant's mean was rounded.
    return mu, sigma2
