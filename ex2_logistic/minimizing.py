"""Octave's fminunc, as far as the exercise uses it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_vector
from coursekit.errors import BadInput
from coursekit.octave.optimizing import minimize_cost


def fminunc(
    cost_function: Callable[[Array], tuple[float, Array]],
    initial_theta: ArrayLike,
    *,
    max_iters: int = 400,
) -> tuple[Array, float]:
    """Return (theta, J) at the minimum of `cost_function(theta)`, which gives (J, grad).

    This is SciPy's BFGS. Its first trial may land where h rounds to 1, and a cost that takes
    log(1 − h) is NaN there. That counts as a step too far, as it does in Octave.
    """

    def cost(theta: Array) -> tuple[float, Array]:
        J, grad = cost_function(theta)
        J = np.asarray(J, dtype=float).item()
        return (J if np.isfinite(J) else np.inf), np.ravel(grad)

    start, iterations = as_vector(initial_theta, "initial_theta"), as_count(max_iters, "max_iters")
    with np.errstate(all="ignore"):
        if cost(start)[0] == np.inf:
            raise BadInput("the cost is NaN or infinite at initial_theta")
        theta = minimize_cost(cost, start, method="BFGS", iterations=iterations)
        return theta, cost(theta)[0]
