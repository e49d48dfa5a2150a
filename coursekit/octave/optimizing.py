"""The one call to SciPy through which the first course's models are trained."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from typing import Any, TypeAlias

from threadpoolctl import ThreadpoolController

from coursekit.arrays import Array

Method: TypeAlias = str | Callable[..., Any]  # fmincg, or the name of one of SciPy's own.


def minimize_cost(
    cost_function: Callable[[Array], tuple[float, Array]],
    start: Array,
    *,
    method: Method,
    iterations: int,
    callback: Callable[..., None] | None = None,
) -> Array:
    """Return the best parameters found for a function that gives (cost, gradient)."""
    from scipy.optimize import minimize  # Slow to import, and only training needs it.

    # L-BFGS-B calls SciPy's copy of BLAS, and the cost calls NumPy's. With threads, the idle ones
    # of each would take the cores from the other.
    with _thread_pools().limit(limits=1) if method == "L-BFGS-B" else nullcontext():
        result = minimize(  # type: ignore[call-overload]
            cost_function,
            start,
            jac=True,
            method=method,
            options={"maxiter": iterations},
            callback=callback,
        )
    parameters: Array = result.x
    return parameters


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
