"""The six models against scikit-learn and XGBoost."""

from itertools import product

import numpy as np
import pytest
from sklearn import datasets, ensemble, tree
from sklearn.model_selection import KFold
from xgboost import XGBClassifier, XGBRegressor

from mlclass.models import (
    BoostedTreesClassifier,
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)


def table(seed, classes=None, m=2000):
    """Continuous, binary and few-valued columns, exact in the peers' single precision."""
    rng = np.random.default_rng(seed)
    X = np.round(rng.normal(size=(m, 6)) * 4096) / 4096
    X[:, 4], X[:, 5] = X[:, 4] > 0, np.round(X[:, 5])
    y = X[:, 0] * X[:, 1] + np.sin(2 * X[:, 2]) + X[:, 4] + X[:, 5] / 2 + rng.normal(size=m) / 2
    return X, y if classes is None else y.argsort().argsort() * classes // m


def assert_same_tree(ours, theirs, X):
    """Walk both from the root, since they number their nodes differently."""
    a, b = ours.tree_, theirs.tree_
    pairs = [(0, 0)]
    for i, j in pairs:
        assert a.n_rows[i] == b.n_node_samples[j]
        assert a.is_leaf[i] == (b.children_left[j] == -1)
        if not a.is_leaf[i]:
            assert (a.feature[i], a.threshold[i]) == (b.feature[j], b.threshold[j])
            pairs += [(a.left[i], b.children_left[j]), (a.right[i], b.children_right[j])]
    assert len(pairs) == len(a.feature) > 3
    assert ours.feature_importances_ == pytest.approx(theirs.feature_importances_, abs=1e-9)
    predict = "predict_proba" if hasattr(ours, "predict_proba") else "predict"
    np.testing.assert_allclose(getattr(ours, predict)(X), getattr(theirs, predict)(X), atol=1e-12)


LARGE_NODES = [
    {"max_depth": 3},
    {"max_depth": 6, "min_samples_split": 300},
    {"min_samples_leaf": 100},
]


@pytest.mark.parametrize("limits", LARGE_NODES, ids=str)
@pytest.mark.parametrize(
    ("criterion", "classes"),  # With 100 classes, Gini's gains would tie.
    [*product(["entropy", "gini"], [2, 3, 7, 12]), ("entropy", 100)],
)
def test_the_same_classification_tree_as_scikit_learn(classes, criterion, limits):
    X, y = table(classes, classes)
    ours = DecisionTreeClassifier(criterion=criterion, **limits).fit(X, y)
    theirs = tree.DecisionTreeClassifier(criterion=criterion, random_state=0, **limits).fit(X, y)
    assert_same_tree(ours, theirs, table(0)[0])


@pytest.mark.parametrize("limits", LARGE_NODES, ids=str)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_same_regression_tree_as_scikit_learn(seed, limits):
    X, y = table(seed)
    ours = DecisionTreeRegressor(**limits).fit(X, y)
    theirs = tree.DecisionTreeRegressor(random_state=0, **limits).fit(X, y)
    assert_same_tree(ours, theirs, table(0)[0])
    assert ours.score(*table(0)) == pytest.approx(theirs.score(*table(0)))


EXACT = {"tree_method": "exact", "n_jobs": 1}


@pytest.mark.parametrize(
    "settings",
    [{}, {"reg_lambda": 30, "learning_rate": 0.1}, {"reg_lambda": 0, "min_child_weight": 20}],
    ids=str,
)
@pytest.mark.parametrize("classes", [None, 2, 4])
def test_the_same_boosted_trees_as_xgboost_with_exact_splits(classes, settings):
    X, y = table(1, classes, m=1000)
    settings = {"n_estimators": 6, "max_depth": 3, "base_score": 0.5, **settings}
    if classes is None:
        ours = BoostedTreesRegressor(max_bin=1000, **settings).fit(X, y).predict(X)
        theirs = XGBRegressor(**EXACT, **settings).fit(X, y).predict(X)
    else:
        ours = BoostedTreesClassifier(max_bin=1000, **settings).fit(X, y).predict_proba(X)
        theirs = XGBClassifier(**EXACT, **settings).fit(X, y).predict_proba(X)
    np.testing.assert_allclose(ours, theirs, atol=1e-5)  # XGBoost has single precision.


def test_min_gain_is_xgboosts_gamma():
    X, y = table(2)
    X = np.round(X * 4)  # With so few values, both libraries give each its own bin.
    ours = BoostedTreesRegressor(n_estimators=5, min_gain=20).fit(X, y)
    theirs = XGBRegressor(n_estimators=5, gamma=20, n_jobs=1, importance_type="total_gain")
    np.testing.assert_allclose(ours.predict(X), theirs.fit(X, y).predict(X), atol=1e-5)
    np.testing.assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=1e-5)


@pytest.mark.parametrize("classes", [None, 2, 3])
def test_early_stopping_follows_xgboost(classes):
    (X, y), held_out = table(3, classes, m=500), table(4, classes, m=200)
    settings = {"max_depth": 2, "learning_rate": 0.9, "base_score": 0.5, "min_child_weight": 5}
    models = (
        (BoostedTreesClassifier, XGBClassifier)
        if classes
        else (BoostedTreesRegressor, XGBRegressor)
    )
    ours = models[0](early_stopping_rounds=3, max_bin=500, **settings)
    theirs = models[1](early_stopping_rounds=3, **EXACT, **settings)
    ours.fit(X, y, eval_set=[(X, y), held_out])
    theirs.fit(X, y, eval_set=[(X, y), held_out], verbose=False)

    losses = [next(iter(metrics.values())) for metrics in theirs.evals_result().values()]
    assert ours.best_iteration == theirs.best_iteration < 90
    np.testing.assert_allclose(ours.eval_losses_, losses, atol=1e-5)
    np.testing.assert_allclose(ours.predict(X), theirs.predict(X), atol=1e-5)
    assert ours.best_score == pytest.approx(theirs.best_score, abs=1e-5)


def held_out_score(model, X, y):
    """Several fits and thousands of predictions, so that chance moves the score but little."""
    if len(y) > 5000:  # Fit on each small fold, and predict the rest.
        folds = [(small, rest) for rest, small in KFold(6).split(X)]
    else:
        folds = KFold(3, shuffle=True, random_state=0).split(X)
    return np.mean([model.fit(X[a], y[a]).score(X[b], y[b]) for a, b in folds])


CLASSIFICATION = {
    "breast cancer": lambda: datasets.load_breast_cancer(return_X_y=True),
    "digits": lambda: datasets.load_digits(return_X_y=True),
    "generated": lambda: datasets.make_classification(10_000, 12, n_informative=6, random_state=0),
}
REGRESSION = {
    "friedman": lambda: datasets.make_friedman1(10_000, 6, noise=1, random_state=0),
    "mixed columns": lambda: table(5, m=10_000),
}


@pytest.mark.parametrize("name", [*CLASSIFICATION, *REGRESSION])
def test_forests_score_within_a_point_of_scikit_learn(name):
    settings = {"n_estimators": 50, "random_state": 0}
    if name in CLASSIFICATION:
        ours = RandomForestClassifier(**settings)
        theirs = ensemble.RandomForestClassifier(criterion="entropy", **settings)
    else:
        ours, theirs = RandomForestRegressor(**settings), ensemble.RandomForestRegressor(**settings)
    X, y = (CLASSIFICATION | REGRESSION)[name]()
    assert held_out_score(ours, X, y) == pytest.approx(held_out_score(theirs, X, y), abs=0.01)


@pytest.mark.parametrize("name", [*CLASSIFICATION, *REGRESSION])
def test_boosting_scores_within_a_point_of_xgboost(name):
    models = BoostedTreesClassifier, XGBClassifier
    if name in REGRESSION:
        models = BoostedTreesRegressor, XGBRegressor
    X, y = (CLASSIFICATION | REGRESSION)[name]()
    ours, theirs = (held_out_score(model(n_estimators=25, n_jobs=1), X, y) for model in models)
    assert ours == pytest.approx(theirs, abs=0.01)
