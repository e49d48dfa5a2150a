"""The course's activations, each beside the chain rule through it. Examples are columns."""

import numpy as np

from c2w1_dense.keras.backpropagation import SIGMOID, Activation
from coursekit.arrays import Array


def softmax(z: Array) -> Array:
    """aⱼ = e^zⱼ / Σₖ e^zₖ, in each column."""
    exponentials = np.exp(z - z.max(axis=0))  # The shift cancels, and prevents overflow.
    a: Array = exponentials / exponentials.sum(axis=0)
    return a


ACTIVATIONS = {
    "linear": Activation(lambda z: z, lambda a, dJ_da: dJ_da),
    "sigmoid": SIGMOID,
    "relu": Activation(lambda z: np.maximum(z, 0), lambda a, dJ_da: dJ_da * (a > 0)),
    "softmax": Activation(softmax, lambda a, dJ_da: a * (dJ_da - (a * dJ_da).sum(axis=0))),
}
