"""Trees, forests and boosting, beside scikit-learn and XGBoost on the same data and threads."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from sklearn import ensemble, tree
from sklearn.datasets import make_friedman1
from xgboost import XGBClassifier, XGBRegressor

from benchmarks.timing import Timing, side_by_side
from coursekit.arrays import Array
from mlclass.models import (
    BoostedTreesClassifier,
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    RandomForestClassifier,
)

TABLE = "30,000 rows, 3 classes"


def timings() -> Iterator[Timing]:
    X, y = mixed_table(30_000)
    entropy: dict[str, Any] = {"criterion": "entropy"}  # Our default, and so the peer's setting.
    ours, theirs = DecisionTreeClassifier(**entropy), tree.DecisionTreeClassifier(**entropy)
    yield fit(f"one tree, {TABLE}", ours, theirs, X, y)

    for n_jobs, threads in [(1, "1 thread"), (2, "2 threads")]:
        settings = {"n_jobs": n_jobs, "random_state": 0, **entropy}
        forests = RandomForestClassifier(**settings), ensemble.RandomForestClassifier(**settings)
        boosted = BoostedTreesClassifier(n_jobs=n_jobs), XGBClassifier(n_jobs=n_jobs)
        for name, models in [("forest of 100", forests), ("100 rounds of boosting", boosted)]:
            yield fit(f"{name}, {TABLE}, {threads}", *models, X, y)
            if n_jobs == 1:
                yield predict(f"{name}, {TABLE}, {threads}", *models, mixed_table(30_000, 1)[0])

    X, y = make_friedman1(100_000, 20, noise=1, random_state=0)
    name = "100 rounds of boosting, 100,000 rows, regression, 1 thread"
    yield fit(name, BoostedTreesRegressor(), XGBRegressor(n_jobs=1), X, y)
    name = "100 rounds of boosting, 1,000 rows, 3 classes, 1 thread"
    yield fit(name, BoostedTreesClassifier(), XGBClassifier(n_jobs=1), *mixed_table(1000))


def mixed_table(m: int, seed: int = 0) -> tuple[Array, Array]:
    """Twenty columns: eight measurements, four counts, a category of six values and two flags."""
    rng = np.random.default_rng(seed)
    measured = np.column_stack([rng.normal(size=(m, 6)), rng.lognormal(size=(m, 2))])
    counts, flags = rng.poisson([1, 3, 10, 40], (m, 4)), rng.random((m, 2)) < [0.3, 0.05]
    category = np.eye(6)[rng.integers(6, size=m)]
    score = (
        measured[:, 0] * measured[:, 1] + np.sin(2 * measured[:, 2]) + np.log(measured[:, 6]) / 2
    )
    score += counts[:, 1] / 3 + category[:, 0] - flags[:, 0] + rng.normal(size=m) / 2
    return np.column_stack([measured, counts, category, flags]), score.argsort().argsort() * 3 // m


def fit(name: str, ours: Any, theirs: Any, X: Array, y: Array) -> Timing:
    work, peer_work = partial(ours.fit, X, y), partial(theirs.fit, X, y)
    return side_by_side(f"Fit: {name}", work, library_of(theirs), peer_work)


def predict(name: str, ours: Any, theirs: Any, X: Array) -> Timing:
    work, peer_work = partial(ours.predict, X), partial(theirs.predict, X)
    return side_by_side(f"Predict: {name}", work, library_of(theirs), peer_work)


def library_of(model: Any) -> str:
    return "XGBoost" if isinstance(model, XGBClassifier | XGBRegressor) else "scikit-learn"
