"""The lecture's steps, one a line. Our own predictions spare themselves some of them."""

from coursekit.arrays import Array
from coursekit.examples import with_ones
from ex2_logistic import sigmoid


def most_sure(all_theta: Array, X: Array) -> Array:
    z = with_ones(X) @ all_theta.T
    p: Array = z.argmax(axis=1) + 1
    return p


def forward_pass(Theta1: Array, Theta2: Array, X: Array) -> Array:
    a1 = with_ones(X)
    z2 = a1 @ Theta1.T
    a2 = with_ones(sigmoid(z2))
    z3 = a2 @ Theta2.T
    p: Array = z3.argmax(axis=1) + 1  # The last sigmoid keeps the order, so it is no step.
    return p
