"""nnCostFunction.m"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from coursekit import unroll
from coursekit.arrays import Array, as_matrix, as_nonnegative, require_finite, require_same_rows
from ex4_nn.backpropagation import SIGMOID, backpropagate, forward
from ex4_nn.cross_entropy import cross_entropy
from ex4_nn.network import layer_sizes, one_hot, roll_thetas


def nnCostFunction(
    nn_params: ArrayLike,
    input_layer_size: int,
    hidden_layer_size: int | Sequence[int],
    num_labels: int,
    X: ArrayLike,
    y: ArrayLike,
    lambda_: float,
) -> tuple[float, Array]:
    """Return (J, grad): the cost of a network of sigmoid layers, and its gradient.

    nn_params  Theta1 and then Theta2, each unrolled column by column (NumPy's order="F")
               Theta1 is (hidden_layer_size, input_layer_size + 1)
               Theta2 is (num_labels, hidden_layer_size + 1)
    X          (m, input_layer_size), without a column of ones
    y          (m,), labels from 1 to num_labels

    Column 0 of each Theta weighs the bias unit, which is 1. For one example x, with Y its label
    as num_labels zeros with a single 1:

        a1 = [1; x]    z2 = Theta1 · a1    a2 = [1; g(z2)]    h = g(Theta2 · a2)

        J = 1/m · Σ over examples and outputs of (−Y log h − (1 − Y) log(1 − h))
            + λ/2m · Σ of the squared weights outside column 0

        delta3 = h − Y    delta2 = (Theta2ᵀ · delta3, without its first entry) ∘ g′(z2)

        ∂J/∂Theta1 = 1/m · Σ over examples of delta2 · a1ᵀ, plus λ/m · Theta1 outside column 0
        ∂J/∂Theta2 likewise, from delta3 · a2ᵀ

    J is a number. grad is flat, and unrolled just as nn_params is.

    Options: `hidden_layer_size` may be a sequence, for a deeper network.
    """
    sizes = layer_sizes(input_layer_size, hidden_layer_size, num_labels)
    Thetas = roll_thetas(nn_params, sizes)
    X, Y = as_matrix(X, check_finite=False), one_hot(y, sizes[-1])
    lambda_ = as_nonnegative(lambda_, "lambda_")
    require_same_rows(X, Y.T)
    if X.shape[1] != sizes[0]:
        raise ValueError(f"X has {X.shape[1]} columns but input_layer_size is {sizes[0]}")

    with np.errstate(invalid="ignore"):
        J, grad = cost_and_gradient(Thetas, X, Y, lambda_)
    if not np.isfinite(grad).all():
        require_finite(X, "X")  # Only now: a search of X at every call would slow training.
    return J, grad


def cost_and_gradient(
    Thetas: Sequence[Array], X: Array, Y: Array, lambda_: float
) -> tuple[float, Array]:
    m = len(X)
    hidden = [SIGMOID] * (len(Thetas) - 1)

    inputs, z = forward(Thetas, hidden, X)
    loss, delta = cross_entropy(z, Y)
    gradients = backpropagate(Thetas, hidden, inputs, delta)

    for Theta, gradient in zip(Thetas, gradients, strict=True):
        weights = Theta[:, 1:]  # The bias weights are not penalized.
        loss += lambda_ / 2 * float(np.sum(weights**2))
        gradient[:, 1:] += lambda_ * weights
    return loss / m, unroll(gradients) / m
