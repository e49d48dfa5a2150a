"""What every model promises: awkward data, labels, seeds, threads, memory and clear errors."""

import pickle
import tracemalloc
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from c2w4_trees.engine.threads import Threads
from mlclass.models import (
    BoostedTreesClassifier,
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)

CLASSIFIERS = [
    DecisionTreeClassifier,
    partial(RandomForestClassifier, n_estimators=10, random_state=0),
    partial(BoostedTreesClassifier, n_estimators=5),
]
REGRESSORS = [
    DecisionTreeRegressor,
    partial(RandomForestRegressor, n_estimators=10, random_state=0),
    partial(BoostedTreesRegressor, n_estimators=5),
]


def each(models):
    return pytest.mark.parametrize("make", models, ids=lambda make: type(make()).__name__)


every_model = each(CLASSIFIERS + REGRESSORS)


def examples(m=200, n=4, classes=3):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(m, n))
    return X, (X[:, 0] + X[:, 1] + rng.normal(size=m) / 2).argsort().argsort() * classes // m


def outputs(model, X):
    return getattr(model, "predict_proba", model.predict)(X)


@every_model
def test_a_constant_feature_is_never_used(make):
    X, y = examples()
    X[:, 2] = 7
    importances = make().fit(X, y).feature_importances_
    assert importances[2] == 0
    assert importances.sum() == pytest.approx(1)
    assert importances[:2].min() > importances[3]


@every_model
@pytest.mark.parametrize("m", [1, 30])
def test_one_row_or_one_class_is_predicted_everywhere(make, m):
    X, _ = examples()
    model = make().fit(X[:m], np.full(m, 5))
    assert model.predict(X).tolist() == [5] * len(X)
    assert model.score(X, np.full(len(X), 5)) == 1
    assert not model.feature_importances_.any()


@every_model
def test_duplicate_rows_with_different_labels_give_their_shares(make):
    model = make().fit(np.ones((4000, 2)), np.tile([0, 1, 1, 1], 1000))
    sampling = 0.01 if "Forest" in type(model).__name__ else 1e-12
    assert outputs(model, [[1, 1]]).ravel()[-1] == pytest.approx(0.75, abs=sampling)


@every_model
@pytest.mark.parametrize("low", [0.0, 1.0, np.nextafter(1, 2), -1.0, 5e-324, 1.7e308, -1.7e308])
def test_neighbouring_floats_are_parted(make, low):
    X, y = np.tile([[low], [np.nextafter(low, np.inf)]], (20, 1)), np.tile([0, 1], 20)
    assert np.round(make().fit(X, y).predict(X)).tolist() == y.tolist()


def test_a_tree_thousands_of_levels_deep():
    X, y = np.arange(2001)[:, None], np.arange(2001) % 2  # Each split peels off one row.
    model = pickle.loads(pickle.dumps(DecisionTreeClassifier().fit(X, y)))
    assert model.tree_.depth == 2000
    assert model.predict(X).tolist() == y.tolist()


def test_xor_is_learned_though_its_first_split_gains_nothing():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert DecisionTreeClassifier().fit(X, y).predict(X).tolist() == y
    assert DecisionTreeClassifier(min_gain=1e-9).fit(X, y).tree_.depth == 0


def test_min_gain_is_in_bits_or_in_variance():
    X, y = [[0], [1], [2], [3]], [0, 0, 6, 6]  # One split gains 1 bit, or a variance of 9.
    for make, gain in [(DecisionTreeClassifier, 1), (DecisionTreeRegressor, 9)]:
        assert make(min_gain=0.99 * gain).fit(X, y).tree_.threshold[0] == 1.5
        assert make(min_gain=1.01 * gain).fit(X, y).tree_.depth == 0


def test_a_boosted_leaf_by_hand():
    # From the mean of 4, g is (4, 2, −6). The leaves are −6/(2 + 1) and 6/(1 + 1), then halved.
    model = BoostedTreesRegressor(n_estimators=1, max_depth=1, learning_rate=0.5)
    X = [[0], [1], [2]]
    assert model.fit(X, [0, 2, 10]).predict(X) == pytest.approx([3, 3, 5.5])


@pytest.mark.parametrize("common", [[0], [0.5], [1], [0, 0.3, 0.6, 1]], ids=str)
def test_boosting_keeps_a_feature_that_is_mostly_a_few_values(common):
    rare = np.random.default_rng(0).random(1000)
    x = np.append(np.resize(common, 99_000), rare)[:, None]
    model = BoostedTreesRegressor(n_estimators=20).fit(x, np.sin(12 * x))
    assert model.score(rare[:, None], np.sin(12 * rare)) > 0.995


@pytest.mark.parametrize("sign", [1, -1])
def test_boosting_parts_a_rare_value_from_a_common_neighbour(sign):
    x = sign * np.concatenate([np.full(10, -1), np.zeros(10_000), np.linspace(1, 2, 10_000)])
    model = BoostedTreesRegressor(n_estimators=20).fit(x[:, None], x == -sign)
    assert model.predict([[-sign], [0]]) == pytest.approx([1, 0], abs=0.01)


@each(REGRESSORS)
@pytest.mark.parametrize(("scale", "offset"), [(2.0**-200, 0), (2.0**200, 0), (1, 2.0**30)])
def test_the_units_of_y_do_not_matter(make, scale, offset):
    X, y = examples(classes=200)
    rescaled = (make().fit(X, y * scale + offset).predict(X) - offset) / scale
    np.testing.assert_allclose(rescaled, make().fit(X, y).predict(X), atol=1e-5)


def test_an_outlier_in_y_does_not_blur_the_other_rows():
    X, y = np.arange(50)[:, None], np.append(np.arange(49) * 1e-6, 1e15)
    assert DecisionTreeRegressor().fit(X, y).predict(X).tolist() == y.tolist()


@each(CLASSIFIERS)
@pytest.mark.parametrize(
    "names", [["ant", "bee", "cat"], [-5, 0, 10**17], [1.0, 2.0, 7.0], [False, True]], ids=str
)
def test_any_labels_will_do(make, names):
    X, y = examples(classes=len(names))
    labels = np.array(names)[y]
    model, numbered = make().fit(X, labels.tolist()), make().fit(X, y)
    assert model.classes_.tolist() == names
    assert model.predict(X).tolist() == np.array(names)[numbered.predict(X)].tolist()
    assert model.score(X, labels) == np.mean(numbered.predict(X) == y) > 0.9
    np.testing.assert_allclose(model.predict_proba(X).sum(axis=1), 1)


@each(CLASSIFIERS[:2])
def test_hundreds_of_classes(make):
    X, y = np.arange(300).repeat(8)[:, None], np.arange(300).repeat(8)
    model = make().fit(X, y)
    assert model.score(X, y) == 1
    np.testing.assert_allclose(model.predict_proba(X).sum(axis=1), 1)


@every_model
@pytest.mark.parametrize("names", [list("abcd"), [0, 1, 2, 3], [7, "b", "c", "d"]], ids=str)
def test_data_frames_work_and_their_columns_must_match(make, names):
    X, y = examples()
    frame = pd.DataFrame(X, columns=names)
    model = make().fit(frame, pd.Series(y))
    np.testing.assert_array_equal(outputs(model, frame), outputs(make().fit(X, y), X))
    with pytest.raises(ValueError, match=f"column '{names[1]}' where fit had '{names[0]}'"):
        model.predict(frame.iloc[:, [1, 0, 2, 3]])


@every_model
def test_a_kept_model_predicts_many_rows_as_it_did_a_few_at_a_time(make):
    X, y = examples(m=1000)  # Many rows cross the top of a tree by another route.
    model = make().fit(X, y)
    expected = np.concatenate([outputs(model, rows) for rows in np.split(-X, 10)])
    np.testing.assert_allclose(outputs(pickle.loads(pickle.dumps(model)), -X), expected, atol=1e-12)


@every_model
def test_inputs_are_not_changed(make):
    X, y = examples()
    X.flags.writeable = y.flags.writeable = False
    assert make().fit(X, y).score(X, y) > 0.8


small_tables = arrays(
    float,
    st.tuples(st.integers(1, 40), st.integers(2, 4)),
    elements=st.integers(-3, 3),
    fill=st.nothing(),
)


@given(small_tables)
def test_an_unlimited_tree_predicts_the_mean_of_identical_rows(table):
    X, y = table[:, :-1], table[:, -1]
    is_twin = (X[:, None] == X).all(axis=2)
    means = is_twin @ y / is_twin.sum(axis=1)
    np.testing.assert_allclose(DecisionTreeRegressor().fit(X, y).predict(X), means, atol=1e-12)
    model = DecisionTreeClassifier(max_features=1, random_state=0).fit(X, y)
    np.testing.assert_allclose(model.predict_proba(X) @ model.classes_, means, atol=1e-12)


@given(
    small_tables,
    st.sampled_from([DecisionTreeClassifier, partial(BoostedTreesRegressor, n_estimators=2)]),
)
def test_only_the_order_of_a_features_values_matters(table, make):
    X, y = table[:, :-1], table[:, -1]
    stretched = np.exp(X)
    np.testing.assert_array_equal(
        outputs(make().fit(X, y), X), outputs(make().fit(stretched, y), stretched)
    )


@given(small_tables, st.integers(1, 4), st.integers(2, 10), st.integers(1, 5))
def test_a_tree_keeps_to_its_limits(table, depth, split, leaf):
    model = DecisionTreeRegressor(max_depth=depth, min_samples_split=split, min_samples_leaf=leaf)
    tree = model.fit(table[:, :-1], table[:, -1]).tree_
    assert tree.depth <= depth
    assert (tree.n_rows[~tree.is_leaf] >= split).all()
    assert (tree.n_rows[1:] >= leaf).all()


def test_a_forests_trees_each_see_63_percent_of_the_rows():
    m = 500  # Each row is its own class, so a tree can predict only the rows that it drew.
    X, y = np.arange(m)[:, None], np.arange(m)
    forest = RandomForestClassifier(n_estimators=20, random_state=0).fit(X, y)
    assert forest.predict_proba(X).diagonal().mean() == pytest.approx(1 - 1 / np.e, abs=0.015)


def test_a_forest_draws_features_at_each_split():
    X, _ = examples(n=4)
    y = X[:, 0] > 0
    one_tree = RandomForestClassifier(n_estimators=1, max_features=1, random_state=0).fit(X, y)
    assert np.count_nonzero(one_tree.feature_importances_) > 1
    all_features = RandomForestClassifier(max_features=None, random_state=0).fit(X, y)
    assert all_features.feature_importances_.tolist() == [1, 0, 0, 0]


@pytest.mark.parametrize("failing", [0, 1, 7])
def test_an_error_in_any_thread_is_raised(failing):
    with Threads(3) as threads, pytest.raises(ZeroDivisionError):
        threads.map(lambda task: 1 / (task - failing), range(8))


@each(CLASSIFIERS[1:] + REGRESSORS[1:])
def test_the_model_does_not_depend_on_the_number_of_threads(make):
    X, y = examples(m=25_000, n=8)  # Enough for threads to share the trees, and the rows.
    one, *others = (
        outputs(make(n_estimators=3, max_depth=3, n_jobs=n_jobs).fit(X, y), X)
        for n_jobs in [None, 3, -1]
    )
    for other in others:
        np.testing.assert_array_equal(other, one)


@each(
    [
        CLASSIFIERS[1],
        REGRESSORS[1],
        partial(DecisionTreeClassifier, max_features=1),
        partial(REGRESSORS[2], subsample=0.5),
    ]
)
def test_the_seed_decides_the_model(make):
    X, y = examples()
    first, again, other = (outputs(make(random_state=s).fit(X, y), -X) for s in [1, 1, 2])
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize(
    ("model", "rows_per_class"),
    [
        (DecisionTreeRegressor(), 1),
        (DecisionTreeClassifier(), 2),
        (RandomForestClassifier(n_estimators=2, random_state=0), 2),
        (BoostedTreesRegressor(n_estimators=1, max_depth=None, reg_lambda=0), 1),
    ],
    ids=["regression tree", "tree", "forest", "boosting"],
)
def test_memory_grows_linearly_even_when_classes_and_leaves_grow_too(model, rows_per_class):
    def peak(m):
        X, y = examples(m, classes=m // rows_per_class)
        tracemalloc.start()
        try:
            model.fit(X, y)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)  # The first fit in a process reserves a block, which is no part of its growth.
    assert peak(8000) < 5 * peak(2000)


@every_model
def test_bad_data_is_named(make):
    X, y = examples()
    holed = X.copy()
    holed[3, 1] = np.nan
    model = make().fit(X, y)
    for call, message in [
        (lambda: make().fit(holed, y), r"NaN or infinity, first at X\[3, 1\]"),
        (lambda: model.predict(holed), r"NaN or infinity, first at X\[3, 1\]"),
        (lambda: make().fit(X, holed[:, 1]), r"NaN or infinity, first at y\[3\]"),
        (lambda: model.predict(X[:, :3]), "X has 3 columns but the model was fitted on 4"),
        (lambda: make().fit(X, y[1:]), "X has 200 rows but y has 199"),
        (lambda: model.score(X, y[1:]), "X has 200 rows but y has 199"),
        (lambda: make().fit(X[:, 0], y), "X must be a matrix"),
        (lambda: make().fit(X[:0], y[:0]), "X has no rows"),
        (lambda: make().fit([["red"]], [1]), "real numbers"),
        (lambda: make().predict(X), "not fitted yet"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()


@pytest.mark.parametrize(
    ("y", "message"),
    [
        ([0.5, 1], "use a regressor"),
        (["cat", None], "mixes text with a missing or other value"),
        (["cat", np.nan], "mixes text with a missing or other value"),
        ([1, None], "NaN"),
    ],
)
def test_bad_labels_are_named(y, message):
    with pytest.raises(ValueError, match=message):
        DecisionTreeClassifier().fit([[0], [1]], y)


def test_labels_of_another_kind_are_not_scored_as_all_wrong():
    model = DecisionTreeClassifier().fit([[0], [1]], [0, 1])
    with pytest.raises(ValueError, match="y has labels like '0' but fit had 0"):
        model.score([[0], [1]], ["0", "1"])


@pytest.mark.parametrize(
    ("make", "name", "value"),
    [
        (DecisionTreeClassifier, "max_depth", 0),
        (DecisionTreeClassifier, "min_samples_split", 1),
        (DecisionTreeClassifier, "min_samples_leaf", 0.5),
        (DecisionTreeClassifier, "criterion", "squared_error"),
        (DecisionTreeRegressor, "criterion", "gini"),
        (DecisionTreeRegressor, "min_gain", -1),
        (BoostedTreesClassifier, "subsample", 0),
        (BoostedTreesClassifier, "verbosity", -1),
        (BoostedTreesClassifier, "random_state", "seven"),
        (RandomForestClassifier, "n_estimators", 0),
        (RandomForestClassifier, "max_features", 5),
        (RandomForestClassifier, "max_features", "auto"),
        (RandomForestRegressor, "random_state", -1),
        (RandomForestRegressor, "n_jobs", 0),
        (BoostedTreesClassifier, "learning_rate", 0),
        (BoostedTreesClassifier, "base_score", 1),
        (BoostedTreesClassifier, "early_stopping_rounds", 5),
        (BoostedTreesRegressor, "reg_lambda", np.nan),
        (BoostedTreesRegressor, "min_child_weight", -1),
        (BoostedTreesRegressor, "max_bin", 1),
    ],
)
def test_a_bad_setting_is_named(make, name, value):
    with pytest.raises(ValueError, match=name):
        make(**{name: value}).fit(*examples(classes=2))


def test_a_bad_eval_set_is_named():
    X, y = examples()
    for eval_set, message in [
        ((X, y), "a list of pairs"),
        ([(X[:, :2], y)], r"eval_set\[0\]'s X has 2 columns"),
        ([(X, y + 1)], "has the label 3, which y does not have"),
    ]:
        with pytest.raises(ValueError, match=message):
            BoostedTreesClassifier().fit(X, y, eval_set=eval_set)
