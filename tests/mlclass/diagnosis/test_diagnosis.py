"""The verdicts, and the method behind them."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_digits, load_iris
from sklearn.linear_model import LogisticRegression

from coursekit.examples import Examples
from mlclass.diagnosis import diagnose
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table import table_of_arrays
from mlclass.diagnosis.report.result import summarize
from mlclass.diagnosis.study.encoding import encode
from mlclass.diagnosis.study.experiment import experiment
from mlclass.diagnosis.study.gaps import Ruler
from mlclass.diagnosis.study.measures import MissedF1
from mlclass.diagnosis.study.models import FAMILIES, Trainer
from mlclass.diagnosis.study.plan import plan_study
from mlclass.diagnosis.study.splitting import deal_rows


def parabola(rng):
    x = rng.uniform(-3, 3, 1000)
    return x[:, None], x**2 + rng.normal(size=1000)


def parabola_with_far_points(rng):
    x = rng.normal(size=1000)
    return x[:, None], x**2 + rng.normal(0, 0.3, 1000)


def many_features(rng):
    X = rng.normal(size=(100, 55))
    return X, X @ rng.normal(size=55) + rng.normal(size=100)


def noisy_line(rng):
    x = rng.uniform(-3, 3, 2000)
    return x[:, None], 2 * x + 1 + rng.normal(size=2000)


@pytest.mark.parametrize(
    ("make", "verdict"),
    [
        (parabola, "high bias"),
        (parabola_with_far_points, "high bias"),
        (many_features, "high variance"),
        (noisy_line, "good fit"),
    ],
)
def test_the_verdict_is_right_in_19_of_20_seeds(make, verdict):
    verdicts = [diagnose(*make(np.random.default_rng(s)), seed=s).verdict for s in range(20)]
    assert verdicts.count(verdict) >= 19


def test_too_many_features_and_a_missing_bend_are_both():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(500, 150))
    y = X.sum(axis=1) + 4 * np.sign(X[:, 0] * X[:, 1])
    assert diagnose(X, y, baseline=0).verdict == "both"


def test_noise_is_no_good_fit():
    rng = np.random.default_rng(0)
    result = diagnose(rng.normal(size=(2000, 3)), rng.normal(size=2000))
    assert (result.verdict, result.more_data_helps) == ("unclear", None)


def test_more_data_is_ruled_out_only_once_the_learning_curve_is_flat():
    flat = diagnose(*noisy_line(np.random.default_rng(0)))
    falling = diagnose(*load_digits(return_X_y=True))
    assert (flat.verdict, flat.more_data_helps) == ("good fit", False)
    assert (falling.verdict, falling.more_data_helps) == ("good fit", None)


def test_the_users_baseline_decides_what_is_bias():
    X, y = noisy_line(np.random.default_rng(0))  # Half of the noise's variance is 0.5.
    assert diagnose(X, y, baseline=0.5).verdict == "good fit"
    result = diagnose(X, y, baseline=0.1)
    assert (result.verdict, result.more_data_helps) == ("high bias", False)
    assert "polynomial features" in result.remedies


@pytest.mark.parametrize("model", [model for model in FAMILIES if model != "linear"])
def test_every_other_model_can_follow_the_parabola(model):
    result = diagnose(*parabola(np.random.default_rng(0)), model=model)
    assert result.test_error < 0.75 < 3 < result.constant_test_error  # The noise alone gives 0.5.


@pytest.mark.parametrize("model", ["linear", "tree", "forest", "boosted"])
def test_classes_may_be_text(model):
    iris = load_iris()
    result = diagnose(iris.data, iris.target_names[iris.target], model=model)
    assert (result.task, result.rows) == ("classification", 150)
    assert result.test_error <= 0.1
    assert result.constant_test_error == pytest.approx(2 / 3)


def test_the_linear_classifier_is_scikit_learns_logistic_regression():
    X, y = load_iris(return_X_y=True)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    ours = Trainer(3, Examples(X, y), seed=0).linear(X, y, lambda_=2)
    theirs = LogisticRegression(C=1 / 2, tol=1e-10).fit(X, y)
    np.testing.assert_allclose(ours(X), theirs.predict_proba(X), atol=1e-3)


def test_the_test_rows_have_no_part_in_any_choice():
    dataset = dataset_of(table_of_arrays(*many_features(np.random.default_rng(0))))
    study = plan_study(dataset, "linear", None, seed=1)
    spoiled = Examples(-study.sets.test.X, study.sets.test.y + 50)
    first, second = (
        vars(summarize(each, experiment(each)))
        for each in [study, replace(study, sets=study.sets._replace(test=spoiled))]
    )
    changed = {name for name in first if first[name] != second[name]}
    assert changed == {"test_error", "constant_test_error"}


def test_filling_scaling_and_encoding_are_learned_from_the_training_rows():
    numbers = Column("n", np.array([1, 3, 1, 3, np.nan, 1000]))
    letters = Column("l", np.array([0.0, 0, 0, 1, 1, 2]), ["a", "b", "c"])
    X, _ = encode([numbers, letters], train_rows=np.arange(4))
    assert X.tolist()[3:] == [[1, 0, 1], [0, 0, 1], [998, 0, 0]]


@given(st.lists(st.integers(5, 60), min_size=1, max_size=6), st.integers(0, 99))
def test_every_row_is_dealt_once_and_every_class_fairly(sizes, seed):
    groups = np.repeat(np.arange(len(sizes)), sizes)
    sets = deal_rows(groups, seed)
    assert sorted(np.concatenate(sets)) == list(range(len(groups)))
    for rows, share in zip(sets, [0.6, 0.2, 0.2], strict=True):
        assert np.all(np.abs(np.bincount(groups[rows]) - share * np.array(sizes)) < 1)
    assert set(groups[sets[0][: len(sizes)]]) == set(groups)


def test_a_gap_counts_only_if_it_is_large_and_beyond_chance():
    def finding(upper, lower, rows):
        errors = [(np.arange(rows) < share * rows).astype(float) for share in (upper, lower)]
        return Ruler(negligible=0.02, one_row=1 / rows).between_sets(*errors).finding

    assert finding(0.3, 0.1, rows=1000) == "counts"
    assert finding(0.3, 0.1, rows=10) == "cannot tell"
    assert finding(0.33, 0.3, rows=10_000) == "small"


def test_the_rows_parts_in_f1_add_up_to_it():
    y, yhat = np.array([1, 1, 1, 0, 0, 0, 0]), np.array([1, 0, 0, 1, 0, 0, 0])
    assert MissedF1([1]).row_errors(y, yhat).mean() == pytest.approx(1 - 2 / 5)


def test_a_data_frame_may_hold_text_gaps_and_identifiers():
    rng = np.random.default_rng(0)
    shop = rng.choice(["north", "south", None], 200)
    X = pd.DataFrame({"order_id": np.arange(200) * 3, "shop": shop, "size": rng.normal(size=200)})
    result = diagnose(X, 5 * (shop == "north") + X["size"] + rng.normal(0, 0.1, 200))
    assert result.test_error < 0.01
    assert "'order_id'" in result.notes[0]


@pytest.mark.parametrize(
    ("X", "y", "options", "cause"),
    [
        (np.ones(30), np.arange(30), {}, "matrix"),
        (np.eye(30), np.arange(29), {}, "rows"),
        (np.eye(10), np.arange(10), {}, "at least 20"),
        (np.eye(30), np.ones(30), {}, "nothing to predict"),
        (np.ones((30, 2)), np.arange(30), {}, "no column is left"),
        (np.eye(30), ["a"] * 28 + ["b"] * 2, {}, "a class needs 5 rows"),
        (np.eye(30), ["a", "b"] * 15, {"task": "regression"}, "needs numbers"),
        (np.eye(30), ["a", "b"] * 15, {"baseline": 5}, "0 to 1"),
        (np.eye(30), np.arange(30), {"model": "svm"}, "linear, network"),
        (np.full((30, 1), np.inf), np.arange(30), {}, "inf"),
        (np.zeros((500_001, 1)), np.zeros(500_001), {}, "limit is 500,000"),
    ],
)
def test_bad_input_is_named(X, y, options, cause):
    with pytest.raises(ValueError, match=cause):
        diagnose(X, y, **options)
