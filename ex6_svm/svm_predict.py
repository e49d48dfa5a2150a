"""svmPredict.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, as_numbers, require_same_columns
from ex6_svm.solver.kernels import Kernel, Linear, in_blocks
from ex6_svm.solver.verifying import verified
from ex6_svm.svm_train import Model, require_model


def svmPredict(model: Model, X: ArrayLike) -> Array:
    """Return 1 for each row of X whose score is at least 0, and 0 for the others.

    A flat X or a single column is one example, unless the model has just one feature.
    """
    return (scores(model, X) >= 0).astype(int)


def scores(model: Model, X: ArrayLike) -> Array:
    """Σ αᵢyᵢ K(xᵢ, x) + b for each row x, summed over the support vectors xᵢ."""
    require_model(model)
    X, n = as_numbers(X, "X"), len(model.w)
    if X.ndim < 2 or X.shape[1:] == (1,):
        X = X.reshape((-1, 1) if n == 1 else (1, -1))
    X = as_matrix(X)
    require_same_columns(X, model.X, ("X", "the training set"))

    kernel = verified(model.kernel, model.kernelFunction, X, model.X)
    return scores_with(kernel, model, X)


def scores_with(kernel: Kernel, model: Model, X: Array) -> Array:
    if isinstance(kernel, Linear) or not len(model.X):
        sums: Array = X @ model.w
    else:
        similarities, beta = kernel.against(model.X), model.alphas * model.y
        sums = np.concatenate([similarities(rows) @ beta for rows in in_blocks(X, len(beta))])
    return sums + model.b
