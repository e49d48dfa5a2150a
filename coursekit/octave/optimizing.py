"""The one call to SciPy through which the first course's models are trained."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from threadpoolctl import ThreadpoolController

from coursekit.arrays import Array
from coursekit.errors import BadInput
from coursekit.octave.conjugate_gradients import OUT_OF_ITERATIONS, STOPPED, fmincg
from coursekit.octave.line_search import CostAndGradient
from coursekit.octave.newton_step import lower_point
from coursekit.octave.step_scale import is_minimum_to_rounding

Method: TypeAlias = str | Callable[..., Any]  # fmincg, or the name of one of SciPy's own.


def minimize_cost(
    cost_function: Callable[[Array], tuple[float, Array]],
    start: Array,
    *,
    method: Method,
    iterations: int,
    callback: Callable[..., None] | None = None,
) -> Array:
    """Return the parameters at the minimum, or after that many iterations towards it.

    `cost_function` gives (cost, gradient). If the optimizer gets stuck on the way, which as a rule
    means a wrong gradient, that is an error. If it stops short in a narrow valley, it goes on from
    further down.
    """
    from scipy.optimize import minimize  # Slow to import, and only training needs it.

    def run(method: Method, start: Array, iterations: int) -> Any:
        cost, gradient = _split(cost_function) if method is fmincg else (cost_function, True)
        # L-BFGS-B calls SciPy's copy of BLAS, and the cost calls NumPy's. With threads, the idle
        # ones of each would take the cores from the other.
        with _thread_pools().limit(limits=1) if method == "L-BFGS-B" else nullcontext():
            return minimize(  # type: ignore[call-overload]
                cost,
                start,
                jac=gradient,
                method=method,
                options={"maxiter": iterations},
                callback=callback,
            )

    result = run(method, start, iterations)
    if result.nit == 0 and method is not fmincg and np.isfinite(result.fun):
        # SciPy's own tolerances are absolute, so a tiny cost meets them wherever it starts.
        method = fmincg
        result = run(method, start, iterations)

    is_stuck = not result.success and result.status not in (OUT_OF_ITERATIONS, STOPPED)
    if is_stuck and not is_minimum_to_rounding(cost_function, result.x):
        raise BadInput(
            "training got stuck before the minimum: the cost does not fall as its gradient says "
            "it should. Check that the gradient is that of the cost, and that neither is NaN."
        )

    while (iterations := iterations - result.nit - 1) > 0 and result.status != STOPPED:
        if method is fmincg and result.success:
            break  # It has looked for a lower point itself.
        lower = lower_point(cost_function, result.x, np.asarray(cost_function(start)[0]).item())
        if lower is None:
            break
        result = run(method, lower, iterations)
    parameters: Array = result.x
    return parameters


def _split(cost_function: CostAndGradient) -> tuple[Any, Any]:
    """The cost and the gradient apart, for a method that asks for both in turn at each point.

    `jac=True` does the same, but its comparison of the points costs as much as a small cost.
    """
    gradients = []

    def cost(parameters: Array) -> Any:
        J, gradient = cost_function(parameters)
        gradients.append(gradient)
        return J

    return cost, lambda parameters: gradients.pop()


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
