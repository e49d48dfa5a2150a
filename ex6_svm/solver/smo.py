"""Sequential minimal optimization: improve two of the SVM's coefficients at a time.

With βᵢ = αᵢyᵢ, the score of row i is Σₖ βₖKₖᵢ + b. Training maximizes y·β − βᵀKβ/2, where the β sum
to 0 and each lies between 0 and Cyᵢ. The gradient of that is g = y − Kβ. Raising βᵢ and lowering βⱼ
by as much keeps the sum, and gains for as long as gᵢ > gⱼ. The pair is chosen as in LIBSVM (Fan,
Chen and Lin, 2005).
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput
from ex6_svm.solver.kernels import Kernel, PairByPair

CACHE_BYTES = 400_000_000  # For rows of K. Those that do not fit are computed again when needed.
ALL_AT_ONCE = 400  # Up to this many examples, all of K costs less than its rows one by one.
MAX_STEPS = 2_000_000
FLATTEST = 1e-12  # Between equal rows there is no curvature, and the step goes to its bound.


def optimum(X: Array, y: Array, C: float, kernel: Kernel, tol: float) -> tuple[Array, float]:
    """Return (β, b), once no pair has gᵢ − gⱼ > tol. y holds −1 and 1."""
    row = _rows_of_K(X, kernel)
    lowest, highest = np.minimum(C * y, 0).tolist(), np.maximum(C * y, 0).tolist()
    beta, g = [0.0] * len(y), y.copy()
    # Added to a gradient, these rule out the rows whose β is at its bound.
    cannot_rise, cannot_fall = np.where(y > 0, 0, -np.inf), np.where(y < 0, 0, -np.inf)

    for _ in range(MAX_STEPS):
        i = int((g + cannot_rise).argmax())
        K_i, root_curvatures = row(i)
        gaps = cannot_fall - g
        gaps += g[i]
        j = int((gaps / root_curvatures).argmax())  # The pair's gain is half the square of this.
        if gaps[j] <= tol:
            j = int(gaps.argmax())
            if gaps[j] <= tol:
                break

        room_i, room_j = highest[i] - beta[i], beta[j] - lowest[j]
        step = min(gaps.item(j) / root_curvatures.item(j) ** 2, room_i, room_j)
        beta[i] = highest[i] if step == room_i else beta[i] + step
        beta[j] = lowest[j] if step == room_j else beta[j] - step
        g -= step * (K_i - row(j)[0])
        cannot_rise[i], cannot_fall[i] = -np.inf if step == room_i else 0, 0
        cannot_rise[j], cannot_fall[j] = 0, -np.inf if step == room_j else 0
    else:
        raise BadInput(
            f"the SVM has not converged in {MAX_STEPS:,} steps. Normalize the features, or lower C."
        )

    # A row whose β is at neither bound lies on the margin, which makes its g equal to b.
    on_margin = cannot_rise + cannot_fall == 0
    return np.array(beta), float(g[on_margin].mean() if on_margin.any() else (g[i] + g[j]) / 2)


def _rows_of_K(X: Array, kernel: Kernel) -> Callable[[int], tuple[Array, Array]]:
    """For each i: row i of K, and the root of the curvature Kᵢᵢ − 2Kᵢⱼ + Kⱼⱼ of each pair."""
    similarities, diagonal = kernel.against(X), kernel.diagonal(X)

    def compute(rows: slice) -> list[tuple[Array, Array]]:
        K = similarities(X[rows])
        curvatures = np.maximum(diagonal[rows, None] - 2 * K + diagonal, FLATTEST)
        return list(zip(K, np.sqrt(curvatures), strict=True))

    if len(X) <= ALL_AT_ONCE and not isinstance(kernel, PairByPair):
        return compute(slice(None)).__getitem__
    return lru_cache(CACHE_BYTES // (16 * len(X)))(lambda i: compute(slice(i, i + 1))[0])
