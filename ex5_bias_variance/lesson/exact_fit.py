"""The theta that training approaches, found without an optimizer."""

import numpy as np

from coursekit.arrays import Array
from ex1_linear import normalEqn


def exact_fit(X: Array, y: Array, lambda_: float) -> Array:
    """Minimize the regularized cost by least squares. X has its column of ones.

    Each penalized θⱼ gets one more row, which asks that √λ · θⱼ be 0.
    """
    penalty_rows = np.sqrt(lambda_) * np.eye(X.shape[1])[1:]
    targets = np.append(y, np.zeros(len(penalty_rows)))
    return normalEqn(np.vstack([X, penalty_rows]), targets)
