"""The exercise's optional part: a learning curve that does not depend on the order of the rows."""

from collections import Counter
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

    def draw(examples: Examples) -> tuple[int, ...]:
        return tuple(sorted(rng.randperm(len(examples.y))[:i] - 1))

    error_train = error_val = 0.0
    # With so few rows the same ones are often drawn again, and need no second training.
    for rows, times in Counter(draw(training_set) for _ in range(draws)).items():
        X, y = training_set.take(list(rows))
        theta = train(X, y)
        for _ in range(times):
            Xval, yval = validation_set.take(list(draw(validation_set)))
            error_train += linearRegCostFunction(X, y, theta, 0)[0]
            error_val += linearRegCostFunction(Xval, yval, theta, 0)[0]
    return error_train / draws, error_val / draws
