"""From the errors to a verdict: the lectures' comparison, with an eye on sampling error."""

from dataclasses import dataclass, replace

import numpy as np

from coursekit.arrays import Array
from mlclass.diagnosis.study.fitting import Trial, errors_by_row
from mlclass.diagnosis.study.gaps import Gap, PermutationTest
from mlclass.diagnosis.study.leaks import Leak
from mlclass.diagnosis.study.plan import Study

# As shares of the lower error. Training errors flatter: they hide bias, and add to variance.
LARGE_BIAS, LARGE_VARIANCE = 0.15, 0.25


@dataclass(frozen=True)
class Evidence:
    bias: Gap  # Above the baseline.
    variance: Gap  # From the training error up to that on new rows.
    drift: Gap | None  # In a split by date, from the training error up to that on later rows.
    bias_is_from: str  # Which of the model's errors was held against the baseline.
    learned_nothing: bool  # No better than a constant guess, and no baseline to say that none is.
    leaks: list[Leak]

    @property
    def faults(self) -> list[str]:
        gaps = {} if self.leaks else {"high bias": self.bias, "high variance": self.variance}
        return [fault for fault, gap in gaps.items() if gap.finding == "counts"]

    @property
    def changes_over_time(self) -> bool:
        """Later rows are predicted much worse, and variance does not explain it."""
        return bool(self.drift and self.drift.is_large and not self.variance.is_large)

    @property
    def verdict(self) -> str:
        if self.faults:
            return "both" if len(self.faults) == 2 else self.faults[0]
        are_small = self.bias.finding == self.variance.finding == "small"
        is_in_doubt = self.learned_nothing or self.leaks or self.changes_over_time
        return "good fit" if are_small and not is_in_doubt else "unclear"


def weigh(
    study: Study, tuned: Trial, baseline: Array | float, same_period: Trial | None
) -> Evidence:
    """A baseline that is a number is the user's. Otherwise it is the best model's row errors.

    In a split by date, `same_period` is the tuned model validated within the training period.
    """
    one_row = study.measure.one_row(study.dataset.y[~np.isnan(tuned.val)])
    # With classes, a handful of rows that turn out differently is no large gap.
    negligible = max(study.measure.negligible, min(5 * one_row, 0.05))
    test = PermutationTest(study.split.groups, negligible, one_row)

    variance = _gap_to_new_rows(study, test, same_period or tuned)
    drift = _gap_to_new_rows(study, test, tuned) if same_period else None
    bias = test.gap(tuned.train, baseline, LARGE_BIAS)
    if isinstance(baseline, float):
        return Evidence(bias, variance, drift, "training", False, study.leaks)

    gain = test.gap(_constant_errors(study, tuned)[1], tuned.val, 0)
    # A few dates or groups can prove nothing, but half of the constant's error is plainly a gain.
    learned_nothing = gain.size <= min(gain.sampling_error, tuned.val_error)
    evidence = Evidence(bias, variance, drift, "training", learned_nothing, study.leaks)
    if study.split.is_cross_validated or variance.is_large:
        return evidence
    # With one split, the baseline has the luck of the validation rows. As there is no variance to
    # confuse it with, bias is clearer on those same rows, where that luck cancels.
    bias = test.gap(tuned.val, baseline, LARGE_BIAS)
    return replace(evidence, bias=bias, bias_is_from="validation")


def _gap_to_new_rows(study: Study, test: PermutationTest, trial: Trial) -> Gap:
    """A constant cannot overfit, so its own gap shows how much harder the validation rows are."""
    gap = test.gap(trial.val, trial.train, LARGE_VARIANCE)
    on_train, on_val = (float(np.nanmean(errors)) for errors in _constant_errors(study, trial))
    bad_luck = trial.train_error * (on_val / on_train - 1) if on_val > on_train > 0 else 0
    return replace(gap, sampling_error=gap.sampling_error + bad_luck)


def _constant_errors(study: Study, trial: Trial) -> list[Array]:
    """On the trial's training rows, and on its validation rows."""
    train, val = (np.flatnonzero(~np.isnan(errors)) for errors in (trial.train, trial.val))
    guess = study.measure.best_constant(study.dataset.y[train])
    return [errors_by_row(study, rows, np.full(len(rows), guess)) for rows in (train, val)]
