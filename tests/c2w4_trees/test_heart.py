"""Reading heart.csv, and the lab's figures on it and on the stand-in."""

import numpy as np
import pandas as pd
import pytest
from sklearn import tree
from xgboost import XGBClassifier

from c2w3_advice.splits import split_in_two
from c2w4_trees import load_data
from c2w4_trees.lesson.data import HEART
from c2w4_trees.lesson.expected import Expected
from c2w4_trees.lesson.stand_in import invented_patients
from coursekit.data.course_files import Origin
from coursekit.examples import Examples
from mlclass.models import BoostedTreesClassifier, DecisionTreeClassifier, RandomForestClassifier

INVENTED = pd.DataFrame(invented_patients()).head(40)
CSV = INVENTED.to_csv(index=False, lineterminator="\n")
HEADER = CSV.splitlines()[0]


def load(folder, contents):
    (folder / "heart.csv").write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return load_data(folder=folder)


def with_cell(column, value):
    """The file, with another value on its fourth line."""
    frame = INVENTED.astype(str)
    frame.loc[2, column] = value
    return frame.to_csv(index=False)


def accuracies(model, train, val):
    return [model.score(*train), model.score(*val)]


@pytest.fixture(scope="module")
def heart(course_file):
    patients = load_data("heart", folder=course_file("heart.csv").parent)
    assert patients.provenance.origin is Origin.COURSE
    return split_in_two(Examples(patients.X, patients.y), 0.2, 55)


@pytest.mark.parametrize("criterion", ["entropy", "gini"])
def test_the_labs_tree(heart, criterion):
    assert [examples.X.shape for examples in heart] == [(734, 20), (184, 20)]
    model = DecisionTreeClassifier(max_depth=3, min_samples_split=50, criterion=criterion)
    model.fit(*heart[0])
    assert accuracies(model, *heart) == pytest.approx([0.8583, 0.8641], abs=5e-5)


def test_the_labs_forest_is_within_a_point_on_average(heart):
    forests = [
        RandomForestClassifier(max_depth=16, min_samples_split=10, random_state=seed).fit(*heart[0])
        for seed in range(4)
    ]
    mean = np.mean([accuracies(forest, *heart) for forest in forests], axis=0)
    assert mean == pytest.approx([0.9278, 0.8859], abs=0.01)


def test_no_model_passes_anothers_check(heart):
    train, expected = heart[0], Expected(Origin.COURSE)
    boosted = BoostedTreesClassifier(learning_rate=0.1, early_stopping_rounds=10)
    models = [
        DecisionTreeClassifier(max_depth=3, min_samples_split=50).fit(*train),
        RandomForestClassifier(max_depth=16, min_samples_split=10, random_state=9).fit(*train),
        boosted.fit(*train.take(slice(587)), eval_set=[train.take(slice(587, None))]),
    ]
    checks = [expected.tree(), expected.forest(), expected.boosting()]
    passed = [[check.check("", accuracies(m, *heart)).passed for check in checks] for m in models]
    np.testing.assert_array_equal(passed, np.eye(3))


def test_the_labs_boosting_is_xgboosts_with_exact_splits(heart):
    fitted, watched = heart[0].take(slice(587)), heart[0].take(slice(587, None))
    settings = {"learning_rate": 0.1, "early_stopping_rounds": 10, "base_score": 0.5}
    nudged = watched.X + 1e-6, watched.y  # XGBoost sends a value that is on a threshold right.
    ours = BoostedTreesClassifier(**settings).fit(*fitted, eval_set=[nudged])
    assert (ours.best_iteration, ours.best_score) == (16, pytest.approx(0.43948, abs=5e-6))
    assert accuracies(ours, *heart) == pytest.approx([0.9251, 0.8641], abs=5e-5)
    theirs = XGBClassifier(tree_method="exact", n_jobs=1, **settings)
    theirs.fit(*fitted, eval_set=[watched], verbose=False)
    np.testing.assert_allclose(
        ours.predict_proba(fitted.X), theirs.predict_proba(fitted.X), atol=1e-5
    )


def test_the_courses_file_is_known_when_saved_again(course_file, tmp_path):
    saved = pd.read_csv(course_file("heart.csv")).to_csv(lineterminator="\r\n")
    assert load(tmp_path, saved.encode("utf-8-sig")).provenance.origin is Origin.COURSE


def test_the_stand_ins_expected_accuracy_is_scikit_learns():
    patients = HEART.load([])
    assert (patients.provenance.origin, len(patients.names)) == (Origin.STAND_IN, 20)
    train, val = split_in_two(Examples(patients.X, patients.y), 0.2, 55)
    model = tree.DecisionTreeClassifier(
        criterion="entropy", max_depth=3, min_samples_split=50, random_state=0
    ).fit(*train)
    assert Expected(Origin.STAND_IN).tree().check("", accuracies(model, train, val)).passed


@pytest.mark.parametrize(
    "contents",
    [
        CSV,
        INVENTED[INVENTED.columns[::-1]].to_csv(),
        INVENTED.to_csv(sep=";", decimal=","),
    ],
    ids=["plain", "reordered, with an index", "decimal commas"],
)
def test_a_file_is_read_and_encoded_as_by_pandas(tmp_path, contents):
    data = load(tmp_path, contents)
    expected = pd.get_dummies(INVENTED.drop(columns="HeartDisease"))
    assert data.names == list(expected.columns)
    np.testing.assert_array_equal(data.X, expected.to_numpy(float))
    np.testing.assert_array_equal(data.y, INVENTED["HeartDisease"])
    assert data.provenance.origin is Origin.OTHER


def test_the_mushrooms_are_a_copy_and_need_no_folder(tmp_path):
    load_data("mushrooms").y[:] = 0
    assert load_data("mushrooms").y.sum() == 5
    with pytest.raises(ValueError, match="in no folder"):
        load_data("mushrooms", folder=tmp_path)
    with pytest.raises(ValueError, match="choose from heart, mushrooms"):
        load_data("toadstools")


BROKEN = {
    "has 0 rows in which HeartDisease is 0": HEADER,
    "line 4.*Sex": with_cell("Sex", ""),
    "line 4.*Age.*'old'": with_cell("Age", "old"),
    "line 4: HeartDisease must be 0 or 1, not 2": with_cell("HeartDisease", "2"),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_file_is_explained(tmp_path, message):
    with pytest.raises(ValueError, match=rf"heart\.csv.*{message}"):
        load(tmp_path, BROKEN[message])
