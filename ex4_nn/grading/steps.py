"""The lecture's steps for one hidden layer, with which a learner's values are compared."""

import numpy as np

from coursekit import roll, unroll
from coursekit.arrays import Array
from coursekit.examples import with_ones
from ex4_nn import sigmoid, sigmoidGradient


def cost_and_gradient(
    nn_params: Array, n: int, hidden: int, K: int, X: Array, y: Array, lambda_: float
) -> tuple[float, Array]:
    m = len(X)
    _cut = hidden * (n + 1)
    _pieces = [nn_params[:_cut], nn_params[_cut:], np.eye(K), y - 1]
    Theta1, Theta2 = roll(nn_params, [(hidden, n + 1), (K, hidden + 1)])
    Y = np.eye(K)[y - 1]

    a1 = with_ones(X)
    z2 = a1 @ Theta1.T
    a2 = with_ones(sigmoid(z2))
    z3 = a2 @ Theta2.T
    h = sigmoid(z3)

    _products = [
        Y @ np.log(h).T,
        Y.T @ np.log(h),
        (1 - Y) @ np.log(1 - h).T,
        (1 - Y).T @ np.log(1 - h),
    ]
    _sums = [_products[0] + _products[2], _products[1] + _products[3]]  # For a cost by the trace.
    cost = np.sum(-Y * np.log(h) - (1 - Y) * np.log(1 - h)) / m
    _weights1 = Theta1 * (np.arange(n + 1) > 0)
    _weights2 = Theta2 * (np.arange(hidden + 1) > 0)
    penalty = lambda_ / (2 * m) * (np.sum(Theta1[:, 1:] ** 2) + np.sum(Theta2[:, 1:] ** 2))
    J = cost + penalty

    delta3 = h - Y
    delta2 = delta3 @ Theta2[:, 1:] * sigmoidGradient(z2)
    Theta1_grad = delta2.T @ a1 / m
    Theta2_grad = delta3.T @ a2 / m
    _shares = [delta2[i, :, None] * a1[i] for i in range(m)] + [
        delta3[i, :, None] * a2[i] for i in range(m)
    ]
    Theta1_grad = Theta1_grad + lambda_ / m * _weights1
    Theta2_grad = Theta2_grad + lambda_ / m * _weights2
    grad = unroll([Theta1_grad, Theta2_grad])
    return J, grad
