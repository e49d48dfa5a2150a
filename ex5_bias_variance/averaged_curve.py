"""The exercise's optional part: a learning curve that does not depend on the order of the rows."""

from collections.abc import Callable

from coursekit import OctaveRandom
from coursekit.arrays import Array
from ex5_bias_variance.curves import Examples
from ex5_bias_variance.linear_reg_cost_function import cost_and_gradient


def errors_of_random_draw(
    training_set: Examples,
    validation_set: Examples,
    i: int,
    lambda_: float,
    rng: OctaveRandom,
    train: Callable[[Array, Array, float], Array],
) -> tuple[float, float]:
    """Train on i random rows, and measure on those and on i random validation rows."""
    X, y = training_set.take(rng.randperm(len(training_set.y))[:i] - 1)
    Xval, yval = validation_set.take(rng.randperm(len(validation_set.y))[:i] - 1)
    theta = train(X, y, lambda_)
    return cost_and_gradient(X, y, theta, 0)[0], cost_and_gradient(Xval, yval, theta, 0)[0]
