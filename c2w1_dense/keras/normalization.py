"""Feature scaling as a layer."""

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras import defaults
from c2w1_dense.keras.layers import Layer
from c2w1_dense.keras.tensor import Tensor, as_tensor
from coursekit.arrays import Array
from coursekit.columns import column_names
from coursekit.errors import BadInput

SMALLEST_DEVIATION = 1e-7  # So that a constant column is not divided by 0.


class Normalization(Layer):
    """(x − mean) / √variance in each column. `adapt` finds the two, and training leaves them."""

    def __init__(self, axis: int = -1, *, name: str | None = None) -> None:
        if axis not in (-1, 1):
            raise BadInput(f"each column is scaled by itself, so axis must be -1, not {axis!r}")
        super().__init__(name, inputs=None, trainable=False)
        self.mean: Array = np.empty(0)
        self.variance: Array = np.empty(0)

    def adapt(self, X: ArrayLike) -> None:
        """Learn each column's mean and variance. Give it the training set only."""
        matrix = self._checked(X)
        self.mean, self.variance = matrix.mean(axis=0), matrix.var(axis=0)
        self.columns = self.columns or column_names(X)

    def __call__(self, X: ArrayLike) -> Tensor:
        return as_tensor(self.scale(X).astype(defaults.float_type()))

    def scale(self, X: ArrayLike) -> Array:
        """In float64, because float32 would lose the small differences between large values."""
        if not self.mean.size or np.isnan(self.mean).any():
            raise BadInput(f"layer {self.name} has no mean and variance yet: call its adapt(X)")
        deviation = np.maximum(np.sqrt(self.variance), SMALLEST_DEVIATION)
        scaled: Array = (self._checked(X) - self.mean) / deviation
        return scaled

    def build(self, inputs: int, rng: np.random.Generator, dtype: DTypeLike) -> int:
        self._take_inputs(inputs)
        if not self.mean.size:  # Room for `set_weights` to fill.
            self.mean, self.variance = np.full((2, inputs), np.nan)
        return inputs

    def arrays(self) -> list[Array]:
        return [self.mean, self.variance] if self.mean.size else []
