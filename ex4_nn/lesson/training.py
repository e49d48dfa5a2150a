"""Fit a network's weights: the training step of ex4.m."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from coursekit import fmincg, roll, unroll
from coursekit.arrays import Array
from coursekit.octave.optimizing import Method, minimize_cost
from ex4_nn.nn_cost_function import nnCostFunction


class Training(NamedTuple):
    Thetas: list[Array]
    costs: list[float]  # After each iteration.


def initial_weights(sizes: Sequence[int], initialize: Callable[[int, int], Array]) -> list[Array]:
    return [initialize(L_in, L_out) for L_in, L_out in pairwise(sizes)]


def train_network(
    initial: Sequence[Array],
    X: Array,
    y: Array,
    lambda_: float,
    iterations: int,
    *,
    cost_function: Callable[..., tuple[float, Array]] = nnCostFunction,
    method: Method = fmincg,
    after_iteration: Callable[[list[Array]], None] = lambda Thetas: None,
) -> Training:
    shapes = [(len(Theta), Theta.shape[1]) for Theta in initial]
    *hidden, K = (units for units, _ in shapes)
    hidden_layer_size = hidden[0] if len(hidden) == 1 else hidden
    costs = []

    def cost(nn_params: Array) -> tuple[float, Array]:
        return cost_function(nn_params, X.shape[1], hidden_layer_size, K, X, y, lambda_)

    def record(intermediate_result: Any) -> None:  # SciPy goes by this parameter's name.
        costs.append(float(intermediate_result.fun))
        after_iteration(roll(intermediate_result.x, shapes))

    best = minimize_cost(
        cost, unroll(initial), method=method, iterations=iterations, callback=record
    )
    return Training(roll(best, shapes), costs)
