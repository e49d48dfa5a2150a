"""Forward propagation and backpropagation through a stack of dense layers.

The lectures write a layer as g(A · W + b), with an example in each row. Inside the model that is
transposed, because NumPy is quicker along a long row of examples than along a short one of units:

    Theta   (units, inputs + 1), a layer's weights as one matrix: column 0 is b, the rest is Wᵀ
    z, a    (units, m), its weighted inputs and its activations, with a column for each example
    delta   (units, m), the derivative of the cost by z

This is ex4's `nnCostFunction` for any activations and any loss. A test holds the two equal.
"""

from collections.abc import Sequence

import numpy as np

from c2w1_dense.keras.activations import Activation
from coursekit.arrays import Array


def weighted_input(Theta: Array, a: Array) -> Array:
    """z = Wᵀ · a + b, for each column of a."""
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
        gradient[:, 0] = delta.sum(axis=1)  # ∂J/∂b
        np.matmul(delta, a.T, out=gradient[:, 1:])  # ∂J/∂Wᵀ = delta · aᵀ, with no copy.
        if layer > 0:
            delta = hidden[layer - 1].backward(a, Theta[:, 1:].T @ delta)
    return gradients
