"""What gradient descent says when its learning rate is too large."""

import warnings

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput


class DivergenceWarning(UserWarning):
    """The steps overshoot the minimum by more and more, so theta is of no use."""


def largest_stable_rate(X: Array) -> float:
    """A step multiplies the distance from the minimum by 1 − α·c, along a direction of curvature c.

    The curvatures are the eigenvalues of XᵀX/m. So descent converges below α = 2 / the largest.
    """
    return float(2 * len(X) / np.linalg.norm(X, 2) ** 2)


def warn_if_diverging(X: Array, alpha: float, J_history: Array) -> None:
    # At the minimum, rounding alone can raise the cost. So a rise is only a reason to look.
    if np.any(J_history[-1:] > J_history[-2:-1]) and alpha > largest_stable_rate(X):
        warnings.warn(f"the cost is rising. {_advice(X, alpha)}", DivergenceWarning, stacklevel=4)


def overflow(X: Array, alpha: float, step: int) -> BadInput:
    diverges = alpha > largest_stable_rate(X)
    cause = _advice(X, alpha) if diverges else "y or theta is too large to be squared."
    return BadInput(f"the cost overflowed at step {step}. {cause}")


def _advice(X: Array, alpha: float) -> str:
    return (
        f"Gradient descent diverges at alpha = {alpha:g}: on this X it needs an alpha below "
        f"{largest_stable_rate(X):.4g}. Lower alpha, or normalize the features."
    )
