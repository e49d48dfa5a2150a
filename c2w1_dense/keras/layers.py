"""What a model is made of."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras import defaults
from c2w1_dense.keras.activations import ACTIVATIONS, activation_name
from c2w1_dense.keras.backpropagation import weighted_input
from c2w1_dense.keras.tensor import Tensor, as_tensor
from coursekit.arrays import Array, as_count, as_matrix, as_nonnegative, as_numbers, require_finite
from coursekit.columns import require_fitted_columns
from coursekit.errors import BadInput

_unnamed: Counter[str] = Counter()  # How many layers of each kind have been given a name by us.


class Input:
    """The width of a model's input: `Input(shape=(400,))`. `InputLayer` is the same thing."""

    def __init__(
        self, shape: tuple[int] | None = None, *, input_shape: tuple[int] | None = None
    ) -> None:
        self.width = _width(shape=shape, input_shape=input_shape)
        if self.width is None:
            raise BadInput("an Input needs the number of features: Input(shape=(width,))")


class L2:
    """Adds λ · ΣW² to the loss. Unlike the first course's penalty, it has no ½ and no 1/m."""

    def __init__(self, l2: float = 0.01) -> None:
        self.l2 = as_nonnegative(l2, "l2")


class Layer(ABC):
    """It gets its weights once its input's width is known."""

    def __init__(self, name: str | None, inputs: int | None, trainable: bool) -> None:
        if name is None:  # As in Keras: dense, dense_1, dense_2, …
            kind = type(self).__name__.lower()
            name = f"{kind}_{_unnamed[kind]}" if _unnamed[kind] else kind
            _unnamed[kind] += 1
        self.name, self.inputs, self.trainable = name, inputs, trainable
        self.columns: list[str] | None = None  # Of the first DataFrame that it was fitted to.

    @abstractmethod
    def __call__(self, X: ArrayLike) -> Tensor:
        """Its outputs, for an example in each row of X."""

    @abstractmethod
    def build(self, inputs: int, rng: np.random.Generator, dtype: DTypeLike) -> int:
        """Get ready for this many inputs, and return the number of outputs."""

    @abstractmethod
    def arrays(self) -> list[Array]:
        """The weights themselves, to be written to; or [] before the layer is built."""

    @property
    def weights(self) -> list[Tensor]:
        """Read-only views, which follow the training. `set_weights` changes them."""
        return [as_tensor(np.broadcast_to(array, array.shape)) for array in self.arrays()]

    def get_weights(self) -> list[Array]:
        return [array.copy() for array in self.arrays()]

    def set_weights(self, weights: Sequence[ArrayLike]) -> None:
        set_weights([self], weights)

    def count_params(self) -> int:
        return sum(array.size for array in self.arrays())

    def _checked(self, X: ArrayLike) -> Array:
        require_fitted_columns(X, self.columns)
        X = as_matrix(X)
        self._take_inputs(X.shape[1])
        return X

    def _take_inputs(self, inputs: int) -> None:
        if self.inputs not in (None, inputs):
            raise BadInput(
                f"wrong input width: layer {self.name} takes {self.inputs} columns, "
                f"but gets {inputs}"
            )
        self.inputs = inputs


class Dense(Layer):
    """A layer that computes g(A · W + b). Its weights are [W, b]."""

    def __init__(
        self,
        units: int,
        activation: str | Callable[..., Array] | None = None,
        *,
        kernel_regularizer: L2 | None = None,
        input_dim: int | None = None,
        input_shape: tuple[int] | None = None,
        name: str | None = None,
        trainable: bool = True,
    ) -> None:
        super().__init__(name, _width(input_dim=input_dim, input_shape=input_shape), trainable)
        self.units = as_count(units, "units")
        self.activation = activation_name(activation)
        if not isinstance(kernel_regularizer, L2 | None):
            raise BadInput(f"kernel_regularizer must be L2(λ), not {kernel_regularizer!r}")
        self.kernel_regularizer = kernel_regularizer
        self.Theta: Array = np.empty((self.units, 0))  # Column 0 is b, and the rest is Wᵀ.

    def __call__(self, X: ArrayLike) -> Tensor:
        X = self._checked(X)
        self.build(X.shape[1], defaults.generator(), defaults.float_type())
        z = weighted_input(self.Theta, X.T)
        return as_tensor(ACTIVATIONS[self.activation].forward(z).T.astype(self.Theta.dtype))

    @property
    def lambda_(self) -> float:
        return self.kernel_regularizer.l2 if self.kernel_regularizer else 0.0

    def build(self, inputs: int, rng: np.random.Generator, dtype: DTypeLike) -> int:
        """Start b at zero, and W at Glorot's scale, which keeps z's spread from layer to layer."""
        self._take_inputs(inputs)
        if not self.Theta.size:
            limit = np.sqrt(6 / (inputs + self.units))
            W = rng.uniform(-limit, limit, (inputs, self.units))
            self.Theta = np.vstack([np.zeros(self.units), W]).T.astype(dtype)
        return self.units

    def arrays(self) -> list[Array]:
        return [self.Theta[:, 1:].T, self.Theta[:, 0]] if self.Theta.size else []


def set_weights(layers: Sequence[Layer], weights: Sequence[ArrayLike]) -> None:
    """Give the layers [W1, b1, W2, b2, …]. If any of those does not fit, nothing changes."""
    require_built(layers)
    old = [array for layer in layers for array in layer.arrays()]
    new = [as_numbers(array, "weights") for array in weights]
    needed, given = [array.shape for array in old], [array.shape for array in new]
    if given != needed:
        raise BadInput(f"the weights must have the shapes {needed}, not {given}")
    with np.errstate(over="ignore"):  # A number too large for the dtype is caught as infinite.
        new = [values.astype(array.dtype) for array, values in zip(old, new, strict=True)]
    for i, values in enumerate(new):
        require_finite(values, f"weights[{i}]")
    for array, values in zip(old, new, strict=True):
        array[:] = values


def require_built(layers: Sequence[Layer]) -> None:
    if not all(layer.arrays() for layer in layers):
        raise BadInput(
            "there are no weights yet: begin the model with Input(shape=(width,)), or fit it first"
        )


def _width(**spellings: object) -> int | None:
    """The input's width, from whichever of Keras's names for it was given."""
    widths = {
        as_count(value, f"the width in {name}")
        for name, value in spellings.items()
        if value is not None
    }
    if len(widths) > 1:
        raise BadInput(f"{' and '.join(spellings)} give different widths: use only one of them")
    return widths.pop() if widths else None
