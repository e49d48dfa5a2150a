"""Checks of what the kernels and the trainer are given."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_numbers, as_vector
from coursekit.errors import BadInput


def as_positive(value: Any, name: str) -> float:
    number = as_numbers(value, name)
    if number.size != 1 or not 0 < number.item() < np.inf:
        raise BadInput(f"{name} must be a finite number above 0, not {value!r}")
    return float(number.item())


def as_two_examples(x1: ArrayLike, x2: ArrayLike) -> tuple[Array, Array]:
    x1, x2 = as_vector(x1, "x1"), as_vector(x2, "x2")
    if len(x1) != len(x2):
        raise BadInput(f"x1 has {len(x1)} features but x2 has {len(x2)}")
    return x1, x2
