"""The models in scikit-learn's tools, and in the lab's cells."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import tree
from sklearn.base import clone
from sklearn.metrics import accuracy_score
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.utils.estimator_checks import check_estimator
from xgboost import XGBClassifier

from c2w4_trees.lesson.stand_in import invented_patients
from mlclass.models import (
    BoostedTreesClassifier,
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    RandomForestClassifier,
)
from tests.c2w4_trees.test_models import CLASSIFIERS, REGRESSORS, each, every_model, examples

MANUAL = Path(__file__).parents[2] / "docs/trees.md"


@pytest.mark.filterwarnings("ignore")
@each([CLASSIFIERS[0], REGRESSORS[1], CLASSIFIERS[2]])
def test_the_estimator_checks_that_fail_are_those_in_the_manual(make):
    results = check_estimator(make(), on_fail=None, on_skip=None)
    failed = {result["check_name"] for result in results if result["status"] == "failed"}
    assert failed == set(re.findall(r"`(check_\w+)` \|", MANUAL.read_text(encoding="utf-8")))


@every_model
def test_a_search_over_a_pipeline(make):
    X, y = examples()
    pipeline = make_pipeline(StandardScaler(), make())
    depth = f"{pipeline.steps[-1][0]}__max_depth"
    search = GridSearchCV(pipeline, {depth: np.array([1, 3])}, cv=3, error_score="raise").fit(X, y)
    assert search.best_params_ == {depth: 3}
    assert search.score(X, y) == make(max_depth=3).fit(X, y).score(X, y)
    assert "max_depth" in search._repr_html_()


def test_cross_validation_gives_scikit_learns_scores():
    X, y = examples(m=600, classes=2)
    order = y.argsort()  # Only folds that are stratified, as a classifier's are, survive this.
    ours, theirs = (
        cross_val_score(make(max_depth=2, criterion="gini"), X[order], y[order], scoring="roc_auc")
        for make in [DecisionTreeClassifier, tree.DecisionTreeClassifier]
    )
    assert ours == pytest.approx(theirs)


def test_a_clone_has_the_settings_and_not_the_trees():
    model = RandomForestClassifier(n_estimators=3, max_depth=2).fit(*examples())
    assert clone(model).get_params() == model.get_params()
    assert not hasattr(clone(model), "feature_importances_")
    with pytest.raises(ValueError, match=r"has no argument 'depth'; it has .*max_depth"):
        model.set_params(depth=3)


def test_a_sparse_one_hot_encoding_is_filled_in_up_to_a_limit():
    X, y = [["a"], ["b"], ["c"], ["d"]], [0, 1, 1, 0]
    assert make_pipeline(OneHotEncoder(), DecisionTreeClassifier()).fit(X, y).score(X, y) == 1
    with pytest.raises(ValueError, match="100,000,000 cells at most"):
        DecisionTreeClassifier().fit(sparse.coo_array((4, 10**9)), y)


def test_scikit_learn_is_not_imported():
    code = (
        "import sys; from mlclass.models import DecisionTreeClassifier as Tree; "
        "Tree().set_params(max_depth=1).fit([[0], [1]], [0, 1]).predict([[0]]); "
        "sys.exit('sklearn' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_labs_calls_run_and_print_as_xgboost_does(capsys):
    table = pd.get_dummies(pd.DataFrame(invented_patients()))
    y = table.pop("HeartDisease").astype(int)
    X, X_val, y, y_val = train_test_split(table, y, train_size=0.8, random_state=55)
    for model in [
        DecisionTreeClassifier(min_samples_split=50, max_depth=3, criterion="entropy"),
        RandomForestClassifier(n_estimators=10, max_depth=64, random_state=55),
    ]:
        assert accuracy_score(model.fit(X, y).predict(X_val), y_val) > 0.75

    settings = {"n_estimators": 500, "learning_rate": 0.1, "verbosity": 1, "random_state": 55}
    model = BoostedTreesClassifier(**settings)
    model.fit(X, y, eval_set=[(X_val, y_val)], early_stopping_rounds=10)
    ours = capsys.readouterr().out
    assert len(ours.splitlines()) == model.best_iteration + 11
    XGBClassifier(n_estimators=1, n_jobs=1).fit(X, y, eval_set=[(X_val, y_val)])
    assert re.sub(r"\d", "0", ours).startswith(re.sub(r"\d", "0", capsys.readouterr().out))


@pytest.mark.parametrize(
    ("verbosity", "verbose", "lines"), [(None, None, 0), (1, False, 0), (0, True, 5), (1, 2, 3)]
)
def test_what_boosting_prints(capsys, verbosity, verbose, lines):
    model = BoostedTreesRegressor(n_estimators=5, verbosity=verbosity)
    model.fit(*examples(), eval_set=[examples()], verbose=verbose)
    assert capsys.readouterr().out.count("validation_0-rmse:") == lines


def test_two_different_patiences_are_refused():
    model = BoostedTreesRegressor(early_stopping_rounds=3)
    with pytest.raises(ValueError, match="3 in the model and 5 in fit"):
        model.fit(*examples(), eval_set=[examples()], early_stopping_rounds=5)
