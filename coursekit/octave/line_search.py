"""The line search inside fmincg: find a step that meets the Wolfe–Powell conditions."""

from collections.abc import Callable
from math import inf, isfinite, nan, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from coursekit.arrays import Array

SUFFICIENT_DECREASE = 0.01  # The cost must fall by this share of what the first slope promises.
FLAT_ENOUGH = 0.5  # The slope must shrink to this share of the first one.
MAX_RETRIES = 20


class Trial(NamedTuple):
    """What was found at one step along the line."""

    step: float
    cost: float
    slope: float
    gradient: Array


CostAndGradient: TypeAlias = Callable[[Array], tuple[Any, Any]]
Line: TypeAlias = Callable[[float], Trial]


def along(cost_and_gradient: CostAndGradient, x: Array, s: Array) -> Line:
    """The cost on the line from x in the direction s, as a function of the step."""

    def evaluate(step: float) -> Trial:
        cost, gradient = cost_and_gradient(x + step * s)
        gradient = np.array(gradient, dtype=float).ravel()
        return Trial(step, np.asarray(cost).item(), float(gradient.dot(s)), gradient)

    return evaluate


def line_search(evaluate: Line, start: Trial, step: float) -> Trial | None:
    """Return the first acceptable trial, or None if the evaluations run out."""
    anchor, cap = start, inf  # The longest step that was too short, the last that was too far.
    for _ in range(1 + MAX_RETRIES):
        trial = evaluate(step)
        if _too_far(trial, start):
            cap = step
            step += _move_back(trial, anchor, start)
        elif trial.slope > FLAT_ENOUGH * start.slope:
            return trial
        else:
            step += _move_on(trial, anchor, cap)
            anchor = trial
    return None


def _too_far(trial: Trial, start: Trial) -> bool:
    return (
        not (isfinite(trial.cost) and isfinite(trial.slope))
        or trial.cost > start.cost + SUFFICIENT_DECREASE * trial.step * start.slope
        or trial.slope > -FLAT_ENOUGH * start.slope
    )


def _move_back(trial: Trial, anchor: Trial, start: Trial) -> float:
    """Interpolate between the anchor and the trial, and keep clear of both."""
    w = anchor.step - trial.step
    if trial.cost > start.cost:
        curvature = 2 * (anchor.slope * w + trial.cost - anchor.cost)
        move = w - _divide(anchor.slope * w * w, curvature)
    else:
        A, B, root = _cubic(trial, anchor)
        move = _divide(root - B, A)
    if not isfinite(move):
        move = w / 2
    return max(min(move, 0.1 * w), 0.9 * w)


def _move_on(trial: Trial, anchor: Trial, cap: float) -> float:
    """Extrapolate beyond the trial, neither wildly nor timidly."""
    w, room = anchor.step - trial.step, cap - trial.step
    capped = cap < inf
    _, B, root = _cubic(trial, anchor)
    move = _divide(-trial.slope * w * w, B + root)
    if not 0 <= move < inf or move > (room if capped else 2 * trial.step):
        return room / 2 if capped else 2 * trial.step
    if move < -0.1 * w:
        return -0.1 * w
    return max(move, 0.9 * room) if capped else move


def _cubic(trial: Trial, anchor: Trial) -> tuple[float, float, float]:
    """The terms that locate the minimum of the cubic through both costs and both slopes."""
    w = anchor.step - trial.step
    A = _divide(6 * (trial.cost - anchor.cost), w) + 3 * (trial.slope + anchor.slope)
    B = 3 * (anchor.cost - trial.cost) - w * (anchor.slope + 2 * trial.slope)
    discriminant = B * B - A * trial.slope * w * w
    return A, B, sqrt(discriminant) if discriminant >= 0 else nan


def _divide(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else nan
