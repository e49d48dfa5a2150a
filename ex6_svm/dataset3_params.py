"""dataset3Params.m"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples, require_binary, require_same_columns
from ex6_svm.gaussian_kernel import gaussianKernel
from ex6_svm.solver.kernels import KernelFunction
from ex6_svm.svm_predict import svmPredict
from ex6_svm.svm_train import svmTrain

CHOICES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0)


def dataset3Params(
    X: ArrayLike,
    y: ArrayLike,
    Xval: ArrayLike,
    yval: ArrayLike,
    *,
    kernel: Callable[[Array, Array, float], float] = gaussianKernel,
) -> tuple[float, float]:
    """Return (C, sigma): the pair with which a Gaussian SVM gets the fewest validation rows wrong.

    X, y        (m, n) and (m,), with labels 0 and 1
    Xval, yval  the validation set, likewise, with any number of rows

    Try all 64 pairs from 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30. Train on X and y with
    svmTrain(X, y, C, lambda x1, x2: gaussianKernel(x1, x2, sigma)), and label the validation rows
    with svmPredict(model, Xval). If several pairs tie, return one of them.
    It is tried on more than one data set.

    Options: `kernel` replaces gaussianKernel.
    """
    X, y = as_examples(X, y)
    Xval, yval = as_examples(Xval, yval, ("Xval", "yval"))
    require_same_columns(X, Xval, ("X", "Xval"))
    require_binary(yval, "yval")

    best, lowest_error = (CHOICES[0], CHOICES[0]), np.inf
    for C in CHOICES:
        for sigma in CHOICES:
            model = svmTrain(X, y, C, with_sigma(kernel, sigma))
            predictions = svmPredict(model, Xval)
            error = np.mean(predictions != yval)
            if error < lowest_error:
                best, lowest_error = (C, sigma), error
    return best


def with_sigma(kernel: Callable[[Array, Array, float], float], sigma: float) -> KernelFunction:
    """A function of two rows, as svmTrain wants."""
    return lambda x1, x2: kernel(x1, x2, sigma)
