"""The three ways in which a model's error is measured."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from c2w3_advice import eval_cat_err, eval_mse, precision_recall_f1
from coursekit.arrays import Array

SKEWED_BELOW = 0.4  # Of an even share: with two classes, 20% of the rows.


class Measure(ABC):
    name: str
    negligible: float  # A gap below this is never large, however small the errors are.

    @property
    def rare(self) -> int | None:
        """The class whose probability gets a threshold of its own, if there is one."""
        return None

    @abstractmethod
    def error(self, y: Array, yhat: Array) -> float: ...

    @abstractmethod
    def row_errors(self, y: Array, yhat: Array) -> Array:
        """Each row's part in the error. Their mean is the error, and their spread its doubt."""

    @abstractmethod
    def best_constant(self, y: Array) -> float: ...

    @abstractmethod
    def one_row(self, y: Array) -> float:
        """The step in which the error moves. Even with no row wrong, it is that uncertain."""


@dataclass
class SquaredError(Measure):
    negligible: float
    name = "half the mean squared error"

    def error(self, y: Array, yhat: Array) -> float:
        return eval_mse(y, yhat)

    def row_errors(self, y: Array, yhat: Array) -> Array:
        errors: Array = (yhat - y) ** 2 / 2
        return errors

    def best_constant(self, y: Array) -> float:
        return float(y.mean())

    def one_row(self, y: Array) -> float:
        return 0.0


class FractionWrong(Measure):
    negligible = 0.02
    name = "the fraction of rows classified wrongly"

    def error(self, y: Array, yhat: Array) -> float:
        return eval_cat_err(y, yhat)

    def row_errors(self, y: Array, yhat: Array) -> Array:
        errors: Array = np.not_equal(y, yhat).astype(float)
        return errors

    def best_constant(self, y: Array) -> float:
        return int(np.bincount(y).argmax())

    def one_row(self, y: Array) -> float:
        return 1 / len(y)


@dataclass
class MissedF1(Measure):
    """1 − F1 of the rare one of two classes; with more classes, the mean over all of them."""

    classes: list[int]
    negligible = 0.02
    name = "1 − F1"

    @property
    def rare(self) -> int | None:
        return self.classes[0] if len(self.classes) == 1 else None

    def error(self, y: Array, yhat: Array) -> float:
        return 1 - float(np.mean([precision_recall_f1(y == k, yhat == k)[2] for k in self.classes]))

    def row_errors(self, y: Array, yhat: Array) -> Array:
        """1 − F1 = (FP + FN) / (2 TP + FP + FN) is a ratio of two means, here linearized."""
        total = np.zeros(len(y))
        for k in self.classes:
            wrong, weight = (y == k) != (yhat == k), (y == k).astype(int) + (yhat == k)
            if weight.any():
                ratio = wrong.mean() / weight.mean()
                total += ratio + (wrong - ratio * weight) / weight.mean()
            else:
                total += 1  # A class that is neither there nor predicted has an F1 of 0.
        return total / len(self.classes)

    def best_constant(self, y: Array) -> float:
        return max(self.classes, key=lambda k: int(np.sum(y == k)))

    def one_row(self, y: Array) -> float:
        return 1 / max(min(int(np.sum(y == k)) for k in self.classes), 1) / len(self.classes)


def measure_for(y: Array, classes: int) -> Measure:
    if not classes:
        return SquaredError(negligible=1e-6 * float(y.var()))
    shares = np.bincount(y) / len(y)
    if shares.min() >= SKEWED_BELOW / classes:
        return FractionWrong()
    return MissedF1([int(shares.argmin())] if classes == 2 else list(range(classes)))
