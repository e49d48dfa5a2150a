"""plotFit.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_number, as_vector
from coursekit.errors import BadInput
from ex5_bias_variance.poly_features import polyFeatures

if TYPE_CHECKING:
    from matplotlib.axes import Axes

POINTS = 1000


def plotFit(
    min_x: float,
    max_x: float,
    mu: ArrayLike,
    sigma: ArrayLike,
    theta: ArrayLike,
    p: int,
    *,
    ax: Axes | None = None,
) -> tuple[Array, Array]:
    """Draw a fitted polynomial on `ax` or the current axes, and return its points.

    It runs from min_x − 15 to max_x + 25, to show what the fit does beyond the data.
    """
    import matplotlib.pyplot as plt

    mu, sigma, theta = as_vector(mu, "mu"), as_vector(sigma, "sigma"), as_vector(theta, "theta")
    min_x, max_x, p = as_number(min_x, "min_x"), as_number(max_x, "max_x"), as_count(p, "p")
    if (len(mu), len(sigma), len(theta)) != (p, p, p + 1):
        raise BadInput(f"degree {p} needs {p} values in mu and in sigma, and {p + 1} in theta")
    if not sigma.all():
        raise BadInput("sigma contains 0, and no feature can be divided by that")
    x = np.linspace(min_x - 15, max_x + 25, POINTS)
    fit = theta[0] + (polyFeatures(x, p) - mu) / sigma @ theta[1:]
    (ax or plt.gca()).plot(x, fit, linestyle="--", label="fit")
    return x, fit
