"""checkCostFunction.m"""

import numpy as np

from coursekit.arrays import Array
from ex4_nn.check_nn_gradients import GradientCheck, check_gradient
from ex8_anomaly_recommender.cofi_cost_func import CostFunction, cofiCostFunc


def checkCostFunction(
    lambda_: float = 0,
    *,
    cost_function: CostFunction = cofiCostFunc,
    rng: np.random.Generator | int | None = None,
) -> GradientCheck:
    """Compare the gradient with finite differences, on random ratings of 4 movies by 5 users.

    If the gradient is right, the relative difference is below 1e-9.
    """
    rng = np.random.default_rng(rng)
    movies, users, features = 4, 5, 3
    R = (rng.random((movies, users)) <= 0.5).astype(int)
    Y = rng.random((movies, features)) @ rng.random((users, features)).T * R
    params = rng.standard_normal((movies + users) * features)

    def J(params: Array) -> tuple[float, Array]:
        return cost_function(params, Y, R, users, movies, features, lambda_)

    return check_gradient(J, params)
