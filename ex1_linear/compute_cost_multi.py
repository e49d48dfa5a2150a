"""computeCostMulti.m"""

from numpy.typing import ArrayLike

from ex1_linear.compute_cost import computeCost


def computeCostMulti(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> float:
    """Return J, as computeCost does, for any number n of features.

    X is (m, n + 1), with its column of ones in front. y is (m,), and theta is (n + 1,).

        hᵢ = xᵢ · θ        J = 1/(2m) · Σᵢ (hᵢ − yᵢ)²
    """
    return computeCost(X, y, theta)  # A matrix product does not mind how many columns there are.
