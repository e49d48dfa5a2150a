"""The exercise's optional part: a learning curve that does not depend on the order of the rows."""

from collections.abc import Callable

from coursekit import OctaveRandom
from coursekit.arrays import Array
from coursekit.examples import Examples
from ex5_bias_variance.linear_reg_cost_function import linearRegCostFunction


def mean_errors_of_random_draws(
    training_set: Examples,
    validation_set: Examples,
    i: int,
    draws: int,
    rng: OctaveRandom,
    train: Callable[[Array, Array], Array],
) -> tuple[float, float]:
    """Train on i random rows, and measure on those and on i random validation rows. Average."""

    def draw(examples: Examples) -> Examples:
        return examples.take(rng.randperm(len(examples.y))[:i] - 1)

    error_train = error_val = 0.0
    for _ in range(draws):
        (X, y), (Xval, yval) = draw(training_set), draw(validation_set)
        theta = train(X, y)
        error_train += linearRegCostFunction(X, y, theta, 0)[0]
        error_val += linearRegCostFunction(Xval, yval, theta, 0)[0]
    return error_train / draws, error_val / draws
