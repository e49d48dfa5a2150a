"""The achievable error, if the user names none: that of a stronger model."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coursekit.examples import Examples
from mlclass.diagnosis.study.fitting import Trial, run_trials
from mlclass.diagnosis.study.models import Outputs, Trainer, columns_per_round
from mlclass.diagnosis.study.plan import Study

DEPTH, LAMBDA = 4, 10
FIRST_ROWS, MOST_CELLS = 10_000, 1_500_000


class StrongModel(NamedTuple):
    trial: Trial
    rows: int  # That it was fitted to, at most.


def strong_models(study: Study) -> Iterator[StrongModel]:
    """In a large table, first on a part of the rows: that is often enough to show bias."""
    folds, classes = study.split.folds, len(study.dataset.classes)
    affordable = max(MOST_CELLS // columns_per_round(study.X, classes), 1000)
    most = min(affordable, max(len(fold.train) for fold in folds))
    for rows in [FIRST_ROWS, most] if most > 2 * FIRST_ROWS else [most]:
        shares = [0, 0.5] if classes else [1]
        trials = run_trials(study, _fit, shares, [fold.first(rows) for fold in folds])
        yield StrongModel(min(trials, key=lambda trial: trial.val_error), rows)


def _fit(trainer: Trainer, linear_shares: Sequence[float]) -> Iterator[Outputs]:
    """A linear model and boosted trees. Trees alone follow a slope only in rough steps.

    In regression the trees learn what the linear model leaves. With classes the two are averaged.
    """
    (linear,) = trainer.linear([LAMBDA])
    step = len(trainer.val.y) // FIRST_ROWS + 1  # So many rows tell well enough when to stop.
    train, val = trainer.train, trainer.val.take(slice(None, None, step))
    if not trainer.classes:
        train, val = (Examples(X, y - linear(X)) for X, y in (train, val))
    (trees,) = Trainer(trainer.classes, train, val, trainer.seed).boosted([DEPTH])

    def combined(share: float) -> Outputs:
        return lambda X: share * linear(X) + (1 - share if trainer.classes else 1) * trees(X)

    return map(combined, linear_shares)
