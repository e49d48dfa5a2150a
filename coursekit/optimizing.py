"""The one call to SciPy through which the first course's models are trained."""

from collections.abc import Callable
from typing import Any, TypeAlias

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
