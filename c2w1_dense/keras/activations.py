"""The course's activations, each beside the chain rule through it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from c2w1_dense.keras.tensor import Tensor, as_tensor
from coursekit.arrays import Array, as_floats
from coursekit.errors import BadInput
from ex2_logistic import sigmoid_function


class Activation(NamedTuple):
    """A function a = g(z), and the chain rule through it. Each example is a column."""

    forward: Callable[[Array], Array]  # z → a
    backward: Callable[[Array, Array], Array]  # a, ∂J/∂a → ∂J/∂z


def log_softmax(z: Array) -> Array:
    """log aⱼ = zⱼ − log Σₖ e^zₖ, in each column. It stays finite where aⱼ rounds to 0."""
    z = z - z.max(axis=0)  # The shift cancels, and prevents overflow.
    log_a: Array = z - np.log(np.exp(z).sum(axis=0))
    return log_a


ACTIVATIONS = {
    "linear": Activation(lambda z: z, lambda a, dJ_da: dJ_da),
    "sigmoid": Activation(sigmoid_function.sigmoid, lambda a, dJ_da: dJ_da * a * (1 - a)),
    "relu": Activation(lambda z: np.maximum(z, 0), lambda a, dJ_da: dJ_da * (a > 0)),
    "softmax": Activation(
        lambda z: np.exp(log_softmax(z)), lambda a, dJ_da: a * (dJ_da - (a * dJ_da).sum(axis=0))
    ),
}

# The same four as users call them, with an example in each row.


def linear(z: ArrayLike) -> Tensor:
    """g(z) = z"""
    return _apply("linear", z)


def sigmoid(z: ArrayLike) -> Tensor:
    """g(z) = 1 / (1 + e^−z)"""
    return _apply("sigmoid", z)


def relu(z: ArrayLike) -> Tensor:
    """g(z) = max(0, z)"""
    return _apply("relu", z)


def softmax(z: ArrayLike, axis: int = -1) -> Tensor:
    """aⱼ = e^zⱼ / Σₖ e^zₖ, for one vector of logits or for each row of a batch."""
    return as_tensor(_apply("softmax", as_floats(z, "z").swapaxes(0, axis)).swapaxes(0, axis))


def activation_name(activation: object) -> str:
    """Keras takes an activation's name, the function itself, or None for no activation."""
    if activation is None:
        return "linear"
    for function in (linear, sigmoid, relu, softmax):
        if activation in (function, function.__name__):
            return function.__name__
    raise BadInput(
        f"unknown activation {activation!r}: use one of {list(ACTIVATIONS)}, as text or as "
        "imported from mlclass.models"
    )


def _apply(name: str, z: ArrayLike) -> Tensor:
    return as_tensor(ACTIVATIONS[name].forward(as_floats(z, "z")))
