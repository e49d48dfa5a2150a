"""The lecture's steps for all units at once, so that solutions with and without a loop match."""

from collections.abc import Callable

from coursekit.arrays import Array


def my_dense(a_in: Array, W: Array, b: Array, g: Callable[[Array], Array]) -> Array:
    z = a_in @ W + b
    return g(z)
