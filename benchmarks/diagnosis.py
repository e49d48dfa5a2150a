"""A diagnosis, beside scikit-learn's pieces for the same two curves and baseline."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.datasets import make_classification, make_friedman1
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import ShuffleSplit, learning_curve, validation_curve
from sklearn.preprocessing import scale

from benchmarks.timing import Timing, alone, side_by_side
from coursekit.arrays import Array
from mlclass.diagnosis import diagnose
from mlclass.diagnosis.study.experiment import SHARES
from mlclass.diagnosis.study.models import BASELINE_DEPTH, FAMILIES


def timings() -> Iterator[Timing]:
    for m in (1_000, 100_000):
        values = make_friedman1(m, 19, noise=1, random_state=0)
        classes = make_classification(m, 19, n_informative=10, n_classes=3, random_state=0)
        for task, (X, y) in {"regression": values, "three classes": classes}.items():
            ours, theirs = partial(diagnose, X, y), partial(with_scikit_learn, X, y)
            yield side_by_side(f"`diagnose`, {task}, {m:,} rows", ours, "scikit-learn", theirs)
    for m in (1_000, 10_000):
        X, y = make_friedman1(m, 19, noise=1, random_state=0)
        for model in [model for model in FAMILIES if model != "linear"]:
            yield alone(f"`diagnose`, {model}, {m:,} rows", partial(diagnose, X, y, model=model))


def with_scikit_learn(X: Array, y: Array) -> None:
    """Only the fits: it examines no columns, and weighs no gaps."""
    lambdas = np.array(FAMILIES["linear"].settings)
    if y.dtype.kind == "i":
        model, name, values = LogisticRegression(), "C", 1 / lambdas
        boosted = HistGradientBoostingClassifier(max_depth=BASELINE_DEPTH, early_stopping=True)
    else:
        model, name, values = Ridge(), "alpha", lambdas
        boosted = HistGradientBoostingRegressor(max_depth=BASELINE_DEPTH, early_stopping=True)
    X, split = scale(X), ShuffleSplit(1, train_size=0.6, test_size=0.2, random_state=0)
    validation_curve(model, X, y, param_name=name, param_range=values, cv=split)
    learning_curve(model, X, y, train_sizes=np.array(SHARES), cv=split)
    rows, _ = next(split.split(X))
    boosted.fit(X[rows], y[rows])
