"""A diagnosis, beside scikit-learn's pieces for the same two curves and baseline."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.datasets import make_classification, make_friedman1
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold, learning_curve, validation_curve
from sklearn.preprocessing import scale

from benchmarks.timing import Timing, alone, side_by_side
from coursekit.arrays import Array
from mlclass.diagnosis import diagnose
from mlclass.diagnosis.study.baseline import DEPTH
from mlclass.diagnosis.study.experiment import SHARES
from mlclass.diagnosis.study.models import FAMILIES
from mlclass.diagnosis.study.splitting import FOLDS, SMALL_TABLE


def timings() -> Iterator[Timing]:
    for m in (1_000, 100_000):
        values = make_friedman1(m, 19, noise=1, random_state=0)
        classes = make_classification(m, 19, n_informative=10, n_classes=3, random_state=0)
        for task, (X, y) in {"regression": values, "three classes": classes}.items():
            ours, theirs = partial(diagnose, X, y), partial(with_scikit_learn, X, y)
            yield side_by_side(f"`diagnose`, {task}, {m:,} rows", ours, "scikit-learn", theirs)
    X, y = make_friedman1(1_000, 19, noise=1, random_state=0)
    for model in [model for model in FAMILIES if model != "linear"]:
        yield alone(f"`diagnose`, {model}, 1,000 rows", partial(diagnose, X, y, model=model))


def with_scikit_learn(X: Array, y: Array) -> None:
    """Only the fits, on splits of the same kind: it examines no columns, and weighs no gaps."""
    lambdas = np.array(FAMILIES["linear"].settings)
    if y.dtype.kind == "i":
        model, name, values = LogisticRegression(), "C", 1 / lambdas
        boosted = HistGradientBoostingClassifier(max_depth=DEPTH, early_stopping=True)
    else:
        model, name, values = Ridge(), "alpha", lambdas
        boosted = HistGradientBoostingRegressor(max_depth=DEPTH, early_stopping=True)
    outside_test = len(y) * 4 // 5
    folds = list(KFold(FOLDS).split(np.arange(outside_test)))[
        : FOLDS if len(y) <= SMALL_TABLE else 1
    ]
    X, y = scale(X[:outside_test]), y[:outside_test]
    validation_curve(model, X, y, param_name=name, param_range=values, cv=folds)
    learning_curve(model, X, y, train_sizes=np.array(SHARES), cv=folds)
    for rows, _ in folds:
        boosted.fit(X[rows], y[rows])
