"""svmTrain.m"""

from dataclasses import dataclass, field
from inspect import signature

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_examples, require_binary
from coursekit.errors import BadInput
from ex6_svm.solver.inputs import as_positive
from ex6_svm.solver.kernels import Kernel, KernelFunction, recognized
from ex6_svm.solver.smo import optimum
from ex6_svm.solver.verifying import verified

MAX_EXAMPLES = 50_000  # Beyond this, so little of K fits in memory that training crawls.


@dataclass(frozen=True, eq=False)
class Model:
    """A trained SVM. It keeps only the support vectors: the rows whose α is above 0."""

    X: Array = field(repr=False)
    y: Array = field(repr=False)  # −1 or 1
    alphas: Array = field(repr=False)
    b: float
    w: Array  # Σ αᵢyᵢxᵢ. With the linear kernel, the score of x is w · x + b.
    kernelFunction: KernelFunction
    kernel: Kernel = field(repr=False)  # The same function, for many rows at once.


def svmTrain(
    X: ArrayLike,
    Y: ArrayLike,
    C: float,
    kernelFunction: KernelFunction,
    tol: float = 1e-3,
    max_passes: int = 5,
) -> Model:
    """Return the SVM that best weighs a wide margin against C times the violations of it.

    X               (m, n), without a column of ones; at most 50,000 rows
    Y               (m,), zeros and ones
    kernelFunction  takes two rows: linearKernel, or lambda x1, x2: gaussianKernel(x1, x2, 0.1)
    tol             how far any example's score may be from where the optimum wants it
    max_passes      the course stops after this many passes that change nothing. We stop at the
                    optimum, where no number of passes would change anything.

    Besides copies of X, it takes at most 400 MB of memory.
    """
    X, Y = as_examples(X, Y, ("X", "Y"))
    C, tol = as_positive(C, "C"), as_positive(tol, "tol")
    as_count(max_passes, "max_passes")
    if len(X) > MAX_EXAMPLES:
        raise BadInput(
            f"X has {len(X):,} rows, and svmTrain takes at most {MAX_EXAMPLES:,}: it compares "
            "every row with every other, and keeps 400 MB of that in memory. Train on a sample."
        )
    _require_two_arguments(kernelFunction)

    y = _signs(Y)
    kernel = recognized(kernelFunction, X)
    beta, b = optimum(X, y, C, kernel, tol)
    if (checked := verified(kernel, kernelFunction, X, X[beta != 0])) is not kernel:
        kernel = checked
        beta, b = optimum(X, y, C, kernel, tol)
    support = beta != 0
    X, y, beta = X[support], y[support], beta[support]
    return Model(X, y, beta * y, b, beta @ X, kernelFunction, kernel)


def require_model(model: object) -> None:
    if not isinstance(model, Model):
        raise BadInput(f"model must be what svmTrain returns, not {type(model).__name__}")


def _signs(Y: Array) -> Array:
    if not np.all(np.abs(Y) == 1):  # The course takes −1 and 1 too.
        require_binary(Y, "Y")
    if Y.min() == Y.max():
        raise BadInput(
            f"Y holds only the label {Y[0]:g}, and an SVM needs examples of both classes"
        )
    return np.where(Y == 1, 1.0, -1.0)


def _require_two_arguments(kernelFunction: KernelFunction) -> None:
    try:
        signature(kernelFunction).bind("x1", "x2")
    except TypeError:
        raise BadInput(
            "kernelFunction must be a function of two rows. Give the Gaussian its sigma first: "
            "lambda x1, x2: gaussianKernel(x1, x2, sigma)"
        ) from None
    except ValueError:  # A built-in function, such as np.dot, may have no signature.
        pass
