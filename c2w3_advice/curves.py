"""Learning curves and validation curves, for any kind of model and any measure of error."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import Examples

Model = TypeVar("Model")
Setting = TypeVar("Setting")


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
