"""What a model is made of."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras.activations import ACTIVATIONS
from coursekit.arrays import Array, as_count, as_nonnegative, as_numbers, require_finite
from coursekit.errors import BadInput


class Input:
    """The width of a model's input: `Input(shape=(400,))`."""

    def __init__(self, shape: tuple[int]) -> None:
        self.width = as_count(shape, "the width in Input(shape=(width,))")


class L2:
    """Adds λ · ΣW² to the loss. Unlike the first course's penalty, it has no ½ and no 1/m."""

    def __init__(self, l2: float = 0.01) -> None:
        self.l2 = as_nonnegative(l2, "l2")


class Dense:
    """A layer that computes g(A · W + b). It gets its weights once its input's width is known."""

    def __init__(
        self,
        units: int,
        activation: str | None = None,
        *,
        kernel_regularizer: L2 | None = None,
        name: str | None = None,
        trainable: bool = True,
    ) -> None:
        self.units = as_count(units, "units")
        self.activation = "linear" if activation is None else activation
        if self.activation not in ACTIVATIONS:
            raise BadInput(f"unknown activation {activation!r}: use one of {list(ACTIVATIONS)}")
        if not isinstance(kernel_regularizer, L2 | None):
            raise BadInput(f"kernel_regularizer must be L2(λ), not {kernel_regularizer!r}")
        self.lambda_ = kernel_regularizer.l2 if kernel_regularizer else 0.0
        self.name, self.trainable = name, trainable
        self.Theta: Array = np.empty((self.units, 0))  # As in ex4: column 0 is b, the rest is Wᵀ.

    @property
    def built(self) -> bool:
        return self.Theta.size > 0

    @property
    def inputs(self) -> int:
        return int(self.Theta.shape[1] - 1)

    def build(self, inputs: int, rng: np.random.Generator, dtype: DTypeLike) -> None:
        """Start b at zero, and W at Glorot's scale, which keeps z's spread from layer to layer."""
        limit = np.sqrt(6 / (inputs + self.units))
        W = rng.uniform(-limit, limit, (inputs, self.units))
        self.Theta = np.vstack([np.zeros(self.units), W]).T.astype(dtype)

    def count_params(self) -> int:
        return self.Theta.size

    def get_weights(self) -> list[Array]:
        """Copies of [W, b], or [] before the layer is built."""
        return [self.Theta[:, 1:].T.copy(), self.Theta[:, 0].copy()] if self.built else []

    def set_weights(self, weights: Sequence[ArrayLike]) -> None:
        set_weights([self], weights)


def set_weights(layers: Sequence[Dense], weights: Sequence[ArrayLike]) -> None:
    """Give the layers [W1, b1, W2, b2, …]. If any of those does not fit, nothing changes."""
    require_built(layers)
    arrays = [as_numbers(array, "weights") for array in weights]
    given = [array.shape for array in arrays]
    needed = [array.shape for layer in layers for array in layer.get_weights()]
    if given != needed:
        raise BadInput(f"the weights must have the shapes {needed}, not {given}")
    for i, array in enumerate(arrays):
        require_finite(array, f"weights[{i}]")
    for layer, W, b in zip(layers, arrays[::2], arrays[1::2], strict=True):
        layer.Theta = np.vstack([b, W]).T.astype(layer.Theta.dtype)


def require_built(layers: Sequence[Dense]) -> None:
    if not all(layer.built for layer in layers):
        raise BadInput(
            "there are no weights yet: begin the model with Input(shape=(width,)), or fit it first"
        )
