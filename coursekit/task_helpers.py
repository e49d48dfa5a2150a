"""What the exercises' declarations of tasks have in common."""

from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks import Condition, Convention, Mistake, Solution, Values, Variation

# The forms of a result. Each takes what a solution returned, and leaves alone what does not fit.


def number(value: Array) -> Any:
    return value.item() if value.size == 1 else value


def vector(value: Array) -> Array:
    return value.ravel() if value.size in (1, *value.shape) else value


def matrix(value: Array) -> Array:
    return value


def row_numbers(value: Array) -> Any:
    return vector(value).tolist()


def small_numbers(seed: int, *shape: int) -> Array:
    """From −2 to 2 in steps of 0.1, so that a learner can type them in again."""
    return np.random.RandomState(seed).randint(-20, 21, shape) / 10


ONE_EXAMPLE = Mistake(
    "fails-on-one-example",
    "With a single example, an array may lose a dimension, or be summed along the wrong one.",
)


def as_columns(*names: str) -> Convention:
    return Convention(
        f"It takes {' and '.join(names)} as {'columns' if names[1:] else 'a column'}.",
        lambda f, a: f(a.but(**{name: a[name].reshape(-1, 1) for name in names})),
    )


def changed(result: str, change: Callable[[Any, Values], Any]) -> Variation:
    """The variation that returns `change(right value, a)` for one result."""

    def variation(f: Solution, a: Values) -> Values:
        results = f(a)
        return results.but(**{result: change(results[result], a)})

    return variation


def swapped(first: str, second: str) -> Variation:
    return lambda f, a: f(a).but(**{first: f(a)[second], second: f(a)[first]})


class Unpredictable(Exception):
    """A variation's way to say that it may crash here or return anything, but not what is right."""


def fails_if(condition: Condition) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        if condition(a):
            raise Unpredictable
        return f(a)

    return variation
