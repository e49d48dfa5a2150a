"""selectThreshold.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import as_vector, require_binary, require_same_rows


def selectThreshold(yval: ArrayLike, pval: ArrayLike) -> tuple[float, float]:
    """Return (bestEpsilon, bestF1): the threshold that finds the anomalies best, and its F1.

    yval  (m,), 1 for an anomaly and 0 for a normal example
    pval  (m,), their densities

    Try ε from the lowest density to the highest, in 1000 equal steps. An example is flagged when
    p < ε. Count the anomalies that are flagged (tp), the normal examples that are flagged (fp),
    and the anomalies that are missed (fn). Then

        prec = tp / (tp + fp)      rec = tp / (tp + fn)      F1 = 2 · prec · rec / (prec + rec)

    Where tp = 0, F1 is 0 / 0, and that ε never wins. Of equally good thresholds, any will do.

    Options: none. Ours keeps the first of them, and returns (0, 0) if none finds an anomaly.
    """
    yval, pval = as_vector(yval, "yval"), as_vector(pval, "pval")
    require_same_rows(yval, pval, ("yval", "pval"))
    require_binary(yval, "yval")
    anomalies, normal = np.sort(pval[yval == 1]), np.sort(pval[yval == 0])

    # All thresholds at once: ε's place among sorted densities is how many lie below it.
    epsilon = np.linspace(pval.min(), pval.max(), 1001)
    epsilon = epsilon[np.searchsorted(anomalies, epsilon) > 0]
    if len(epsilon) == 0:
        return 0.0, 0.0
    tp = np.searchsorted(anomalies, epsilon)
    fp = np.searchsorted(normal, epsilon)
    fn = len(anomalies) - tp
    prec = tp / (tp + fp)
    rec = tp / (tp + fn)
    F1 = 2 * prec * rec / (prec + rec)
    return float(epsilon[F1.argmax()]), float(F1.max())
