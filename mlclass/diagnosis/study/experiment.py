"""Tune, draw the learning curve, find a baseline, and test once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from coursekit.arrays import Array
from coursekit.reports.report import Advance
from mlclass.diagnosis.study.baseline import StrongModel, strong_models
from mlclass.diagnosis.study.fitting import Trial, run_trials
from mlclass.diagnosis.study.plan import Study
from mlclass.diagnosis.study.splitting import FOLDS
from mlclass.diagnosis.study.verdict import Evidence, weigh

SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1]  # Of the training rows, for the learning curve.
HALF = SHARES.index(1 / 2)
AS_GOOD_AT_MOST = 0.1  # A setting that is worse than the best by this share is never as good.


@dataclass(frozen=True)
class Outcome:
    tuning: list[Trial]  # One for each setting.
    chosen: int
    sizes: list[int]
    learning: list[Trial]  # One for each size.
    strong_model: StrongModel | None  # None if the user gave the baseline.
    baseline: float
    evidence: Evidence
    constant: float
    constant_test_error: float
    test_predictions: Array
    test_error: float

    @property
    def tuned(self) -> Trial:
        return self.tuning[self.chosen]


def count_fits(study: Study) -> int:
    folds = len(study.split.folds)
    return folds * len(study.family.settings) + min(folds, FOLDS) * (len(SHARES) - 1) + 1


def experiment(study: Study, advance: Advance = lambda: None) -> Outcome:
    """`advance` is called `count_fits` times."""
    family, measure, folds = study.family, study.measure, study.split.folds
    tuning = run_trials(study, family.fit, family.settings, folds, advance)
    chosen = simplest_of_the_best(tuning)
    tuned, setting = tuning[chosen], family.settings[chosen]

    m, least = len(folds[0].train), max(len(study.dataset.classes), 3)
    sizes = [min(max(round(share * m), least), m) for share in SHARES]
    learning = []
    for size in sizes[:-1]:
        smaller = [fold.first(size) for fold in folds[:FOLDS]]
        learning += run_trials(study, family.fit, [setting], smaller, advance)

    same_period = None
    if study.split.same_period:
        (same_period,) = run_trials(study, family.fit, [setting], [study.split.same_period])

    strong_model = None
    if study.baseline is None:
        for strong_model in strong_models(study):
            best = min([*tuning, strong_model.trial], key=lambda trial: trial.val_error)
            baseline, evidence = best.val_error, weigh(study, tuned, best.val, same_period)
            if evidence.bias.finding == "counts":  # More rows could only lower the baseline.
                break
    else:
        baseline, evidence = study.baseline, weigh(study, tuned, study.baseline, same_period)
    advance()

    constant = measure.best_constant(study.dataset.y[folds[0].train])
    test = study.examples(study.split.test)  # The one use of the test rows.
    test_predictions = tuned.predict(test.X, measure)
    return Outcome(
        tuning=tuning,
        chosen=chosen,
        sizes=sizes,
        learning=[*learning, tuned],
        strong_model=strong_model,
        baseline=baseline,
        evidence=evidence,
        constant=constant,
        constant_test_error=measure.error(test.y, np.full(len(test.y), constant)),
        test_predictions=test_predictions,
        test_error=measure.error(test.y, test_predictions),
    )


def simplest_of_the_best(trials: Sequence[Trial]) -> int:
    """The first whose validation error is within one standard error of the lowest.

    The lowest itself is often a matter of luck, and the verdict would change with it.
    """
    best = min(trials, key=lambda trial: trial.val_error)

    def is_as_good(trial: Trial) -> bool:
        differences = (trial.val - best.val)[~np.isnan(best.val)]
        standard_error = differences.std() / np.sqrt(len(differences))
        return bool(differences.mean() <= min(standard_error, AS_GOOD_AT_MOST * best.val_error))

    return next(i for i, trial in enumerate(trials) if trial is best or is_as_good(trial))
