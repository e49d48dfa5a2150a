"""Split, tune, draw the learning curve, find a baseline, and test once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from c2w3_advice import choose_threshold
from c2w3_advice.curves import Curve, errors_by_setting, errors_by_size
from coursekit.arrays import Array
from coursekit.examples import Examples
from coursekit.reports.report import Advance
from mlclass.diagnosis.study.gaps import Ruler
from mlclass.diagnosis.study.measures import Measure, MissedF1
from mlclass.diagnosis.study.models import BASELINE_DEPTH, Outputs, Trainer
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.study.verdict import Evidence, weigh

SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1]  # Of the training rows, for the learning curve.
HALF = SHARES.index(1 / 2)
# The usual threshold comes first, so that it wins a tie.
THRESHOLDS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.25, 0.2, 0.8, 0.15, 0.1, 0.9, 0.05, 0.02, 0.01, 0.003]


@dataclass(frozen=True)
class Model:
    outputs: Outputs
    threshold: float | None = None  # On the probability of the rare one of two classes.
    rare: int = 0

    def predict(self, X: Array) -> Array:
        outputs = self.outputs(X)
        if self.threshold is not None:
            return np.where(outputs[:, self.rare] >= self.threshold, self.rare, 1 - self.rare)
        return outputs if outputs.ndim == 1 else outputs.argmax(axis=1)


@dataclass(frozen=True)
class Outcome:
    tuning: Curve[Model]
    sizes: list[int]
    learning: Curve[Model]
    boosted_rows: int
    boosted_error: float | None  # On the validation set. None if the user gave the baseline.
    baseline: float
    evidence: Evidence
    constant: float
    constant_test_error: float
    test_predictions: Array
    test_error: float


def count_fits(study: Study) -> int:
    return len(study.family.settings) + len(SHARES) + (study.baseline is None)


def experiment(study: Study, advance: Advance = lambda: None) -> Outcome:
    """`advance` is called after each fit."""
    train, val, test = study.sets
    family, measure = study.family, study.measure
    trainer = Trainer(len(study.dataset.classes), val, study.seed)

    def fit(X: Array, y: Array, setting: Any, how: Callable[..., Outputs] = family.fit) -> Model:
        model = _with_threshold(how(trainer, X, y, setting), val, measure)
        advance()
        return model

    def error(model: Model, X: Array, y: Array) -> float:
        return measure.error(y, model.predict(X))

    def row_errors(model: Model, examples: Examples) -> Array:
        return measure.row_errors(examples.y, model.predict(examples.X))

    tuning = errors_by_setting(fit, error, train, val, family.settings)
    tuned = tuning.models[tuning.best]
    sizes = [max(round(share * len(train.y)), trainer.classes, 3) for share in SHARES]
    fit_tuned = partial(fit, setting=family.settings[tuning.best])
    learning = errors_by_size(fit_tuned, error, train, val, sizes)

    on_val = row_errors(tuned, val)
    boosted_rows, boosted_error = trainer.baseline_rows(train), None
    if study.baseline is None:
        boosted = fit(*train.take(slice(boosted_rows)), BASELINE_DEPTH, Trainer.boosted)
        boosted_error = error(boosted, *val)
        achievable: Array | float = min(on_val, row_errors(boosted, val), key=np.mean)
    else:
        achievable = study.baseline

    constant = measure.best_constant(train.y)
    evidence = weigh(
        Ruler(measure.negligible, measure.one_row(val.y)),
        train=row_errors(tuned, train),
        val=on_val,
        constant=measure.row_errors(val.y, np.full(len(val.y), constant)),
        constant_train_error=measure.error(train.y, np.full(len(train.y), constant)),
        baseline=achievable,
    )

    test_predictions = tuned.predict(test.X)  # The one use of the test rows.
    return Outcome(
        tuning=tuning,
        sizes=sizes,
        learning=learning,
        boosted_rows=boosted_rows,
        boosted_error=boosted_error,
        baseline=float(np.mean(achievable)),
        evidence=evidence,
        constant=constant,
        constant_test_error=measure.error(test.y, np.full(len(test.y), constant)),
        test_predictions=test_predictions,
        test_error=measure.error(test.y, test_predictions),
    )


def _with_threshold(outputs: Outputs, val: Examples, measure: Measure) -> Model:
    if not isinstance(measure, MissedF1) or len(measure.classes) > 1:
        return Model(outputs)
    (rare,) = measure.classes
    threshold, _ = choose_threshold(val.y == rare, outputs(val.X)[:, rare], THRESHOLDS)
    return Model(outputs, threshold, rare)
