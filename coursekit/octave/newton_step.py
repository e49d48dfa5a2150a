"""Whether an optimizer has stopped short, on the floor of a narrow valley.

Where parameters differ greatly in scale, the gradient can be tiny and nothing can be gained along
it, far from the minimum. Newton's step points along the valley, whatever the units.
"""

import numpy as np

from coursekit.arrays import Array
from coursekit.octave.line_search import CostAndGradient, Line, along
from coursekit.octave.step_scale import ROUNDING

MAX_PARAMETERS = 100  # Each takes a few evaluations of the cost.
NUDGE = 1e-9  # Moving every parameter by this share changes the cost by too little to matter.
LEFT_OVER = 1e-20  # So does this share of what the cost has fallen.
FLATTEST = 1e-10  # A curvature below this share of the largest is rounding noise.


@np.errstate(all="ignore")  # A trial may land where the cost overflows.
def lower_point(cost_and_gradient: CostAndGradient, x: Array, first_cost: float) -> Array | None:
    """A point whose cost is lower than x's by more than rounding, if Newton's step finds one."""
    if len(x) > MAX_PARAMETERS:
        return None
    outwards = along(cost_and_gradient, x, NUDGE * x)
    _, J, slope, g = outwards(0.0)
    negligible = (
        ROUNDING * abs(J) + abs(outwards(1.0).slope - slope) + LEFT_OVER * abs(first_cost - J)
    )
    if not (g.any() and 0 < negligible < np.inf):
        return None

    # Measure each parameter in a unit of its own, in which the cost curves as along the others.
    lines = (along(cost_and_gradient, x, axis) for axis in np.eye(len(x)))
    steps, changes = zip(
        *(_probe(line, g, j, negligible) for j, line in enumerate(lines)), strict=True
    )
    units = np.array(steps)
    hessian = np.array(changes) * units / negligible
    curvatures, axes = np.linalg.eigh((hessian + hessian.T) / 2)
    slopes = (g * units / negligible) @ axes
    moves = -slopes / np.maximum(np.abs(curvatures), FLATTEST)
    newton = units * (axes @ moves)

    share = 1.0
    while 1 < -share * (slopes @ moves) < np.inf:  # While the promised gain is not negligible.
        if along(cost_and_gradient, x, newton)(share).cost < J - negligible:
            lower: Array = x + share * newton
            return lower
        share /= 4
    return None


def _probe(line: Line, g: Array, j: int, rise: float) -> tuple[float, Array]:
    """A step in θⱼ over which the cost curves up by about `rise`, and the gradient's change."""
    step = np.sqrt(rise)
    for _ in range(12):
        change = line(step).gradient - g
        factor = np.sqrt(rise / abs(step * change[j])) if np.isfinite(change).all() else 0
        if 0.1 < factor < 10:
            return step, change
        step *= min(max(factor, 1e-4), 1e4)
    return 0.0, np.zeros(len(g))  # The cost does not curve with this parameter.
