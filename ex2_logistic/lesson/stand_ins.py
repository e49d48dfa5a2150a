"""Generated data that tells the same story as the exercise's two files."""

import numpy as np

from coursekit.arrays import Array


def admissions() -> dict[str, Array]:
    """The true boundary bends, since one poor exam is hard to make up for. No line fits it."""
    scores = np.random.RandomState(3).uniform(30, 100, (100, 2)).round(4)
    admitted = (scores - 28).prod(axis=1) > 900
    return {"X": scores, "y": admitted.astype(float)}


def microchips() -> dict[str, Array]:
    """Accepted chips lie in a tilted ellipse, and rejected ones around it. The two overlap."""
    rng = np.random.RandomState(2)
    angle, radius = rng.uniform(0, 2 * np.pi, 118), np.sqrt(rng.uniform(0.03, 1, 118))
    disc = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    tests = disc @ np.array([[0.8, -0.8], [0.55, 0.55]]) + 0.15
    accepted = radius + rng.normal(0, 0.12, 118) < 0.72
    return {"X": tests.round(5), "y": accepted.astype(float)}
