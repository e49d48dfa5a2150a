"""The steps with which a learner's values are compared, where the reference's would not do."""

import numpy as np

from c2w3_advice import precision_recall_f1
from c2w3_advice.skewed_classes import ROUNDING
from coursekit.arrays import Array


def choose_threshold(y: Array, scores: Array, thresholds: Array) -> tuple[float, float]:
    yhat = np.array([np.ravel(scores) >= threshold for threshold in thresholds], dtype=int)
    F1_of_each = np.array([precision_recall_f1(y, row)[2] for row in yhat])
    F1 = np.max(F1_of_each)
    threshold = thresholds[np.argmax(F1_of_each >= F1 - ROUNDING)]
    return threshold, F1
