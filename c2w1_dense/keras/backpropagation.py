"""Forward propagation and backpropagation, for any depth and any activations.

As in the lecture, an example's a, z and delta are columns. Here all m stand side by side, so each
is a matrix of shape (units, m). The bias unit is not stacked on top of `a`, which would copy X at
every step: its weights, column 0 of Theta, are simply added.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array
from ex2_logistic.sigmoid_function import sigmoid


class Activation(NamedTuple):
    """A function a = g(z), and the chain rule through it."""

    forward: Callable[[Array], Array]  # z → a
    backward: Callable[[Array, Array], Array]  # a, ∂J/∂a → ∂J/∂z


SIGMOID = Activation(sigmoid, lambda a, dJ_da: dJ_da * a * (1 - a))


def weighted_input(Theta: Array, a: Array) -> Array:
    """z = Theta · [1; a], for each column of a."""
    z: Array = Theta[:, 1:] @ a
    z += Theta[:, :1]
    return z


def forward(
    Thetas: Sequence[Array], hidden: Sequence[Activation], X: Array
) -> tuple[list[Array], Array]:
    """Return the input of every layer, Xᵀ first, and the last layer's z: the logits.

    The last activation is left to the loss, which is more exact when computed from z.
    """
    inputs = [X.T]
    for Theta, g in zip(Thetas[:-1], hidden, strict=True):
        inputs.append(g.forward(weighted_input(Theta, inputs[-1])))
    return inputs, weighted_input(Thetas[-1], inputs[-1])


def backpropagate(
    Thetas: Sequence[Array], hidden: Sequence[Activation], inputs: Sequence[Array], delta: Array
) -> list[Array]:
    """Return ∂J/∂Theta for every layer, given the last layer's delta = ∂J/∂z."""
    gradients = [np.empty_like(Theta) for Theta in Thetas]
    for layer in reversed(range(len(Thetas))):
        Theta, a, gradient = Thetas[layer], inputs[layer], gradients[layer]
        gradient[:, 0] = delta.sum(axis=1)  # The bias unit is 1 in every example.
        np.matmul(delta, a.T, out=gradient[:, 1:])  # delta · aᵀ, written straight into place.
        if layer > 0:
            delta = hidden[layer - 1].backward(a, Theta[:, 1:].T @ delta)
    return gradients
