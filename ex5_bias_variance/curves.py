"""Learning curves and validation curves, for any kind of model and any measure of error."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_examples

Model = TypeVar("Model")
Setting = TypeVar("Setting")


class Examples(NamedTuple):
    X: Array
    y: Array

    def take(self, rows: Array | list[int] | slice) -> "Examples":
        return Examples(self.X[rows], self.y[rows])


@dataclass(frozen=True)
class Curve(Generic[Model]):
    """One model for each point of the curve, with its two errors."""

    models: list[Model]
    error_train: Array
    error_val: Array

    @property
    def best(self) -> int:
        """The point with the lowest validation error."""
        return int(np.argmin(self.error_val))

    @property
    def lines(self) -> dict[str, Array]:
        return {"training": self.error_train, "validation": self.error_val}


def errors_by_size(
    fit: Callable[[Array, Array], Model],
    error: Callable[[Model, Array, Array], float],
    train: Examples,
    val: Examples,
    sizes: Iterable[int],
) -> Curve[Model]:
    """The learning curve: fit on the first rows, and measure on those and on all of `val`."""
    subsets = [train.take(slice(size)) for size in sizes]
    models = [fit(*subset) for subset in subsets]
    error_train = [error(model, *subset) for model, subset in zip(models, subsets, strict=True)]
    error_val = [error(model, *val) for model in models]
    return Curve(models, np.array(error_train), np.array(error_val))


def errors_by_setting(
    fit: Callable[[Array, Array, Setting], Model],
    error: Callable[[Model, Array, Array], float],
    train: Examples,
    val: Examples,
    settings: Iterable[Setting],
) -> Curve[Model]:
    """The validation curve: fit with each setting, and measure on both sets."""
    models = [fit(*train, setting) for setting in settings]
    error_train = [error(model, *train) for model in models]
    error_val = [error(model, *val) for model in models]
    return Curve(models, np.array(error_train), np.array(error_val))


def checked_sets(
    X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike
) -> tuple[Examples, Examples]:
    train = Examples(*as_examples(X, y))
    val = Examples(*as_examples(Xval, yval, ("Xval", "yval")))
    if train.X.shape[1] != val.X.shape[1]:
        raise ValueError(f"X has {train.X.shape[1]} columns but Xval has {val.X.shape[1]}")
    return train, val
