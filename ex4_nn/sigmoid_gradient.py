"""sigmoidGradient.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array
from ex2_logistic.sigmoid_function import sigmoid


def sigmoidGradient(z: ArrayLike) -> Array:
    """Return the slope of the sigmoid g at z.

        g′(z) = g(z) · (1 − g(z))

    z is a number or an array of any shape, and the result has the same shape.
    """
    g = sigmoid(z)
    slope: Array = g * (1 - g)
    return slope
