"""Measures for when one class is rare, so that accuracy says little. The rare class is 1."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from c2w3_advice.errors import as_pair
from coursekit.arrays import Array, as_vector, require_binary

ROUNDING = 1e-12  # F1 scores that differ by less than this are equal.


def precision_recall_f1(y: ArrayLike, yhat: ArrayLike) -> tuple[float, float, float]:
    """Return (precision, recall, F1) of the predictions yhat, given the true labels y.

    A true positive (TP) has y = 1 and yhat = 1, a false positive (FP) has y = 0 and yhat = 1, and
    a false negative (FN) has y = 1 and yhat = 0. With the count of each,

        precision  P = TP / (TP + FP)     of those predicted to be 1, the share that are
        recall     R = TP / (TP + FN)     of those that are 1, the share that were found
        F1 = 2PR / (P + R)

    A ratio whose denominator is zero is 0. So a model that never predicts 1 scores (0, 0, 0).

    y and yhat hold zeros and ones. Both have the shape (m,), or both (m, 1).
    """
    y, yhat = as_pair(y, yhat)
    require_binary(y, "y")
    require_binary(yhat, "yhat")
    TP = np.sum((y == 1) & (yhat == 1))
    FP = np.sum((y == 0) & (yhat == 1))
    FN = np.sum((y == 1) & (yhat == 0))
    P = _ratio(TP, TP + FP)
    R = _ratio(TP, TP + FN)
    F1 = _ratio(2 * P * R, P + R)
    return P, R, F1


def choose_threshold(
    y: ArrayLike,
    scores: ArrayLike,
    thresholds: ArrayLike,
    *,
    measure: Callable[[Array, Array], tuple[float, float, float]] = precision_recall_f1,
) -> tuple[float, float]:
    """Return (threshold, F1): the one of `thresholds` that has the highest F1, and that F1.

    With a given threshold, the prediction is 1 where score ≥ threshold, and 0 elsewhere. Its F1
    against the true labels y is what `precision_recall_f1` gives.

    y holds m zeros and ones, and `scores` holds the model's m outputs, such as probabilities.
    Both have the shape (m,), or both (m, 1). `thresholds` has one number or more, in any order.

    If several thresholds tie, even at an F1 of 0, return the one that comes first in
    `thresholds`. Treat F1 scores that differ by less than 1e-12, which is rounding, as equal.

    Options: `measure` stands in for `precision_recall_f1`.
    """
    y, scores = as_pair(y, scores, "scores")
    best_threshold, best_F1 = np.nan, -np.inf
    for threshold in as_vector(thresholds, "thresholds"):
        yhat = (scores >= threshold).astype(int)
        _, _, F1 = measure(y, yhat)
        if best_F1 + ROUNDING < F1:
            best_threshold, best_F1 = threshold, F1
    return float(best_threshold), float(best_F1)


def _ratio(numerator: float, denominator: float) -> float:
    return float(numerator / denominator) if denominator else 0.0
