"""The verdicts, and the method behind them."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.linear_model import LogisticRegression, Ridge

from coursekit import BadInput
from coursekit.examples import Examples
from mlclass.diagnosis import diagnose
from mlclass.diagnosis.reading.columns import Column
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table import table_of_arrays
from mlclass.diagnosis.report.result import summarize
from mlclass.diagnosis.study.encoding import encode
from mlclass.diagnosis.study.experiment import experiment
from mlclass.diagnosis.study.gaps import PermutationTest
from mlclass.diagnosis.study.linear import ridge_path
from mlclass.diagnosis.study.measures import MissedF1
from mlclass.diagnosis.study.models import FAMILIES, Trainer
from mlclass.diagnosis.study.plan import plan_study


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
    falling = diagnose(*load_wine(return_X_y=True))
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
    train, val, test = (Examples(*parabola(np.random.default_rng(seed))) for seed in range(3))
    family = FAMILIES[model]
    (outputs,) = family.fit(Trainer(0, train, val, seed=0), [family.settings[4]])
    assert np.mean((outputs(test.X) - test.y) ** 2) / 2 < 0.75  # The noise alone gives 0.5.


@pytest.mark.parametrize("model", ["linear", "tree", "forest", "boosted"])
def test_classes_may_be_text(model):
    iris = load_iris()
    result = diagnose(iris.data, iris.target_names[iris.target], model=model)
    assert (result.task, result.rows) == ("classification", 150)
    assert result.test_error <= 0.1
    assert result.constant_test_error == pytest.approx(2 / 3)


def test_the_linear_classifier_is_scikit_learns_logistic_regression():
    X, y = load_iris(return_X_y=True)
    train = Examples((X - X.mean(axis=0)) / X.std(axis=0), y)
    _, ours = Trainer(3, train, train, seed=0).linear([100, 2])
    theirs = LogisticRegression(C=1 / 2, tol=1e-10).fit(*train)
    np.testing.assert_allclose(ours(train.X), theirs.predict_proba(train.X), atol=1e-3)


@pytest.mark.parametrize("shape", [(50, 8), (8, 50)])
def test_the_linear_regression_is_scikit_learns_ridge(shape):
    rng = np.random.default_rng(0)
    X, y = rng.normal(2, 1, shape), rng.normal(5, 1, shape[0])
    for lambda_, (w, b) in zip([10, 0.001], ridge_path(X, y, [10, 0.001]), strict=True):
        theirs = Ridge(alpha=lambda_).fit(X, y)
        np.testing.assert_allclose([*w, b], [*theirs.coef_, theirs.intercept_], atol=1e-9)


def test_the_test_rows_have_no_part_in_any_choice():
    dataset = dataset_of(table_of_arrays(*many_features(np.random.default_rng(0))))
    study = plan_study(dataset, "linear", None, seed=1)
    X, y = study.X.copy(), dataset.y.copy()
    X[study.split.test] *= -1
    y[study.split.test] += 50
    first, second = (
        vars(summarize(each, experiment(each)))
        for each in [study, replace(study, X=X, dataset=replace(dataset, y=y))]
    )
    changed = {name for name in first if first[name] != second[name]}
    assert changed == {"test_error", "constant_test_error"}


def test_one_table_gets_one_verdict_whatever_the_seed():
    rng = np.random.default_rng(0)
    x = rng.uniform(-2, 2, 400)
    y = 2 * x + 0.55 * x**2 + rng.normal(size=400)  # A line's error is 1.4 times the noise's.
    assert {diagnose(x[:, None], y, seed=seed).verdict for seed in range(8)} == {"high bias"}


def test_filling_scaling_and_encoding_are_learned_from_the_training_rows():
    numbers = Column("n", np.array([1, 3, 1, 3, np.nan, 1000]))
    letters = Column("l", np.array([0.0, 0, 0, 1, 1, 2]), ["a", "b", "c"])
    X, _ = encode([numbers, letters], train_rows=np.arange(4))
    assert X.tolist()[3:] == [[1, 0, 1], [0, 0, 1], [998, 0, 0]]


def test_a_gap_counts_only_if_it_is_large_and_beyond_chance():
    def finding(upper, lower, rows):
        errors = np.full((2, 2 * rows), np.nan)
        errors[0, :rows] = np.arange(rows) < upper * rows
        errors[1, rows:] = np.arange(rows) < lower * rows
        test = PermutationTest(np.arange(2 * rows), negligible=0.02, one_row=1 / rows)
        return test.gap(*errors, large_share=0.25).finding

    assert finding(0.3, 0.1, rows=1000) == "counts"
    assert finding(0.3, 0.1, rows=10) == "cannot tell"
    assert finding(0.33, 0.3, rows=10_000) == "small"


def test_blocks_give_the_sampling_error_of_the_rows():
    differences = np.random.default_rng(0).normal(size=40_000)
    gap = PermutationTest(np.arange(40_000), 0, 0).gap(differences, 0.0, large_share=0.25)
    assert gap.sampling_error == pytest.approx(2.326 / 200, rel=0.15)  # z / √m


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
        (np.eye(30), np.arange(30), {"drop": 1, "keep": [1]}, "both --drop and --keep"),
        (np.eye(30), np.arange(30), {"drop": "y"}, "both the target and --drop"),
        (np.eye(30), np.arange(30), {"group": 0}, "2 groups of '0'"),
        ([[1, 2], [3]], [1, 2], {}, "differ in length"),
        (np.full((30, 1), np.inf), np.arange(30), {}, "inf"),
        (np.zeros((500_001, 1)), np.zeros(500_001), {}, "limit is 500,000"),
    ],
)
def test_bad_input_is_named(X, y, options, cause):
    with pytest.raises(BadInput, match=cause):
        diagnose(X, y, **options)
