"""Generated data that tells the same story as the exercise's two files."""

import numpy as np

from coursekit.arrays import Array


def food_trucks() -> dict[str, Array]:
    """Most towns are small, and profit follows a line with a good deal of noise."""
    rng = np.random.RandomState(3)
    population = np.minimum(5 + rng.exponential(3.2, 97), 22)
    profit = 1.2 * population - 3.9 + rng.normal(0, 3, 97)
    return {"X": population.round(4)[:, None], "y": profit.round(4)}


def houses() -> dict[str, Array]:
    """Larger houses have more bedrooms, and the two scales differ a thousandfold."""
    rng = np.random.RandomState(2)
    area = (1900 * rng.lognormal(0, 0.35, 47)).round()
    bedrooms = (2 + area / 1700 + rng.normal(0, 0.6, 47)).round().clip(1, 5)
    price = 90_000 + 140 * area + rng.normal(0, 65_000, 47)
    return {"X": np.column_stack([area, bedrooms]), "y": price.round(-2)}
