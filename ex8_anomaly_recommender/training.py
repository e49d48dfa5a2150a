"""The training that ex8_cofi.m does, with a cost that visits only the rated entries."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coursekit import OctaveRandom, fmincg, roll, unroll
from coursekit.arrays import Array, as_count, as_nonnegative
from coursekit.octave.optimizing import Method, minimize_cost
from ex8_anomaly_recommender.arguments import as_ratings
from ex8_anomaly_recommender.cofi_cost_func import CostFunction


class Recommender(NamedTuple):
    X: Array
    Theta: Array
    costs: Array  # At the start, and after each iteration.


def train_recommender(
    Y: ArrayLike,
    R: ArrayLike,
    num_features: int = 10,
    lambda_: float = 10,
    *,
    iterations: int = 100,
    seed: int | None = None,
    cost_function: CostFunction | None = None,
    method: Method = fmincg,
) -> Recommender:
    """Learn X and Theta from random values, so that X @ Theta.T is near Y where R = 1.

    Pass Ynorm for Y, and add Ymean to the predictions. The start is uniform, with variance 1: it is
    Octave's `(rand(n, 1) - 0.5) * sqrt(12)` after `rand("state", seed)`.

    `cost_function` is a version of cofiCostFunc to train with, in place of `sparse_cost`.
    """
    Y, R = as_ratings(Y, R)
    features, lambda_ = as_count(num_features, "num_features"), as_nonnegative(lambda_, "lambda_")
    movies, users = Y.shape
    start = (OctaveRandom(seed).rand((movies + users) * features, 1).ravel() - 0.5) * np.sqrt(12)
    if cost_function is None:
        cost = sparse_cost(Y, R, features, lambda_)
    else:
        rated = R.astype(int)

        def cost(params: Array) -> tuple[float, Array]:
            return cost_function(params, Y, rated, users, movies, features, lambda_)

    costs = [cost(start)[0]]

    def record(intermediate_result: Any) -> None:
        costs.append(intermediate_result.fun)

    iterations = as_count(iterations, "iterations")
    params = minimize_cost(cost, start, method=method, iterations=iterations, callback=record)
    X, Theta = roll(params, [(movies, features), (users, features)])
    return Recommender(X, Theta, np.array(costs))


def sparse_cost(
    Y: Array, R: Array, num_features: int, lambda_: float
) -> Callable[[Array], tuple[float, Array]]:
    """Return cofiCostFunc as a function of params alone, whose work grows with the ratings."""
    from scipy.sparse import csr_array

    movies, users = np.nonzero(R)
    ratings = Y[movies, users]
    E = csr_array((ratings, (movies, users)), shape=Y.shape, copy=True)
    shapes = [(count, num_features) for count in Y.shape]
    # Few enough ratings at a time that their rows of X and Theta stay in the processor's cache.
    batches = [slice(first, first + 2048) for first in range(0, len(ratings), 2048)]

    def cost(params: Array) -> tuple[float, Array]:
        X, Theta = map(np.ascontiguousarray, roll(params, shapes))
        for batch in batches:
            x, theta = X.take(movies[batch], axis=0), Theta.take(users[batch], axis=0)
            E.data[batch] = np.einsum("ik,ik->i", x, theta) - ratings[batch]
        J = (E.data @ E.data + lambda_ * (params @ params)) / 2
        return float(J), unroll([E @ Theta, E.T @ X]) + lambda_ * params

    return cost
