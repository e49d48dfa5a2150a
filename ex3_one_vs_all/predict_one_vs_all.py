"""predictOneVsAll.m"""

from numpy.typing import ArrayLike

from coursekit import BadInput
from coursekit.arrays import Array, as_matrix, as_rows


def predictOneVsAll(all_theta: ArrayLike, X: ArrayLike) -> Array:
    """Return p, of shape (m,): for each row of X, the label whose classifier is the most sure.

    all_theta  (K, n + 1), as oneVsAll returns it; column 0 holds the intercepts
    X          (m, n), without a column of ones; m may be 1

    Labels count from 1, so row 0 of all_theta speaks for label 1.

    Options: none. Of equally sure classifiers, the first wins.
    """
    all_theta, X = as_matrix(all_theta, "all_theta"), as_rows(X)
    if all_theta.shape[1] != X.shape[1] + 1:
        raise BadInput(
            f"all_theta has {all_theta.shape[1]} columns, but the {X.shape[1]} of X and the "
            f"intercept need {X.shape[1] + 1}. X comes without its column of ones."
        )

    z = all_theta[:, 0] + X @ all_theta[:, 1:].T  # Adding column 0 spares a copy of X with ones.
    p: Array = z.argmax(axis=1) + 1  # The sigmoid keeps the order, so z is enough.
    return p
