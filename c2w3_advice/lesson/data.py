"""The week's data. The course generates its own, and these formulas give the same numbers."""

import numpy as np

from coursekit import load_digits
from coursekit.arrays import Array
from coursekit.examples import Examples

CENTRES = np.array([[-1, 0], [1, 0], [0, 1], [0, -1], [-2, 1], [-2, -1]])


def quadratic(m: int, seed: int) -> Examples:
    """y = x² at m even steps from 0 to 49, with noise of up to 35% either way."""
    x = np.linspace(0, 49, m)
    u = np.random.RandomState(seed).random_sample(m)
    return Examples(x[:, np.newaxis], x**2 + 0.7 * x**2 * (u - 0.5))


def blobs() -> Examples:
    """800 points in six classes, each scattered around its centre."""
    rng = np.random.RandomState(2)
    y = np.repeat(np.arange(len(CENTRES)), [134, 134, 133, 133, 133, 133])
    X = CENTRES[y] + 0.4 * rng.standard_normal((len(y), 2))
    return Examples(X, y).take(rng.permutation(len(y)))


def nearest_centre(X: Array) -> Array:
    """The best possible rule for the blobs, which only their maker can know."""
    classes: Array = np.linalg.norm(X[:, np.newaxis] - CENTRES, axis=2).argmin(axis=1)
    return classes


def digits() -> Examples:
    """The 5000 handwritten digits, with the labels 0 to 9."""
    X, y = load_digits()
    return Examples(X, y % 10)


def one_rare_digit(examples: Examples, digit: int, count: int) -> Examples:
    """Keep only `count` images of this digit, labelled 1. All other digits are labelled 0."""
    is_rare = examples.y == digit
    kept = ~is_rare | (np.cumsum(is_rare) <= count)
    return Examples(examples.X[kept], is_rare[kept].astype(int))
