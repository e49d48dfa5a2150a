"""What a layer or an activation returns. The course's cells call `.numpy()` on it."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array


class Tensor(np.ndarray[Any, Any]):
    """A NumPy array with one more method."""

    def numpy(self) -> Array:
        return np.array(self)

    def __array_wrap__(self, array: Array, *_: Any, **__: Any) -> Any:
        """A sum or a maximum is a plain number, as it is for any other array."""
        return array.view(Tensor) if array.ndim else array[()]


def as_tensor(values: ArrayLike) -> Tensor:
    return np.asarray(values).view(Tensor)
