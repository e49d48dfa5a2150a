"""fmincg, the course's optimizer, as a method for `scipy.optimize.minimize`.

The method is Carl Edward Rasmussen's: Polak–Ribière conjugate gradients with a Wolfe–Powell line
search. It departs from his in two ways. A cost that is not finite counts as a step too far, and
after a failed search the gradient is that of the point kept, not that of the failed trial.
"""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from typing import TYPE_CHECKING, Any

import numpy as np

from coursekit.arrays import Array, as_count
from coursekit.errors import BadInput
from coursekit.octave.line_search import Trial, line_search

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

MAX_STEP_GROWTH = 100
FLAT_GRADIENT = 1e-5  # SciPy's own default for calling a gradient zero.

MESSAGES = {  # By SciPy's status codes.
    0: "Optimization terminated successfully.",
    1: "Maximum number of iterations has been exceeded.",
    2: "Two line searches in a row failed. Is the gradient right?",
    99: "`callback` raised `StopIteration`.",
}


def fmincg(
    fun: Callable[..., Any],
    x0: Array,
    args: tuple[Any, ...] = (),
    *,
    jac: Callable[..., Any] | None = None,
    callback: Callable[..., object] | None = None,
    maxiter: int = 100,
    tol: float | None = None,
    bounds: Any = None,
    constraints: Any = (),
    **_unused: Any,
) -> OptimizeResult:
    """Use as `minimize(f, x0, jac=True, method=fmincg, options={"maxiter": 50})`.

    One iteration is one line search, and `callback` follows each that succeeds. As in Octave, it
    goes on for as long as the cost falls, unless `tol` says how small a gradient is enough.
    """
    if not callable(jac):
        raise BadInput("fmincg needs the gradient: use minimize(f, x0, jac=True, method=fmincg)")
    if bounds is not None or constraints:
        raise BadInput("fmincg cannot keep to bounds or constraints")
    maxiter = as_count(maxiter, "maxiter", least=0)
    wants_result = callback and set(signature(callback).parameters) == {"intermediate_result"}
    cost_and_gradient, evaluations = _together(fun, jac), 0

    def evaluate(step: float) -> Trial:
        nonlocal evaluations
        evaluations += 1
        cost, gradient = cost_and_gradient(x + step * s, *args)
        gradient = np.array(gradient, dtype=float).ravel()
        return Trial(step, np.asarray(cost).item(), float(gradient.dot(s)), gradient)

    x, s = np.array(x0, dtype=float), np.zeros(len(x0))
    _, J, _, g = evaluate(0.0)
    if not (np.isfinite(J) and np.isfinite(g).all()):
        raise BadInput("the cost or its gradient is NaN or infinite at the starting point")

    s, slope, step = _steepest_descent(g)
    status, iterations, failures = 1, 0, 0
    while iterations < maxiter and slope < 0 and (tol is None or np.abs(g).max() > tol):
        iterations += 1
        found = line_search(evaluate, Trial(0.0, J, slope, g), step)
        if found is None:
            failures += 1
            if failures == 2:
                status = 2
                break
            s, slope, step = _steepest_descent(g)
            continue

        x, J, failures = x + found.step * s, found.cost, 0
        s, slope, step = _conjugate_direction(s, slope, g, found)
        g = found.gradient
        try:
            if callback and wants_result:
                callback(intermediate_result=_result(x=x.copy(), fun=J, nit=iterations))
            elif callback:
                callback(x.copy())
        except StopIteration:
            status = 99
            break

    if status != 99 and np.abs(g).max() <= (FLAT_GRADIENT if tol is None else tol):
        status = 0
    return _result(
        x=x,
        fun=J,
        jac=g,
        nit=iterations,
        nfev=evaluations,
        njev=evaluations,
        status=status,
        success=status == 0,
        message=MESSAGES[status],
    )


def _together(fun: Any, jac: Callable[..., Any]) -> Any:
    """SciPy splits a `jac=True` function in two, by a cache that costs more than a small cost."""
    if type(fun).__name__ == "MemoizeJac":
        return fun.fun
    return lambda x, *args: (fun(x, *args), jac(x, *args))


def _result(**fields: Any) -> OptimizeResult:
    from scipy.optimize import OptimizeResult  # Slow to import, and only training needs it.

    return OptimizeResult(**fields)


def _steepest_descent(g: Array) -> tuple[Array, float, float]:
    """The direction straight downhill, the slope along it, and a first step to try."""
    slope = -float(g.dot(g))
    return -g, slope, 1 / (1 - slope)


def _conjugate_direction(
    s: Array, slope: float, g: Array, found: Trial
) -> tuple[Array, float, float]:
    """The next direction by Polak and Ribière's rule, the slope along it, and a first step."""
    new_g = found.gradient
    s = float((new_g.dot(new_g) - g.dot(new_g)) / g.dot(g)) * s - new_g
    new_slope = float(new_g.dot(s))
    if new_slope >= 0:
        s, new_slope, _ = _steepest_descent(new_g)
    growth = min(MAX_STEP_GROWTH, slope / new_slope) if new_slope else MAX_STEP_GROWTH
    return s, new_slope, found.step * growth
