"""Printing and drawing a fitted tree."""

import io

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from mlclass.models import (
    BoostedTreesRegressor,
    DecisionTreeClassifier,
    RandomForestClassifier,
    export_text,
    plot_tree,
)

FRAME = pd.DataFrame({"age": [20, 30, 40, 50, 60], "$ per $": [0, 1, 0, 0, 0]})
TREE = DecisionTreeClassifier().fit(FRAME, ["well", "ill", "well", "gone", "gone"])
DEEP = DecisionTreeClassifier().fit(np.arange(200)[:, None], np.arange(200))


def test_a_tree_in_words():
    assert export_text(TREE).splitlines() == [
        "age <= 45?  (5 rows)",
        "yes: $ per $ <= 0.5?  (3 rows)",
        "|   yes: well  (100% of 2 rows)",
        "|   no:  ill  (100% of 1 row)",
        "no:  gone  (100% of 2 rows)",
    ]
    assert export_text(
        TREE, max_depth=1, feature_names=["a\x1b", "b"], class_names=list("GIW")
    ) == ("'a\\x1b' <= 45?  (5 rows)\nyes: ...  (3 rows)\nno:  G  (100% of 2 rows)")


def test_one_of_boostings_trees():
    # The first round leaves the errors (3, 1, −4.5). Its leaves are −4/3 and 4.5/2, halved.
    model = BoostedTreesRegressor(n_estimators=2, max_depth=1, learning_rate=0.5)
    assert export_text(model.fit([[0], [1_700_000], [1_700_001]], [0, 2, 10]), tree=1) == (
        "x0 <= 1700000.5?  (3 rows)\nyes: adds -0.666667  (2 rows)\nno:  adds 1.125  (1 row)"
    )


def test_every_one_of_hundreds_of_classes_is_shown():
    assert export_text(DEEP, max_depth=None).count("(100% of 1 row)") == 200


def test_a_drawing_has_each_answer_under_its_question():
    figure = plot_tree(TREE)
    figure.savefig(io.BytesIO())
    plt.close(figure)
    places = {text.get_text().split("\n")[0]: text.get_position() for text in figure.axes[0].texts}
    boxes = ["age <= 45?", "$ per $ <= 0.5?", "well", "ill", "gone"]
    assert [places[box] for box in boxes] == [(1.25, 0), (0.5, 1), (0, 2), (1, 2), (2, 1)]
    assert places["yes"][0] < places["age <= 45?"][0] < places["no"][0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: export_text(RandomForestClassifier()), "not fitted yet"),
        (lambda: export_text("tree"), "one of mlclass's tree models"),
        (lambda: export_text(TREE, tree=1), "tree must be from 0 to 0"),
        (lambda: export_text(TREE, feature_names=["a"]), "has 1 names, and this tree needs 2"),
        (lambda: plot_tree(DEEP, max_depth=None), "399 nodes are too many to draw"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
