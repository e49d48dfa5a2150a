"""computeNumericalGradient.m"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_vector

EPSILON = 1e-4


def computeNumericalGradient(J: Callable[[Array], Any], theta: ArrayLike) -> Array:
    """Estimate each ∂J/∂θᵢ as (J(θ + ε eᵢ) − J(θ − ε eᵢ)) / (2ε), with ε = 1e-4.

    J returns a cost, or a (cost, gradient) pair.
    """
    theta = as_vector(theta, "theta")

    def cost(i: int, nudge: float) -> float:
        nudged = theta.copy()
        nudged[i] += nudge
        result = J(nudged)
        return float(np.asarray(result[0] if isinstance(result, tuple | list) else result).item())

    slopes = [(cost(i, EPSILON) - cost(i, -EPSILON)) / (2 * EPSILON) for i in range(len(theta))]
    return np.array(slopes)
