"""normalizeRatings.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array
from coursekit.errors import BadInput
from ex8_anomaly_recommender.arguments import as_ratings


def normalizeRatings(Y: ArrayLike, R: ArrayLike) -> tuple[Array, Array]:
    """Return (Ynorm, Ymean): the ratings less their movie's mean, and those means.

    Only entries with R = 1 count, and the others are 0 in Ynorm. Ymean has the shape (num_movies,).
    A movie that nobody has rated gets the mean of all ratings, where Octave gives NaN.
    """
    Y, R = as_ratings(Y, R)
    totals, counts = (Y * R).sum(axis=1), R.sum(axis=1)
    if not counts.any():
        raise BadInput("R is all zeros, so there are no ratings to take the mean of")
    Ymean = np.where(counts > 0, totals / np.maximum(counts, 1), totals.sum() / counts.sum())
    Ynorm = (Y - Ymean[:, None]) * R
    return Ynorm, Ymean
