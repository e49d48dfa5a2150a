"""Trees, forests and boosting, beside scikit-learn and XGBoost on the same data and threads."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sklearn import ensemble, tree
from sklearn.datasets import make_classification, make_friedman1
from xgboost import XGBClassifier, XGBRegressor

from benchmarks.timing import Timing, side_by_side
from coursekit.arrays import Array
from mlclass.models import (
    BoostedTreesClassifier,
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    RandomForestClassifier,
)

FEATURES = 20


def timings() -> Iterator[Timing]:
    for m in [1_000, 50_000]:
        classes = make_classification(2 * m, FEATURES, n_informative=10, random_state=0)
        values = make_friedman1(2 * m, FEATURES, noise=1, random_state=0)

        yield from fit_and_predict(
            "tree of depth 8",
            DecisionTreeClassifier(max_depth=8),
            tree.DecisionTreeClassifier(max_depth=8, criterion="entropy"),
            *classes,
        )
        yield from fit_and_predict(
            "tree of depth 8, the peer using its default of Gini",
            DecisionTreeClassifier(max_depth=8),
            tree.DecisionTreeClassifier(max_depth=8),
            *classes,
        )
        yield from fit_and_predict(
            "regression tree of depth 8",
            DecisionTreeRegressor(max_depth=8),
            tree.DecisionTreeRegressor(max_depth=8),
            *values,
        )
        for n_jobs, threads in [(1, "1 thread"), (2, "2 threads")]:
            yield from fit_and_predict(
                f"forest of 100, depth 16, {threads}",
                RandomForestClassifier(max_depth=16, n_jobs=n_jobs, random_state=0),
                ensemble.RandomForestClassifier(
                    max_depth=16, n_jobs=n_jobs, random_state=0, criterion="entropy"
                ),
                *classes,
            )
            yield from fit_and_predict(
                f"100 boosted trees of depth 6, {threads}",
                BoostedTreesClassifier(n_jobs=n_jobs),
                XGBClassifier(n_jobs=n_jobs),
                *classes,
            )
        yield from fit_and_predict(
            "100 boosted regression trees of depth 6, 1 thread",
            BoostedTreesRegressor(),
            XGBRegressor(n_jobs=1),
            *values,
        )


def fit_and_predict(name: str, ours: Any, theirs: Any, X: Array, y: Array) -> Iterator[Timing]:
    """Fit on the first half of the rows, and predict the second."""
    m = len(X) // 2
    peer = "XGBoost" if isinstance(theirs, XGBClassifier | XGBRegressor) else "scikit-learn"
    for step, arguments in [("fit", (X[:m], y[:m])), ("predict", (X[m:],))]:
        work, peer_work = (partial(getattr(model, step), *arguments) for model in (ours, theirs))
        yield side_by_side(f"{step.capitalize()}: {name}, {m:,} rows", work, peer, peer_work)
