"""fmincg, the course's optimizer, as a method for `scipy.optimize.minimize`.

The method is Carl Edward Rasmussen's: Polak–Ribière conjugate gradients with a Wolfe–Powell line
search. It departs from his only where his goes wrong. A cost that is not finite counts as a step
too far. A failed search is tried again from a first step that suits the problem's scale. If that
fails too, the gradient is that of the point kept, not that of the failed trial.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable
from inspect import signature
from typing import TYPE_CHECKING, Any

import numpy as np

from coursekit.arrays import Array, as_count, as_nonnegative
from coursekit.errors import BadInput
from coursekit.octave.line_search import Trial, along, line_search
from coursekit.octave.newton_step import lower_point
from coursekit.octave.step_scale import is_minimum_to_rounding, search_at_any_scale

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

MAX_STEP_GROWTH = 100
FLAT_GRADIENT = 1e-5  # SciPy's own default for calling a gradient zero.

CONVERGED, OUT_OF_ITERATIONS, STUCK, STOPPED = 0, 1, 2, 99  # SciPy's status codes.
MESSAGES = {
    CONVERGED: "Optimization terminated successfully.",
    OUT_OF_ITERATIONS: "Maximum number of iterations has been exceeded.",
    STUCK: "Two line searches in a row failed. Is the gradient right? Are the features scaled?",
    STOPPED: "`callback` raised `StopIteration`.",
}


def fmincg(
    fun: Callable[..., Any],
    x0: Array,
    args: tuple[Any, ...] = (),
    *,
    jac: Callable[..., Any] | None = None,
    callback: Callable[..., object] | None = None,
    maxiter: int | None = None,
    gtol: float | None = None,
    tol: float | None = None,
    **others: Any,
) -> OptimizeResult:
    """Use as `minimize(f, x0, jac=True, method=fmincg, options={"maxiter": 50})`.

    One iteration is one line search, and `callback` follows each that succeeds. As in Octave, it
    goes on for as long as the cost falls, for at most 100 iterations by default. To stop it sooner,
    say with `gtol` or `tol` how small a gradient is enough.
    """
    if not callable(jac):
        raise BadInput("fmincg needs the gradient: use minimize(f, x0, jac=True, method=fmincg)")
    _object_to(others, has_maxiter=maxiter is not None)
    maxiter = others.get("MaxIter", 100) if maxiter is None else maxiter
    maxiter = as_count(maxiter, "maxiter", least=0)
    gtol = tol if gtol is None else gtol
    enough = 0 if gtol is None else as_nonnegative(gtol, "gtol")
    report, evaluations = _as_reporter(callback), 0

    def cost_and_gradient(x: Array) -> tuple[Any, Any]:
        nonlocal evaluations
        evaluations += 1
        return fun(x, *args), jac(x, *args)

    x = np.array(x0, dtype=float)
    _, J, _, g = along(cost_and_gradient, x, np.zeros(len(x)))(0.0)
    if not (np.isfinite(J) and np.isfinite(g).all()):
        raise BadInput("the cost or its gradient is NaN or infinite at the starting point")
    # A gradient that was tiny from the start is not flat: the whole cost is tiny.
    flat = FLAT_GRADIENT * min(1, np.abs(g).max()) if gtol is None else enough

    first_cost = J
    s, slope, step = _steepest_descent(g)
    status, iterations, failures = OUT_OF_ITERATIONS, 0, 0
    while iterations < maxiter and np.abs(g).max() > enough:
        iterations += 1
        line = along(cost_and_gradient, x, s), Trial(0.0, J, slope, g), step
        found = (line_search(*line) or search_at_any_scale(*line)) if slope < 0 else None
        if found is None:
            failures += 1
            if failures == 2:
                status = STUCK
                break
            s, slope, step = _steepest_descent(g)
            continue

        x, J, failures = x + found.step * s, found.cost, 0
        s, slope, step = _conjugate_direction(s, slope, g, found)
        g = found.gradient
        try:
            report(x, J, iterations)
        except StopIteration:
            status = STOPPED
            break

    is_level = np.abs(g).max() <= flat
    if gtol is None and status != STOPPED:
        is_level = is_level or (status == STUCK and is_minimum_to_rounding(cost_and_gradient, x))
        is_level = is_level and lower_point(cost_and_gradient, x, first_cost) is None
    if is_level and status != STOPPED:
        status = CONVERGED
    return _result(
        x=x,
        fun=J,
        jac=g,
        nit=iterations,
        nfev=evaluations,
        njev=evaluations,
        status=status,
        success=status == CONVERGED,
        message=MESSAGES[status],
    )


def _object_to(options: dict[str, Any], *, has_maxiter: bool) -> None:
    """Warn of what fmincg cannot use, as SciPy's own methods do."""
    from scipy.optimize import OptimizeWarning

    def warn(message: str, category: type[Warning] = OptimizeWarning) -> None:
        warnings.warn(message, category, stacklevel=5)  # At the call of `minimize`.

    unknown = dict(options)
    if unknown.pop("bounds", None) is not None or unknown.pop("constraints", ()):
        raise BadInput("fmincg cannot keep to bounds or constraints")
    for name in ("hess", "hessp"):
        if unknown.pop(name, None) is not None:
            warn(f"Method fmincg does not use Hessian information ({name}).", RuntimeWarning)
    if not unknown.get("disp"):
        unknown.pop("disp", None)  # It is silent, as asked.
    if unknown:
        taken = "MaxIter" in unknown and not has_maxiter
        note = ". MaxIter was taken for maxiter, which is SciPy's spelling." if taken else ""
        warn(f"Unknown solver options: {', '.join(unknown)}{note}")


def _as_reporter(callback: Callable[..., object] | None) -> Callable[[Array, float, int], object]:
    """SciPy has two forms of callback, and tells them apart by the name of the parameter."""
    if callback is None:
        return lambda x, J, iterations: None
    try:
        parameters = set(signature(callback).parameters)
    except ValueError:  # Many built-in functions have no signature.
        parameters = set()
    if parameters == {"intermediate_result"}:
        return lambda x, J, iterations: callback(
            intermediate_result=_result(x=x.copy(), fun=J, nit=iterations)
        )
    return lambda x, J, iterations: callback(x.copy())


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
