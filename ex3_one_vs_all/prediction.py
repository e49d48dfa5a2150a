"""predict.m"""

from numpy.typing import ArrayLike

from coursekit import BadInput
from coursekit.arrays import Array, as_matrix, as_rows
from ex2_logistic import sigmoid


def predict(
    Theta1: ArrayLike, Theta2: ArrayLike, *rest: ArrayLike, X: ArrayLike | None = None
) -> Array:
    """predict(Theta1, Theta2, X): the most likely label for each row of X, of shape (m,).

    X is (m, n), without a column of ones. Column 0 of each Theta weighs the bias unit:

        a2 = g(Theta1 · [1; x])        h = g(Theta2 · [1; a2])

    The label is the position of the largest output, counted from 1. The first of equal outputs
    wins.

    Options: for a deeper network, pass every Theta and then X.
    """
    Thetas, X = _checked([Theta1, Theta2, *rest, *([] if X is None else [X])])

    a = X
    for Theta in Thetas:
        z = Theta[:, 0] + a @ Theta[:, 1:].T
        a = sigmoid(z)
    p: Array = z.argmax(axis=1) + 1  # Several outputs may round to 1, but their z still differ.
    return p


def _checked(arguments: list[ArrayLike]) -> tuple[list[Array], Array]:
    *weights, examples = arguments
    if len(weights) < 2:
        raise TypeError("predict() needs Theta1, Theta2 and X")
    Thetas = [as_matrix(Theta, f"Theta{i}") for i, Theta in enumerate(weights, start=1)]
    X = as_rows(examples)
    widths = [X.shape[1], *(len(Theta) for Theta in Thetas)]
    for i, (Theta, width) in enumerate(zip(Thetas, widths, strict=False), start=1):
        if Theta.shape[1] != width + 1:
            raise BadInput(
                f"Theta{i} has {Theta.shape[1]} columns, but its {width} inputs and the bias "
                f"unit need {width + 1}"
            )
    return Thetas, X
