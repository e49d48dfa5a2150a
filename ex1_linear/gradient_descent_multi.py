"""gradientDescentMulti.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array
from ex1_linear.compute_cost import CostFunction
from ex1_linear.compute_cost_multi import computeCostMulti
from ex1_linear.gradient_descent import gradientDescent


def gradientDescentMulti(
    X: ArrayLike,
    y: ArrayLike,
    theta: ArrayLike,
    alpha: float,
    num_iters: int,
    *,
    cost_function: CostFunction = computeCostMulti,
) -> tuple[Array, Array]:
    """Return (theta, J_history), as gradientDescent does, for any number n of features.

    X is (m, n + 1), with its column of ones in front. y is (m,), and theta is (n + 1,).

        θⱼ ← θⱼ − α/m · Σᵢ (xᵢ · θ − yᵢ) xᵢⱼ,  for every j at once

    J_history, of shape (num_iters,), holds the cost after each step.
    """
    return gradientDescent(X, y, theta, alpha, num_iters, cost_function=cost_function)
