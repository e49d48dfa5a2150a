"""The lecture's steps, with which a learner's intermediate values are compared."""

from collections.abc import Callable

from coursekit.arrays import Array


def my_dense(a_in: Array, W: Array, b: Array, g: Callable[[Array], Array]) -> Array:
    z = a_in @ W + b
    a_out = g(z)
    return a_out  # noqa: RET504


def my_dense_v(A_in: Array, W: Array, b: Array, g: Callable[[Array], Array]) -> Array:
    Z = A_in @ W + b
    A_out = g(Z)
    return A_out  # noqa: RET504
