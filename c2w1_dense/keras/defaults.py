"""The seed and the dtype of whatever is given none. TensorFlow sets both for a whole program."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from coursekit.arrays import as_count
from coursekit.errors import BadInput

_seeds: np.random.SeedSequence | None = None
_dtype: np.dtype[Any] = np.dtype("float32")


def set_seed(seed: int | None) -> None:
    """Decide the random numbers of the models that are made from now on. None undoes it."""
    global _seeds
    _seeds = None if seed is None else np.random.SeedSequence(as_count(seed, "seed", least=0))


def set_floatx(dtype: DTypeLike) -> None:
    """Decide the dtype of the models that are made from now on."""
    global _dtype
    _dtype = float_type(dtype)


def generator(seed: int | None = None) -> np.random.Generator:
    return np.random.default_rng(_seeds.spawn(1)[0] if seed is None and _seeds else seed)


def float_type(dtype: DTypeLike | None = None) -> np.dtype[Any]:
    if dtype is None:
        return _dtype
    if dtype not in ("float32", "float64", np.float32, np.float64, float):
        raise BadInput(f"dtype must be float32 or float64, not {dtype!r}")
    return np.dtype(dtype)
