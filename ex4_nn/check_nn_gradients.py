"""checkNNGradients.m"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from coursekit import unroll
from coursekit.arrays import Array, as_vector
from ex4_nn.compute_numerical_gradient import computeNumericalGradient
from ex4_nn.debug_initialize_weights import debugInitializeWeights
from ex4_nn.nn_cost_function import nnCostFunction


class GradientCheck(NamedTuple):
    numerical: Array
    analytical: Array
    relative_difference: float


def checkNNGradients(
    lambda_: float = 0, *, cost_function: Callable[..., tuple[float, Array]] = nnCostFunction
) -> GradientCheck:
    """Compare backpropagation with finite differences on a small 3-5-3 network.

    If backpropagation is right, the relative difference is below 1e-9.
    """
    inputs, hidden, K, m = 3, 5, 3, 5
    nn_params = unroll([debugInitializeWeights(hidden, inputs), debugInitializeWeights(K, hidden)])
    X = debugInitializeWeights(m, inputs - 1)
    y = 1 + np.arange(1, m + 1) % K

    def J(params: Array) -> tuple[float, Array]:
        return cost_function(params, inputs, hidden, K, X, y, lambda_)

    return check_gradient(J, nn_params)


def check_gradient(J: Callable[[Array], tuple[float, Array]], params: Array) -> GradientCheck:
    numerical = computeNumericalGradient(J, params)
    analytical = as_vector(J(params)[1], "the gradient")
    difference = np.linalg.norm(numerical - analytical) / np.linalg.norm(numerical + analytical)
    return GradientCheck(numerical, analytical, float(difference))
