"""The exact minimum of a small cost, so that grading depends on no optimizer's stopping rule."""

from collections.abc import Callable

import numpy as np

from coursekit.arrays import Array

NUDGE = 1e-6
MAX_STEPS = 12


def newton(cost: Callable[[Array], tuple[float, Array]], theta: Array) -> Array:
    """Newton's method. The curvature comes from nudging theta, and watching the gradient."""
    for _ in range(MAX_STEPS):
        grad = cost(theta)[1]
        if np.abs(grad).max() < 1e-8:
            break
        hessian = [(cost(theta + nudge)[1] - grad) / NUDGE for nudge in NUDGE * np.eye(len(theta))]
        theta = theta - np.linalg.lstsq(hessian, grad, rcond=None)[0]
    return theta
