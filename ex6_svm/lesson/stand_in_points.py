"""Our three sets of points. Each is drawn so that it teaches what the course's does."""

import numpy as np

from coursekit.arrays import Array

BENT_SEED = 3  # Chosen so that one pair of C and σ wins clearly.


def clouds_with_an_outlier() -> dict[str, Array]:
    """A line can part them, but only by squeezing past the last row."""
    rng = np.random.RandomState(1)
    along, away = rng.uniform(-1.6, 1.6, 50), rng.uniform(0.45, 1.3, 50)
    y = np.arange(50) < 22
    across = np.where(y, away, -away)
    along, across, y = np.append(along, -2.4), np.append(across, -0.55), np.append(y, True)
    X = np.column_stack([2.2 + 0.8 * along + 0.6 * across, 3.2 - 0.6 * along + 0.8 * across])
    return {"X": X, "y": y.astype(float)}


def winding_bands() -> dict[str, Array]:
    rng = np.random.RandomState(2)
    X = rng.uniform(0, 1, (1400, 2))
    band = np.sin(9 * (X[:, 1] + 0.11 * np.sin(10 * X[:, 0])))
    clear = np.abs(band) > 0.35
    X, y = X[clear][:860], band[clear][:860] > 0
    return {"X": X + rng.normal(0, 0.016, X.shape), "y": y.astype(float)}


def bent_boundary() -> dict[str, Array]:
    """The classes overlap, so that too close a fit learns noise."""
    rng = np.random.RandomState(BENT_SEED)
    X = rng.uniform(-0.5, 0.5, (411, 2))
    height = X[:, 1] - 0.2 * np.sin(11 * X[:, 0])
    y = (height + rng.normal(0, 0.07, 411) > 0).astype(float)
    return {"X": X[:211], "y": y[:211], "Xval": X[211:], "yval": y[211:]}
