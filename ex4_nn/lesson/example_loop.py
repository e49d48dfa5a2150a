"""Backpropagation as the lecture first shows it: one example at a time."""

import numpy as np

from coursekit import unroll
from coursekit.arrays import Array
from ex2_logistic.sigmoid_function import sigmoid
from ex4_nn.sigmoid_gradient import sigmoidGradient


def gradient_by_loop(Theta1: Array, Theta2: Array, X: Array, Y: Array) -> Array:
    """The unrolled gradient, without the penalty. The vectorized form must equal it."""
    Delta1, Delta2 = np.zeros(Theta1.shape), np.zeros(Theta2.shape)
    for x, y in zip(X, Y.T, strict=True):
        a1 = np.append(1, x)
        z2 = Theta1 @ a1
        a2 = np.append(1, sigmoid(z2))
        a3 = sigmoid(Theta2 @ a2)

        delta3 = a3 - y
        delta2 = (Theta2.T @ delta3)[1:] * sigmoidGradient(z2)

        Delta1 += np.outer(delta2, a1)
        Delta2 += np.outer(delta3, a2)
    return unroll([Delta1, Delta2]) / len(X)
