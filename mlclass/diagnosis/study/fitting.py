"""Fit models on every fold, and keep each row's error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from c2w3_advice import choose_threshold
from coursekit.arrays import Array
from mlclass.diagnosis.study.measures import Measure
from mlclass.diagnosis.study.models import Fit, Outputs, Trainer
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.study.splitting import Fold

# The usual threshold comes first, so that it wins a tie.
THRESHOLDS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.25, 0.2, 0.8, 0.15, 0.1, 0.9, 0.05, 0.02, 0.01, 0.003]


@dataclass(frozen=True)
class Trial:
    """One setting, on all folds. Errors are by row of the table, and NaN for rows not used."""

    train: Array
    val: Array
    outputs: Outputs  # The first fold's model.
    threshold: float | None  # On the probability of the rare one of two classes.

    @property
    def train_error(self) -> float:
        return float(np.nanmean(self.train))

    @property
    def val_error(self) -> float:
        return float(np.nanmean(self.val))

    def predict(self, X: Array, measure: Measure) -> Array:
        return _decided(_scores(self.outputs(X), measure), self.threshold, measure)


class _Scored(NamedTuple):
    train: Array
    val: Array


def run_trials(
    study: Study,
    fit: Fit,
    settings: Sequence[float],
    folds: Sequence[Fold],
    advance: Callable[[], None] = lambda: None,
) -> list[Trial]:
    """One trial for each setting. `advance` is called after each fit."""
    y, measure = study.dataset.y, study.measure
    first_models: list[Outputs] = []
    scored: list[list[_Scored]] = [[] for _ in settings]
    for fold in folds:
        train, val = map(study.examples, fold)
        trainer = Trainer(len(study.dataset.classes), train, val, study.seed)
        for scores, outputs in zip(scored, trainer.fit_each(fit, settings), strict=True):
            scores.append(_Scored(*(_scores(outputs(X), measure) for X in (train.X, val.X))))
            if fold is folds[0]:
                first_models.append(outputs)
            advance()

    train_rows, val_rows = map(np.concatenate, zip(*folds, strict=True))
    trials = []
    for scores, outputs in zip(scored, first_models, strict=True):
        on_train, on_val = map(np.concatenate, zip(*scores, strict=True))
        threshold = None
        if measure.rare is not None:
            threshold, _ = choose_threshold(y[val_rows] == measure.rare, on_val, THRESHOLDS)
        train_errors = errors_by_row(study, train_rows, _decided(on_train, threshold, measure))
        val_errors = errors_by_row(study, val_rows, _decided(on_val, threshold, measure))
        trials.append(Trial(train_errors, val_errors, outputs, threshold))
    return trials


def errors_by_row(study: Study, rows: Array, predictions: Array) -> Array:
    """A row that was predicted in several folds gets the mean of its errors."""
    y = study.dataset.y
    sums = np.bincount(rows, study.measure.row_errors(y[rows], predictions), len(y))
    with np.errstate(invalid="ignore"):
        return sums / np.bincount(rows, minlength=len(y))


def _scores(outputs: Array, measure: Measure) -> Array:
    """One number for each row: its prediction, or the probability of the rare class."""
    if measure.rare is not None:
        return outputs[:, measure.rare].copy()
    return outputs if outputs.ndim == 1 else outputs.argmax(axis=1)


def _decided(scores: Array, threshold: float | None, measure: Measure) -> Array:
    if threshold is None or measure.rare is None:
        return scores
    return np.where(scores >= threshold, measure.rare, 1 - measure.rare)
