"""The script of week 4, whole and in parts."""

import json
from pathlib import Path
from types import SimpleNamespace

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from sklearn import tree

from c2w1_dense.lesson.data import labelled_digits
from c2w4_trees import script
from c2w4_trees.lesson.mushrooms import CAP_WIDTH, EDIBLE, WEIGHT, X
from c2w4_trees.lesson.stand_in import invented_patients
from coursekit.reports.report import Report
from coursekit.run import Run


def checks_of(part, **options):
    view = SimpleNamespace(show=lambda item: None, save=lambda figure, _: plt.close(figure))
    report = Report("c2w4", "Trees", view)
    part(report, Run(**options))
    return {check.name: check for check in report.checks}


@pytest.fixture
def short_curves(monkeypatch):
    for settings in ["TREE_SETTINGS", "FOREST_SETTINGS"]:
        monkeypatch.setattr(script, settings, {"max_depth": [1, 2]})


def test_without_heart_csv_it_runs_on_a_labelled_stand_in(mlclass, short_curves, monkeypatch):
    monkeypatch.setattr(
        script, "labelled_digits", lambda: labelled_digits().take(slice(0, None, 20))
    )
    run = mlclass("run", "c2w4")
    assert run.status == 0
    assert "Stand-ins were used for heart.csv" in run.text
    assert "9 passed, 0 failed, 3 not compared" in run.text
    checks = json.loads(Path("results/results.json").read_text(encoding="utf-8"))["checks"]
    sources = {check["name"]: check["source"] for check in checks if check["passed"]}
    assert sources["Tree: training and validation accuracy"] == "scikit-learn"
    assert len(list(Path("results").glob("*.png"))) == 7


def test_with_it_every_check_of_the_lab_passes(course_file, short_curves):
    checks = checks_of(script.heart_disease, data_folders=[course_file("heart.csv").parent], seed=7)
    assert [(check.passed, check.source) for check in checks.values()] == [(True, "course")] * 4


def test_other_patients_run_and_are_compared_with_nothing(tmp_path, short_curves):
    pd.DataFrame(invented_patients()).head(30).to_csv(tmp_path / "heart.csv")
    checks = checks_of(script.heart_disease, data_folders=[tmp_path])
    assert [check.passed for check in checks.values()] == [None] * 4


def test_the_made_up_mushrooms_expected_values_are_scikit_learns():
    def root_split(model, X, y):
        nodes = model.fit(X, y).tree_
        gain = nodes.impurity[0] - nodes.impurity[1:] @ nodes.n_node_samples[1:] / len(y)
        return [nodes.threshold[0], gain]

    by_entropy = tree.DecisionTreeClassifier(max_depth=1, criterion="entropy")
    threshold, variance = checks_of(script.other_kinds_of_data).values()
    assert threshold.expected == pytest.approx(
        root_split(by_entropy, CAP_WIDTH[:, None], EDIBLE), abs=1e-6
    )
    assert variance.expected == pytest.approx(
        root_split(tree.DecisionTreeRegressor(max_depth=1), X, WEIGHT)[1]
    )


@pytest.mark.parametrize(
    ("name", "wrong", "check"),
    [
        ("compute_entropy", lambda y: 0.69, "Entropy at the root"),
        ("split_dataset", lambda X, rows, feature: (rows[:1], rows[1:]), "Brown cap: left"),
        ("compute_information_gain", lambda X, y, rows, feature: 0.1, "Gains at the root"),
        ("get_best_split", lambda X, y, rows: -1, "Features at the root, left and right"),
    ],
)
def test_a_learners_wrong_function_fails_its_check(name, wrong, check):
    assert checks_of(script.mushroom_tree, submission={name: wrong})[check].passed is False
