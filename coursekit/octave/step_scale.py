"""Why a line search failed: its first step was out of all scale, or nothing is left to gain.

The search compares costs, and rounding hides a small change in a large cost. The slope shows how
far the minimum is even then.
"""

from math import isfinite

import numpy as np

from coursekit.arrays import Array
from coursekit.octave.line_search import (
    FLAT_ENOUGH,
    CostAndGradient,
    Line,
    Trial,
    along,
    line_search,
)

POWERS_OF_TEN = 150  # How far from the first step to look, either way.
ROUNDING = 1e-6  # A cost may be off by this share, even one computed in single precision.
SAME_POINT = 1e-12  # A move by this share of the largest parameter is no move.


def search_at_any_scale(evaluate: Line, start: Trial, step: float) -> Trial | None:
    """A line search that begins where the slope says that the minimum is."""
    step = _step_to_minimum(evaluate, start, step)
    if start.cost + step * start.slope / 4 == start.cost:
        return None  # The gain would not show.
    found = line_search(evaluate, start, step)
    return found if found and found.cost < start.cost else None


def is_minimum_to_rounding(cost_and_gradient: CostAndGradient, x: Array) -> bool:
    """Whether all that the gradient still promises is lost in rounding."""
    _, J, _, g = along(cost_and_gradient, x, np.zeros(len(x)))(0.0)
    if not (isfinite(J) and np.isfinite(g).all()):
        return False
    if not g.any():
        return True
    s = -g / np.abs(g).max()
    start, size = Trial(0.0, J, float(g.dot(s)), g), float(np.abs(x).max())
    step = _step_to_minimum(along(cost_and_gradient, x, s), start, SAME_POINT * size or 1.0)
    return step <= SAME_POINT * size or -start.slope * step <= ROUNDING * abs(J)


def _step_to_minimum(evaluate: Line, start: Trial, step: float) -> float:
    """Find by powers of ten where the descent levels off, and interpolate the slope to zero."""

    def is_short(trial: Trial) -> bool:
        has_not_risen = trial.cost <= start.cost + 10 * ROUNDING * abs(start.cost)
        return has_not_risen and trial.slope < FLAT_ENOUGH * start.slope

    trial = evaluate(step)
    began_short = is_short(trial)
    for _ in range(POWERS_OF_TEN):
        previous, trial = trial, evaluate(trial.step * (10 if began_short else 0.1))
        if is_short(trial) != began_short:
            break
    short, far = (previous, trial) if began_short else (trial, previous)
    if isfinite(far.slope) and far.slope >= FLAT_ENOUGH * start.slope > short.slope:
        return short.step + (far.step - short.step) * short.slope / (short.slope - far.slope)
    return far.step
