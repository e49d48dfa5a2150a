"""The week's data. The course generates its own, and these formulas give the same numbers."""

from collections.abc import Callable
from functools import partial

import numpy as np

from c2w1_dense.lesson.data import labelled_digits, load_built_in
from coursekit.arrays import Array
from coursekit.data.course_files import Data
from coursekit.examples import Examples

CENTRES = np.array([[-1, 0], [1, 0], [0, 1], [0, -1], [-2, 1], [-2, -1]])


def quadratic(m: int, seed: int) -> Examples:
    """y = x² at m even steps from 0 to 49, with noise of up to 35% either way."""
    x = np.linspace(0, 49, m)
    u = np.random.RandomState(seed).random_sample(m)
    return Examples(x[:, np.newaxis], x**2 + 0.7 * x**2 * (u - 0.5))


def blobs(m: int = 800, seed: int = 2) -> Examples:
    """Points in six classes, each scattered around its centre. By default, the course's."""
    rng = np.random.RandomState(seed)
    y = np.sort(np.arange(m) % len(CENTRES))
    X = CENTRES[y] + 0.4 * rng.standard_normal((m, 2))
    return Examples(X, y).take(rng.permutation(m))


def new_blobs() -> Examples:
    """So many more points from the same source that an error near 0.1 is known to about 0.002."""
    return blobs(20_000, seed=3)


def nearest_centre(X: Array) -> Array:
    """The best possible rule for the blobs, which only their maker can know."""
    classes: Array = np.linalg.norm(X[:, np.newaxis] - CENTRES, axis=2).argmin(axis=1)
    return classes


def one_rare_digit(examples: Examples, digit: int, count: int) -> Examples:
    """Keep only `count` images of this digit, labelled 1. All other digits are labelled 0."""
    is_rare = examples.y == digit
    kept = ~is_rare | (np.cumsum(is_rare) <= count)
    return Examples(examples.X[kept], is_rare[kept].astype(int))


def load_data(name: str = "blobs") -> Data:
    """X and y of one of these:

    "blobs", "new_blobs"              the course's 800 points in six classes, and 20,000 more
    "small_quadratic", "quadratic"    its 18 and its 40 points near y = x²
    "digits"                          the 5000 handwritten digits, with the labels 0 to 9
    """
    sets: dict[str, Callable[[], Examples]] = {
        "blobs": blobs,
        "new_blobs": new_blobs,
        "small_quadratic": partial(quadratic, 18, seed=2),
        "quadratic": partial(quadratic, 40, seed=5),
        "digits": labelled_digits,
    }
    return load_built_in(sets, name)
