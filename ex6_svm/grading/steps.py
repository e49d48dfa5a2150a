"""What a learner's values are compared with, where that is not the reference."""

from coursekit.arrays import Array
from ex6_svm import dataset3Params


def search(X: Array, y: Array, Xval: Array, yval: Array) -> tuple[float, float]:
    """It has no steps to compare: the predictions on the way depend on the learner's trainer."""
    return dataset3Params(X, y, Xval, yval)
