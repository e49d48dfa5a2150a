"""Forward propagation by hand: one unit at a time, and then as one matrix product."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, as_vector
from coursekit.errors import BadInput
from ex2_logistic.sigmoid_function import sigmoid


def my_dense(a_in: ArrayLike, W: ArrayLike, b: ArrayLike, g: Callable[[Array], Array]) -> Array:
    """Return a_out: the activations of one dense layer, for one example.

    a_in  (n,), the layer's inputs
    W     (n, units), with a column for each unit
    b     (units,), with a bias for each unit
    g     the activation function, such as the sigmoid

    Take the units one at a time. With w the column j of W:

        a_out[j] = g(w · a_in + b[j])

    a_out has the shape (units,). It holds fractions even if the arguments are whole numbers.
    """
    a_in = as_vector(a_in, "a_in")
    W, b = _as_layer(W, b, inputs=len(a_in))

    units = W.shape[1]
    a_out = np.zeros(units)
    for j in range(units):
        w = W[:, j]
        z = w @ a_in + b[j]
        a_out[j] = g(z)
    return a_out


def my_dense_v(A_in: ArrayLike, W: ArrayLike, b: ArrayLike, g: Callable[[Array], Array]) -> Array:
    """Return A_out: the activations of one dense layer, for all m examples at once.

    A_in  (m, n), with a row of inputs for each example
    W     (n, units), with a column for each unit
    b     (units,) or (1, units), with a bias for each unit
    g     the activation function, which acts on each element of an array

    No loop is needed. One matrix product weighs the inputs, and b is added to each of its rows:

        A_out = g(A_in · W + b)

    A_out has the shape (m, units), even if m or the number of units is 1.
    """
    A_in = as_matrix(A_in, "A_in")
    W, b = _as_layer(W, b, inputs=A_in.shape[1])
    Z = A_in @ W + b
    return g(Z)


def my_sequential(
    x: ArrayLike,
    W1: ArrayLike,
    b1: ArrayLike,
    W2: ArrayLike,
    b2: ArrayLike,
    W3: ArrayLike,
    b3: ArrayLike,
    *,
    dense: Callable[..., Array] = my_dense,
) -> Array:
    """Pass one example, of shape (n,), through three sigmoid layers."""
    a1 = dense(x, W1, b1, sigmoid)
    a2 = dense(a1, W2, b2, sigmoid)
    return dense(a2, W3, b3, sigmoid)


def my_sequential_v(
    X: ArrayLike,
    W1: ArrayLike,
    b1: ArrayLike,
    W2: ArrayLike,
    b2: ArrayLike,
    W3: ArrayLike,
    b3: ArrayLike,
    *,
    dense: Callable[..., Array] = my_dense_v,
) -> Array:
    """Pass every row of X through three sigmoid layers. Only the kind of layer has changed."""
    return my_sequential(X, W1, b1, W2, b2, W3, b3, dense=dense)


def _as_layer(W: ArrayLike, b: ArrayLike, inputs: int) -> tuple[Array, Array]:
    W, b = as_matrix(W, "W"), as_vector(b, "b")
    if W.shape != (inputs, len(b)):
        raise BadInput(
            f"W has the shape {W.shape}, but {inputs} inputs and the {len(b)} units of b "
            f"need {(inputs, len(b))}"
        )
    return W, b
