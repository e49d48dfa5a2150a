"""cofiCostFunc.m"""

from collections.abc import Callable
from typing import TypeAlias

from numpy.typing import ArrayLike

from coursekit import BadInput, roll, unroll
from coursekit.arrays import Array, as_count, as_nonnegative, as_vector
from ex8_anomaly_recommender.arguments import as_ratings

CostFunction: TypeAlias = Callable[[Array, Array, Array, int, int, int, float], tuple[float, Array]]


def cofiCostFunc(
    params: ArrayLike,
    Y: ArrayLike,
    R: ArrayLike,
    num_users: int,
    num_movies: int,
    num_features: int,
    lambda_: float,
) -> tuple[float, Array]:
    """Return (J, grad): the cost of collaborative filtering, and its gradient.

    params  X (num_movies, num_features), then Theta (num_users, num_features), each unrolled
            column by column: `roll(params, [shape of X, shape of Theta])` gives them back
    Y, R    (num_movies, num_users); R is 1 where there is a rating, and 0 where there is none

    The error Eᵢⱼ is xᵢ · θⱼ − Yᵢⱼ where Rᵢⱼ = 1, and 0 elsewhere. There is no bias, and no 1/m:

        J = 1/2 · Σ Eᵢⱼ²  +  λ/2 · (Σ Xᵢₖ² + Σ Θⱼₖ²)

        ∂J/∂Xᵢₖ = Σⱼ Eᵢⱼ Θⱼₖ + λ Xᵢₖ        ∂J/∂Θⱼₖ = Σᵢ Eᵢⱼ Xᵢₖ + λ Θⱼₖ

    J is a number. grad is laid out like params: `unroll([X_grad, Theta_grad])`.
    """
    (Y, R), lambda_ = as_ratings(Y, R), as_nonnegative(lambda_, "lambda_")
    X, Theta = roll(as_vector(params, "params"), _shapes(Y, num_users, num_movies, num_features))

    predictions = X @ Theta.T
    E = (predictions - Y) * R
    cost = (E**2).sum() / 2
    penalty = lambda_ / 2 * ((X**2).sum() + (Theta**2).sum())
    J = cost + penalty

    X_grad = E @ Theta + lambda_ * X
    Theta_grad = E.T @ X + lambda_ * Theta
    grad = unroll([X_grad, Theta_grad])
    return float(J), grad


def _shapes(Y: Array, num_users: int, num_movies: int, num_features: int) -> list[tuple[int, int]]:
    """Those of X and Theta."""
    movies, users = as_count(num_movies, "num_movies"), as_count(num_users, "num_users")
    if Y.shape != (movies, users):
        raise BadInput(
            f"Y has {len(Y)} rows and {Y.shape[1]} columns, but num_movies is {movies} and "
            f"num_users is {users}. Y has a row for each movie, and num_users is passed first."
        )
    features = as_count(num_features, "num_features")
    return [(movies, features), (users, features)]
