"""nnCostFunction.m"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from coursekit import unroll
from coursekit.arrays import Array, as_nonnegative, require_finite
from ex2_logistic.sigmoid_function import log_sigmoid, sigmoid
from ex4_nn.network import as_inputs, layer_sizes, one_hot, roll_thetas
from ex4_nn.sigmoid_gradient import sigmoidGradient


@np.errstate(invalid="ignore")  # A NaN in X is reported at the end.
def nnCostFunction(
    nn_params: ArrayLike,
    input_layer_size: int,
    hidden_layer_size: int | Sequence[int],
    num_labels: int,
    X: ArrayLike,
    y: ArrayLike,
    lambda_: float,
    *,
    sigmoid_gradient: Callable[[Array], Array] = sigmoidGradient,
) -> tuple[float, Array]:
    """Return (J, grad): the cost of a network of sigmoid layers, and its gradient.

    nn_params  Theta1 (hidden_layer_size, input_layer_size + 1) and then Theta2 (num_labels,
               hidden_layer_size + 1), each unrolled column by column: NumPy's order="F"
    X, y       (m, input_layer_size) without ones, and (m,) with labels from 1 to num_labels

    Column 0 of each Theta weighs the bias unit. For one example x, with Y its label one-hot:

        a1 = [1; x]    z2 = Theta1 · a1    a2 = [1; g(z2)]    h = g(Theta2 · a2)
        J = 1/m · Σ (−Y log h − (1 − Y) log(1 − h))  +  λ/(2m) · Σ Theta² outside column 0
        delta3 = h − Y    delta2 = (Theta2ᵀ · delta3, without its first entry) ∘ g′(z2)
        ∂J/∂Theta1 = 1/m · Σ delta2 · a1ᵀ  +  λ/m · Theta1 outside column 0;  Theta2 likewise

    J is a number. grad is flat, and unrolled just as nn_params is.

    Options: `hidden_layer_size` may be a sequence, for a deeper network.
    """
    sizes = layer_sizes(input_layer_size, hidden_layer_size, num_labels)
    Theta = dict(enumerate(roll_thetas(nn_params, sizes), start=1))  # Layers count from 1.
    Y, lambda_ = one_hot(y, sizes[-1]), as_nonnegative(lambda_, "lambda_")
    X = as_inputs(X, sizes[0], Y)
    m, L = len(X), len(sizes)

    # Forward, with a column for each example. Adding column 0 spares us a copy of a with ones.
    a, z = {1: X.T}, {}
    for j in range(1, L):
        z[j + 1] = Theta[j][:, :1] + Theta[j][:, 1:] @ a[j]
        a[j + 1] = sigmoid(z[j + 1])
    h = a[L]

    # The cost. The logarithms come from z, so they stay finite where h rounds to 0 or 1.
    log_h = log_sigmoid(z[L])
    log_1_minus_h = log_h - z[L]
    J = -np.sum(Y * log_h + (1 - Y) * log_1_minus_h) / m
    J += lambda_ / (2 * m) * sum(np.sum(Theta[j][:, 1:] ** 2) for j in Theta)

    # Backward.
    delta = {L: h - Y}
    for j in range(L - 1, 1, -1):
        delta[j] = Theta[j][:, 1:].T @ delta[j + 1] * sigmoid_gradient(z[j])

    # The gradient. The bias unit is 1 in every example, and its weights are not penalized.
    Theta_grad = {}
    for j in Theta:
        Theta_grad[j] = np.column_stack([delta[j + 1].sum(axis=1), delta[j + 1] @ a[j].T]) / m
        Theta_grad[j][:, 1:] += lambda_ / m * Theta[j][:, 1:]
    grad = unroll(Theta_grad.values())

    if not np.isfinite(grad).all():  # Searching X at every call would slow training.
        require_finite(X, "X")
    return float(J), grad
